/* What blocks sight, how precisely it is known, and the room that it takes. */
#include "partition/cut.h"
#include "partition/doors.h"
#include "partition/tolerance.h"

bool oriel_object_is_fixed(const oriel_model_object *object) {
    return object->element.shape.kind == ORIEL_SHAPE_MESH && !object->moving;
}

oriel_polygon oriel_triangle_polygon(const oriel_model *model, uint32_t triangle,
                                     oriel_point corners[3]) {
    for (int i = 0; i < 3; i++) {
        corners[i] = model->vertices.items[model->triangles.items[triangle].corners[i]];
    }
    return (oriel_polygon){corners, 3};
}

static void add_blocker(oriel_job *job, oriel_polygon polygon, uint32_t door) {
    const oriel_point normal = oriel_polygon_plane(polygon).normal;
    if (oriel_length(normal) > 0) {
        *ORIEL_PUSH(job->arena, job->blockers) =
            (oriel_mesh_blocker){oriel_polygon_copy(job->arena, polygon), normal,
                                 oriel_polygon_area(polygon), ORIEL_NONE, door};
        job->bounds = oriel_bounds_join(job->bounds, oriel_polygon_bounds(polygon));
    }
}

static void add_triangles(oriel_job *job, const oriel_shape *mesh) {
    const oriel_model *model = job->model;
    for (uint32_t i = 0; i < mesh->count; i++) {
        const oriel_triangle triangle = model->triangles.items[mesh->mesh.first_triangle + i];
        if (triangle.material < model->materials.count) {
            if (model->materials.items[triangle.material].see_through) {
                continue;
            }
            job->blocking[triangle.material]++;
        }
        oriel_point corners[3];
        add_blocker(job, oriel_triangle_polygon(model, mesh->mesh.first_triangle + i, corners),
                    ORIEL_NONE);
    }
}

static void add_doors(oriel_job *job) {
    const oriel_model *model = job->model;
    for (uint32_t i = 0; i < model->portals.count; i++) {
        const oriel_element *element = &model->portals.items[i].element;
        if (!job->options.drop_portals && (element->name || model->cells.count == 0)) {
            const oriel_polygons pieces = oriel_door_pieces(job->arena, &model->portals.items[i]);
            for (uint32_t j = 0; j < pieces.count; j++) {
                add_blocker(job, pieces.items[j], job->doors.count);
            }
            *ORIEL_PUSH(job->arena, job->doors) = (oriel_door){i, ORIEL_NONE};
        }
    }
}

static void measure(oriel_job *job) {
    if (job->blockers.count == 0) {
        job->bounds = oriel_bounds_grow((oriel_bounds){}, 1);
    }
    oriel_bounds *bounds = &job->bounds;
    double largest = 0;
    for (int axis = 0; axis < 3; axis++) {
        largest = fmax(largest, fmax(-bounds->min.at[axis], bounds->max.at[axis]));
    }
    job->tolerance =
        fmax(job->options.tolerance / ORIEL_WIDEST_GAP, ORIEL_BLOCKING_SHARE * largest);
    const double room = ORIEL_FLATTEST_MODEL * ORIEL_BLOCKING_SHARE * largest + job->tolerance;
    for (int axis = 0; axis < 3; axis++) {
        if (bounds->max.at[axis] - bounds->min.at[axis] <= 2 * job->tolerance) {
            bounds->min.at[axis] -= room;
            bounds->max.at[axis] += room;
        }
    }
}

void oriel_gather_blockers(oriel_job *job) {
    const oriel_model *model = job->model;
    job->bounds = oriel_bounds_empty();
    job->blocking = ORIEL_NEW(model->arena, uint32_t, model->materials.count);
    ORIEL_LIST_RESERVE(job->arena, job->blockers, model->triangles.count);
    for (uint32_t i = 0; i < model->objects.count; i++) {
        const oriel_model_object *object = &model->objects.items[i];
        /* A query may leave out a layer, and then sees past what is on it. */
        if (oriel_object_is_fixed(object) && object->layers == UINT32_MAX) {
            add_triangles(job, &object->element.shape);
        }
    }
    add_doors(job);
    measure(job);
}
