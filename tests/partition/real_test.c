/* Other people's meshes. */
#include "fixture.h"
#include "formats/load.h"
#include "support/shared.h"
#include "support/suite.h"

constexpr int VIEWS = 48;
constexpr int RAYS = 12;

static const struct {
    const char *path;
    uint32_t most_portals;
    double most_drawn; /* of all triangles */
} meshes[] = {
    {"levels/meshes/recast_dungeon.obj", 6663, 0.12},
    {"levels/meshes/institute.obj", 2841, 0.06},
    {"levels/idtech4/drap_dm1.proc", 400, 0.2},
};

START_TEST(it_culls_much_and_nothing_visible) {
    random_source random = random_seed(1);
    site place;
    site_open(&place, (pose){});
    place.model = oriel_model_create(&place.arena);
    ck_assert(oriel_read_model(place.model, shared_path(meshes[_i].path), &place.diagnostics));
    site_partition(&place, nullptr);
    ck_assert_uint_lt(place.model->portals.count, meshes[_i].most_portals);
    ck_assert_uint_ge(place.summary.views.count, VIEWS);
    double drawn = 0;
    for (int i = 0; i < VIEWS; i++) {
        const oriel_look *look = &place.summary.views.items[i].look;
        drawn += site_check_view(&place, oriel_xyz(look->eye[0], look->eye[1], look->eye[2]),
                                 oriel_xyz(look->target[0], look->target[1], look->target[2]), RAYS,
                                 &random);
    }
    ck_assert_double_lt(drawn / VIEWS / place.model->triangles.count, meshes[_i].most_drawn);
    site_close(&place);
}
END_TEST

void add_tests(TCase *tests) {
    shared_path(meshes[0].path);
    tcase_add_loop_test(tests, it_culls_much_and_nothing_visible, 0,
                        sizeof meshes / sizeof *meshes);
}
