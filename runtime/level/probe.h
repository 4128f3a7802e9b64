/* A probe against one volume: what the searches of space.h are made of. */
#ifndef ORIEL_LEVEL_PROBE_H
#define ORIEL_LEVEL_PROBE_H

#include "geometry/polytope.h"
#include "level/space.h"

/* How far the probe reaches from its centre along the plane's unit normal. */
static inline float oriel_probe_extent(const oriel_probe *probe, oriel_plane plane) {
    const vec3s normal = oriel_vec3(plane.normal);
    return fabsf(glms_vec3_dot(normal, probe->axes[0])) +
           fabsf(glms_vec3_dot(normal, probe->axes[1])) +
           fabsf(glms_vec3_dot(normal, probe->axes[2])) + probe->radius;
}

static inline oriel_probe oriel_probe_grown(const oriel_probe *probe, float distance) {
    oriel_probe grown = *probe;
    grown.radius += distance;
    return grown;
}

/* The volume at a place in the volume tree. */
static inline const oriel_file_volume *oriel_space_volume(const oriel_space *space,
                                                          uint32_t place) {
    return &space->volumes[space->volume_order[place]];
}

/* A volume's bounds count as faces too, or a wall would run far out from a sharp corner. */
static inline uint32_t oriel_volume_face_count(const oriel_space *space, uint32_t place) {
    return oriel_space_volume(space, place)->planes.count + 6;
}

static inline oriel_plane oriel_volume_face(const oriel_space *space, uint32_t place,
                                            uint32_t index) {
    const oriel_span planes = oriel_space_volume(space, place)->planes;
    if (index < planes.count) {
        return space->planes[planes.first + index];
    }
    const uint32_t axis = (index - planes.count) / 2;
    const float sign = (index - planes.count) % 2 ? 1.0F : -1.0F;
    oriel_plane face = {.offset = -sign * oriel_table_center(space->volume_tree, place).raw[axis] -
                                  oriel_table_half(space->volume_tree, place).raw[axis]};
    face.normal[axis] = sign;
    return face;
}

/* Whether `volume` takes space from the cell of `part`, or from the exterior if that is nullptr: it
 * is part of a cell within that one, or a doorway of such a cell. A doorway into the outer cell
 * itself does not, for a wall around it would stand out in the open. */
static inline bool oriel_volume_is_within(const oriel_space *space, const oriel_file_volume *volume,
                                          const oriel_file_volume *part) {
    const uint32_t outer = part ? part->cells[0] : space->exterior;
    bool within = !part;
    for (int i = 0; i < 2 && volume->cells[i] != ORIEL_NONE; i++) {
        if (volume->cells[i] == outer) {
            return false;
        }
        within |= space->regions[volume->cells[i]].parent == outer;
    }
    return within;
}

/* A distance above the rounding of any test on this probe. */
float oriel_probe_slack(const oriel_space *space, const oriel_probe *probe);

oriel_box oriel_probe_bounds(const oriel_probe *probe);

/* A box around the probe and turned as it is, in coordinates whose zero is the probe's centre. */
void oriel_probe_polytope(const oriel_probe *probe, oriel_polytope *polytope);

/* Cuts the probe's polytope down to what is in the volume. False if nothing is. */
bool oriel_probe_clip(const oriel_space *space, const oriel_probe *probe,
                      const oriel_file_volume *volume, oriel_polytope *polytope);

/* Whether the probe meets the volume at `place`, erring toward true. */
bool oriel_probe_meets(const oriel_space *space, const oriel_probe *probe, uint32_t place);

/* Whether the probe lies wholly in the volume. */
bool oriel_probe_is_inside(const oriel_space *space, const oriel_probe *probe,
                           const oriel_file_volume *volume);

#endif
