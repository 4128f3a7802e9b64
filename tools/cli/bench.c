#include "audit/timing.h"
#include "cli/input.h"
#include "formats/json/output.h"

static void print_json(const oriel_culling *culling, oriel_timing timing, double mean_objects) {
    cJSON *report = cJSON_CreateObject();
    oriel_json_set(report, "mean_ns", oriel_json_number(round(10 * timing.mean_ns) / 10));
    oriel_json_set(report, "p99_ns", oriel_json_number(round(timing.p99_ns)));
    oriel_json_set(report, "mean_objects", oriel_json_number(mean_objects));
    oriel_json_set(report, "cameras", oriel_json_number(culling->count));
    oriel_json_set(report, "passes", oriel_json_number(timing.passes));
    oriel_json_set(report, "kernel",
                   cJSON_CreateString(oriel_kernel_name(oriel_query_kernel(culling->query))));
    oriel_json_print_line(stdout, report);
    cJSON_Delete(report);
}

static void print_plain(const oriel_culling *culling, oriel_timing timing, double mean_objects) {
    printf("cameras  %u\n", culling->count);
    printf("kernel   %s\n", oriel_kernel_name(oriel_query_kernel(culling->query)));
    printf("mean     %.0f ns, the best of %u passes\n", timing.mean_ns, timing.passes);
    printf("p99      %.0f ns\n", timing.p99_ns);
    printf("objects  %.1f of %u, on average\n", mean_objects,
           oriel_level_count(culling->loaded.level, ORIEL_OBJECT));
}

static bool time_cameras(oriel_culling *culling) {
    /* This pass also warms the query. */
    double objects = 0;
    for (uint32_t i = 0; i < culling->count; i++) {
        const oriel_result *result = oriel_culling_result(culling, i);
        if (!result) {
            return false;
        }
        objects += result->views[0].object_count;
    }
    const oriel_tour tour = {
        .level = culling->loaded.level,
        .scene = culling->scene,
        .query = culling->query,
        .cameras = culling->cameras,
        .doors = culling->loaded.cameras.items + culling->first,
        .count = culling->count,
    };
    const oriel_timing timing = oriel_tour_time(&culling->loaded.arena, &tour);
    (culling->json ? print_json : print_plain)(culling, timing, objects / culling->count);
    return true;
}

static int run(const oriel_call *call) {
    return oriel_input_cull(call, time_cameras);
}

const oriel_command oriel_bench_command = {
    .name = "bench",
    .arguments = "LEVEL",
    .summary = "Time the runtime's culling from each camera",
    .flags = {ORIEL_CULL_FLAGS},
    .examples = "  oriel bench house.json\n"
                "  oriel bench house.oriel --cameras tour.json --kernel plain --json\n",
    .run = run,
};
