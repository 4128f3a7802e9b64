#include "support/program.h"
#include "support/random.h"
#include "support/suite.h"

#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char house[] =
    "{\"oriel\": 1, \"cells\": [\n"
    " {\"name\": \"hall\", \"box\": {\"min\": [0,0,0], \"max\": [10,4,10]}},\n"
    " {\"name\": \"wing\", \"box\": {\"min\": [10,0,0], \"max\": [20,4,10]}}],\n"
    "\"portals\": [{\"name\": \"door\", \"polygon\": [[10,0,4], [10,3,4], [10,3,6], [10,0,6]]}],\n"
    "\"mirrors\": [{\"name\": \"glass\", \"polygon\": [[0,0,3], [0,3,3], [0,3,7], [0,0,7]]}],\n"
    "\"objects\": [{\"name\": \"cr\\\"ate\\u001b\", \"hull\": [[15,1,5]]}, {\"hull\": "
    "[[15,1,9]]}],\n"
    "\"cameras\": [\n"
    " {\"name\": \"shut\", \"eye\": [5,1,5], \"target\": [15,1,5], \"closed\": [\"door\"]},\n"
    " {\"name\": \"start\", \"eye\": [5,1,5], \"target\": [15,1,5]},\n"
    " {\"eye\": [5,1,5], \"target\": [0,1,5]},\n"
    " {\"eye\": [-5,1,5], \"target\": [-9,1,5]}]}\n";

static const char answers[] =
    "{\"cell\":\"hall\",\"flags\":[],\"cells\":[\"hall\"],\"objects\":[],\"reflections\":[],"
    "\"camera\":\"shut\"}\n"
    "{\"cell\":\"hall\",\"flags\":[],\"cells\":[\"hall\",\"wing\"],"
    "\"objects\":[\"cr\\\"ate\\u001b\"],\"reflections\":[],\"camera\":\"start\"}\n"
    "{\"cell\":\"hall\",\"flags\":[],\"cells\":[\"hall\"],\"objects\":[],\"reflections\":[{"
    "\"mirrors\":[\"glass\"],\"cells\":[\"hall\",\"wing\"],\"objects\":[\"cr\\\"ate\\u001b\"]}],"
    "\"camera\":\"cameras[2]\"}\n"
    "{\"cell\":null,\"flags\":[\"outside\"],\"cells\":[],\"objects\":[],\"reflections\":[],"
    "\"camera\":\"cameras[3]\"}\n";

static void set_up() {
    scratch_enter();
    write_text("my house.json", house);
}

static void assert_says(program_result result, int status, const char *words) {
    const char *text = status == 0 ? result.output : result.errors;
    ck_assert_msg(result.status == status && strstr(text, words), "exit %d\n%s%s", result.status,
                  result.output, result.errors);
}

static void assert_same_bytes(const char *path, const char *other_path) {
    size_t size = 0;
    size_t other_size = 0;
    char *bytes = read_bytes(path, &size);
    char *other = read_bytes(other_path, &other_size);
    ck_assert(size == other_size && memcmp(bytes, other, size) == 0);
    free(bytes);
    free(other);
}

static void build_house(const char *output) {
    assert_says(RUN_ORIEL("build", "my house.json", "-o", output), 0, "");
}

START_TEST(query_lists_lights_behind_each_cameras_own_doors) {
    char path[4096];
    (void)snprintf(path, sizeof path, "%s/tests/cases/lights.json", getenv("ORIEL_SOURCE"));
    assert_says(RUN_ORIEL("query", path, "--camera", "open", "--json"), 0,
                "{\"light\":\"bulb\",\"cells\":[\"wing\"],\"objects\":[\"crate\"],"
                "\"casters\":[\"crate\"]}");
    const program_result shut = RUN_ORIEL("query", path, "--camera", "shut");
    assert_says(shut, 0, "glow");
    ck_assert_ptr_null(strstr(shut.output, "lantern"));
}
END_TEST

START_TEST(help_and_wrong_calls) {
    assert_says(RUN_ORIEL("--help"), 0, "bench");
    assert_says(RUN_ORIEL("--version"), 0, "oriel ");
    assert_says(RUN_ORIEL("query", "--help"), 0, "--cameras");
    assert_says(RUN_ORIEL("help", "build"), 0, "--output");
    assert_says(RUN_ORIEL(nullptr), 2, "build");
    assert_says(RUN_ORIEL("biuld"), 2, "'build'");
    assert_says(RUN_ORIEL("build", "my house.json"), 2, "-o");
    assert_says(RUN_ORIEL("build", "my house.json", "-o"), 2, "'-o'");
    assert_says(RUN_ORIEL("query"), 2, "LEVEL");
    assert_says(RUN_ORIEL("query", "my house.json", "my house.json"), 2, "LEVEL");
    assert_says(RUN_ORIEL("query", "my house.json", "--jsno"), 2, "'--json'");
    assert_says(RUN_ORIEL("query", "my house.json", "--mode", "fast"), 2, "frustum");
    assert_says(RUN_ORIEL("bench", "my house.json", "--kernel", "z80"), 2, "avx2");
}
END_TEST

START_TEST(query_answers_alike_from_source_and_compiled) {
    ck_assert_str_eq(RUN_ORIEL("query", "my house.json", "--json").output, answers);
    build_house("house.bin");
    ck_assert_str_eq(RUN_ORIEL("query", "--json", "--", "house.bin").output, answers);
    ck_assert_str_eq(RUN_ORIEL("query", "house.bin", "--json", "--cameras", "my house.json").output,
                     answers);
}
END_TEST

START_TEST(query_chooses_cameras_and_modes) {
    const program_result plain = RUN_ORIEL("query", "my house.json", "--camera", "start");
    assert_says(plain, 0, "hall, wing");
    ck_assert(!strstr(plain.output, "shut") && !strchr(plain.output, '\x1b'));
    assert_says(RUN_ORIEL("query", "my house.json", "--camera=shut", "--mode=frustum"), 0,
                "objects[1]");
    assert_says(RUN_ORIEL("query", "my house.json", "--camera", "cameras[2]"), 0, "glass");
    assert_says(RUN_ORIEL("query", "my house.json", "--camera", "strat"), 1, "'start'");
    write_text("tour.json", "{\"other\": 1, \"cameras\": [\n"
                            "{\"eye\": [1,1,1], \"target\": [2,1,1], \"cell\": \"wign\"}]}");
    const program_result typo = RUN_ORIEL("query", "my house.json", "--cameras", "tour.json");
    assert_says(typo, 1, "tour.json:2:45: error: ");
    assert_says(typo, 1, "\"wing\"? [unknown-cell]");
}
END_TEST

START_TEST(bench_reports_its_figures) {
    cJSON *report = cJSON_Parse(RUN_ORIEL("bench", "my house.json", "--json").output);
    ck_assert(cJSON_GetNumberValue(cJSON_GetObjectItem(report, "mean_ns")) > 0);
    ck_assert(cJSON_GetNumberValue(cJSON_GetObjectItem(report, "p99_ns")) > 0);
    ck_assert(cJSON_GetNumberValue(cJSON_GetObjectItem(report, "mean_objects")) == 0.25);
    cJSON_Delete(report);
}
END_TEST

START_TEST(a_failure_loses_nothing) {
    write_text("copy.json", house);
    write_text("bad.json", "{\"oriel\": 1,\n \"cells\": [{}]}");
    assert_says(RUN_ORIEL("build", "bad.json", "-o", "copy.json"), 1, "bad.json:2:12: error: ");
    assert_says(RUN_ORIEL("build", "none.json", "-o", "copy.json"), 1, "[cannot-read]");
    assert_says(RUN_ORIEL("build", ".", "-o", "copy.json"), 1, "[cannot-read]");
    assert_says(RUN_ORIEL("build", "copy.json", "-o", "./copy.json"), 1, "[output-is-input]");
    assert_says(RUN_ORIEL("build", "copy.json", "-o", "no/folder"), 1, "[cannot-write]");
    assert_same_bytes("copy.json", "my house.json");
}
END_TEST

START_TEST(output_goes_through_links_and_keeps_permissions) {
    build_house("first.oriel");
    ck_assert_int_eq(mkdir("out", 0700), 0);
    ck_assert_int_eq(symlink("real.oriel", "out/link"), 0);
    build_house("out/link");
    ck_assert_int_eq(chmod("out/real.oriel", 0640), 0);
    build_house("out/link");
    struct stat status;
    ck_assert(lstat("out/link", &status) == 0 && S_ISLNK(status.st_mode));
    ck_assert(stat("out/real.oriel", &status) == 0 && (status.st_mode & 0777) == 0640);
    assert_same_bytes("first.oriel", "out/real.oriel");
    const char *const to_output[] = {"build", "my house.json", "-o", "/dev/stdout", nullptr};
    ck_assert_int_eq(program_run(to_output, "piped.oriel").status, 0);
    assert_same_bytes("first.oriel", "piped.oriel");
}
END_TEST

START_TEST(a_full_disk_is_a_failure) {
    const char *const query[] = {"query", "my house.json", nullptr};
    ck_assert_int_eq(program_run(query, "/dev/full").status, 1);
}
END_TEST

START_TEST(damaged_and_huge_files_are_refused) {
    build_house("house.oriel");
    ck_assert_int_eq(truncate("house.oriel", 200), 0);
    assert_says(RUN_ORIEL("query", "house.oriel"), 1, "[bad-compiled-file]");
    ck_assert_int_eq(truncate("my house.json", (off_t)3 << 29), 0);
    assert_says(RUN_ORIEL("query", "my house.json"), 1, "[limit]");
}
END_TEST

START_TEST(sets_are_built_on_demand_and_missed_in_a_compiled_file) {
    assert_says(RUN_ORIEL("query", "my house.json", "--camera=shut", "--mode=pvs"), 0,
                "hall, wing");
    build_house("plain.oriel");
    assert_says(RUN_ORIEL("bench", "plain.oriel", "--mode=pvs"), 1, "[no-sets]");
    assert_says(RUN_ORIEL("build", "plain.oriel", "--pvs", "-o", "sets.oriel"), 1, "[no-sets]");
    assert_says(RUN_ORIEL("info", "plain.oriel", "--json"), 0, "\"sets\":false");
    assert_says(RUN_ORIEL("build", "my house.json", "--pvs", "-o", "sets.oriel"), 0, "");
    assert_says(RUN_ORIEL("query", "sets.oriel", "--camera=shut", "--mode=pvs"), 0, "hall, wing");
    assert_says(RUN_ORIEL("info", "sets.oriel", "--json"), 0, "\"cells_per_set\":{\"mean\":2,");
}
END_TEST

/* Several batches of cells, so that finished ones tighten the rest. */
static void write_maze(const char *path) {
    constexpr int SIDE = 16;
    random_source random = random_seed(1);
    FILE *file = fopen(path, "w");
    ck_assert_ptr_nonnull(file);
    fputs("{\"oriel\": 1, \"cells\": [", file);
    for (int i = 0; i < SIDE * SIDE; i++) {
        fprintf(file, "{\"box\": {\"center\": [%d,0,%d], \"size\": [4,3,4]}},", 4 * (i % SIDE),
                4 * (i / SIDE));
    }
    fputs("], \"portals\": [", file);
    for (int i = 0; i < SIDE * (SIDE - 1); i++) {
        const int row = 4 * (i % SIDE);
        const double shifts[2] = {random_between(&random, -1, 1), random_between(&random, -1, 1)};
        const int wall = 4 * (i / SIDE) + 2;
        fprintf(file,
                "{\"box\": {\"center\": [%d,0,%g], \"size\": [0,2,1]}},"
                "{\"box\": {\"center\": [%g,0,%d], \"size\": [1,2,0]}},",
                wall, row + shifts[0], row + shifts[1], wall);
    }
    fputs("]}", file);
    fclose(file);
}

START_TEST(sets_are_the_same_on_any_number_of_threads) {
    write_maze("maze.json");
    setenv("OMP_NUM_THREADS", "1", 1);
    assert_says(RUN_ORIEL("build", "maze.json", "--pvs", "-o", "one.oriel"), 0, "");
    setenv("OMP_NUM_THREADS", "5", 1);
    assert_says(RUN_ORIEL("build", "maze.json", "--pvs", "-o", "five.oriel"), 0, "");
    assert_same_bytes("one.oriel", "five.oriel");
}
END_TEST

START_TEST(a_cell_with_no_parts_hides_no_other_problem) {
    write_text("empty.json", "{\"oriel\": 1, \"cells\": [{\"parts\": []}], \"portals\": "
                             "[{\"polygon\": [[9, 0, 0], [9, 1, 0], [9, 1, 1]]}]}");
    const program_result result = RUN_ORIEL("check", "empty.json");
    ck_assert_int_eq(result.status, 1);
    ck_assert_ptr_nonnull(strstr(result.errors, "[portal-no-cell]"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, scratch_leave);
    tcase_add_test(tests, query_lists_lights_behind_each_cameras_own_doors);
    tcase_add_test(tests, help_and_wrong_calls);
    tcase_add_test(tests, query_answers_alike_from_source_and_compiled);
    tcase_add_test(tests, query_chooses_cameras_and_modes);
    tcase_add_test(tests, bench_reports_its_figures);
    tcase_add_test(tests, sets_are_built_on_demand_and_missed_in_a_compiled_file);
    tcase_add_test(tests, sets_are_the_same_on_any_number_of_threads);
    tcase_add_test(tests, a_failure_loses_nothing);
    tcase_add_test(tests, output_goes_through_links_and_keeps_permissions);
    tcase_add_test(tests, a_full_disk_is_a_failure);
    tcase_add_test(tests, damaged_and_huge_files_are_refused);
    tcase_add_test(tests, a_cell_with_no_parts_hides_no_other_problem);
}
