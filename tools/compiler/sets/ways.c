#include "compiler/sets/ways.h"

#include "compiler/tolerance.h"

#include <oriel/level.h>

/* A way, before it has its place and its shape. */
typedef struct {
    uint32_t to;
    uint32_t piece;
    bool against;
    const oriel_transform *transform; /* nullptr for a link */
} sketch;

typedef struct {
    ORIEL_LIST(sketch) ways;
    oriel_indices from;
} sketches;

static void add_sketch(oriel_arena *arena, sketches *all, uint32_t from, sketch way) {
    *ORIEL_PUSH(arena, all->ways) = way;
    *ORIEL_PUSH(arena, all->from) = from;
}

/* A mirror has none of its own: sight goes on in the cell that it came by. */
static uint32_t count_exits(const oriel_draft_gate *gate) {
    return gate->exits.count ? gate->exits.count : 1;
}

uint64_t oriel_count_gate_ways(const oriel_draft *draft) {
    uint64_t count = 0;
    for (uint32_t i = 0; i < draft->gates.count; i++) {
        const oriel_draft_gate *gate = &draft->gates.items[i];
        count += (uint64_t)gate->pieces.count * gate->cells.count * count_exits(gate);
    }
    return count;
}

static void add_gate(oriel_arena *arena, sketches *all, const oriel_draft_gate *gate) {
    const uint32_t exit_count = count_exits(gate);
    for (uint32_t i = 0; i < gate->cells.count * exit_count; i++) {
        const uint32_t from = gate->cells.items[i / exit_count];
        const uint32_t to = gate->exits.count ? gate->exits.items[i % exit_count] : from;
        for (uint32_t piece = 0; piece < gate->pieces.count; piece++) {
            add_sketch(arena, all, from,
                       (sketch){to, gate->pieces.first + piece, true, &gate->transform});
        }
    }
}

static void add_way(const oriel_draft *draft, oriel_ways *ways, uint32_t from, sketch plan) {
    const oriel_face *piece = &draft->pieces.items[plan.piece];
    const oriel_point origin = draft->frame.origin;
    oriel_point points[ORIEL_PIECE_CORNERS];
    for (uint32_t i = 0; i < piece->polygon.count; i++) {
        points[i] = oriel_subtract(piece->polygon.points[i], origin);
    }
    oriel_way *way = &ways->items[ways->count];
    way->from = from;
    way->to = plan.to;
    way->gate = plan.transform ? ways->gates.count : ORIEL_NONE;
    way->mount =
        oriel_mount_polygon((oriel_polygon){points, piece->polygon.count},
                            oriel_scale(piece->plane.normal, plan.against ? -1 : 1), &way->pane);
    if (plan.transform) {
        oriel_way_gate *gate = ORIEL_PUSH(draft->arena, ways->gates);
        *gate = (oriel_way_gate){ways->count, *plan.transform};
        gate->transform.origin =
            oriel_subtract(oriel_transform_point(plan.transform, origin), origin);
    }
    ways->count++;
}

oriel_ways oriel_find_ways(const oriel_draft *draft) {
    oriel_ways ways = {.cell_count = draft->model->cells.count,
                       .reversible = draft->gates.count == draft->model->mirrors.count,
                       .tolerance = draft->frame.tolerance,
                       .graze = ORIEL_GRAZE_SHARE * draft->frame.tolerance};
    sketches all = {};
    for (uint32_t i = 0; i < draft->links.count; i++) {
        const oriel_link *link = &draft->links.items[i];
        add_sketch(draft->arena, &all, link->from,
                   (sketch){link->to, link->piece, link->against, nullptr});
        ways.reversible &= !draft->portals[link->portal].one_way;
    }
    for (uint32_t i = 0; i < draft->gates.count; i++) {
        add_gate(draft->arena, &all, &draft->gates.items[i]);
    }
    const oriel_groups order =
        oriel_group_by_key(draft->arena, all.from.items, all.from.count, ways.cell_count);
    ways.starts = order.starts;
    ways.items = ORIEL_NEW(draft->arena, oriel_way, all.ways.count);
    for (uint32_t i = 0; i < all.ways.count; i++) {
        add_way(draft, &ways, all.from.items[order.items[i]], all.ways.items[order.items[i]]);
    }
    return ways;
}
