/* Fine bounds, clusters, detail culling and crowded cells, against brute force in double precision.
 * The eye is in one room, and everything is in the next, behind a door. */
#include "query/stage.h"
#include "support/random.h"
#include "support/suite.h"

constexpr int CAMERAS = 60;
constexpr int SHAPES = 3000;
constexpr int RINGS = 48;
constexpr int CROWD = 40'000;
constexpr int PLANES = 8;

static const oriel_point door[4] = {
    {.at = {0, -2, -1.5}}, {.at = {0, 2, -1.5}}, {.at = {0, 2, 1.5}}, {.at = {0, -2, 1.5}}};

static oriel_point random_point(random_source *random, oriel_point center, double half) {
    for (int axis = 0; axis < 3; axis++) {
        center.at[axis] += random_between(random, -half, half);
    }
    return center;
}

static oriel_model *two_rooms(stage *stage) {
    oriel_model *model = stage_begin(stage);
    for (int side = 0; side < 2; side++) {
        oriel_model_add_cell(model)->element.shape = (oriel_shape){
            .kind = ORIEL_SHAPE_BOX,
            .box = {oriel_xyz(side ? 0 : -40, -20, -20), oriel_xyz(side ? 40 : 0, 20, 20)}};
    }
    oriel_model_add_portal(model)->element.shape =
        (oriel_shape){.kind = ORIEL_SHAPE_POLYGON, .count = 4, .points = door};
    return model;
}

/* A square view of 90 degrees along +x, or an orthographic one, and the planes of what it sees. */
typedef struct {
    oriel_camera camera;
    oriel_point eye;
    bool parallel;
    oriel_halfspace planes[PLANES];
} viewpoint;

static viewpoint random_viewpoint(random_source *random, bool parallel) {
    viewpoint view = {.eye = random_point(random, oriel_xyz(-6, 0, 0), parallel ? 1 : 3),
                      .parallel = parallel};
    const oriel_point eye = view.eye;
    view.camera = oriel_camera_from_look(&(oriel_look){.eye = {eye.x, eye.y, eye.z},
                                                       .target = {eye.x + 1, eye.y, eye.z},
                                                       .fov = 90,
                                                       .aspect = 1,
                                                       .ortho = parallel ? 10.0F : 0});
    for (int i = 0; i < 4; i++) {
        const oriel_point ray = parallel ? oriel_xyz(1, 0, 0) : oriel_subtract(door[i], eye);
        const oriel_point side =
            oriel_xyz(parallel ? 0 : -1, (i == 0) - (i == 1), (i == 2) - (i == 3));
        view.planes[i] = oriel_halfspace_through(
            oriel_normalize(oriel_cross(oriel_subtract(door[(i + 1) % 4], door[i]), ray)), door[i]);
        view.planes[4 + i] = oriel_halfspace_through(oriel_normalize(side),
                                                     oriel_along(eye, side, parallel ? 5 : 0));
    }
    return view;
}

static bool sees(const viewpoint *view, oriel_point point) {
    bool inside = true;
    for (int i = 0; i < PLANES; i++) {
        inside &= oriel_side(view->planes[i], point) < -1e-5;
    }
    return inside;
}

/* Whether some point on a line between two of the points is seen. */
static bool sees_hull(const viewpoint *view, const oriel_point *points, uint32_t count) {
    for (uint32_t i = 0; i < count * count; i++) {
        for (int step = 0; step < 4; step++) {
            if (sees(view, oriel_along(points[i / count],
                                       oriel_subtract(points[i % count], points[i / count]),
                                       step / 8.0))) {
                return true;
            }
        }
    }
    return false;
}

static bool *listed_by(stage *stage, const oriel_camera *camera, uint32_t count) {
    bool *listed = ORIEL_NEW(&stage->loaded.arena, bool, count);
    const oriel_view *view = oriel_cull(stage->query, camera)->views;
    for (uint32_t i = 0; i < view->object_count; i++) {
        ck_assert(!listed[view->objects[i]]);
        listed[view->objects[i]] = true;
    }
    return listed;
}

/* Slanted rods: some have few corners, and the rest so many that they get a turned box. */
START_TEST(fine_bounds_cull_most_of_what_boxes_keep_in_vain) {
    stage stage;
    random_source random = random_seed(1);
    oriel_model *model = two_rooms(&stage);
    const uint32_t count = _i / ORIEL_KERNEL_COUNT ? 60 : SHAPES;
    for (uint32_t i = 0; i < count; i++) {
        const oriel_point center = random_point(&random, oriel_xyz(10, 0, 0), 7);
        const oriel_point half = random_point(&random, oriel_xyz(0, 0, 0), 2);
        const uint32_t corners = i % 2 ? 7 : 18;
        oriel_point *points = ORIEL_NEW(model->arena, oriel_point, corners);
        for (uint32_t k = 0; k < corners; k++) {
            points[k] = random_point(&random, oriel_along(center, half, k % 2 ? 1 : -1), 0.1);
        }
        oriel_model_add_object(model)->element.shape =
            (oriel_shape){.kind = ORIEL_SHAPE_HULL, .count = corners, .points = points};
    }
    stage_compile(&stage, model);
    oriel_query_set_kernel(stage.query, (oriel_kernel)(_i % ORIEL_KERNEL_COUNT));
    uint32_t in_vain[2] = {0, 0};
    for (uint32_t i = 0; i < (count == SHAPES ? 4 : 3 * CAMERAS); i++) {
        viewpoint view = random_viewpoint(&random, i % 4 == 0);
        const bool *fine = listed_by(&stage, &view.camera, count);
        view.camera.options &= ~(uint32_t)ORIEL_USE_FINE_BOUNDS;
        const bool *coarse = listed_by(&stage, &view.camera, count);
        for (uint32_t k = 0; k < count; k++) {
            const oriel_shape *shape = &model->objects.items[k].element.shape;
            const bool seen = sees_hull(&view, shape->points, shape->count);
            ck_assert(fine[k] >= seen && coarse[k] >= fine[k]);
            in_vain[0] += fine[k] && !seen;
            in_vain[1] += coarse[k] && !seen;
        }
    }
    ck_assert_uint_gt(in_vain[1], 100);
    ck_assert_double_lt(in_vain[0], 0.5 * in_vain[1]);
    stage_close(&stage);
}
END_TEST

/* A bumpy ball, far wider than the door, whose last triangles repeat its first. */
static void add_ball(oriel_model *model, random_source *random, bool one_sided) {
    *ORIEL_PUSH(model->arena, model->materials) = (oriel_material){.one_sided = one_sided};
    oriel_bounds bounds = oriel_bounds_empty();
    for (uint32_t i = 0; i < (RINGS + 1) * 2 * RINGS; i++) {
        const uint32_t ring = i / (2 * RINGS);
        const double down = M_PI * (ring + 0.5) / (RINGS + 1);
        const double round = M_PI * (i % (2 * RINGS)) / RINGS;
        const oriel_point out =
            oriel_xyz(sin(down) * cos(round), cos(down), sin(down) * sin(round));
        const oriel_point point =
            oriel_along(oriel_xyz(15, 0, 0), out, random_between(random, 11.98, 12));
        *ORIEL_PUSH(model->arena, model->vertices) = point;
        bounds = oriel_bounds_add(bounds, point);
    }
    for (uint32_t i = 0; i < RINGS * 2 * RINGS + 50; i++) {
        const uint32_t at = i % (RINGS * 2 * RINGS);
        const uint32_t beside = at - at % (2 * RINGS) + (at + 1) % (2 * RINGS);
        *ORIEL_PUSH(model->arena, model->triangles) =
            (oriel_triangle){{at, beside, at + 2 * RINGS}, 0};
        *ORIEL_PUSH(model->arena, model->triangles) =
            (oriel_triangle){{beside, beside + 2 * RINGS, at + 2 * RINGS}, 0};
    }
    oriel_model_add_object(model)->element.shape = (oriel_shape){
        .kind = ORIEL_SHAPE_MESH, .count = model->triangles.count, .mesh = {0, bounds}};
}

static bool *triangles_drawn(stage *stage, const oriel_view *view, uint32_t count) {
    bool *drawn = ORIEL_NEW(&stage->loaded.arena, bool, count);
    const oriel_cluster_run run =
        view->object_count ? view->cluster_runs[0] : (oriel_cluster_run){};
    ck_assert(run.count || !view->object_count);
    for (const oriel_cluster *cluster = view->clusters + run.first;
         cluster < view->clusters + run.first + run.count; cluster++) {
        for (uint32_t i = 0; i < cluster->triangle_count; i++) {
            ck_assert(cluster->triangles[i] < count && !drawn[cluster->triangles[i]]);
            drawn[cluster->triangles[i]] = cluster->facing >> i & 1;
        }
    }
    return drawn;
}

START_TEST(a_large_mesh_behind_a_door_is_drawn_in_part) {
    stage stage;
    random_source random = random_seed(2);
    oriel_model *model = two_rooms(&stage);
    const bool one_sided = _i;
    add_ball(model, &random, one_sided);
    stage_compile(&stage, model);
    const uint32_t count = model->triangles.count;
    uint32_t unseen[2] = {0, 0}; /* out of the beam, and in it but facing away */
    uint32_t in_vain[2] = {0, 0};
    for (int i = 0; i < CAMERAS; i++) {
        viewpoint view = random_viewpoint(&random, i % 4 == 0);
        view.camera.options |= ORIEL_WANT_CLUSTERS;
        const bool *drawn =
            triangles_drawn(&stage, oriel_cull(stage.query, &view.camera)->views, count);
        bool missed = false;
        for (uint32_t k = 0; k < count; k++) {
            oriel_point corners[3];
            for (int corner = 0; corner < 3; corner++) {
                corners[corner] = model->vertices.items[model->triangles.items[k].corners[corner]];
            }
            const oriel_point normal = oriel_cross(oriel_subtract(corners[1], corners[0]),
                                                   oriel_subtract(corners[2], corners[0]));
            const bool faces =
                !one_sided ||
                oriel_dot(normal, view.parallel ? oriel_xyz(1, 0, 0)
                                                : oriel_subtract(corners[0], view.eye)) < 0;
            const bool in_beam =
                sees(&view, corners[0]) || sees(&view, corners[1]) || sees(&view, corners[2]);
            missed |= in_beam && faces && !drawn[k];
            unseen[in_beam] += !(in_beam && faces);
            in_vain[in_beam] += !(in_beam && faces) && drawn[k];
        }
        ck_assert(!missed);
    }
    ck_assert_double_lt(in_vain[0], 0.2 * unseen[0]);
    ck_assert_double_le(in_vain[1], 0.15 * unseen[1]);
    stage_close(&stage);
}
END_TEST

/* Small cubes, with a few large ones among them. */
static oriel_model *crowded_room(stage *stage, random_source *random) {
    oriel_model *model = two_rooms(stage);
    for (uint32_t i = 0; i < CROWD; i++) {
        const oriel_point center = random_point(random, oriel_xyz(20, 0, 0), 19);
        const double half = random_between(random, 0, i % 200 ? 0.02 : 0.5);
        oriel_model_add_object(model)->element.shape =
            (oriel_shape){.kind = ORIEL_SHAPE_BOX,
                          .box = oriel_bounds_grow((oriel_bounds){center, center}, half)};
    }
    stage_compile(stage, model);
    return model;
}

/* The larger of a box's width and height on the screen, as a share of the screen's. */
static double size_on_screen(const viewpoint *view, oriel_bounds box) {
    oriel_bounds on_screen = oriel_bounds_empty();
    for (int corner = 0; corner < 8; corner++) {
        const oriel_point at = oriel_subtract(oriel_xyz(corner & 1 ? box.max.x : box.min.x,
                                                        corner & 2 ? box.max.y : box.min.y,
                                                        corner & 4 ? box.max.z : box.min.z),
                                              view->eye);
        on_screen = oriel_bounds_add(on_screen, oriel_scale(at, view->parallel ? 0.1 : 0.5 / at.x));
    }
    return fmax(on_screen.max.y - on_screen.min.y, on_screen.max.z - on_screen.min.z);
}

START_TEST(a_crowd_is_culled_by_its_tree_and_by_size) {
    stage stage;
    random_source random = random_seed(3);
    const oriel_model *model = crowded_room(&stage, &random);
    oriel_query_set_kernel(stage.query, (oriel_kernel)_i);
    for (int i = 0; i < CAMERAS / 4; i++) {
        viewpoint view = random_viewpoint(&random, i % 4 == 0);
        const bool *listed = listed_by(&stage, &view.camera, CROWD);
        view.camera.least_size = (float)random_between(&random, 0.001, 0.02);
        const bool *large = listed_by(&stage, &view.camera, CROWD);
        uint32_t counts[2] = {0, 0};
        bool wrong = false;
        for (uint32_t k = 0; k < CROWD; k++) {
            const oriel_bounds box = model->objects.items[k].element.shape.box;
            const bool seen = sees(&view, oriel_bounds_center(box));
            const double size = size_on_screen(&view, box) / view.camera.least_size;
            wrong |= (seen && !listed[k]) || (seen && size >= 1 && !large[k]) ||
                     (size < 0.3 && large[k]);
            counts[0] += seen;
            counts[1] += listed[k];
        }
        ck_assert(!wrong && counts[0] > 50);
        ck_assert_double_lt(counts[1], 1.1 * counts[0]);
    }
    stage_close(&stage);
}
END_TEST

/* The gather has code for up to 4, 8 and 64 objects, and for more. The first two serve only a
 * level of eight cells or more. */
START_TEST(a_cell_of_any_size_lists_what_is_seen_and_no_more) {
    stage stage;
    random_source random = random_seed(4);
    const uint32_t count = (uint32_t)_i;
    oriel_model *model = two_rooms(&stage);
    for (int i = 0; i < 8; i++) {
        oriel_model_add_cell(model)->element.shape = (oriel_shape){
            .kind = ORIEL_SHAPE_BOX, .box = {oriel_xyz(2 * i, 30, 0), oriel_xyz(2 * i + 1, 31, 1)}};
    }
    for (uint32_t i = 0; i < count; i++) {
        const oriel_point point = random_point(&random, oriel_xyz(10, 0, 0), 5);
        oriel_model_add_object(model)->element.shape =
            (oriel_shape){.kind = ORIEL_SHAPE_BOX, .box = {point, point}};
    }
    stage_compile(&stage, model);
    for (uint32_t i = 0; i < CAMERAS * ORIEL_KERNEL_COUNT; i++) {
        oriel_query_set_kernel(stage.query, (oriel_kernel)(i % ORIEL_KERNEL_COUNT));
        const viewpoint view = random_viewpoint(&random, i % 4 == 0);
        const bool *listed = listed_by(&stage, &view.camera, count);
        bool wrong = false;
        for (uint32_t k = 0; k < count; k++) {
            const oriel_point point = model->objects.items[k].element.shape.box.min;
            bool near = true;
            for (int plane = 0; plane < PLANES; plane++) {
                near &= oriel_side(view.planes[plane], point) < 1e-3;
            }
            wrong |= listed[k] ? !near : sees(&view, point);
        }
        ck_assert(!wrong);
    }
    stage_close(&stage);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_cell_of_any_size_lists_what_is_seen_and_no_more, 1, 67);
    tcase_add_loop_test(tests, fine_bounds_cull_most_of_what_boxes_keep_in_vain, 0,
                        2 * ORIEL_KERNEL_COUNT);
#ifdef ORIEL_WITH_CLUSTERS
    tcase_add_loop_test(tests, a_large_mesh_behind_a_door_is_drawn_in_part, 0, 2);
#endif
    tcase_add_loop_test(tests, a_crowd_is_culled_by_its_tree_and_by_size, 0, ORIEL_KERNEL_COUNT);
}
