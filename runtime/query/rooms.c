/* The cells that a cull saw, each with its beams and an envelope of all that can be seen in it. */
#include "query/lighting.h"

/* The rooms that the objects in no cell may take. One more holds all that are left. */
constexpr int MOST_LOOSE_ROOMS = 64;

static void hold_box(oriel_envelope *envelope, oriel_table table, uint32_t index) {
    const vec3s center = oriel_table_center(table, index);
    const vec3s half = oriel_table_half(table, index);
    oriel_box *bounds = &envelope->bounds;
    glm_vec3_minv(bounds->min, glms_vec3_sub(center, half).raw, bounds->min);
    glm_vec3_maxv(bounds->max, glms_vec3_add(center, half).raw, bounds->max);
    for (oriel_plane *wall = envelope->walls; wall < envelope->walls + envelope->wall_count;
         wall++) {
        wall->offset -=
            glm_max(0, oriel_plane_side(*wall, center) + oriel_plane_extent(*wall, half));
    }
}

typedef struct volume_search {
    const oriel_level *level;
    uint32_t cell;
    oriel_envelope envelope;
} volume_search;

/* The envelope starts as the cell's first part. */
static void hold_volume(void *context, uint32_t place) {
    volume_search *search = context;
    const oriel_space *space = &search->level->space;
    const oriel_span parts = search->level->cells[search->cell].volumes;
    const uint32_t volume = space->volume_order[place];
    const uint32_t *cells = space->volumes[volume].cells;
    if ((volume != parts.first || !parts.count) &&
        (cells[0] == search->cell || cells[1] == search->cell)) {
        hold_box(&search->envelope, space->volume_tree, place);
    }
}

static void take_walls(oriel_envelope *envelope, const oriel_space *space, uint32_t volume) {
    const oriel_span planes = space->volumes[volume].planes;
    for (uint32_t i = 0; i < planes.count && envelope->wall_count < ORIEL_ENVELOPE_WALLS; i++) {
        const oriel_plane wall = space->planes[planes.first + i];
        envelope->walls[envelope->wall_count] = wall;
        envelope->wall_count += glms_vec3_max(glms_vec3_abs(oriel_vec3(wall.normal))) < 1;
    }
}

/* A few boxes that hold all of a cell's compiled objects. */
static oriel_table top_boxes(const oriel_level *level, uint32_t cell) {
    oriel_table objects = oriel_cell_object_tree(level, level->cells + cell);
    while (objects.count > ORIEL_TREE_TOP) {
        objects = oriel_table_above(objects);
    }
    return objects;
}

/* The table that has the box of a cell's mover, at its number less a multiple of the table's size.
 */
static oriel_table mover_boxes(const oriel_mover_list *movers, uint32_t mover) {
    return (oriel_table){movers->groups.items[mover / ORIEL_TREE_FAN].runs, ORIEL_TREE_FAN};
}

/* Objects count whole: a room's own walls and floor lie just outside its cell. */
static oriel_envelope compiled_envelope(const oriel_level *level, uint32_t cell) {
    volume_search search = {level, cell, {.bounds = oriel_box_empty()}};
    if (cell != level->space.exterior) {
        search.envelope.bounds = level->space.regions[cell].bounds;
        if (level->cells[cell].volumes.count) {
            take_walls(&search.envelope, &level->space, level->cells[cell].volumes.first);
        }
        const oriel_box around = oriel_box_grown(search.envelope.bounds, level->header->tolerance);
        oriel_tree_search(level->space.volume_tree, &around, hold_volume, &search);
    }
    const oriel_table objects = top_boxes(level, cell);
    for (uint32_t i = 0; i < objects.count; i++) {
        hold_box(&search.envelope, objects, i);
    }
    return search.envelope;
}

static oriel_envelope present_envelope(oriel_lighting_work *work, uint32_t cell) {
    oriel_cell_note *note = work->notes.items + cell;
    if (!note->measured) {
        note->envelope = compiled_envelope(work->query->level, cell);
        note->measured = true;
    }
    oriel_envelope envelope = note->envelope;
    const oriel_mover_list *movers = work->query->scene->cell_movers + cell;
    for (uint32_t i = 0; i < movers->count; i++) {
        hold_box(&envelope, mover_boxes(movers, i), i % ORIEL_TREE_FAN);
    }
    return envelope;
}

oriel_room *oriel_room_of(const oriel_lighting_work *work, uint32_t cell) {
    const uint32_t room = work->notes.items[cell].room;
    return room < work->rooms.count && work->rooms.items[room].cell == cell
               ? work->rooms.items + room
               : nullptr;
}

/* There is room for one more. */
static oriel_room *add_room(oriel_lighting_work *work, uint32_t cell) {
    work->notes.items[cell].room = work->rooms.count;
    oriel_room *room = work->rooms.items + work->rooms.count++;
    *room = (oriel_room){.envelope.bounds = oriel_box_empty(),
                         .next = ORIEL_NONE,
                         .cell = cell,
                         .first_glimpse = ORIEL_NONE,
                         .listed = ORIEL_NONE,
                         .flooded = ORIEL_NONE,
                         .boundless = cell == work->query->level->space.exterior};
    if (cell != oriel_loose_cell(work->query->level)) {
        room->envelope = present_envelope(work, cell);
    }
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

/* Gives a box a room in the chain after `first`, if it is in view. That one holds the overflow. */
static void add_loose_box(oriel_lighting_work *work, oriel_room *first, uint32_t end,
                          oriel_table table, uint32_t index) {
    const oriel_glow everything = oriel_glow_of(work->query, &(oriel_file_light){});
    oriel_room room = *first;
    room.envelope.bounds = oriel_box_empty();
    room.boundless = false;
    hold_box(&room.envelope, table, index);
    if (!oriel_glow_nears_room(work, &everything, &room)) {
        return;
    }
    if (work->rooms.count < end && !first->boundless) {
        first->next = work->rooms.count;
        work->rooms.items[work->rooms.count++] = room;
    } else {
        hold_box(&first->envelope, table, index);
    }
}

static void add_loose_rooms(oriel_lighting_work *work, oriel_room *first) {
    const uint32_t end = work->rooms.count + MOST_LOOSE_ROOMS;
    const oriel_table objects = top_boxes(work->query->level, first->cell);
    const oriel_mover_list *movers = work->query->scene->cell_movers + first->cell;
    for (uint32_t i = 0; i < objects.count; i++) {
        add_loose_box(work, first, end, objects, i);
    }
    for (uint32_t i = 0; i < movers->count; i++) {
        add_loose_box(work, first, end, mover_boxes(movers, i), i % ORIEL_TREE_FAN);
    }
}

bool oriel_find_rooms(oriel_lighting_work *work) {
    const oriel_query *query = work->query;
    const uint32_t cells = oriel_loose_cell(query->level) + 1;
    if (!ORIEL_LIGHTING_ROOM(work, notes, cells) ||
        !ORIEL_LIGHTING_ROOM(work, rooms, (uint64_t)cells + MOST_LOOSE_ROOMS) ||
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
    oriel_room *loose = oriel_room_of(work, oriel_loose_cell(query->level));
    if (loose) {
        add_loose_rooms(work, loose);
    }
    return true;
}
