/* The cells that a cull saw, each with its beams and a box around all that can be seen in it. */
#include "query/lighting.h"

static void hold_block(oriel_box *bounds, vec3s center, vec3s half) {
    glm_vec3_minv(bounds->min, glms_vec3_sub(center, half).raw, bounds->min);
    glm_vec3_maxv(bounds->max, glms_vec3_add(center, half).raw, bounds->max);
}

static void hold_table(oriel_box *bounds, oriel_table table, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        hold_block(bounds, oriel_table_center(table, i), oriel_table_half(table, i));
    }
}

typedef struct doorway_search {
    const oriel_space *space;
    uint32_t cell;
    oriel_box bounds;
} doorway_search;

static void hold_doorway(void *context, uint32_t place) {
    doorway_search *search = context;
    const oriel_space *space = search->space;
    const uint32_t *cells = space->volumes[space->volume_order[place]].cells;
    if (cells[0] == search->cell || cells[1] == search->cell) {
        hold_block(&search->bounds, oriel_table_center(space->volume_tree, place),
                   oriel_table_half(space->volume_tree, place));
    }
}

/* Objects count whole: a room's own walls and floor lie just outside its cell. */
static oriel_box compiled_bounds(const oriel_level *level, uint32_t cell) {
    doorway_search search = {&level->space, cell, oriel_box_empty()};
    if (cell != oriel_loose_cell(level) && cell != level->space.exterior) {
        search.bounds = level->space.regions[cell].bounds;
        const oriel_box around = oriel_box_grown(search.bounds, level->header->tolerance);
        oriel_tree_search(level->space.volume_tree, &around, hold_doorway, &search);
    }
    oriel_table objects = oriel_cell_object_tree(level, level->cells + cell);
    while (objects.count > ORIEL_TREE_TOP) {
        objects = oriel_table_above(objects);
    }
    hold_table(&search.bounds, objects, objects.count);
    return search.bounds;
}

static oriel_box room_bounds(oriel_lighting_work *work, uint32_t cell) {
    oriel_cell_note *note = work->notes.items + cell;
    if (!note->measured) {
        note->bounds = compiled_bounds(work->query->level, cell);
        note->measured = true;
    }
    oriel_box bounds = note->bounds;
    const oriel_mover_list *movers = work->query->scene->cell_movers + cell;
    for (uint32_t first = 0; first < movers->count; first += ORIEL_TREE_FAN) {
        const uint32_t left = movers->count - first;
        const oriel_table table = {movers->groups.items[first / ORIEL_TREE_FAN].runs,
                                   ORIEL_TREE_FAN};
        hold_table(&bounds, table, left < ORIEL_TREE_FAN ? left : ORIEL_TREE_FAN);
    }
    return bounds;
}

oriel_room *oriel_room_of(const oriel_lighting_work *work, uint32_t cell) {
    const uint32_t room = work->notes.items[cell].room;
    return room < work->rooms.count && work->rooms.items[room].cell == cell
               ? work->rooms.items + room
               : NULL;
}

/* There is room for one more. */
static oriel_room *add_room(oriel_lighting_work *work, uint32_t cell) {
    work->notes.items[cell].room = work->rooms.count;
    oriel_room *room = work->rooms.items + work->rooms.count++;
    *room = (oriel_room){.bounds = room_bounds(work, cell),
                         .cell = cell,
                         .first_glimpse = ORIEL_NONE,
                         .listed = ORIEL_NONE,
                         .flooded = ORIEL_NONE,
                         .boundless = cell == work->query->level->space.exterior};
    return room;
}

/* A pass that takes no walk sees the space between the cells too: the loose room stands for it. */
static void add_glimpse(oriel_lighting_work *work, uint32_t pass, uint32_t beam) {
    const oriel_query *query = work->query;
    const uint32_t cell = query->beams.items[beam].cell;
    oriel_room *room = oriel_room_of(work, cell);
    room = room ? room : add_room(work, cell);
    room->boundless |=
        query->passes.items[pass].everywhere && cell == oriel_loose_cell(query->level);
    work->glimpses.items[work->glimpses.count] = (oriel_glimpse){pass, beam, room->first_glimpse};
    room->first_glimpse = work->glimpses.count++;
}

bool oriel_find_rooms(oriel_lighting_work *work) {
    const oriel_query *query = work->query;
    const uint32_t cells = oriel_loose_cell(query->level) + 1;
    if (!ORIEL_LIGHTING_ROOM(work, notes, cells) || !ORIEL_LIGHTING_ROOM(work, rooms, cells) ||
        !ORIEL_LIGHTING_ROOM(work, glimpses, query->beams.count)) {
        return false;
    }
    for (uint32_t pass = 0; pass < query->passes.count; pass++) {
        for (uint32_t beam = query->passes.items[pass].first_beam;
             beam < query->passes.items[pass].end_beam; beam++) {
            if (!query->beams.items[beam].split) {
                add_glimpse(work, pass, beam);
            }
        }
    }
    return true;
}
