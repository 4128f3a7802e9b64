/* Ways through portals: best-first searches whose nodes are links. */
#include "query/errand.h"
#include "query/piece.h"

#include <string.h>

constexpr int MOST_PULLS = 16;

/* How a search prices the step to a link. */
typedef enum measure {
    AIMED,   /* to its point that is best for the goal: straight if it can be, but greedy */
    CENTRED, /* to its centre, for which the search is exact */
    AT_LEAST /* by no more than any way could cost */
} measure;

typedef struct search {
    oriel_errand *errand;
    measure by;
    vec3s from;
    vec3s to;
} search;

static float least_cost(const search *job, uint32_t previous, const oriel_file_edges *piece) {
    const oriel_box bounds = oriel_piece_bounds(piece);
    const float straight = oriel_box_distance(&bounds, job->from);
    if (previous == ORIEL_NONE) {
        return straight;
    }
    const oriel_box last = oriel_piece_bounds(oriel_link_edges(job->errand->level, previous));
    return glm_max(job->errand->waypoints.items[previous].cost + oriel_box_gap(&last, &bounds),
                   straight);
}

static void offer_link(const search *job, uint32_t previous, uint32_t cell, uint32_t link) {
    oriel_errand *errand = job->errand;
    const oriel_file_edges *piece = oriel_link_edges(errand->level, link);
    oriel_waypoint next = {.previous = previous, .from = cell, .reached = true};
    float left = 0;
    if (job->by == AT_LEAST) {
        next.cost = least_cost(job, previous, piece);
    } else {
        const oriel_waypoint start = {.point = job->from};
        const oriel_waypoint *last =
            previous == ORIEL_NONE ? &start : errand->waypoints.items + previous;
        next.point = job->by == AIMED ? oriel_piece_bend(piece, last->point, job->to)
                                      : oriel_piece_center(piece);
        next.cost = last->cost + glms_vec3_distance(last->point, next.point);
        left = glms_vec3_distance(next.point, job->to);
    }
    oriel_waypoint *known = errand->waypoints.items + link;
    if (!known->reached) {
        errand->reached.items[errand->reached.count++] = link;
    } else if (!(next.cost + left < known->key)) {
        return;
    }
    next.key = next.cost + left;
    *known = next;
    oriel_enqueue(errand, next.key, link);
}

/* Offers each way out of a cell, but that by which the search came in. */
static void offer_cell(const search *job, uint32_t previous, uint32_t number) {
    const oriel_errand *errand = job->errand;
    const oriel_level *level = errand->level;
    const oriel_file_cell *cell = level->cells + number;
    const uint32_t way_in = previous == ORIEL_NONE ? ORIEL_NONE : level->links[previous].edges / 2;
    for (uint32_t link = cell->links; link < cell->links + cell->link_count; link++) {
        if (!errand->waypoints.items[link].settled && oriel_can_cross(errand, link) &&
            level->links[link].edges / 2 != way_in) {
            offer_link(job, previous, number, link);
        }
    }
}

/* Starts from the errand's cells. */
static void begin_search(const search *job) {
    oriel_errand *errand = job->errand;
    const uint32_t links = oriel_section_count(errand->level, ORIEL_SECTION_LINKS);
    errand->queue.count = 0;
    while (errand->reached.count) {
        errand->waypoints.items[errand->reached.items[--errand->reached.count]] =
            (oriel_waypoint){};
    }
    if (ORIEL_ERRAND_ROOM(errand, errand->waypoints, links) &&
        ORIEL_ERRAND_ROOM(errand, errand->reached, links)) {
        for (uint32_t i = 0; i < errand->cells.count; i++) {
            offer_cell(job, ORIEL_NONE, errand->cells.cells[i]);
        }
    }
}

/* The best link that is not settled yet, which it then is; or ORIEL_NONE. */
static uint32_t settle_next(oriel_errand *errand) {
    for (oriel_queued next; oriel_dequeue(errand, &next);) {
        if (!errand->waypoints.items[next.item].settled) {
            errand->waypoints.items[next.item].settled = true;
            return next.item;
        }
    }
    return ORIEL_NONE;
}

static float length_of(const vec3s *points, uint32_t legs) {
    float length = 0;
    for (uint32_t i = 0; i < legs; i++) {
        length += glms_vec3_distance(points[i], points[i + 1]);
    }
    return length;
}

/* Moves the points between two of the route's as near to the line between those as their pieces
 * allow, if that makes it shorter. */
static void pull_stretch(oriel_errand *errand, oriel_route *route, uint32_t first, uint32_t legs) {
    vec3s *points = route->points.items + first;
    vec3s *trial = errand->trial_points.items;
    trial[0] = points[0];
    trial[legs] = points[legs];
    for (uint32_t i = 1; i < legs; i++) {
        const uint32_t link = route->links.items[first + i - 1];
        trial[i] = oriel_piece_bend(oriel_link_edges(errand->level, link), trial[0], trial[legs]);
    }
    if (length_of(trial, legs) < length_of(points, legs)) {
        memcpy(points, trial, legs * sizeof *points);
    }
}

/* Long stretches go first, since moving one point at a time straightens a long route slowly. */
static void pull_taut(oriel_errand *errand, oriel_route *route) {
    const uint32_t legs = route->links.count + 1;
    route->length = length_of(route->points.items, legs);
    for (int pull = 0; pull < MOST_PULLS; pull++) {
        for (uint32_t span = legs; span >= 2; span = span > 2 ? span - (span + 1) / 3 : 0) {
            for (uint32_t first = 0; first + 1 < legs; first += span / 2) {
                pull_stretch(errand, route, first, span < legs - first ? span : legs - first);
            }
        }
        const float before = route->length;
        route->length = length_of(route->points.items, legs);
        if (!(route->length < before * (1 - ORIEL_PATH_SLACK))) {
            break;
        }
    }
}

/* Reads back the route that ends with a link, or has none if that is ORIEL_NONE. */
static bool trace_route(const search *job, uint32_t last, oriel_route *route) {
    oriel_errand *errand = job->errand;
    const oriel_waypoint *waypoints = errand->waypoints.items;
    uint32_t count = 0;
    for (uint32_t link = last; link != ORIEL_NONE; link = waypoints[link].previous) {
        count++;
    }
    if (!ORIEL_ERRAND_ROOM(errand, route->links, count) ||
        !ORIEL_ERRAND_ROOM(errand, route->points, count + 2) ||
        !ORIEL_ERRAND_ROOM(errand, errand->trial_points, count + 2)) {
        return false;
    }
    route->links.count = count;
    route->points.items[0] = job->from;
    route->points.items[count + 1] = job->to;
    for (uint32_t link = last; link != ORIEL_NONE; link = waypoints[link].previous) {
        route->points.items[count] = waypoints[link].point;
        route->links.items[--count] = link;
        route->first_cell = waypoints[link].from;
    }
    pull_taut(errand, route);
    return true;
}

static bool find_route(const search *job, oriel_route *route) {
    oriel_errand *errand = job->errand;
    for (uint32_t i = 0; i < errand->cells.count; i++) {
        if (errand->goals.holds[errand->cells.cells[i]]) {
            route->first_cell = errand->cells.cells[i];
            return trace_route(job, ORIEL_NONE, route);
        }
    }
    begin_search(job);
    for (uint32_t link = settle_next(errand); link != ORIEL_NONE; link = settle_next(errand)) {
        const uint32_t cell = errand->level->links[link].cell;
        if (errand->goals.holds[cell]) {
            return trace_route(job, link, route);
        }
        offer_cell(job, link, cell);
    }
    return false;
}

static void publish(oriel_errand *errand, const oriel_route *route, oriel_path *path) {
    const size_t count = route->links.count;
    if (errand->failed || !ORIEL_ERRAND_ROOM(errand, errand->indices, 2 * count + 1) ||
        !ORIEL_ERRAND_ROOM(errand, errand->numbers, 3 * count)) {
        return;
    }
    uint32_t *portals = errand->indices.items;
    uint32_t *cells = portals + count;
    cells[0] = route->first_cell;
    for (size_t i = 0; i < count; i++) {
        const oriel_file_link *link = errand->level->links + route->links.items[i];
        portals[i] = link->portal;
        cells[i + 1] = link->cell;
        oriel_world_point(errand->level, route->points.items[i + 1], errand->numbers.items + 3 * i);
    }
    *path = (oriel_path){.found = true,
                         .length = route->length,
                         .portal_count = route->links.count,
                         .portals = portals,
                         .points = (const float (*)[3])errand->numbers.items,
                         .cells = cells};
}

oriel_status oriel_shortest_path(oriel_query *query, const float from[3], const float to[3],
                                 uint32_t layers, oriel_path *path) {
    *path = (oriel_path){};
    if (!oriel_is_sound_point(from) || !oriel_is_sound_point(to)) {
        return ORIEL_BAD_ARGUMENT;
    }
    oriel_errand *errand = oriel_begin_errand(query, layers);
    if (!errand) {
        return ORIEL_OUT_OF_MEMORY;
    }
    search job = {errand, AIMED, oriel_level_point(query->level, from),
                  oriel_level_point(query->level, to)};
    oriel_locate(errand, job.from, &errand->cells);
    oriel_locate(errand, job.to, &errand->goals);
    oriel_route *best = errand->routes;
    if (errand->goals.count && find_route(&job, best)) {
        job.by = CENTRED;
        const float straight = glms_vec3_distance(job.from, job.to);
        if (best->length > straight * (1 + ORIEL_PATH_SLACK) && find_route(&job, best + 1)) {
            best += best[1].length < best->length;
        }
        publish(errand, best, path);
    }
    return errand->failed ? ORIEL_OUT_OF_MEMORY : ORIEL_OK;
}

oriel_status oriel_cells_within(oriel_query *query, const float from[3], float distance,
                                uint32_t layers, oriel_cell_list *list) {
    *list = (oriel_cell_list){};
    if (!oriel_is_sound_point(from) || !(distance >= 0)) {
        return ORIEL_BAD_ARGUMENT;
    }
    oriel_errand *errand = oriel_begin_errand(query, layers);
    if (!errand ||
        !ORIEL_ERRAND_ROOM(errand, errand->numbers, oriel_loose_cell(query->level) + 1)) {
        return ORIEL_OUT_OF_MEMORY;
    }
    const search job = {errand, AT_LEAST, .from = oriel_level_point(query->level, from)};
    oriel_cell_set *found = &errand->cells;
    float *distances = errand->numbers.items;
    oriel_locate(errand, job.from, found);
    memset(distances, 0, found->count * sizeof *distances);
    begin_search(&job);
    for (uint32_t link = settle_next(errand);
         link != ORIEL_NONE && errand->waypoints.items[link].cost <= distance;
         link = settle_next(errand)) {
        const uint32_t cell = query->level->links[link].cell;
        distances[found->count] = errand->waypoints.items[link].cost;
        oriel_cell_set_add(found, cell);
        offer_cell(&job, link, cell);
    }
    if (errand->failed) {
        return ORIEL_OUT_OF_MEMORY;
    }
    *list = (oriel_cell_list){found->cells, distances, found->count};
    return ORIEL_OK;
}
