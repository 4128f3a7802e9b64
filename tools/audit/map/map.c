#include "audit/map/map.h"

/* Enough for a sharp picture. Spots need be no closer than this share of the eye's height. */
constexpr int USUAL_COLUMNS = 60'000;
constexpr double CLOSEST_SPOTS = 1.0 / 12;

/* Of the eye's height: grounds this close are one step, which is never split between floors. */
constexpr double ONE_STEP = 0.25;

/* The share of a floor's indoor spots that others may stand over before they get their own floor.
 */
constexpr double MOST_OVERLAP = 0.05;

/* Of the plan's diagonal. */
constexpr double SURROUNDINGS = 0.1;
constexpr double WORST_APART = 1.0 / 12;

oriel_plan_point oriel_plan_of(const oriel_site *site, oriel_point point) {
    return (oriel_plan_point){point.x, site->model->up_axis == 1 ? point.z : -point.y};
}

double oriel_map_height(const oriel_map *map, const oriel_spot *spot) {
    const double steps = pow(10, ceil(-log10(map->settings.eye_height / 10)));
    /* Adding zero turns -0 into 0. */
    return round(spot->ground * steps) / steps + 0.0;
}

const char *oriel_floor_heights(oriel_arena *arena, const oriel_map *map,
                                const oriel_floor *floor) {
    const double bottom = oriel_map_height(map, &map->spots.items[floor->first]);
    const double top = oriel_map_height(map, &map->spots.items[floor->first + floor->count - 1]);
    const char *axis = map->site->model->up_axis == 1 ? "y" : "z";
    return bottom == top ? oriel_arena_format(arena, "at %s = %.9g", axis, top)
                         : oriel_arena_format(arena, "at %s = %.9g to %.9g", axis, bottom, top);
}

const char *oriel_map_counted(const oriel_map *map) {
    return map->settings.triangles ? "triangles" : "objects";
}

double oriel_round_step(double least) {
    const double power = pow(10, floor(log10(least)));
    const double steps[] = {power, 2 * power, 5 * power};
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        if (steps[i] >= least) {
            return steps[i];
        }
    }
    return 10 * power;
}

/* Where no triangles give the exterior a ground, it is mapped only around the other cells. */
static oriel_bounds mapped_bounds(const oriel_site *site) {
    oriel_bounds cells = oriel_bounds_empty();
    for (uint32_t cell = 0; cell < site->model->cells.count; cell++) {
        for (uint32_t i = 0; i < site->solids[cell].count; i++) {
            cells = oriel_bounds_join(cells, site->solids[cell].items[i].bounds);
        }
    }
    if (site->exterior == ORIEL_NONE && !oriel_bounds_are_empty(cells)) {
        return cells;
    }
    return site->walled || oriel_bounds_are_empty(cells)
               ? site->bounds
               : oriel_bounds_grow(cells, SURROUNDINGS * oriel_bounds_span(cells));
}

static bool lay_grid(oriel_map *map) {
    const oriel_bounds bounds = mapped_bounds(map->site);
    const oriel_plan_point a = oriel_plan_of(map->site, bounds.min);
    const oriel_plan_point b = oriel_plan_of(map->site, bounds.max);
    const double width = b.across - a.across;
    const double depth = fabs(b.down - a.down);
    double *spacing = &map->settings.spacing;
    if (*spacing == 0) {
        *spacing = fmax(fmax(sqrt(width * depth / USUAL_COLUMNS), (width + depth) / USUAL_COLUMNS),
                        CLOSEST_SPOTS * map->settings.eye_height);
    }
    const double columns = fmax(1, ceil(width / *spacing));
    const double rows = fmax(1, ceil(depth / *spacing));
    if (columns * rows > ORIEL_MAP_MOST_COLUMNS) {
        return false;
    }
    map->corner = (oriel_plan_point){a.across, fmin(a.down, b.down)};
    map->columns = (uint32_t)columns;
    map->rows = (uint32_t)rows;
    return true;
}

static int compare_spots(const void *left, const void *right) {
    const oriel_spot *a = left;
    const oriel_spot *b = right;
    if (a->ground != b->ground) {
        return a->ground < b->ground ? -1 : 1;
    }
    return (a->column > b->column) - (a->column < b->column);
}

static void stack_floors(oriel_arena *arena, oriel_map *map) {
    oriel_spot *spots = map->spots.items;
    /* For each column, the latest floor that has a spot in it, counted from 1. */
    uint32_t *taken = ORIEL_NEW(arena, uint32_t, (size_t)map->columns * map->rows);
    oriel_floor *floor = nullptr;
    uint32_t overlap = 0;
    uint32_t indoors = 0;
    for (uint32_t first = 0, end = 0; first < map->spots.count; first = end) {
        const double top = spots[first].ground + ONE_STEP * map->settings.eye_height;
        for (; end < map->spots.count && spots[end].ground <= top; end++) {
            overlap += taken[spots[end].column] == map->floors.count;
        }
        if (!floor || overlap > MOST_OVERLAP * (indoors ? indoors : floor->count)) {
            floor = ORIEL_PUSH(arena, map->floors);
            *floor = (oriel_floor){.first = first};
            overlap = 0;
            indoors = 0;
        }
        for (oriel_spot *spot = spots + first; spot < spots + end; spot++) {
            spot->floor = map->floors.count - 1;
            taken[spot->column] = map->floors.count;
            indoors += spot->cell != map->site->exterior;
            floor->mean += (spot->mean - floor->mean) / ++floor->count;
            floor->worst = spot->worst > floor->worst ? spot->worst : floor->worst;
            map->over_budget += spot->worst > map->settings.budget;
        }
    }
}

static bool near_one_of_the_worst(const oriel_map *map, const oriel_spot *spot) {
    const double apart = WORST_APART * map->settings.spacing * hypot(map->columns, map->rows);
    for (uint32_t i = 0; i < map->worst.count; i++) {
        const oriel_spot *other = &map->spots.items[map->worst.items[i]];
        if (other->floor == spot->floor && oriel_distance(other->eye, spot->eye) < apart) {
            return true;
        }
    }
    return false;
}

static void choose_worst(oriel_arena *arena, oriel_map *map) {
    while (map->worst.count < ORIEL_MAP_WORST) {
        uint32_t chosen = ORIEL_NONE;
        uint32_t most = 0;
        for (uint32_t i = 0; i < map->spots.count; i++) {
            const oriel_spot *spot = &map->spots.items[i];
            if (spot->worst > most && !near_one_of_the_worst(map, spot)) {
                chosen = i;
                most = spot->worst;
            }
        }
        if (chosen == ORIEL_NONE) {
            return;
        }
        *ORIEL_PUSH(arena, map->worst) = chosen;
    }
}

bool oriel_map_make(oriel_arena *arena, const oriel_site *site, oriel_map_settings settings,
                    oriel_map *map) {
    *map = (oriel_map){.site = site, .settings = settings};
    if (site->model->cells.count == 0 || !isfinite(oriel_bounds_span(site->bounds))) {
        return true;
    }
    if (!lay_grid(map)) {
        return false;
    }
    oriel_map_measure(arena, map);
    if (map->spots.count) {
        qsort(map->spots.items, map->spots.count, sizeof(oriel_spot), compare_spots);
        stack_floors(arena, map);
        choose_worst(arena, map);
    }
    return true;
}
