/* Cuts the fixed meshes into pieces: triangles that lie close together, in the same cells. A piece
 * names those cells, because its box reaches into others that cannot see it. */
#include "partition/cut.h"

#include <string.h>

/* Among more triangles than this, the middle of the longest extent is a good enough cut. */
constexpr int MOST_SWEPT = 256;

/* What a piece costs to draw besides its triangles: this share of the most that it may have. */
constexpr double PIECE_SHARE = 0.1875;
/* Scales. A typical width for the openings that a piece is seen through. */
constexpr double OPENING_WIDTH = 0.2;

typedef struct filed {
    oriel_indices cells; /* ascending */
    oriel_bounds bounds;
    uint32_t triangle;
    double key; /* to sort by */
} filed;

typedef struct filing {
    const oriel_job *job;
    filed *triangles; /* all of the model's */
} filing;

typedef struct run {
    filed *triangles;
    uint32_t count;
} run;

typedef ORIEL_LIST(run) runs;

static void include(oriel_arena *arena, oriel_indices *cells, uint32_t cell) {
    uint32_t place = cells->count;
    while (place > 0 && cells->items[place - 1] > cell) {
        place--;
    }
    if (place == 0 || cells->items[place - 1] != cell) {
        ORIEL_LIST_RESERVE(arena, *cells, 1);
        memmove(cells->items + place + 1, cells->items + place,
                (cells->count++ - place) * sizeof cell);
        cells->items[place] = cell;
    }
}

/* What lies on a plane is seen from both of its sides. */
static void find_cells(const oriel_job *job, oriel_arena *arena, uint32_t node,
                       oriel_polygon polygon, oriel_indices *cells) {
    if (job->node_groups[node] != ORIEL_NONE) {
        include(arena, cells, job->node_groups[node]);
    }
    if (job->node_groups[node] != ORIEL_NONE || oriel_is_leaf(job, node)) {
        return;
    }
    const oriel_halfspace plane = oriel_node_plane(job, node);
    const bool on_plane = oriel_lies_on(polygon, plane, job->tolerance);
    const oriel_halves halves = on_plane ? (oriel_halves){.polygons = {polygon, polygon}}
                                         : oriel_cut(arena, polygon, plane, job->tolerance);
    for (int side = 0; side < 2; side++) {
        if (halves.polygons[side].count) {
            const bool whole = halves.on_plane[1 - side];
            find_cells(job, arena, job->nodes.items[node].children[side],
                       whole ? polygon : halves.polygons[side], cells);
        }
    }
}

static void file_triangle(void *context, uint32_t index, uint32_t worker) {
    const filing *state = context;
    const oriel_job *job = state->job;
    oriel_point corners[3];
    const oriel_polygon polygon = oriel_triangle_polygon(job->model, index, corners);
    oriel_arena scratch = {};
    oriel_indices cells = {};
    find_cells(job, &scratch, 0, polygon, &cells);
    cells.items =
        oriel_arena_copy(&job->workers.arenas[worker], cells.items, cells.count, sizeof(uint32_t));
    state->triangles[index] = (filed){cells, oriel_polygon_bounds(polygon), index, 0};
    oriel_arena_clear(&scratch);
}

static int compare_cells(const filed *a, const filed *b) {
    int order = ORIEL_ORDER(a->cells.count, b->cells.count);
    for (uint32_t i = 0; i < a->cells.count && !order; i++) {
        order = ORIEL_ORDER(a->cells.items[i], b->cells.items[i]);
    }
    return order;
}

static int by_key(const void *first, const void *second) {
    const filed *a = first;
    const filed *b = second;
    const int order = ORIEL_ORDER(a->key, b->key);
    return order ? order : ORIEL_ORDER(a->triangle, b->triangle);
}

static int by_cells(const void *first, const void *second) {
    const int order = compare_cells(first, second);
    return order ? order : by_key(first, second);
}

static void sort_along(run all, oriel_point direction) {
    for (uint32_t i = 0; i < all.count; i++) {
        all.triangles[i].key = oriel_dot(direction, oriel_bounds_center(all.triangles[i].bounds));
    }
    qsort(all.triangles, all.count, sizeof *all.triangles, by_key);
}

static oriel_bounds run_bounds(run all) {
    oriel_bounds bounds = oriel_bounds_empty();
    for (uint32_t i = 0; i < all.count; i++) {
        bounds = oriel_bounds_join(bounds, all.triangles[i].bounds);
    }
    return bounds;
}

/* A box is drawn about as often as it has surface, once it is grown by an opening's width. */
static double box_cost(const oriel_job *job, oriel_bounds bounds, uint32_t triangles) {
    bounds = oriel_bounds_grow(bounds, OPENING_WIDTH * job->scale / 2);
    const oriel_point size = oriel_subtract(bounds.max, bounds.min);
    return (size.x * size.y + size.y * size.z + size.z * size.x) *
           (triangles + PIECE_SHARE * job->options.piece_triangles);
}

/* Sorts the triangles for their best cut, and returns how many come before it: none if they are
 * best left together. */
static uint32_t find_cut(const oriel_job *job, run all) {
    const oriel_bounds whole = run_bounds(all);
    const bool fits = all.count <= job->options.piece_triangles;
    oriel_point best_direction = oriel_halving_plane(whole).normal;
    uint32_t best = fits ? 0 : all.count / 2;
    double least = fits ? box_cost(job, whole, all.count) : HUGE_VAL;
    for (int axis = 0; axis < 3 && all.count <= MOST_SWEPT; axis++) {
        const oriel_point direction = oriel_xyz(axis == 0, axis == 1, axis == 2);
        double costs[MOST_SWEPT] = {};
        oriel_bounds bounds = oriel_bounds_empty();
        sort_along(all, direction);
        for (uint32_t i = 1; i < all.count; i++) {
            bounds = oriel_bounds_join(bounds, all.triangles[i - 1].bounds);
            costs[i] = box_cost(job, bounds, i);
        }
        bounds = oriel_bounds_empty();
        for (uint32_t i = all.count - 1; i > 0; i--) {
            bounds = oriel_bounds_join(bounds, all.triangles[i].bounds);
            const double cost = costs[i] + box_cost(job, bounds, all.count - i);
            if (cost < least) {
                least = cost;
                best = i;
                best_direction = direction;
            }
        }
    }
    sort_along(all, best_direction);
    return best;
}

static void cut_run(const oriel_job *job, run all, runs *pieces) {
    const uint32_t cut = find_cut(job, all);
    if (cut == 0) {
        *ORIEL_PUSH(job->arena, *pieces) = all;
        return;
    }
    cut_run(job, (run){all.triangles, cut}, pieces);
    cut_run(job, (run){all.triangles + cut, all.count - cut}, pieces);
}

static void find_pieces(const oriel_job *job, run all, runs *pieces) {
    if (job->options.piece_triangles == UINT32_MAX) {
        *ORIEL_PUSH(job->arena, *pieces) = all;
        return;
    }
    qsort(all.triangles, all.count, sizeof *all.triangles, by_cells);
    for (uint32_t first = 0, end = 0; first < all.count; first = end) {
        while (end < all.count && compare_cells(all.triangles + first, all.triangles + end) == 0) {
            end++;
        }
        cut_run(job, (run){all.triangles + first, end - first}, pieces);
    }
}

/* The first piece takes the object's place, so that no other object changes its number. */
static void add_pieces(const filing *state, uint32_t index, runs pieces) {
    oriel_model *model = state->job->model;
    const oriel_model_object whole = model->objects.items[index];
    const char *name = oriel_label(state->job->arena, whole.element.name, ORIEL_OBJECT, index);
    for (uint32_t i = 0; i < pieces.count; i++) {
        const run piece = pieces.items[i];
        oriel_model_object *object =
            i ? oriel_model_add_object(model) : &model->objects.items[index];
        const oriel_element own = object->element;
        *object = whole;
        object->element.id = own.id;
        object->element.has_id = own.has_id;
        if (pieces.count > 1 && whole.element.name) {
            object->element.name = oriel_arena_format(model->arena, "%s#%u", name, i + 1);
        }
        object->element.shape.count = piece.count;
        object->element.shape.mesh.first_triangle = (uint32_t)(piece.triangles - state->triangles);
        object->element.shape.mesh.bounds = run_bounds(piece);
        for (uint32_t j = 0; j < piece.count; j++) {
            for (uint32_t k = 0; k < piece.triangles[j].cells.count; k++) {
                include(model->arena, &object->cells, piece.triangles[j].cells.items[k]);
            }
        }
    }
}

/* What a camera expected of a whole object does not hold for its first piece. */
static void forget_expectations(oriel_model *model, const bool *was_cut) {
    for (uint32_t i = 0; i < model->cameras.count; i++) {
        oriel_expectation *expect = &model->cameras.items[i].expect;
        oriel_indices *lists[] = {&expect->visible, &expect->reflected};
        for (size_t j = 0; j < sizeof lists / sizeof lists[0]; j++) {
            const oriel_indices old = *lists[j];
            lists[j]->count = 0;
            for (uint32_t k = 0; k < old.count; k++) {
                if (!was_cut[old.items[k]]) {
                    old.items[lists[j]->count++] = old.items[k];
                }
            }
        }
    }
}

void oriel_make_pieces(oriel_job *job) {
    oriel_model *model = job->model;
    const uint32_t count = model->triangles.count;
    const uint32_t objects = model->objects.count;
    filing state = {job, ORIEL_NEW(job->arena, filed, count)};
    bool *was_cut = ORIEL_NEW(job->arena, bool, objects);
    oriel_workers_run(job->workers, "Filing triangles", count, file_triangle, &state);
    runs pieces = {};
    for (uint32_t i = 0; i < objects; i++) {
        const oriel_shape mesh = model->objects.items[i].element.shape;
        if (oriel_object_is_fixed(&model->objects.items[i]) && mesh.count > 0) {
            pieces.count = 0;
            find_pieces(job, (run){state.triangles + mesh.mesh.first_triangle, mesh.count},
                        &pieces);
            add_pieces(&state, i, pieces);
            was_cut[i] = pieces.count > 1;
        }
    }
    const oriel_triangle *old =
        oriel_arena_copy(job->arena, model->triangles.items, count, sizeof *old);
    for (uint32_t i = 0; i < count; i++) {
        model->triangles.items[i] = old[state.triangles[i].triangle];
    }
    forget_expectations(model, was_cut);
}
