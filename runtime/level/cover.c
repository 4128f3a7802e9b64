/* The probe is a convex solid. A volume that holds its middle is taken away from it, which leaves a
 * convex scrap beyond each face, and each scrap is treated alike. A middle that no volume holds is
 * bare, and ends the search. Working from the middle keeps the nesting shallow.
 */
#include "level/cover.h"

#include "geometry/tolerance.h"
#include "level/probe.h"

/* Past any of these limits a probe counts as not covered. */
constexpr int MOST_NESTING = 20;
constexpr int MOST_SCRAPS = 2048;
constexpr int MOST_FACES = 1 << 18;

/* A scrap from which a volume is being taken, a face at a time. */
typedef struct {
    oriel_polytope rest;
    uint32_t place;
    uint32_t next_face;
} subtraction;

typedef struct {
    const oriel_space *space;
    const oriel_file_volume *part;
    oriel_probe probe;
    float growth;   /* of each volume */
    float thinnest; /* scrap */
    uint32_t depth;
    uint64_t faces_tested;
    vec3s middle; /* of the scrap in hand, from the probe's centre */
    uint32_t best_place;
    float best_side;
    subtraction stack[MOST_NESTING + 1];
} cover;

/* A face of the grown volume, from the probe's centre. False if the probe is wholly inside it: its
 * polytope may not be, but what that has beyond the face is no part of the probe. */
static bool crossed_face(const cover *search, uint32_t place, uint32_t index, oriel_plane *face) {
    *face =
        oriel_plane_relative(oriel_volume_face(search->space, place, index), search->probe.center);
    face->offset -= search->growth;
    return !(face->offset + oriel_probe_extent(&search->probe, *face) <= 0);
}

static void consider_volume(void *context, uint32_t place) {
    cover *search = context;
    const oriel_file_volume *volume = oriel_space_volume(search->space, place);
    if (!oriel_volume_is_within(search->space, volume, search->part)) {
        return;
    }
    for (uint32_t i = 0; i < search->depth; i++) {
        if (search->stack[i].place == place) {
            return;
        }
    }
    search->faces_tested += oriel_volume_face_count(search->space, place);
    float highest = -INFINITY;
    for (uint32_t i = 0; i < oriel_volume_face_count(search->space, place); i++) {
        oriel_plane face;
        if (crossed_face(search, place, i, &face)) {
            const float side = oriel_plane_side(face, search->middle);
            if (!(side < search->best_side)) {
                return;
            }
            highest = glm_max(highest, side);
        }
    }
    search->best_place = place;
    search->best_side = highest;
}

/* Starts to take from the scrap above the stack the volume that holds its middle most deeply. */
static bool begin_subtraction(cover *search) {
    subtraction *next = &search->stack[search->depth];
    search->middle = oriel_polytope_middle(&next->rest);
    search->best_place = ORIEL_NONE;
    search->best_side = 0;
    const oriel_probe around = {.center = glms_vec3_add(search->probe.center, search->middle),
                                .radius = search->growth};
    const oriel_box bounds = oriel_probe_bounds(&around);
    oriel_tree_search(search->space->volume_tree, &bounds, consider_volume, search);
    next->place = search->best_place;
    next->next_face = 0;
    search->depth++;
    return next->place != ORIEL_NONE;
}

/* Puts the next scrap above the stack. False when there is none left. */
static bool next_scrap(cover *search) {
    while (search->depth > 0) {
        subtraction *top = &search->stack[search->depth - 1];
        oriel_plane face;
        if (top->next_face == oriel_volume_face_count(search->space, top->place)) {
            search->depth--;
        } else if (crossed_face(search, top->place, top->next_face++, &face) &&
                   oriel_polytope_passes(&top->rest, face, search->thinnest)) {
            oriel_polytope *scrap = &search->stack[search->depth].rest;
            *scrap = top->rest;
            oriel_polytope_clip(scrap, oriel_plane_flip(face));
            oriel_polytope_clip(&top->rest, face);
            return true;
        }
    }
    return false;
}

bool oriel_is_covered(const oriel_space *space, const oriel_probe *probe,
                      const oriel_file_volume *part) {
    const float slack = oriel_probe_slack(space, probe);
    cover search; /* its stack is too large to clear for nothing */
    search.space = space;
    search.part = part;
    search.probe = oriel_probe_grown(probe, ORIEL_COVER_PROBE_GROWTH * slack);
    search.growth = space->wall + ORIEL_COVER_CELL_GROWTH * slack;
    search.thinnest = ORIEL_COVER_THINNEST_SCRAP * slack;
    search.depth = 0;
    search.faces_tested = 0;
    oriel_probe_polytope(&search.probe, &search.stack[0].rest);
    if (part && !oriel_probe_clip(space, &search.probe, part, &search.stack[0].rest)) {
        return true;
    }
    for (uint32_t scraps = 0; scraps < MOST_SCRAPS; scraps++) {
        if (search.depth == MOST_NESTING || search.faces_tested > MOST_FACES ||
            !begin_subtraction(&search)) {
            return false;
        }
        if (!next_scrap(&search)) {
            return true;
        }
    }
    return false;
}
