#include "geometry/tree.h"
#include "support/random.h"
#include "support/suite.h"

#include <string.h>

static const uint32_t counts[] = {0, 1, 15, 16, 17, 33, 64, 65, 256, 257, 1024, 1025, 20000};

typedef struct {
    uint32_t count;
    oriel_box *boxes;
    uint32_t *order;
    uint32_t *hits; /* per box */
    float *tree;
} forest;

static oriel_box random_box(random_source *random, double size) {
    oriel_box box;
    for (int axis = 0; axis < 3; axis++) {
        box.min[axis] = (float)random_between(random, -100, 100);
        box.max[axis] = box.min[axis];
        if (random_chance(random, 0.9)) {
            box.max[axis] += (float)random_between(random, 0, size);
        }
    }
    return box;
}

static forest plant(random_source *random, uint32_t count) {
    const forest f = {count, calloc(count + 1, sizeof(oriel_box)),
                      calloc(count + 1, sizeof(uint32_t)), calloc(count + 1, sizeof(uint32_t)),
                      calloc(count ? oriel_tree_size(count) : 1, sizeof(float))};
    for (uint32_t i = 0; i < count; i++) {
        f.boxes[i] = i > 0 && random_chance(random, 0.1) ? f.boxes[i - 1] : random_box(random, 9);
        f.order[i] = i;
    }
    return f;
}

static oriel_table grow(const forest *f) {
    oriel_tree_sort(f->boxes, f->order, f->count);
    oriel_tree_write(f->tree, f->boxes, f->order, f->count);
    return (oriel_table){f->tree, f->count};
}

static void fell(const forest *f) {
    free(f->boxes);
    free(f->order);
    free(f->hits);
    free(f->tree);
}

static void count_hit(void *context, uint32_t place) {
    const forest *f = context;
    f->hits[f->order[place]]++;
}

static double gap_between(const oriel_box *a, const oriel_box *b) {
    double gap = -INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        gap = fmax(gap, (double)a->min[axis] - b->max[axis]);
        gap = fmax(gap, (double)b->min[axis] - a->max[axis]);
    }
    return gap;
}

START_TEST(search_matches_brute_force) {
    random_source random = random_seed(_i);
    forest f = plant(&random, counts[_i]);
    const oriel_table tree = grow(&f);
    uint32_t wrong = 0;
    for (int trial = 0; trial < 100; trial++) {
        oriel_box query = random_box(&random, trial % 4 ? 30 : 300);
        if (f.count > 0 && trial % 2) {
            /* A bare corner is found only if every tier was rounded outward. */
            const oriel_box *box = &f.boxes[random_below(&random, f.count)];
            memcpy(query.min, trial % 4 == 1 ? box->min : box->max, sizeof query.min);
            memcpy(query.max, query.min, sizeof query.max);
        }
        memset(f.hits, 0, f.count * sizeof *f.hits);
        oriel_tree_search(tree, &query, count_hit, &f);
        for (uint32_t i = 0; i < f.count; i++) {
            const double gap = gap_between(&f.boxes[i], &query);
            wrong += gap <= 0 ? f.hits[i] != 1 : gap > 1e-4 && f.hits[i] != 0;
        }
    }
    fell(&f);
    ck_assert_uint_eq(wrong, 0);
}
END_TEST

START_TEST(boxes_on_a_line_fall_into_exact_groups) {
    random_source random = random_seed(_i);
    const forest f = plant(&random, counts[_i]);
    for (uint32_t i = 0; i < f.count; i++) {
        f.boxes[i] = (oriel_box){{0, 0, (float)i}, {1, 1, (float)i + 1}};
        const uint32_t other = random_below(&random, i + 1);
        f.order[i] = f.order[other];
        f.order[other] = i;
    }
    grow(&f);
    uint32_t astray = 0;
    for (uint32_t place = 0; place < f.count; place++) {
        astray += f.order[place] / ORIEL_TREE_FAN != place / ORIEL_TREE_FAN;
    }
    fell(&f);
    ck_assert_uint_eq(astray, 0);
}
END_TEST

START_TEST(boxes_that_are_not_finite_hide_no_other) {
    random_source random = random_seed(1);
    forest f = plant(&random, 3000);
    for (uint32_t i = 0; i < f.count; i += 3) {
        f.boxes[i].max[random_below(&random, 3)] = i % 2 ? NAN : INFINITY;
    }
    const oriel_box everything = {{-200, -200, -200}, {200, 200, 200}};
    oriel_tree_search(grow(&f), &everything, count_hit, &f);
    uint32_t wrong = 0;
    for (uint32_t i = 0; i < f.count; i++) {
        wrong += f.hits[i] != 1;
    }
    fell(&f);
    ck_assert_uint_eq(wrong, 0);
}
END_TEST

START_TEST(size_counts_every_tier) {
    ck_assert_uint_eq(oriel_tree_size(0), 0);
    ck_assert_uint_eq(oriel_tree_size(64) / ORIEL_TABLE_RUNS, 64);
    ck_assert_uint_eq(oriel_tree_size(65), 6 * 65 + 7 * 5);
    ck_assert_uint_eq(oriel_tree_size(1025), 6 * 1025 + 7 * (65 + 5));
    ck_assert_uint_eq(oriel_tree_size(UINT32_MAX), 6ULL * UINT32_MAX + 7ULL * 0x11111110);
}
END_TEST

void add_tests(TCase *tests) {
    const int sizes = sizeof counts / sizeof *counts;
    tcase_add_loop_test(tests, search_matches_brute_force, 0, sizes);
    tcase_add_loop_test(tests, boxes_on_a_line_fall_into_exact_groups, 0, sizes);
    tcase_add_test(tests, boxes_that_are_not_finite_hide_no_other);
    tcase_add_test(tests, size_counts_every_tier);
}
