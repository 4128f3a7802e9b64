#include "audit/census.h"

#include "model/islands.h"

static oriel_peak find_peak(const uint32_t *counts, uint32_t cell_count) {
    oriel_peak peak = {.cell = ORIEL_NONE};
    for (uint32_t cell = 0; cell < cell_count; cell++) {
        peak.mean += counts[cell];
        if (peak.cell == ORIEL_NONE || counts[cell] > peak.most) {
            peak.most = counts[cell];
            peak.cell = cell;
        }
    }
    peak.mean /= cell_count ? cell_count : 1;
    return peak;
}

static void count_portals(oriel_arena *arena, const oriel_level *level, oriel_islands islands,
                          oriel_census *census) {
    const uint32_t cell_count = oriel_level_count(level, ORIEL_CELL);
    uint32_t *counts = ORIEL_NEW(arena, uint32_t, cell_count);
    oriel_portal_info portal;
    for (uint32_t i = 0; oriel_level_portal(level, i, &portal); i++) {
        census->closed_portals += !portal.open;
        census->one_way_portals += portal.one_way;
        counts[portal.cells[0]]++;
        counts[portal.cells[1]]++;
        oriel_islands_join(islands, portal.cells[0], portal.cells[1]);
    }
    census->portals = find_peak(counts, cell_count);
}

static void count_objects(oriel_arena *arena, const oriel_level *level, oriel_census *census) {
    const uint32_t cell_count = oriel_level_count(level, ORIEL_CELL);
    uint32_t *counts = ORIEL_NEW(arena, uint32_t, cell_count);
    census->loose_objects = oriel_level_count(level, ORIEL_OBJECT);
    bool *filed = ORIEL_NEW(arena, bool, census->loose_objects);
    for (uint32_t cell = 0; cell < cell_count; cell++) {
        const uint32_t *objects = oriel_level_cell_objects(level, cell, &counts[cell]);
        for (uint32_t i = 0; i < counts[cell]; i++) {
            census->loose_objects -= !filed[objects[i]];
            filed[objects[i]] = true;
        }
    }
    census->objects = find_peak(counts, cell_count);
}

static oriel_peak measure_sets(oriel_arena *arena, const oriel_level *level) {
    const uint32_t count = oriel_level_has_sets(level) ? oriel_level_count(level, ORIEL_CELL) : 0;
    uint32_t *sizes = ORIEL_NEW(arena, uint32_t, count);
    for (uint32_t cell = 0; cell < count; cell++) {
        sizes[cell] = oriel_level_set(level, cell, nullptr, 0);
    }
    return find_peak(sizes, count);
}

oriel_census oriel_census_take(oriel_arena *arena, const oriel_level *level) {
    const uint32_t cell_count = oriel_level_count(level, ORIEL_CELL);
    const uint32_t exterior = oriel_level_describe(level).exterior;
    const oriel_islands islands = oriel_islands_create(arena, cell_count);
    oriel_census census = {.sets = measure_sets(arena, level)};
    count_portals(arena, level, islands, &census);
    count_objects(arena, level, &census);
    for (uint32_t cell = 0; cell < cell_count; cell++) {
        const uint32_t outer = oriel_level_enclosing_cell(level, cell);
        census.nested_cells += outer != ORIEL_NONE && outer != exterior;
        uint32_t next = oriel_level_cell_beyond(level, cell, 0);
        for (uint32_t way = 1; next != ORIEL_NONE; way++) {
            oriel_islands_join(islands, cell, next);
            next = oriel_level_cell_beyond(level, cell, way);
        }
    }
    for (uint32_t cell = 0; cell < cell_count; cell++) {
        census.islands += islands.sizes[cell] > 0;
    }
    const oriel_peak largest = find_peak(islands.sizes, cell_count);
    census.largest_island = largest.most;
    return census;
}
