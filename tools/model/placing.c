#include "model/placing.h"

#include "model/forms.h"
#include "model/limits.h"

#include <float.h>
#include <string.h>

oriel_placing oriel_placing_start(oriel_model *into, const oriel_model *from, const char *name,
                                  const oriel_transform *map) {
    oriel_transform fit = oriel_transform_identity();
    if (from->up_axis != into->up_axis) {
        /* A quarter turn about x. */
        const double sign = into->up_axis == 2 ? 1 : -1;
        fit.axes[1] = oriel_xyz(0, 0, sign);
        fit.axes[2] = oriel_xyz(0, -sign, 0);
    }
    for (int axis = 0; axis < 3; axis++) {
        fit.axes[axis] = oriel_scale(fit.axes[axis], from->unit / into->unit);
    }
    return (oriel_placing){into, from, name,
                           .move = oriel_move_by(into->arena, oriel_transform_compose(map, &fit)),
                           .exterior = ORIEL_NONE};
}

const char *oriel_placed_name(oriel_placing *placing, const char *name) {
    if (!name) {
        return nullptr;
    }
    const char *whole = oriel_arena_format(placing->into->arena, "%s/%s", placing->name, name);
    placing->name_too_long |= strlen(whole) > ORIEL_LIMIT_NAME_BYTES;
    return whole;
}

/* `element` is a copy, and the last of the `count` in its new list. */
static void adopt(oriel_placing *placing, oriel_element *element, uint32_t count) {
    element->name = oriel_placed_name(placing, element->name);
    element->instance =
        element->instance ? oriel_placed_name(placing, element->instance) : placing->name;
    element->id = element->has_id ? element->id + placing->id_offset : count - 1;
}

/* What was outside the instance may now be any cell, which the compiler has to find. */
static uint32_t placed_index(const oriel_placing *placing, oriel_kind kind, uint32_t index) {
    if (index == ORIEL_NONE || (kind == ORIEL_CELL && index == placing->exterior)) {
        return ORIEL_NONE;
    }
    const bool past_gap =
        kind == ORIEL_CELL && placing->exterior_merged && index > placing->exterior;
    return placing->first[kind] + index - past_gap;
}

static bool is_exterior(const oriel_placing *placing, uint32_t cell) {
    return cell != ORIEL_NONE && cell == placing->exterior;
}

static oriel_indices placed_indices(const oriel_placing *placing, oriel_kind kind,
                                    oriel_indices indices) {
    oriel_indices placed = {};
    for (uint32_t i = 0; i < indices.count; i++) {
        const uint32_t index = placed_index(placing, kind, indices.items[i]);
        if (index != ORIEL_NONE) {
            *ORIEL_PUSH(placing->into->arena, placed) = index;
        }
    }
    return placed;
}

void oriel_placing_add_cells(oriel_placing *placing, uint32_t *exterior) {
    oriel_model *into = placing->into;
    placing->first[ORIEL_CELL] = into->cells.count;
    for (uint32_t i = 0; i < placing->from->cells.count; i++) {
        oriel_model_cell cell = placing->from->cells.items[i];
        if (cell.exterior && placing->exterior == ORIEL_NONE) {
            placing->exterior = i;
            placing->exterior_merged = *exterior != ORIEL_NONE;
            if (placing->exterior_merged) {
                continue;
            }
            *exterior = into->cells.count;
        }
        adopt(placing, &cell.element, into->cells.count + 1);
        cell.element.shape = oriel_move_shape(&placing->move, &cell.element.shape);
        *oriel_model_add_cell(into) = cell;
    }
}

static oriel_point sheet_normal(const oriel_shape *shape) {
    if (shape->kind == ORIEL_SHAPE_BOX || shape->kind == ORIEL_SHAPE_TURNED_BOX) {
        const oriel_turned_box box = oriel_as_turned_box(shape);
        return box.axes[oriel_box_normal_axis(&box, oriel_xyz(0, 0, 0))];
    }
    return shape->kind == ORIEL_SHAPE_POLYGON
               ? oriel_polygon_plane((oriel_polygon){shape->points, shape->count}).normal
               : oriel_xyz(0, 0, 0);
}

/* A turned instance takes its own up along. */
static void place_bend(oriel_placing *placing, oriel_model_portal *portal) {
    oriel_bend *bend = &portal->bend;
    oriel_move *move = &placing->move;
    if (bend->kind == ORIEL_BEND_MATRIX) {
        const oriel_transform back = oriel_transform_invert(&move->map);
        const oriel_transform inner = oriel_transform_compose(&bend->matrix, &back);
        bend->matrix = oriel_transform_compose(&move->map, &inner);
    } else if (bend->kind == ORIEL_BEND_EXIT) {
        const oriel_point forwards[2] = {sheet_normal(&portal->element.shape), bend->facing};
        for (int end = 0; end < 2; end++) {
            bend->ups[end] = oriel_move_direction(
                move, oriel_upright(forwards[end], bend->ups[end], placing->from->up_axis));
        }
        bend->position = oriel_move_point(move, bend->position);
        bend->facing = oriel_move_direction(move, bend->facing);
    }
}

void oriel_placing_add_portals(oriel_placing *placing) {
    oriel_model *into = placing->into;
    placing->first[ORIEL_PORTAL] = into->portals.count;
    for (uint32_t i = 0; i < placing->from->portals.count; i++) {
        oriel_model_portal *portal = oriel_model_add_portal(into);
        *portal = placing->from->portals.items[i];
        adopt(placing, &portal->element, into->portals.count);
        place_bend(placing, portal);
        portal->element.shape =
            oriel_move_sheet(&placing->move, &portal->element.shape, oriel_xyz(0, 0, 0));
        portal->facing = oriel_move_direction(&placing->move, portal->facing);
        portal->outdoors |= is_exterior(placing, portal->cells[0]);
        for (int side = 0; side < 2; side++) {
            portal->cells[side] = placed_index(placing, ORIEL_CELL, portal->cells[side]);
        }
    }
}

void oriel_placing_add_mirrors(oriel_placing *placing) {
    oriel_model *into = placing->into;
    for (uint32_t i = 0; i < placing->from->mirrors.count; i++) {
        oriel_model_mirror *mirror = oriel_model_add_mirror(into);
        *mirror = placing->from->mirrors.items[i];
        adopt(placing, &mirror->element, into->mirrors.count);
        mirror->element.shape =
            oriel_move_sheet(&placing->move, &mirror->element.shape, mirror->facing);
        mirror->facing = oriel_move_direction(&placing->move, mirror->facing);
        mirror->outdoors |= is_exterior(placing, mirror->cell);
        mirror->cell = placed_index(placing, ORIEL_CELL, mirror->cell);
    }
}

void oriel_placing_add_antiportals(oriel_placing *placing) {
    oriel_model *into = placing->into;
    for (uint32_t i = 0; i < placing->from->antiportals.count; i++) {
        oriel_model_antiportal *antiportal = oriel_model_add_antiportal(into);
        *antiportal = placing->from->antiportals.items[i];
        adopt(placing, &antiportal->element, into->antiportals.count);
        const oriel_shape shape = oriel_shape_inscribe(into->arena, antiportal->element.shape);
        antiportal->element.shape = oriel_move_shape(&placing->move, &shape);
    }
}

static void add_triangles(oriel_placing *placing) {
    oriel_model *into = placing->into;
    const oriel_model *from = placing->from;
    const int flip = oriel_transform_mirrors(&placing->move.map);
    for (uint32_t i = 0; i < from->triangles.count; i++) {
        const uint32_t *corners = from->triangles.items[i].corners;
        const uint32_t first = into->vertices.count;
        *ORIEL_PUSH(into->arena, into->triangles) = (oriel_triangle){
            {first + corners[0], first + corners[1 + flip], first + corners[2 - flip]},
            into->materials.count + from->triangles.items[i].material};
    }
    for (uint32_t i = 0; i < from->vertices.count; i++) {
        *ORIEL_PUSH(into->arena, into->vertices) =
            oriel_move_point(&placing->move, from->vertices.items[i]);
    }
    for (uint32_t i = 0; i < from->materials.count; i++) {
        *ORIEL_PUSH(into->arena, into->materials) = from->materials.items[i];
    }
}

static void rebase_mesh(const oriel_model *model, uint32_t first_triangle, oriel_shape *shape) {
    shape->mesh.first_triangle += first_triangle;
    shape->mesh.bounds = oriel_bounds_empty();
    const oriel_triangle *triangles = model->triangles.items + shape->mesh.first_triangle;
    for (uint32_t i = 0; i < 3 * shape->count; i++) {
        shape->mesh.bounds = oriel_bounds_add(
            shape->mesh.bounds, model->vertices.items[triangles[i / 3].corners[i % 3]]);
    }
}

void oriel_placing_add_objects(oriel_placing *placing) {
    oriel_model *into = placing->into;
    const uint32_t first_triangle = into->triangles.count;
    placing->first[ORIEL_OBJECT] = into->objects.count;
    add_triangles(placing);
    for (uint32_t i = 0; i < placing->from->objects.count; i++) {
        const oriel_model_object *source = &placing->from->objects.items[i];
        oriel_model_object *object = oriel_model_add_object(into);
        *object = *source;
        adopt(placing, &object->element, into->objects.count);
        object->element.shape = oriel_move_shape(&placing->move, &source->element.shape);
        if (object->element.shape.kind == ORIEL_SHAPE_MESH) {
            rebase_mesh(into, first_triangle, &object->element.shape);
        }
        object->cells = placed_indices(placing, ORIEL_CELL, source->cells);
        object->outdoors |= object->cells.count < source->cells.count;
    }
}

/* Stretching widens an angle by no more than Wielandt's inequality allows. */
static double widen_cone(const oriel_move *move, double degrees) {
    const double quarter = M_PI / 180 / 4;
    return oriel_move_keeps_form(move)
               ? degrees
               : atan(tan(degrees * quarter) * move->most_stretch / move->least_stretch) / quarter;
}

void oriel_placing_add_lights(oriel_placing *placing) {
    oriel_model *into = placing->into;
    oriel_move *move = &placing->move;
    for (uint32_t i = 0; i < placing->from->lights.count; i++) {
        oriel_model_light *light = oriel_model_add_light(into);
        *light = placing->from->lights.items[i];
        adopt(placing, &light->element, into->lights.count);
        if (light->radius > 0) {
            light->position = oriel_move_point(move, light->position);
            light->radius = fmax(light->radius * move->most_stretch, FLT_MIN);
            move->too_far |= light->radius > ORIEL_LIMIT_COORDINATE;
        }
        light->direction = oriel_move_direction(move, light->direction);
        light->angle = widen_cone(move, light->angle);
    }
}

static void move_triple(oriel_move *move, double point[3]) {
    memcpy(point, oriel_move_point(move, oriel_xyz(point[0], point[1], point[2])).at,
           3 * sizeof *point);
}

static void scale_distance(float *distance, double factor) {
    if (*distance > 0) {
        *distance = (float)fmin(fmax(*distance * factor, FLT_MIN), ORIEL_LIMIT_COORDINATE);
    }
}

static void move_look(oriel_move *move, oriel_look *look) {
    const oriel_point up =
        oriel_move_direction(move, oriel_xyz(look->up[0], look->up[1], look->up[2]));
    for (int axis = 0; axis < 3; axis++) {
        look->up[axis] = (float)up.at[axis];
    }
    move_triple(move, look->eye);
    move_triple(move, look->target);
    scale_distance(&look->near_distance, move->least_stretch);
    scale_distance(&look->far_distance, move->most_stretch);
    scale_distance(&look->ortho, move->most_stretch);
}

/* The level may add mirrors, a stretched scene looks different through the same lens, and a slanted
 * object has wider bounds. */
static oriel_expectation placed_expectation(const oriel_placing *placing,
                                            const oriel_expectation *expect) {
    oriel_expectation placed = {.reflections = ORIEL_NONE};
    if (oriel_move_keeps_form(&placing->move)) {
        placed.visible = placed_indices(placing, ORIEL_OBJECT, expect->visible);
        placed.reflected = placed_indices(placing, ORIEL_OBJECT, expect->reflected);
        if (oriel_move_keeps_axes(&placing->move)) {
            placed.hidden = placed_indices(placing, ORIEL_OBJECT, expect->hidden);
        }
    }
    return placed;
}

void oriel_placing_add_cameras(oriel_placing *placing) {
    oriel_model *into = placing->into;
    for (uint32_t i = 0; i < placing->from->cameras.count; i++) {
        oriel_model_camera *camera = ORIEL_PUSH(into->arena, into->cameras);
        *camera = placing->from->cameras.items[i];
        adopt(placing, &camera->element, into->cameras.count);
        move_look(&placing->move, &camera->look);
        if (camera->anchored) {
            camera->anchor = oriel_move_point(&placing->move, camera->anchor);
        }
        camera->cell = placed_index(placing, ORIEL_CELL, camera->cell);
        camera->closed = placed_indices(placing, ORIEL_PORTAL, camera->closed);
        camera->opened = placed_indices(placing, ORIEL_PORTAL, camera->opened);
        camera->expect = placed_expectation(placing, &camera->expect);
    }
}
