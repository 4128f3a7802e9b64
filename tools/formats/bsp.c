#include "formats/bsp.h"

#include "model/limits.h"
#include "model/plain.h"
#include "model/solid.h"
#include "model/tolerance.h"

typedef struct {
    oriel_solid solid; /* no faces once it is merged into another */
    uint32_t cell;
} part;

typedef struct {
    oriel_arena arena;
    oriel_model *model;
    oriel_diagnostics *diagnostics;
    oriel_bsp_nodes nodes;
    bool *reached;
    double tolerance;
    ORIEL_LIST(part) parts;
} carver;

static bool refuse(const carver *tree, uint32_t node, const char *id, const char *text) {
    const oriel_diagnostic problem = {.severity = ORIEL_ERROR,
                                      .id = id,
                                      .fix = "compile the map again",
                                      .place = tree->nodes.items[node].place};
    oriel_report(tree->diagnostics, problem, "node %u %s", node, text);
    return false;
}

static bool check_tree(carver *tree, uint32_t node, uint32_t depth) {
    if (depth >= ORIEL_LIMIT_BSP_DEPTH) {
        return refuse(tree, node, "bsp-too-deep",
                      oriel_arena_format(&tree->arena, "lies past the limit of %d levels",
                                         ORIEL_LIMIT_BSP_DEPTH));
    }
    tree->reached[node] = true;
    for (int side = 0; side < 2; side++) {
        const oriel_bsp_child child = tree->nodes.items[node].children[side];
        if (child.leaf) {
            if (child.index != ORIEL_NONE && child.index >= tree->model->cells.count) {
                return refuse(tree, node, "bsp-bad-child",
                              "has a leaf in a cell that does not exist");
            }
        } else if (child.index >= tree->nodes.count) {
            return refuse(tree, node, "bsp-bad-child", "has a child that does not exist");
        } else if (tree->reached[child.index]) {
            return refuse(tree, node, "bsp-not-a-tree", "has a child that is already in the tree");
        } else if (!check_tree(tree, child.index, depth + 1)) {
            return false;
        }
    }
    return true;
}

/* The face that lies on `plane` and looks the same way, or ORIEL_NONE. */
static uint32_t face_on(oriel_solid solid, oriel_halfspace plane, double tolerance) {
    for (uint32_t i = 0; i < solid.face_count; i++) {
        if (oriel_dot(solid.faces[i].plane.normal, plane.normal) > 0) {
            const oriel_sides sides = oriel_polygon_sides(solid.faces[i].polygon, plane, tolerance);
            if (!sides.inside && !sides.outside) {
                return i;
            }
        }
    }
    return ORIEL_NONE;
}

/* A part, and its face on the plane of the node at hand. */
typedef struct {
    part *part;
    uint32_t face;
} neighbour;

typedef ORIEL_LIST(neighbour) neighbours;

static neighbours parts_on(const carver *tree, oriel_arena *scratch, uint32_t first, uint32_t end,
                           oriel_halfspace plane) {
    neighbours found = {};
    for (uint32_t i = first; i < end; i++) {
        const uint32_t face = face_on(tree->parts.items[i].solid, plane, tree->tolerance);
        if (face != ORIEL_NONE) {
            *ORIEL_PUSH(scratch, found) = (neighbour){&tree->parts.items[i], face};
        }
    }
    return found;
}

static bool other_faces_hold(neighbour holder, oriel_solid held, double tolerance) {
    const oriel_solid solid = holder.part->solid;
    for (uint32_t i = 0; i < solid.face_count; i++) {
        if (i != holder.face && oriel_solid_sides(held, solid.faces[i].plane, tolerance).outside) {
            return false;
        }
    }
    return true;
}

static oriel_solid clip_by_other_faces(oriel_arena *arena, oriel_solid solid, neighbour by,
                                       double tolerance) {
    for (uint32_t i = 0; i < by.part->solid.face_count; i++) {
        if (i != by.face) {
            solid = oriel_solid_clip(arena, solid, by.part->solid.faces[i].plane, tolerance);
        }
    }
    return solid;
}

/* The union of two neighbours is convex if the other faces of each hold the other part; those
 * faces then bound it exactly. */
static bool merge(carver *tree, oriel_arena *scratch, neighbour a, neighbour b) {
    const oriel_solid first = a.part->solid;
    const oriel_solid second = b.part->solid;
    const double tolerance = tree->tolerance;
    if (a.part->cell != b.part->cell || !second.face_count ||
        !oriel_bounds_touch(oriel_bounds_grow(first.bounds, tolerance), second.bounds) ||
        !other_faces_hold(a, second, tolerance) || !other_faces_hold(b, first, tolerance)) {
        return false;
    }
    const oriel_bounds both = oriel_bounds_join(first.bounds, second.bounds);
    oriel_solid whole = oriel_solid_box(scratch, oriel_bounds_grow(both, oriel_bounds_span(both)));
    whole = clip_by_other_faces(scratch, whole, a, tolerance);
    whole = clip_by_other_faces(scratch, whole, b, tolerance);
    if (!whole.face_count) {
        return false;
    }
    a.part->solid = oriel_solid_copy(&tree->arena, whole);
    b.part->solid.face_count = 0;
    return true;
}

static void merge_across(carver *tree, oriel_arena *scratch, neighbours front, neighbours back) {
    for (uint32_t i = 0; i < front.count; i++) {
        for (uint32_t j = 0; j < back.count; j++) {
            if (merge(tree, scratch, front.items[i], back.items[j])) {
                break;
            }
        }
    }
}

static bool is_solid(oriel_bsp_child child) {
    return child.leaf && child.index == ORIEL_NONE;
}

static void carve(carver *tree, oriel_bsp_child at, oriel_solid space) {
    if (!space.face_count) {
        return;
    }
    if (at.leaf) {
        *ORIEL_PUSH(&tree->arena, tree->parts) =
            (part){oriel_solid_copy(&tree->arena, space), at.index};
        return;
    }
    const oriel_bsp_node *node = &tree->nodes.items[at.index];
    const oriel_halfspace plane = oriel_halfspace_normalize(node->plane);
    const oriel_halfspace halves[2] = {oriel_halfspace_flip(plane), plane};
    oriel_arena scratch = {.on_failure = tree->arena.on_failure};
    uint32_t starts[2];
    for (int side = 0; side < 2; side++) {
        starts[side] = tree->parts.count;
        if (!is_solid(node->children[side])) {
            carve(tree, node->children[side],
                  oriel_solid_clip(&scratch, space, halves[side], tree->tolerance));
        }
    }
    if (starts[0] < starts[1] && starts[1] < tree->parts.count) {
        merge_across(tree, &scratch, parts_on(tree, &scratch, starts[0], starts[1], halves[0]),
                     parts_on(tree, &scratch, starts[1], tree->parts.count, halves[1]));
    }
    oriel_arena_clear(&scratch);
}

static oriel_shape planes_of(oriel_arena *arena, oriel_solid solid) {
    oriel_halfspace *planes = ORIEL_NEW(arena, oriel_halfspace, solid.face_count);
    for (uint32_t i = 0; i < solid.face_count; i++) {
        planes[i] = solid.faces[i].plane;
    }
    return (oriel_shape){.kind = ORIEL_SHAPE_PLANES, .count = solid.face_count, .planes = planes};
}

static void hand_out_parts(carver *tree) {
    oriel_model *model = tree->model;
    typedef ORIEL_LIST(oriel_shape) shapes;
    shapes *by_cell = ORIEL_NEW(&tree->arena, shapes, model->cells.count);
    for (uint32_t i = 0; i < tree->parts.count; i++) {
        const part *piece = &tree->parts.items[i];
        /* What is left of a sliver is no room for an eye, and no sound solid. */
        if (oriel_solid_side(piece->solid, oriel_solid_centroid(piece->solid)) < -tree->tolerance) {
            shapes *list = &by_cell[piece->cell];
            /* In the form in which it would be saved, so that both give the same answers. */
            const oriel_shape planes = planes_of(model->arena, piece->solid);
            const oriel_shape plain = oriel_shape_plain(model->arena, &planes, model->up_axis);
            *ORIEL_PUSH(model->arena, *list) = plain;
            model->cells.items[piece->cell].element.shape = (oriel_shape){
                .kind = ORIEL_SHAPE_PARTS, .count = list->count, .parts = list->items};
        }
    }
}

bool oriel_bsp_shape_cells(oriel_model *model, oriel_bsp_nodes nodes, oriel_bounds bounds,
                           oriel_diagnostics *diagnostics) {
    carver tree = {.arena.on_failure = model->arena->on_failure,
                   .model = model,
                   .diagnostics = diagnostics,
                   .nodes = nodes,
                   .tolerance = ORIEL_LEAF_SHARE * oriel_bounds_span(bounds)};
    tree.reached = ORIEL_NEW(&tree.arena, bool, nodes.count);
    const bool sound = check_tree(&tree, 0, 0);
    if (sound) {
        carve(&tree, (oriel_bsp_child){.index = 0}, oriel_solid_box(&tree.arena, bounds));
        hand_out_parts(&tree);
    }
    oriel_arena_clear(&tree.arena);
    return sound;
}

oriel_model_portal *oriel_bsp_read_portal(oriel_model *model, oriel_lexer *lexer,
                                          uint32_t cell_count) {
    const uint32_t count = oriel_lexer_count(lexer, "the number of a portal's points",
                                             ORIEL_LIMIT_POLYGON_POINTS, sizeof "(0 0 0)" - 1);
    oriel_model_portal *portal = oriel_model_add_portal(model);
    oriel_element *element = &portal->element;
    element->name = oriel_arena_format(model->arena, "portal%u", element->id);
    element->place = oriel_lexer_place(lexer);
    if (count < 3) {
        oriel_lexer_fail(lexer, element->place, "import-bad-count", "%s has fewer than 3 points",
                         element->name);
    }
    for (int side = 0; side < 2; side++) {
        portal->cells[side] = oriel_lexer_index(lexer, "the number of a cell", cell_count);
    }
    oriel_point *points = ORIEL_NEW(model->arena, oriel_point, count);
    for (uint32_t i = 0; i < count; i++) {
        oriel_lexer_expect(lexer, '(');
        points[i] = oriel_lexer_point(lexer);
        oriel_lexer_expect(lexer, ')');
    }
    element->shape = (oriel_shape){.kind = ORIEL_SHAPE_POLYGON, .count = count, .points = points};
    portal->facing = oriel_polygon_plane((oriel_polygon){points, count}).normal;
    return portal;
}
