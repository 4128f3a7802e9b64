/* Lays rooms out on an uneven grid of tiles, on up to three floors. */
#include "properties/world.h"

constexpr int MAX_TILES = 4;
constexpr int MAX_FLOORS = 3;
constexpr int UNDECIDED = -2;

constexpr double YARD_WIDTH = 6;
constexpr double BEVEL = 0.7;
/* Keeps a hut too far from its room's walls for a portal or a mirror to be taken for the other's.
 */
constexpr double HUT_CLEARANCE = 1.1;

typedef struct {
    int at[3];
} tile;

typedef struct {
    int size[3];
    double lines[3][MAX_TILES + 1];
    int cells[MAX_TILES][MAX_TILES][MAX_TILES];
    bool huts[MAX_TILES][MAX_TILES][MAX_TILES];
    int outdoors; /* the cell around the rooms, if any */
} grid;

/* A room is a union of bars, each from one grid point {x, z} to another. */
typedef struct {
    int bar_count;
    int bars[MAX_PARTS][2][2];
    int corner_count;
    int outline[8][2];
} floor_plan;

static const floor_plan SINGLE = {1, {{{0, 0}, {1, 1}}}, 0, {}};
static const floor_plan LARGER[] = {
    {1, {{{0, 0}, {2, 1}}}, 0, {}},
    {1, {{{0, 0}, {1, 2}}}, 0, {}},
    {2, {{{0, 0}, {2, 1}}, {{0, 0}, {1, 2}}}, 6, {{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}}},
    {2, {{{0, 0}, {2, 1}}, {{1, 0}, {2, 2}}}, 6, {{0, 0}, {2, 0}, {2, 2}, {1, 2}, {1, 1}, {0, 1}}},
    {3,
     {{{0, 0}, {3, 1}}, {{0, 0}, {1, 2}}, {{2, 0}, {3, 2}}},
     8,
     {{0, 0}, {3, 0}, {3, 2}, {2, 2}, {2, 1}, {1, 1}, {1, 2}, {0, 2}}},
};

static int tile_count(const grid *g) {
    return g->size[0] * g->size[1] * g->size[2];
}

static tile nth_tile(const grid *g, int n) {
    return (tile){{n % g->size[0], n / (g->size[0] * g->size[2]), n / g->size[0] % g->size[2]}};
}

static tile moved(tile t, int x, int y, int z) {
    return (tile){{t.at[0] + x, t.at[1] + y, t.at[2] + z}};
}

static bool between(tile t, tile low, tile high) {
    bool inside = true;
    for (int axis = 0; axis < 3; axis++) {
        inside = inside && t.at[axis] >= low.at[axis] && t.at[axis] < high.at[axis];
    }
    return inside;
}

static bool on_grid(const grid *g, tile t) {
    return between(t, (tile){}, (tile){{g->size[0], g->size[1], g->size[2]}});
}

static int cell_on(const grid *g, tile t) {
    return on_grid(g, t) ? g->cells[t.at[0]][t.at[1]][t.at[2]] : g->outdoors;
}

static void claim(grid *g, tile t, int cell) {
    g->cells[t.at[0]][t.at[1]][t.at[2]] = cell;
}

static bool has_hut(const grid *g, tile t) {
    return on_grid(g, t) && g->huts[t.at[0]][t.at[1]][t.at[2]];
}

static vec grid_point(const grid *g, tile t) {
    return xyz(g->lines[0][t.at[0]], g->lines[1][t.at[1]], g->lines[2][t.at[2]]);
}

static extent inside_walls(const world *w, const grid *g, tile low, tile high) {
    return extent_grown((extent){grid_point(g, low), grid_point(g, high)}, -w->gap / 2);
}

static int add_cell(world *w, int parent) {
    w->cells[w->cell_count].parent = parent;
    return w->cell_count++;
}

static void add_part(world_cell *cell, extent box) {
    const frame plan = frame_facing(xyz(0, 0, 0), unit_vector(2), unit_vector(1));
    cell->boxes[cell->part_count] = box;
    cell->parts[cell->part_count++] = solid_box(&plan, box);
}

static void bar_ends(const floor_plan *plan, int bar, tile first, int floors, tile ends[2]) {
    for (int end = 0; end < 2; end++) {
        ends[end] = moved(first, plan->bars[bar][end][0], end * floors, plan->bars[bar][end][1]);
    }
}

static bool fits(const grid *g, const floor_plan *plan, tile first, int floors) {
    for (int bar = 0; bar < plan->bar_count; bar++) {
        tile ends[2];
        bar_ends(plan, bar, first, floors, ends);
        if (!on_grid(g, moved(ends[1], -1, -1, -1))) {
            return false;
        }
        for (int n = 0; n < tile_count(g); n++) {
            const tile t = nth_tile(g, n);
            if (between(t, ends[0], ends[1]) && cell_on(g, t) != UNDECIDED) {
                return false;
            }
        }
    }
    return true;
}

static void trace_outline(const world *w, const grid *g, const floor_plan *plan, tile first,
                          world_cell *cell) {
    const int count = cell->outline_count = plan->corner_count;
    for (int i = 0; i < count; i++) {
        const int *before = plan->outline[(i + count - 1) % count];
        const int *here = plan->outline[i];
        const int *after = plan->outline[(i + 1) % count];
        const vec inward = xyz(before[1] > after[1] ? 1 : -1, 1, after[0] > before[0] ? 1 : -1);
        cell->outline[i] =
            step(grid_point(g, moved(first, here[0], 0, here[1])), inward, w->gap / 2);
    }
}

static void add_room(world *w, grid *g, random_source *random, tile first) {
    const floor_plan *plan = &LARGER[random_below(random, sizeof LARGER / sizeof *LARGER)];
    int floors = random_chance(random, 0.15) ? 2 : 1;
    if (random_chance(random, 0.5) || !fits(g, plan, first, floors)) {
        plan = &SINGLE;
        floors = 1;
    }
    const int index = add_cell(w, g->outdoors);
    world_cell *cell = &w->cells[index];
    for (int bar = 0; bar < plan->bar_count; bar++) {
        tile ends[2];
        bar_ends(plan, bar, first, floors, ends);
        add_part(cell, inside_walls(w, g, ends[0], ends[1]));
        for (int n = 0; n < tile_count(g); n++) {
            if (between(nth_tile(g, n), ends[0], ends[1])) {
                claim(g, nth_tile(g, n), index);
            }
        }
    }
    trace_outline(w, g, plan, first, cell);
    cell->bevelled = plan == &SINGLE && random_chance(random, 0.15);
    if (cell->bevelled) {
        solid_add_face(cell->parts, xyz(-1, 0, -1), step(cell->boxes->low, unit_vector(0), BEVEL));
    }
}

static void add_hut(world *w, random_source *random, const world_space *space) {
    extent box = extent_grown(space->extent, -HUT_CLEARANCE);
    box.low.y = space->extent.low.y + (random_chance(random, 0.7) ? 0 : 0.6);
    const int cells[2] = {add_cell(w, space->cell), space->cell};
    add_part(&w->cells[cells[0]], box);
    w->spaces[w->space_count++] = (world_space){box, cells[0], true, false};
    for (int side = 0; side < 6; side++) {
        if (side != 2) {
            world_pierce(w, random, box, side, cells);
        }
    }
}

static void add_space(world *w, grid *g, random_source *random, tile t) {
    world_space space = {inside_walls(w, g, t, moved(t, 1, 1, 1)), cell_on(g, t), false, false};
    if (space.cell == NO_CELL) {
        return;
    }
    space.walled = space.cell != g->outdoors;
    space.has_hut = space.walled && !w->cells[space.cell].bevelled && random_chance(random, 0.15);
    g->huts[t.at[0]][t.at[1]][t.at[2]] = space.has_hut;
    w->spaces[w->space_count++] = space;
    if (space.has_hut) {
        add_hut(w, random, &space);
    }
}

static void pierce_tile(world *w, const grid *g, random_source *random, tile t) {
    for (int side = 0; side < 6; side++) {
        tile next = t;
        next.at[side / 2] += side % 2 ? 1 : -1;
        const int cells[2] = {cell_on(g, t), cell_on(g, next)};
        const bool under_hut = side / 2 == 1 && has_hut(g, side % 2 ? next : t);
        const bool our_turn = side % 2 || cells[1] == g->outdoors;
        if (cells[0] != g->outdoors && cells[1] != NO_CELL && cells[0] != cells[1] && our_turn &&
            !under_hut) {
            world_pierce(w, random, inside_walls(w, g, t, moved(t, 1, 1, 1)), side, cells);
        }
    }
}

static grid draw_grid(world *w, random_source *random) {
    grid g = {};
    for (int axis = 0; axis < 3; axis++) {
        g.size[axis] = axis == 1 ? 1 + (int)random_below(random, MAX_FLOORS)
                                 : 2 + (int)random_below(random, MAX_TILES - 1);
        for (int i = 0; i < g.size[axis]; i++) {
            g.lines[axis][i + 1] =
                g.lines[axis][i] + random_between(random, 4, axis == 1 ? 4.5 : 8);
        }
        w->site.high.at[axis] = g.lines[axis][g.size[axis]];
    }
    for (int n = 0; n < tile_count(&g); n++) {
        claim(&g, nth_tile(&g, n), UNDECIDED);
    }
    return g;
}

/* Nothing, the exterior, a walled yard, or a yard in the exterior. Returns the innermost. */
static int add_surroundings(world *w, random_source *random) {
    int outdoors = w->exterior = random_chance(random, 0.45) ? add_cell(w, NO_CELL) : NO_CELL;
    if (random_chance(random, 0.2)) {
        outdoors = add_cell(w, w->exterior);
        const extent yard = extent_grown(w->site, YARD_WIDTH);
        add_part(&w->cells[outdoors], yard);
        for (int side = 0; side < 6 && w->exterior != NO_CELL; side++) {
            world_pierce(w, random, yard, side, (int[]){outdoors, w->exterior});
        }
    }
    for (int side = 0; side < 6 && outdoors != NO_CELL; side++) {
        const int axis = side / 2;
        extent strip = w->site;
        strip.low.at[axis] = side % 2 ? w->site.high.at[axis] + 0.5 : 0.5 - YARD_WIDTH;
        strip.high.at[axis] = strip.low.at[axis] + YARD_WIDTH - 1;
        w->spaces[w->space_count++] = (world_space){strip, outdoors, false, false};
    }
    return outdoors;
}

void world_build_rooms(world *w, random_source *random) {
    w->gap = random_chance(random, 0.4) ? 0 : random_between(random, 0.05, 0.4);
    w->states_wall = random_chance(random, 0.8);
    grid g = draw_grid(w, random);
    g.outdoors = add_surroundings(w, random);
    for (int n = 0; n < tile_count(&g); n++) {
        const tile t = nth_tile(&g, n);
        if (cell_on(&g, t) != UNDECIDED) {
            continue;
        }
        if (n > 0 && random_chance(random, 0.1)) {
            claim(&g, t, g.outdoors);
        } else {
            add_room(w, &g, random, t);
        }
    }
    for (int n = 0; n < tile_count(&g); n++) {
        add_space(w, &g, random, nth_tile(&g, n));
    }
    for (int n = 0; n < tile_count(&g); n++) {
        pierce_tile(w, &g, random, nth_tile(&g, n));
    }
}
