/* The compiler as a library, through its public header alone. */
#include "support/suite.h"

#include <oriel/compiler.h>
#include <oriel/oriel.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

constexpr int ROCK_POINTS = 2000;

/* Every element and every form. */
typedef struct {
    double rock[ROCK_POINTS][3];
    oriel_shape_def parts[2];
    oriel_cell_def cells[5];
    oriel_portal_def portals[2];
    oriel_mirror_def mirror;
    oriel_antiportal_def pillar;
    oriel_object_def objects[3];
    oriel_light_def lights[3];
    oriel_level_def level;
} house;

static house *make_house() {
    static const double plan[] = {6.2, 0, 12, 0, 12, 9, 10, 9, 10, 6, 6.2, 6};
    static const double vault[] = {-1, 0, 0, -6, 1, 0, 0,  0.2, 0, -1, 0, 0,
                                   0,  2, 0, -6, 0, 0, -1, 0,   0, 0,  1, -6};
    static const double glass[] = {11.9, 0.5, 2, 11.9, 2.5, 2, 11.9, 2.5, 4, 11.9, 0.5, 4};
    static const uint32_t pair[] = {0, 2};
    static house h;
    h = (house){
        .parts = {{ORIEL_FORM_BOX, .min = {20, 0, 0}, .max = {22, 3, 2}},
                  {ORIEL_FORM_BOX, .min = {22, 0, 0}, .max = {24, 3, 6}}},
        .cells = {{{.name = "hall"}, .shape = {ORIEL_FORM_BOX, .max = {6, 3, 6}}},
                  {{"study", .id = 70},
                   .shape = {ORIEL_FORM_PRISM, .outline = plan, .count = 6, .top = 3}},
                  {.shape = {ORIEL_FORM_PLANES, .planes = vault, .count = 6}},
                  {.shape = {ORIEL_FORM_PARTS, .parts = h.parts, .count = 2}},
                  {.exterior = true}},
        .portals = {{.shape = {ORIEL_FORM_BOX, .min = {6, 0, 2.4}, .max = {6.2, 2.2, 3.6}}},
                    {.cells = pair, .layers = 4, .closed = true, .one_way = true}},
        .mirror = {.shape = {ORIEL_FORM_POLYGON, .points = glass, .count = 4}},
        .pillar = {.shape = {ORIEL_FORM_BOX, .min = {3, 0, 4}, .max = {4, 3, 5}}, .disabled = true},
        .objects = {{.shape = {ORIEL_FORM_SPHERE, .center = {9.5, 1, 3}, .radius = 0.5}},
                    {.shape = {ORIEL_FORM_TURNED_BOX, .center = {7, 1, 5.4}, .size = {0.2, 1, 1},
                               .rotation = {0, 1, 0, 1}}},
                    {.shape = {ORIEL_FORM_HULL, .points = h.rock[0], .count = ROCK_POINTS},
                     .cells = &pair[1],
                     .cell_count = 1}},
        .lights = {{.position = {9, 2, 3}, .radius = 5},
                   {.position = {1, 2, 3}, .radius = 5, .direction = {0, -2, 0}, .angle = 40},
                   {.direction = {1, -1, 0}, .shadowless = true}},
        .level = {"house", "by code", .cells = h.cells, 5, h.portals, 2, &h.mirror, 1, &h.pillar, 1,
                  h.objects, 3, h.lights, 3},
    };
    for (int i = 0; i < ROCK_POINTS; i++) {
        const double height = 2.0 * i / ROCK_POINTS - 1;
        const double ring = sqrt(1 - height * height);
        memcpy(h.rock[i],
               (double[]){ring * cos(2.4 * i) - 3, height + 1.5, ring * sin(2.4 * i) + 3},
               sizeof h.rock[i]);
    }
    return &h;
}

START_TEST(every_element_and_form_reaches_the_runtime) {
    oriel_build build = oriel_build_level(&make_house()->level, nullptr);
    ck_assert_int_eq(build.status, ORIEL_OK);
    oriel_level *level = oriel_level_open(build.bytes, build.size, nullptr, nullptr);
    oriel_scene *scene = oriel_scene_create(level);
    oriel_query *query = oriel_query_create(scene);
    const float inside[][3] = {{1, 1, 1}, {11, 1, 8}, {-3, 2.9F, 1}, {23, 1, 5}, {21, 1, 5}};
    for (uint32_t cell = 0; cell < 5; cell++) {
        ck_assert_uint_eq(oriel_level_cell_at(level, inside[cell], ORIEL_NONE), cell);
    }
    ck_assert_str_eq(oriel_level_describe(level).notes, "by code");
    ck_assert_uint_eq(oriel_level_id(level, ORIEL_CELL, 1), 70);
    ck_assert_uint_eq(oriel_level_id(level, ORIEL_CELL, 2), 2);
    oriel_portal_info portal;
    ck_assert(oriel_level_portal(level, 1, &portal) && !portal.open && portal.one_way);
    ck_assert(portal.layers == 4 && portal.cells[1] == 2);
    oriel_box box;
    ck_assert(oriel_level_bounds(level, ORIEL_OBJECT, 1, &box));
    ck_assert_float_eq_tol(box.max[0], 7.5F, 1e-3F);
    oriel_light light;
    ck_assert(oriel_scene_light(scene, 1, &light) && light.direction[1] == -1);
    ck_assert(oriel_scene_light(scene, 2, &light) && light.shadowless && light.radius == 0);
    ck_assert(!oriel_scene_antiportal_enabled(scene, 0));

    const oriel_camera camera =
        oriel_camera_from_look(&(oriel_look){{1, 1, 3}, .target = {9, 1, 3}});
    const oriel_result *result = oriel_cull(query, &camera);
    ck_assert_uint_eq(result->view_count, 2);
    ck_assert(result->views->object_count == 1 && result->views->objects[0] == 0);
    oriel_query_destroy(query);
    oriel_scene_destroy(scene);
    oriel_level_close(level);
    oriel_build_release(&build);
}
END_TEST

START_TEST(a_portal_transforms_in_each_way) {
    const oriel_exit_def way_out = {{9, 1.1, 1}, .facing = {1, 0, 0}};
    const double shift[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 2, 0, 0, 1};
    const float moved_x[] = {2.9F, 2, -6.1F};
    house *h = make_house();
    h->portals[0].facing[0] = 1;
    h->portals[0].exit = _i == 0 ? &way_out : nullptr;
    h->portals[0].matrix = _i == 1 ? shift : nullptr;
    h->portals[0].refraction = _i == 2 ? 2 : 0;
    oriel_build build = oriel_build_level(&h->level, nullptr);
    oriel_level *level = oriel_level_open(build.bytes, build.size, nullptr, nullptr);
    oriel_portal_info portal;
    ck_assert(level && oriel_level_portal(level, 0, &portal) && portal.transforms);
    ck_assert_float_eq_tol(portal.transform[12], moved_x[_i], 0.11F);
    oriel_level_close(level);
    oriel_build_release(&build);
}
END_TEST

static void expect_error(const house *h, const char *id, oriel_kind kind, uint32_t index) {
    oriel_build build = oriel_build_level(&h->level, nullptr);
    ck_assert(build.status == ORIEL_BAD_ARGUMENT && !build.bytes);
    uint32_t errors = 0;
    for (uint32_t i = 0; i < build.message_count; i++) {
        const oriel_message *message = &build.messages[i];
        if (message->severity == ORIEL_MESSAGE_ERROR) {
            ck_assert_str_eq(message->id, id);
            ck_assert(message->kind == kind && message->index == index);
            errors++;
        }
    }
    ck_assert_msg(errors == 1, "%u errors for %s", errors, id);
    oriel_build_release(&build);
}

#define EXPECT_ERROR(change, ...) expect_error((make_house(), h->change, h), __VA_ARGS__)

START_TEST(a_mistake_is_reported_once_with_its_element) {
    house *h = make_house();
    const uint32_t beyond[] = {0, 5};
    const double zeros[24] = {};
    EXPECT_ERROR(cells[0].shape.max[1] = NAN, "not-finite", ORIEL_CELL, 0);
    EXPECT_ERROR(cells[0].shape.min[1] = 4, "inverted-shape", ORIEL_CELL, 0);
    EXPECT_ERROR(cells[0].shape.max[1] = 0, "empty-solid", ORIEL_CELL, 0);
    EXPECT_ERROR(cells[0].shape.form = ORIEL_FORM_SPHERE, "wrong-shape", ORIEL_CELL, 0);
    EXPECT_ERROR(cells[1].shape.count = 2, "wrong-length", ORIEL_CELL, 1);
    EXPECT_ERROR(cells[1].shape.outline = nullptr, "missing-key", ORIEL_CELL, 1);
    EXPECT_ERROR(cells[2].shape.planes = zeros, "zero-vector", ORIEL_CELL, 2);
    EXPECT_ERROR(cells[2].tag.name = "hall", "duplicate-name", ORIEL_CELL, 2);
    EXPECT_ERROR(parts[1] = h->cells[3].shape, "out-of-range", ORIEL_CELL, 3);
    EXPECT_ERROR(portals[1].cells = beyond, "unknown-cell", ORIEL_PORTAL, 1);
    EXPECT_ERROR(portals[1].cells = nullptr, "missing-shape", ORIEL_PORTAL, 1);
    EXPECT_ERROR(portals[0].shape.form = ORIEL_FORM_SPHERE, "wrong-shape", ORIEL_PORTAL, 0);
    EXPECT_ERROR(mirror.shape.form = ORIEL_FORM_HULL, "wrong-shape", ORIEL_MIRROR, 0);
    EXPECT_ERROR(portals[0].refraction = 11, "out-of-range", ORIEL_PORTAL, 0);
    EXPECT_ERROR(portals[0].matrix = zeros, "out-of-range", ORIEL_PORTAL, 0);
    EXPECT_ERROR(mirror.cell = &beyond[1], "unknown-cell", ORIEL_MIRROR, 0);
    EXPECT_ERROR(objects[0].shape.radius = -1, "out-of-range", ORIEL_OBJECT, 0);
    EXPECT_ERROR(objects[2].cells = &beyond[1], "unknown-cell", ORIEL_OBJECT, 2);
    EXPECT_ERROR(rock[7][2] = INFINITY, "not-finite", ORIEL_OBJECT, 2);
    EXPECT_ERROR(lights[0].radius = 0, "out-of-range", ORIEL_LIGHT, 0);
    EXPECT_ERROR(lights[1].angle = 400, "out-of-range", ORIEL_LIGHT, 1);
    EXPECT_ERROR(level.unit = -1, "out-of-range", ORIEL_KIND_COUNT, ORIEL_NONE);
    EXPECT_ERROR(level.objects = nullptr, "missing-key", ORIEL_KIND_COUNT, ORIEL_NONE);
    ck_assert_int_eq(oriel_build_level(nullptr, nullptr).status, ORIEL_BAD_ARGUMENT);
}
END_TEST

typedef struct {
    int allowed;
    int held;
} ration;

static void *allocate_rationed(void *context, size_t size) {
    ration *left = context;
    if (left->allowed-- <= 0) {
        return nullptr;
    }
    void *memory = malloc(size);
    left->held++;
    return memory ? memset(memory, 0xA5, size) : nullptr;
}

static void release_rationed(void *context, void *memory) {
    ((ration *)context)->held--;
    free(memory);
}

START_TEST(each_allocation_may_fail_and_nothing_leaks) {
    const oriel_level_def *level = &make_house()->level;
    oriel_build plain = oriel_build_level(level, nullptr);
    int allowed = 0;
    for (bool done = false; !done; allowed++) {
        ration left = {allowed, 0};
        oriel_build build = oriel_build_level(
            level, &(oriel_allocator){allocate_rationed, release_rationed, &left});
        done = left.allowed >= 0;
        ck_assert_int_eq(build.status, done ? ORIEL_OK : ORIEL_OUT_OF_MEMORY);
        if (done) {
            ck_assert_uint_eq(build.size, plain.size);
            ck_assert_mem_eq(build.bytes, plain.bytes, plain.size);
            oriel_build_release(&build);
        }
        ck_assert_int_eq(left.held, 0);
    }
    ck_assert_int_gt(allowed, 10);
    oriel_build_release(&plain);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, every_element_and_form_reaches_the_runtime);
    tcase_add_loop_test(tests, a_portal_transforms_in_each_way, 0, 3);
    tcase_add_test(tests, a_mistake_is_reported_once_with_its_element);
    tcase_add_test(tests, each_allocation_may_fail_and_nothing_leaks);
}
