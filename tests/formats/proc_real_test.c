/* Real .proc files, judged by a plain descent of their own nodes. */
#include "formats/proc.h"
#include "model/solid.h"
#include "support/random.h"
#include "support/shared.h"
#include "support/suite.h"

#include <string.h>

constexpr int SAMPLES = 3000;

static const struct {
    const char *name;
    uint32_t areas;
    uint32_t portals;
} FILES[] = {
    {"lt4_33areas", 33, 37}, {"lt4_12areas", 12, 12}, {"drap_dm1", 10, 18},
    {"drap_dm5", 10, 21},    {"drap_dm6", 1, 0},
};

typedef struct {
    double numbers[6]; /* a plane, and two children */
} node;

static oriel_source read_file(oriel_arena *arena, const char *name) {
    const char *path = shared_path(oriel_arena_format(arena, "levels/idtech4/%s.proc", name));
    FILE *file = fopen(path, "rb");
    ck_assert(file && !fseek(file, 0, SEEK_END));
    const long end = ftell(file);
    ck_assert(end >= 0 && !fseek(file, 0, SEEK_SET));
    const size_t size = (size_t)end;
    char *text = ORIEL_NEW(arena, char, size + 1);
    ck_assert_uint_eq(fread(text, 1, size, file), size);
    fclose(file);
    return (oriel_source){name, text, size};
}

/* nullptr if the file has none. */
static const node *read_nodes(oriel_arena *arena, const char *text) {
    ORIEL_LIST(node) nodes = {};
    for (char *at = strstr(text, "/* node 0 */"); at && *at != '}'; at += strspn(at, " \r\n")) {
        node *next = ORIEL_PUSH(arena, nodes);
        at = strchr(at, '(');
        for (int i = 0; i < 6; i++) {
            next->numbers[i] = strtod(at + strspn(at, "( )"), &at);
        }
    }
    return nodes.items;
}

static uint32_t area_at(const node *nodes, oriel_point point) {
    int index = 0;
    do {
        const double *n = nodes[index].numbers;
        index = (int)n[n[0] * point.x + n[1] * point.y + n[2] * point.z + n[3] > 0 ? 4 : 5];
    } while (index > 0);
    return index ? (uint32_t)(-1 - index) : ORIEL_NONE;
}

static uint32_t cell_at(const oriel_solids *cells, uint32_t count, oriel_point point) {
    for (uint32_t cell = 0; cell < count; cell++) {
        for (uint32_t i = 0; i < cells[cell].count; i++) {
            if (oriel_bounds_touch(cells[cell].items[i].bounds, (oriel_bounds){point, point}) &&
                oriel_solid_side(cells[cell].items[i], point) <= 0) {
                return cell;
            }
        }
    }
    return ORIEL_NONE;
}

static void check_cells_match_nodes(const oriel_model *model, const oriel_solids *cells,
                                    const node *nodes) {
    random_source random = random_seed(1);
    for (int i = 0; i < SAMPLES; i++) {
        oriel_point point = model->vertices.items[random_below(&random, model->vertices.count)];
        for (int axis = 0; axis < 3; axis++) {
            point.at[axis] += random_between(&random, -1, 1) * (i % 2 ? 4 : 400);
        }
        ck_assert_uint_eq(cell_at(cells, model->cells.count, point),
                          nodes ? area_at(nodes, point) : 0);
    }
}

/* Most surfaces face into their own area; the rest face solid detail. */
static void check_triangles_face_their_cells(const oriel_model *model, const oriel_solids *cells) {
    uint32_t facing = 0;
    for (uint32_t i = 0; i < model->objects.count; i++) {
        const oriel_model_object *object = &model->objects.items[i];
        const oriel_triangle *triangle =
            &model->triangles.items[object->element.shape.mesh.first_triangle];
        oriel_point corners[3];
        for (int corner = 0; corner < 3; corner++) {
            corners[corner] = model->vertices.items[triangle->corners[corner]];
        }
        const oriel_polygon face = {corners, 3};
        const oriel_point before =
            oriel_along(oriel_polygon_centroid(face), oriel_polygon_plane(face).normal, 0.1);
        facing += cell_at(cells, model->cells.count, before) == object->cells.items[0];
    }
    ck_assert_uint_gt(facing, model->objects.count * 9 / 10);
}

START_TEST(a_real_level_is_read_faithfully) {
    oriel_arena arena = {};
    oriel_diagnostics found = {.arena = &arena};
    const oriel_source source = read_file(&arena, FILES[_i].name);
    oriel_model *model = oriel_model_create(&arena);
    ck_assert(oriel_proc_read(model, &source, &found));
    ck_assert_uint_eq(model->cells.count, FILES[_i].areas);
    ck_assert_uint_eq(model->portals.count, FILES[_i].portals);
    oriel_solids *cells = ORIEL_NEW(&arena, oriel_solids, model->cells.count);
    for (uint32_t i = 0; i < model->cells.count; i++) {
        ck_assert_int_eq(
            oriel_shape_solids(&arena, &model->cells.items[i].element.shape, &cells[i]),
            ORIEL_SOLID_OK);
    }
    check_cells_match_nodes(model, cells, read_nodes(&arena, source.text));
    check_triangles_face_their_cells(model, cells);
    oriel_arena_clear(&arena);
}
END_TEST

void add_tests(TCase *tests) {
    shared_path("levels/idtech4");
    tcase_add_loop_test(tests, a_real_level_is_read_faithfully, 0, sizeof FILES / sizeof *FILES);
}
