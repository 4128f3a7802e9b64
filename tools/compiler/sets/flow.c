/* Sight lines from a *source* spread from way to way, nearest first.
 *
 * Following each sequence of portals apart takes exponential time. Instead each way that is reached
 * keeps one *bundle*: an outline around the part of it that is seen, and one around the part of the
 * source that sees it. Every line through the two is taken to go on, which can only add lines. A
 * way is followed again whenever its bundle grows.
 */
#include "compiler/sets/flow.h"

#include "compiler/sets/bundles.h"
#include "compiler/tolerance.h"

#include <string.h>

/* Lines are followed through chains of so many gates, and through so many gates in all. */
constexpr int GATE_DEPTH = 6;
constexpr int MOST_OUTSETS = 128;

/* Lines that set out together: through a source, and then through a part of a way. Behind a gate,
 * both are where the gate has put them. */
typedef struct {
    oriel_mount mounts[2];
    oriel_mounted source;
    oriel_mounted first;
    const oriel_way *way;
    uint32_t depth;
} outset;

struct oriel_flow {
    const oriel_ways *ways;

    /* Of one call. */
    const oriel_row_word *open;
    oriel_row_word *row;
    int64_t work_left;
    outset outsets[MOST_OUTSETS];
    uint32_t outset_count;

    /* Of one outset. */
    oriel_bundles bundles;
    uint32_t *flooded; /* cells */
    oriel_row_word *dry;
};

oriel_flow *oriel_flow_create(oriel_arena *arena, const oriel_ways *ways) {
    oriel_flow *flow = ORIEL_NEW(arena, oriel_flow, 1);
    flow->ways = ways;
    flow->bundles = oriel_bundles_create(arena, ways->count);
    flow->flooded = ORIEL_NEW(arena, uint32_t, ways->cell_count);
    flow->dry = ORIEL_NEW(arena, oriel_row_word, oriel_row_words(ways->cell_count));
    return flow;
}

static void copy_mounted(oriel_mounted *to, const oriel_mount *mount, const oriel_pane *pane) {
    to->mount = mount;
    oriel_pane_copy(&to->pane, pane);
}

/* Whether a line could cross both at one point, so that their order means nothing. */
static bool are_flush(const oriel_ways *ways, const oriel_mount *one, const oriel_mount *other) {
    const oriel_halfspace plane = one->plane;
    return oriel_dot(plane.normal, other->plane.normal) > ORIEL_PARALLEL_COSINE &&
           fabs(oriel_side(plane, other->frame.origin)) +
                   other->radius * oriel_length(oriel_cross(plane.normal, other->plane.normal)) <=
               ways->tolerance;
}

static bool keep_ahead(const oriel_ways *ways, oriel_mounted *later, const oriel_mount *earlier) {
    return oriel_mounted_cut(later, oriel_halfspace_flip(earlier->plane), ways->graze) ||
           are_flush(ways, earlier, later->mount);
}

static bool keep_behind(const oriel_ways *ways, oriel_mounted *earlier, const oriel_mount *later) {
    return oriel_mounted_cut(earlier, later->plane, ways->graze) ||
           are_flush(ways, earlier->mount, later);
}

/* The lines that have come into a cell. */
typedef struct {
    oriel_mounted source;
    oriel_mounted pass;
    oriel_outline source_outline;
    bool flush; /* the source lies in the pass's plane */
    oriel_penumbra ahead;
} beam;

/* Leaves the part of the source that sees `target` through the beam's pass. */
static bool look_back(const oriel_ways *ways, const beam *lines, const oriel_mounted *target,
                      oriel_mounted *source) {
    oriel_mounted pass;
    copy_mounted(&pass, lines->pass.mount, &lines->pass.pane);
    oriel_penumbra behind;
    if (!keep_behind(ways, &pass, target->mount)) {
        return false;
    }
    oriel_penumbra_find(&behind, target, &pass, -1, ways->graze);
    return oriel_penumbra_cut(&behind, source, ways->graze);
}

/* Leaves the part of a way that lines meet just where they cross the pass. */
static bool look_across(const oriel_ways *ways, const beam *lines, oriel_mounted *target) {
    oriel_penumbra over;
    oriel_penumbra_over(&over, &lines->pass, ways->graze);
    return oriel_penumbra_cut(&over, target, ways->graze);
}

/* A separating plane may be the pass's own, so it must cut nothing that is flush with the pass. */
static void try_way(oriel_flow *flow, const beam *lines, uint32_t index) {
    const oriel_ways *ways = flow->ways;
    const oriel_way *way = &ways->items[index];
    const bool flush = are_flush(ways, lines->pass.mount, &way->mount);
    oriel_mounted target;
    oriel_mounted source;
    copy_mounted(&target, &way->mount, &way->pane);
    copy_mounted(&source, lines->source.mount, &lines->source.pane);
    if (!keep_behind(ways, &source, target.mount) ||
        !keep_ahead(ways, &target, lines->pass.mount) ||
        !(flush ? look_across(ways, lines, &target)
                : oriel_penumbra_cut(&lines->ahead, &target, ways->graze)) ||
        !keep_ahead(ways, &target, source.mount)) {
        return;
    }
    oriel_bundle more = {lines->source_outline, oriel_outline_around(&target.pane), index, false};
    const oriel_bundle *known = oriel_bundles_find(&flow->bundles, index);
    if (!flush && !lines->flush &&
        (!known || !oriel_outline_holds(&known->source, &more.source, ways->graze))) {
        if (!look_back(ways, lines, &target, &source)) {
            return;
        }
        more.source = oriel_outline_around(&source.pane);
    }
    const oriel_point step = oriel_subtract(way->mount.frame.origin, source.mount->frame.origin);
    oriel_bundles_join(&flow->bundles, &more, oriel_dot(step, step), ways->graze);
}

static void cross_cell(oriel_flow *flow, beam *lines, uint32_t cell) {
    const oriel_ways *ways = flow->ways;
    oriel_row_add(flow->row, cell);
    lines->ahead.count = 0;
    lines->flush = are_flush(ways, lines->source.mount, lines->pass.mount);
    if (!lines->flush) {
        if (!keep_behind(ways, &lines->source, lines->pass.mount) ||
            !keep_ahead(ways, &lines->pass, lines->source.mount)) {
            return;
        }
        oriel_penumbra_find(&lines->ahead, &lines->source, &lines->pass, 1, ways->graze);
    }
    lines->source_outline = oriel_outline_around(&lines->source.pane);
    flow->work_left -= ways->starts[cell + 1] - ways->starts[cell];
    for (uint32_t i = ways->starts[cell]; i < ways->starts[cell + 1]; i++) {
        if (oriel_row_has(flow->open, ways->items[i].to)) {
            try_way(flow, lines, i);
        }
    }
}

static void unpack(const oriel_flow *flow, const outset *start, const oriel_bundle *bundle,
                   beam *lines) {
    const oriel_way *way = &flow->ways->items[bundle->way];
    copy_mounted(&lines->source, start->source.mount, &start->source.pane);
    copy_mounted(&lines->pass, &way->mount, &way->pane);
    oriel_outline_cut(&bundle->source, &lines->source.pane, flow->ways->graze);
    oriel_outline_cut(&bundle->seen, &lines->pass.pane, flow->ways->graze);
}

static void leave_gate(oriel_flow *flow, const oriel_way *way) {
    oriel_row_add(flow->row, oriel_gate_bit(flow->ways, way->gate));
}

/* Floods past a way. Returns the new number of flooded cells. */
static uint32_t flood_way(oriel_flow *flow, const oriel_way *way, uint32_t count) {
    if (way->gate != ORIEL_NONE) {
        leave_gate(flow, way);
        return count;
    }
    flow->flooded[count] = way->to;
    oriel_row_add(flow->row, way->to);
    oriel_row_remove(flow->dry, way->to);
    return count + 1;
}

static bool is_dry(const oriel_flow *flow, const oriel_way *way) {
    return way->gate != ORIEL_NONE || oriel_row_has(flow->dry, way->to);
}

/* The wider answer: from the ways that are still queued, all that can be reached by ways that lie
 * ahead of the source and lead away from it. */
static void flood(oriel_flow *flow, const outset *start) {
    const oriel_ways *ways = flow->ways;
    memcpy(flow->dry, flow->open, oriel_row_words(ways->cell_count) * sizeof *flow->dry);
    uint32_t count = 0;
    for (uint32_t i = 0; i < flow->bundles.queue_count; i++) {
        const oriel_way *way = &ways->items[flow->bundles.queue[i].bundle->way];
        count = is_dry(flow, way) ? flood_way(flow, way, count) : count;
    }
    const oriel_mount *source = start->source.mount;
    for (uint32_t next = 0; next < count; next++) {
        const uint32_t cell = flow->flooded[next];
        for (uint32_t i = ways->starts[cell]; i < ways->starts[cell + 1]; i++) {
            const oriel_way *way = &ways->items[i];
            const oriel_mount *mount = &way->mount;
            if (is_dry(flow, way) &&
                oriel_side(source->plane, mount->frame.origin) > -mount->radius - ways->tolerance &&
                oriel_side(mount->plane, source->frame.origin) < source->radius + ways->tolerance) {
                count = flood_way(flow, way, count);
            }
        }
    }
}

static void move_mounted(oriel_mounted *to, oriel_mount *mount, const oriel_mounted *from,
                         const oriel_transform *map) {
    oriel_point points[ORIEL_PANE_CORNERS];
    const oriel_polygon polygon = oriel_mounted_polygon(from, points);
    for (uint32_t i = 0; i < polygon.count; i++) {
        points[i] = oriel_transform_point(map, points[i]);
    }
    const oriel_point normal = oriel_cross(oriel_transform_direction(map, from->mount->frame.right),
                                           oriel_transform_direction(map, from->mount->frame.up));
    *mount = oriel_mount_polygon(
        polygon, oriel_normalize(oriel_scale(normal, oriel_transform_mirrors(map) ? -1 : 1)),
        &to->pane);
    to->mount = mount;
}

static void add_outset(oriel_flow *flow, const beam *lines, const oriel_way *way, uint32_t depth) {
    outset *start = &flow->outsets[flow->outset_count++];
    start->way = way;
    start->depth = depth;
    if (way->gate == ORIEL_NONE) {
        start->source = lines->source;
        start->first = lines->pass;
        return;
    }
    const oriel_transform *map = &flow->ways->gates.items[way->gate].transform;
    move_mounted(&start->source, &start->mounts[0], &lines->source, map);
    move_mounted(&start->first, &start->mounts[1], &lines->pass, map);
}

/* A gate waits until its bundle has stopped growing. */
static void pass_gates(oriel_flow *flow, const outset *start) {
    for (uint32_t i = 0; i < flow->bundles.count && flow->ways->gates.count; i++) {
        const oriel_bundle *bundle = &flow->bundles.items[i];
        const oriel_way *way = &flow->ways->items[bundle->way];
        if (way->gate == ORIEL_NONE) {
            continue;
        }
        if (start->depth == GATE_DEPTH || flow->outset_count == MOST_OUTSETS ||
            flow->work_left <= 0) {
            leave_gate(flow, way);
            continue;
        }
        beam lines;
        unpack(flow, start, bundle, &lines);
        add_outset(flow, &lines, way, start->depth + 1);
    }
}

static void follow(oriel_flow *flow, const outset *start) {
    flow->bundles.count = flow->bundles.queue_count = 0;
    beam lines;
    lines.source = start->source;
    lines.pass = start->first;
    cross_cell(flow, &lines, start->way->to);
    while (flow->bundles.queue_count && flow->work_left > 0) {
        const oriel_bundle *bundle = oriel_bundles_next(&flow->bundles);
        const oriel_way *way = &flow->ways->items[bundle->way];
        if (way->gate == ORIEL_NONE) {
            unpack(flow, start, bundle, &lines);
            cross_cell(flow, &lines, way->to);
        }
    }
    if (flow->bundles.queue_count) {
        flood(flow, start);
    }
    pass_gates(flow, start);
}

int64_t oriel_flow_from(oriel_flow *flow, uint32_t way, int64_t budget, const oriel_row_word *open,
                        oriel_row_word *row) {
    const oriel_way *source = &flow->ways->items[way];
    flow->open = open;
    flow->row = row;
    flow->work_left = budget;
    flow->outset_count = 0;
    beam lines;
    lines.source = lines.pass = (oriel_mounted){&source->mount, source->pane};
    add_outset(flow, &lines, source, 0);
    for (uint32_t i = 0; i < flow->outset_count; i++) {
        follow(flow, &flow->outsets[i]);
    }
    return budget - flow->work_left;
}
