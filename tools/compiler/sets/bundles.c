#include "compiler/sets/bundles.h"

static const oriel_flat_point axes[ORIEL_OUTLINE_AXES] = {
    {1, 0}, {0, 1}, {M_SQRT1_2, M_SQRT1_2}, {M_SQRT1_2, -M_SQRT1_2}};

oriel_outline oriel_outline_around(const oriel_pane *pane) {
    oriel_outline outline;
    for (int axis = 0; axis < ORIEL_OUTLINE_AXES; axis++) {
        double low = HUGE_VAL;
        double high = -HUGE_VAL;
        for (uint32_t i = 0; i < pane->count; i++) {
            const double at = axes[axis].x * pane->corners[i].x + axes[axis].y * pane->corners[i].y;
            low = at < low ? at : low;
            high = at > high ? at : high;
        }
        outline.reach[axis] = high;
        outline.reach[ORIEL_OUTLINE_AXES + axis] = -low;
    }
    return outline;
}

bool oriel_outline_holds(const oriel_outline *outline, const oriel_outline *other, double graze) {
    bool holds = true;
    for (int i = 0; i < 2 * ORIEL_OUTLINE_AXES; i++) {
        holds &= other->reach[i] <= outline->reach[i] + graze;
    }
    return holds;
}

void oriel_outline_cut(const oriel_outline *outline, oriel_pane *pane, double graze) {
    const oriel_outline whole = oriel_outline_around(pane);
    for (int i = 0; i < 2 * ORIEL_OUTLINE_AXES; i++) {
        if (outline->reach[i] + graze < whole.reach[i]) {
            const oriel_flat_point axis = axes[i % ORIEL_OUTLINE_AXES];
            const double sign = i < ORIEL_OUTLINE_AXES ? 1 : -1;
            oriel_pane_cut(pane, (oriel_flat_point){sign * axis.x, sign * axis.y},
                           -outline->reach[i], graze);
        }
    }
}

static void grow(oriel_outline *outline, const oriel_outline *other) {
    for (int i = 0; i < 2 * ORIEL_OUTLINE_AXES; i++) {
        outline->reach[i] =
            other->reach[i] > outline->reach[i] ? other->reach[i] : outline->reach[i];
    }
}

oriel_bundles oriel_bundles_create(oriel_arena *arena, uint32_t way_count) {
    return (oriel_bundles){.items = ORIEL_NEW(arena, oriel_bundle, way_count),
                           .places = ORIEL_NEW(arena, uint32_t, way_count),
                           .queue = ORIEL_NEW(arena, oriel_queued_bundle, way_count)};
}

static void enqueue(oriel_bundles *bundles, oriel_queued_bundle entry) {
    uint32_t at = bundles->queue_count++;
    for (; at > 0 && bundles->queue[(at - 1) / 2].distance > entry.distance; at = (at - 1) / 2) {
        bundles->queue[at] = bundles->queue[(at - 1) / 2];
    }
    bundles->queue[at] = entry;
    entry.bundle->queued = true;
}

void oriel_bundles_join(oriel_bundles *bundles, const oriel_bundle *more, double distance,
                        double graze) {
    oriel_bundle *bundle = oriel_bundles_find(bundles, more->way);
    if (!bundle) {
        bundles->places[more->way] = bundles->count;
        bundle = bundles->items + bundles->count++;
        *bundle = *more;
    } else if (oriel_outline_holds(&bundle->source, &more->source, graze) &&
               oriel_outline_holds(&bundle->seen, &more->seen, graze)) {
        return;
    }
    grow(&bundle->source, &more->source);
    grow(&bundle->seen, &more->seen);
    if (!bundle->queued) {
        enqueue(bundles, (oriel_queued_bundle){distance, bundle});
    }
}

const oriel_bundle *oriel_bundles_next(oriel_bundles *bundles) {
    if (bundles->queue_count == 0) {
        return nullptr;
    }
    oriel_queued_bundle *queue = bundles->queue;
    oriel_bundle *nearest = queue[0].bundle;
    const uint32_t count = --bundles->queue_count;
    uint32_t at = 0;
    for (uint32_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && queue[child + 1].distance < queue[child].distance;
        if (queue[child].distance >= queue[count].distance) {
            break;
        }
        queue[at] = queue[child];
    }
    queue[at] = queue[count];
    nearest->queued = false;
    return nearest;
}
