#include "level/space.h"

#include "geometry/tolerance.h"
#include "level/cover.h"
#include "level/probe.h"

/* Past this a volume's cell is touched, whatever lies within it. */
constexpr int MOST_HELD_VOLUMES = 64;

constexpr int MOST_DEPTH = 256; /* cells that are nested deeper than this rank alike */

typedef struct {
    const oriel_space *space;
    oriel_probe probe;
    void (*found)(void *context, uint32_t cell);
    void *context;
    uint32_t count;
    const oriel_file_volume *volumes[MOST_HELD_VOLUMES];
} touch_search;

static bool is_doorway(const oriel_file_volume *volume) {
    return volume->cells[1] != ORIEL_NONE;
}

static void report_volume(const touch_search *search, const oriel_file_volume *volume) {
    search->found(search->context, volume->cells[0]);
    if (is_doorway(volume)) {
        search->found(search->context, volume->cells[1]);
    }
}

static void hold_volume(void *context, uint32_t place) {
    touch_search *search = context;
    if (!oriel_probe_meets(search->space, &search->probe, place)) {
        return;
    }
    const oriel_file_volume *volume = oriel_space_volume(search->space, place);
    if (search->count < MOST_HELD_VOLUMES) {
        search->volumes[search->count++] = volume;
    } else {
        report_volume(search, volume);
    }
}

/* Whether the probe keeps to the cells within `part`'s cell, or to all cells if `part` is nullptr.
 * One that lies in their walls and touches none of them does not, or it would be nowhere. */
static bool stays_within(const touch_search *search, const oriel_probe *probe,
                         const oriel_file_volume *part) {
    const oriel_space *space = search->space;
    bool touches_one = false;
    for (uint32_t i = 0; i < search->count; i++) {
        const oriel_file_volume *volume = search->volumes[i];
        if (oriel_volume_is_within(space, volume, part)) {
            const float margin = ORIEL_HOLD_MARGIN * oriel_probe_slack(space, probe);
            const oriel_probe grown = oriel_probe_grown(probe, margin);
            if (oriel_probe_is_inside(space, &grown, volume)) {
                return true;
            }
            touches_one = true;
        }
    }
    return touches_one && oriel_is_covered(space, probe, part);
}

/* A cell that is not `wanted` is spared the test of whether the probe stays within it, which is the
 * costly part, and may go unreported. */
static void touch(const oriel_space *space, const oriel_probe *probe, oriel_cell_test *wanted,
                  void (*found)(void *context, uint32_t cell), void *context) {
    touch_search search;
    search.space = space;
    search.probe = oriel_probe_grown(probe, oriel_probe_slack(space, probe));
    search.found = found;
    search.context = context;
    search.count = 0;
    const oriel_box bounds = oriel_probe_bounds(&search.probe);
    oriel_tree_search(space->volume_tree, &bounds, hold_volume, &search);
    for (uint32_t i = 0; i < search.count; i++) {
        const oriel_file_volume *volume = search.volumes[i];
        if (is_doorway(volume) ||
            (wanted(context, volume->cells[0]) && !stays_within(&search, probe, volume))) {
            report_volume(&search, volume);
        }
    }
    if (space->exterior != ORIEL_NONE && wanted(context, space->exterior) &&
        !stays_within(&search, probe, nullptr)) {
        found(context, space->exterior);
    }
}

static bool is_any([[maybe_unused]] const void *context, [[maybe_unused]] uint32_t cell) {
    return true;
}

void oriel_space_touch(const oriel_space *space, const oriel_probe *probe,
                       void (*found)(void *context, uint32_t cell), void *context) {
    touch(space, probe, is_any, found, context);
}

typedef struct {
    oriel_cell_test *is_sought;
    const void *context;
    bool met;
} cell_search;

static bool is_still_sought(const void *context, uint32_t cell) {
    const cell_search *search = context;
    return !search->met && search->is_sought(search->context, cell);
}

static void meet_cell(void *context, uint32_t cell) {
    cell_search *search = context;
    search->met |= is_still_sought(search, cell);
}

bool oriel_space_touches_any(const oriel_space *space, const oriel_probe *probe,
                             oriel_cell_test *is_sought, const void *context) {
    cell_search search = {is_sought, context, false};
    touch(space, probe, is_still_sought, meet_cell, &search);
    return search.met;
}

bool oriel_space_covers(const oriel_space *space, const oriel_probe *probe) {
    return oriel_is_covered(space, probe, nullptr);
}

bool oriel_space_holds(const oriel_space *space, oriel_span volumes, const oriel_probe *probe) {
    const oriel_probe grown =
        oriel_probe_grown(probe, ORIEL_HOLD_MARGIN * oriel_probe_slack(space, probe));
    for (uint32_t i = 0; i < volumes.count; i++) {
        const oriel_file_volume *volume = &space->volumes[volumes.first + i];
        if ((volume->flags & ORIEL_VOLUME_ALONE) && oriel_probe_is_inside(space, &grown, volume)) {
            return true;
        }
    }
    return false;
}

typedef struct {
    const oriel_space *space;
    const oriel_probe *probe;
    uint32_t volume;
} holder_search;

static void try_holder(void *context, uint32_t place) {
    holder_search *search = context;
    const oriel_span one = {search->space->volume_order[place], 1};
    if (search->volume == ORIEL_NONE && oriel_space_holds(search->space, one, search->probe)) {
        search->volume = one.first;
    }
}

uint32_t oriel_space_holder(const oriel_space *space, const oriel_probe *probe, uint32_t likely) {
    if (likely != ORIEL_NONE && oriel_space_holds(space, (oriel_span){likely, 1}, probe)) {
        return likely;
    }
    holder_search search = {space, probe, ORIEL_NONE};
    const oriel_box center = oriel_probe_bounds(&(oriel_probe){.center = probe->center});
    oriel_tree_search(space->volume_tree, &center, try_holder, &search);
    return search.volume;
}

/* The volume with the best claim to a point so far. */
typedef struct {
    const oriel_space *space;
    vec3s point;
    uint32_t place;
    uint32_t rank;
    float side;
} point_search;

/* The distance from a point to each of a doorway's cells. */
typedef struct {
    const oriel_space *space;
    vec3s point;
    const uint32_t *cells;
    float distances[2];
} doorway_search;

/* How far the point is beyond the volume's farthest plane: negative inside. */
static float volume_side(const oriel_space *space, const oriel_file_volume *volume, vec3s point) {
    const oriel_plane *planes = space->planes + volume->planes.first;
    float side = -INFINITY;
    for (uint32_t i = 0; i < volume->planes.count; i++) {
        side = glm_max(side, oriel_plane_side(planes[i], point));
    }
    return side;
}

/* Higher for inner cells. A doorway ranks just below the inner of its two. */
static uint32_t volume_rank(const oriel_space *space, const oriel_file_volume *volume) {
    uint32_t deepest = 0;
    for (int i = 0; i < 2; i++) {
        uint32_t depth = 0;
        for (uint32_t cell = volume->cells[i]; cell != ORIEL_NONE && depth < MOST_DEPTH; depth++) {
            cell = space->regions[cell].parent;
        }
        deepest = depth > deepest ? depth : deepest;
    }
    return 2 * deepest - is_doorway(volume);
}

static void weigh_claim(void *context, uint32_t place) {
    point_search *search = context;
    const oriel_file_volume *volume = oriel_space_volume(search->space, place);
    const float side = volume_side(search->space, volume, search->point);
    if (side <= search->space->tolerance) {
        const uint32_t rank = volume_rank(search->space, volume);
        if (rank > search->rank || (rank == search->rank && side < search->side)) {
            search->place = place;
            search->rank = rank;
            search->side = side;
        }
    }
}

static void measure_distance(void *context, uint32_t place) {
    doorway_search *search = context;
    const oriel_file_volume *volume = oriel_space_volume(search->space, place);
    for (int i = 0; i < 2 && !is_doorway(volume); i++) {
        if (volume->cells[0] == search->cells[i]) {
            const float side = volume_side(search->space, volume, search->point);
            search->distances[i] = glm_min(search->distances[i], side);
        }
    }
}

static uint32_t nearer_cell(const oriel_space *space, uint32_t place, vec3s point) {
    const uint32_t *cells = oriel_space_volume(space, place)->cells;
    doorway_search search = {space, point, cells, {INFINITY, INFINITY}};
    const oriel_probe around = {
        .center = point, .radius = 2 * glms_vec3_max(oriel_table_half(space->volume_tree, place))};
    const oriel_box bounds = oriel_probe_bounds(&around);
    oriel_tree_search(space->volume_tree, &bounds, measure_distance, &search);
    for (int outer = 0; outer < 2; outer++) {
        const int inner = 1 - outer;
        if (cells[outer] == space->exterior ||
            cells[outer] == space->regions[cells[inner]].parent) {
            /* The outer cell begins a wall beyond the inner. */
            return cells[search.distances[inner] <= space->wall / 2 ? inner : outer];
        }
    }
    return cells[search.distances[1] < search.distances[0]];
}

uint32_t oriel_space_cell_at(const oriel_space *space, vec3s point) {
    point_search search = {.space = space, .point = point, .place = ORIEL_NONE};
    const oriel_probe around = {.center = point, .radius = space->tolerance};
    const oriel_box bounds = oriel_probe_bounds(&around);
    oriel_tree_search(space->volume_tree, &bounds, weigh_claim, &search);
    if (search.place == ORIEL_NONE) {
        return space->exterior;
    }
    const oriel_file_volume *volume = oriel_space_volume(space, search.place);
    return is_doorway(volume) ? nearer_cell(space, search.place, point) : volume->cells[0];
}
