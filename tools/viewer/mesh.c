#include "viewer/mesh.h"

#include "model/solid.h"

constexpr int SPHERE_RINGS = 12;
constexpr int SPHERE_SLICES = 24;

/* In metres: so far away that no corner's shade arrives. */
constexpr float NO_CORNER = 1e6f;
/* The share of its light that an object keeps at its foot, which seats it on the floor. */
constexpr double FOOT_LIGHT = 0.8;
constexpr double IMPORTED_GRID = 0.45;
/* How much darker an imported floor is made, to tell it from walls of the same material. */
constexpr double FLOOR_SHADE = 0.35;
/* For a material that blocks no sight line but gives no opacity, such as a grille. */
constexpr double USUAL_CLARITY = 0.55;

/* Light from above and from one side, so that no two faces of a box or a room match. */
static double light_on(const oriel_mesh *mesh, oriel_point normal) {
    const double rise = normal.at[mesh->up_axis];
    const double across = normal.at[3 - mesh->up_axis];
    return 0.82 + 0.11 * rise + 0.07 * rise * rise + 0.055 * normal.x + 0.04 * across +
           0.095 * (across * across - normal.x * normal.x);
}

static uint8_t to_byte(double share) {
    return (uint8_t)lround(fmin(fmax(share, 0), 1) * UINT8_MAX);
}

static oriel_vertex *add_vertex(oriel_mesh *mesh, oriel_point point, oriel_point normal,
                                const oriel_paint *paint) {
    double light = light_on(mesh, normal);
    if (paint->body) {
        const double top = paint->body->max.at[mesh->up_axis];
        const double height = top - paint->body->min.at[mesh->up_axis];
        light *= height > 0 ? 1 - (1 - FOOT_LIGHT) * (top - point.at[mesh->up_axis]) / height : 1;
    }
    oriel_vertex *vertex = ORIEL_PUSH(mesh->arena, mesh->vertices);
    *vertex = (oriel_vertex){.span = {NO_CORNER, NO_CORNER},
                             .color[3] = to_byte(1 - paint->clarity),
                             .finish = {to_byte(light), to_byte(paint->grid)}};
    for (int axis = 0; axis < 3; axis++) {
        vertex->position[axis] = (float)(point.at[axis] - mesh->origin.at[axis]);
        vertex->color[axis] = to_byte(paint->color.at[axis] * light);
    }
    return vertex;
}

static void add_triangle(oriel_mesh *mesh, uint32_t a, uint32_t b, uint32_t c) {
    *ORIEL_PUSH(mesh->arena, mesh->indices) = a;
    *ORIEL_PUSH(mesh->arena, mesh->indices) = b;
    *ORIEL_PUSH(mesh->arena, mesh->indices) = c;
}

/* Two directions in a surface, the first of them level. */
static void surface_axes(const oriel_mesh *mesh, oriel_point normal, oriel_point axes[2]) {
    oriel_point reference = {};
    reference.at[fabs(normal.at[mesh->up_axis]) < 0.99 ? mesh->up_axis : 0] = 1;
    axes[0] = oriel_normalize(oriel_cross(reference, normal));
    axes[1] = oriel_cross(normal, axes[0]);
}

static float half_width(const oriel_mesh *mesh, const oriel_bounds *room, oriel_point axis) {
    const oriel_point size = oriel_subtract(room->max, room->min);
    const oriel_point reach = oriel_xyz(fabs(axis.x), fabs(axis.y), fabs(axis.z));
    return (float)(oriel_dot(size, reach) * mesh->unit / 2);
}

static void add_side(oriel_mesh *mesh, oriel_polygon convex, bool back, const oriel_paint *paint) {
    const oriel_point normal = oriel_scale(oriel_polygon_plane(convex).normal, back ? -1 : 1);
    const oriel_point middle = paint->room ? oriel_bounds_center(*paint->room) : mesh->origin;
    oriel_point axes[2];
    surface_axes(mesh, normal, axes);

    const uint32_t first = mesh->vertices.count;
    for (uint32_t i = 0; i < convex.count; i++) {
        const oriel_point point = convex.points[back ? convex.count - 1 - i : i];
        oriel_vertex *vertex = add_vertex(mesh, point, normal, paint);
        for (int axis = 0; axis < 2; axis++) {
            vertex->place[axis] =
                (float)(oriel_dot(oriel_subtract(point, middle), axes[axis]) * mesh->unit);
            if (paint->room) {
                vertex->span[axis] = half_width(mesh, paint->room, axes[axis]);
            }
        }
        if (i >= 2) {
            add_triangle(mesh, first, first + i - 1, first + i);
        }
    }
}

void oriel_mesh_add_polygon(oriel_mesh *mesh, oriel_polygon convex, const oriel_paint *paint) {
    add_side(mesh, convex, false, paint);
    if (paint->two_sided) {
        add_side(mesh, convex, true, paint);
    }
}

static void add_sphere(oriel_mesh *mesh, const oriel_shape *shape, const oriel_paint *paint) {
    const uint32_t first = mesh->vertices.count;
    for (uint32_t ring = 0; ring <= SPHERE_RINGS; ring++) {
        const double down = M_PI * ring / SPHERE_RINGS;
        for (uint32_t slice = 0; slice < SPHERE_SLICES; slice++) {
            const double round = 2 * M_PI * slice / SPHERE_SLICES;
            const oriel_point normal =
                oriel_xyz(sin(down) * cos(round), cos(down), sin(down) * sin(round));
            add_vertex(mesh, oriel_along(shape->sphere.center, normal, shape->sphere.radius),
                       normal, paint);
            const uint32_t here = first + ring * SPHERE_SLICES + slice;
            const uint32_t next = here - slice + (slice + 1) % SPHERE_SLICES;
            if (ring < SPHERE_RINGS) {
                add_triangle(mesh, here, next, next + SPHERE_SLICES);
                add_triangle(mesh, here, next + SPHERE_SLICES, here + SPHERE_SLICES);
            }
        }
    }
}

oriel_polygon oriel_imported_triangle(const oriel_model *model, uint32_t index,
                                      oriel_point corners[3]) {
    for (int corner = 0; corner < 3; corner++) {
        corners[corner] = model->vertices.items[model->triangles.items[index].corners[corner]];
    }
    return (oriel_polygon){corners, 3};
}

static double clarity_of(const oriel_material *material) {
    if (!material->see_through) {
        return 0;
    }
    return material->color[3] < 1 ? 1 - material->color[3] : USUAL_CLARITY;
}

void oriel_mesh_add_imported(oriel_mesh *mesh, const oriel_model *model, uint32_t index,
                             bool see_through) {
    const oriel_material *material =
        &model->materials.items[model->triangles.items[index].material];
    if (material->see_through == see_through) {
        oriel_point corners[3];
        const oriel_polygon triangle = oriel_imported_triangle(model, index, corners);
        const double rise = oriel_polygon_plane(triangle).normal.at[mesh->up_axis];
        const oriel_paint paint = {.color = oriel_scale(oriel_material_color(material),
                                                        1 - FLOOR_SHADE * pow(fmax(rise, 0), 4)),
                                   .clarity = clarity_of(material),
                                   .grid = see_through ? 0 : IMPORTED_GRID,
                                   .two_sided = !material->one_sided};
        oriel_mesh_add_polygon(mesh, triangle, &paint);
    }
}

static void add_imported(oriel_mesh *mesh, const oriel_model *model, const oriel_shape *shape,
                         bool see_through) {
    for (uint32_t i = 0; i < shape->count; i++) {
        oriel_mesh_add_imported(mesh, model, shape->mesh.first_triangle + i, see_through);
    }
}

void oriel_mesh_add_glazing(oriel_mesh *mesh, const oriel_model *model, const oriel_shape *shape) {
    if (shape->kind == ORIEL_SHAPE_MESH) {
        add_imported(mesh, model, shape, true);
    }
    for (uint32_t i = 0; shape->kind == ORIEL_SHAPE_PARTS && i < shape->count; i++) {
        oriel_mesh_add_glazing(mesh, model, &shape->parts[i]);
    }
}

void oriel_mesh_triangle(const oriel_mesh *mesh, uint32_t first, oriel_point corners[3]) {
    for (uint32_t corner = 0; corner < 3; corner++) {
        const oriel_vertex *vertex = &mesh->vertices.items[mesh->indices.items[first + corner]];
        corners[corner] = oriel_add(mesh->origin, oriel_point_of(vertex->position));
    }
}

static void add_sheet(oriel_mesh *mesh, oriel_arena *scratch, oriel_polygon outline,
                      oriel_paint paint) {
    oriel_polygons pieces = {};
    oriel_polygon_split(scratch, outline, ORIEL_PIECE_CORNERS, &pieces);
    paint.two_sided = true;
    for (uint32_t i = 0; i < pieces.count; i++) {
        oriel_mesh_add_polygon(mesh, pieces.items[i], &paint);
    }
}

/* Straight from its corners, so that a box with no thickness, such as a poster, shows too. */
static void add_box(oriel_mesh *mesh, oriel_bounds box, const oriel_paint *paint) {
    for (int axis = 0; axis < 3; axis++) {
        const int u = (axis + 1) % 3;
        const int v = (axis + 2) % 3;
        oriel_point corners[] = {box.min, box.min, box.min, box.min};
        corners[1].at[u] = corners[2].at[u] = box.max.at[u];
        corners[2].at[v] = corners[3].at[v] = box.max.at[v];
        add_side(mesh, (oriel_polygon){corners, 4}, true, paint);
        for (int corner = 0; corner < 4; corner++) {
            corners[corner].at[axis] = box.max.at[axis];
        }
        add_side(mesh, (oriel_polygon){corners, 4}, false, paint);
    }
}

static void add_solids(oriel_mesh *mesh, oriel_arena *scratch, const oriel_shape *shape,
                       const oriel_paint *paint) {
    oriel_solids solids = {};
    oriel_shape_solids(scratch, shape, &solids);
    for (uint32_t i = 0; i < solids.count; i++) {
        for (uint32_t face = 0; face < solids.items[i].face_count; face++) {
            oriel_mesh_add_polygon(mesh, solids.items[i].faces[face].polygon, paint);
        }
    }
}

static void add_part(oriel_mesh *mesh, oriel_arena *scratch, const oriel_model *model,
                     const oriel_shape *shape, const oriel_paint *paint) {
    switch (shape->kind) {
    case ORIEL_SHAPE_BOX:
        add_box(mesh, shape->box, paint);
        break;
    case ORIEL_SHAPE_SPHERE:
        add_sphere(mesh, shape, paint);
        break;
    case ORIEL_SHAPE_POLYGON:
        add_sheet(mesh, scratch, (oriel_polygon){shape->points, shape->count}, *paint);
        break;
    case ORIEL_SHAPE_MESH:
        add_imported(mesh, model, shape, false);
        break;
    case ORIEL_SHAPE_PARTS:
        for (uint32_t i = 0; i < shape->count; i++) {
            add_part(mesh, scratch, model, &shape->parts[i], paint);
        }
        break;
    default:
        add_solids(mesh, scratch, shape, paint);
    }
}

void oriel_mesh_add_shape(oriel_mesh *mesh, const oriel_model *model, const oriel_shape *shape,
                          oriel_color color) {
    oriel_arena scratch = {};
    const oriel_bounds body = oriel_shape_bounds(&scratch, shape);
    add_part(mesh, &scratch, model, shape, &(oriel_paint){.color = color, .body = &body});
    oriel_arena_clear(&scratch);
}
