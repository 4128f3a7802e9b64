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

/* Whether `volume` takes space from the cell of `part`, or from the exterior if that is NULL: it is
 * part of a cell within that one, or a doorway of such a cell. A doorway into the outer cell itself
 * does not, for a wall around it would stand out in the open. */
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
