#include "cli/sampling.h"

enum { OUTPUT, BUDGET, COUNT, SPACING, EYE_HEIGHT, SAVE_CAMERAS, JSON };

#ifdef ORIEL_HAS_RAYS
#include "audit/map/map.h"
#include "audit/phrases.h"
#include "audit/site/spread.h"
#include "formats/json/output.h"
#include "formats/path.h"

#include <sys/stat.h>

typedef struct charting {
    const oriel_call *call;
    oriel_loaded loaded;
    oriel_map map;
    oriel_model_cameras worst;
    ORIEL_LIST(const char *) files;
} charting;

static bool write_sheet(charting *job, const char *path, uint32_t first, uint32_t count) {
    const char *name = job->loaded.model->name;
    const char *file = oriel_path_file_name(job->call->input);
    char *text = nullptr;
    size_t size = 0;
    FILE *svg = open_memstream(&text, &size);
    if (svg) {
        oriel_map_draw(&job->map, name ? name : file, first, count, svg);
    }
    if (!svg || fclose(svg) != 0) {
        oriel_arena_fail(&job->loaded.arena);
    }
    const bool saved = oriel_save_text(job->call, path, text, size);
    free(text);
    *ORIEL_PUSH(&job->loaded.arena, job->files) = path;
    return saved;
}

static bool write_sheets(charting *job, const char *output) {
    if (oriel_path_has_extension(output, ".svg")) {
        return write_sheet(job, output, 0, job->map.floors.count);
    }
    /* If this fails and the folder is not there, writing into it says why. */
    mkdir(output, S_IRWXU | S_IRWXG | S_IRWXO);
    bool saved = true;
    for (uint32_t i = 0; i < job->map.floors.count && saved; i++) {
        saved = write_sheet(
            job, oriel_arena_format(&job->loaded.arena, "%s/floor-%u.svg", output, i + 1), i, 1);
    }
    return saved;
}

static void report_excess(charting *job, oriel_place place, const char *label, uint32_t count) {
    if (count > job->map.settings.budget) {
        const oriel_diagnostic problem = {ORIEL_ERROR, "over-budget", label, .place = place,
                                          .fix = "break its longest sight line, or merge objects"};
        oriel_report(&job->loaded.diagnostics, problem,
                     "camera \"%s\" draws %u %s, and the budget is %u", label, count,
                     oriel_map_counted(&job->map), job->map.settings.budget);
    }
}

static void judge_worst_spots(charting *job) {
    oriel_arena *arena = &job->loaded.arena;
    const oriel_site *site = job->map.site;
    oriel_query *query = oriel_site_query(site);
    for (uint32_t rank = 0; rank < job->map.worst.count; rank++) {
        const oriel_spot *spot = &job->map.spots.items[job->map.worst.items[rank]];
        oriel_model_camera camera = oriel_map_camera(&job->map, spot, spot->heading);
        camera.element.name = oriel_arena_format(arena, "worst %u", rank + 1);
        oriel_camera_open_doors(arena, site, query, &camera);
        *ORIEL_PUSH(arena, job->worst) = camera;
        report_excess(job, site->model->cells.items[spot->cell].element.place, camera.element.name,
                      spot->worst);
    }
    oriel_query_destroy(query);
}

static void judge_own_camera(void *context, uint32_t index, const oriel_result *result) {
    charting *job = context;
    report_excess(job, job->loaded.cameras.items[index].element.place,
                  oriel_loaded_camera_label(&job->loaded, index),
                  oriel_map_count(&job->map, result));
}

static void print_plain(charting *job) {
    oriel_arena *arena = &job->loaded.arena;
    const oriel_map *map = &job->map;
    oriel_diagnostics_print(&job->loaded.diagnostics, stderr);
    printf("The %s drawn from %u spots, %.3g apart, with every door open:\n",
           oriel_map_counted(&job->map), map->spots.count, map->settings.spacing);
    for (uint32_t i = 0; i < map->floors.count; i++) {
        const oriel_floor *floor = &map->floors.items[i];
        printf("  floor %u, %s: mean %.1f, worst %u\n", i + 1,
               oriel_floor_heights(arena, map, floor), floor->mean, floor->worst);
    }
    puts("Worst cameras:");
    for (uint32_t i = 0; i < job->worst.count; i++) {
        cJSON *camera = oriel_sampled_camera(job->loaded.model, &job->worst.items[i]);
        printf("  %6u  ", map->spots.items[map->worst.items[i]].worst);
        oriel_json_print_line(stdout, camera);
        cJSON_Delete(camera);
    }
    fputs("Hiding nothing: ", stdout);
    oriel_print_text(map->idle.count
                         ? oriel_phrase_elements(arena, job->loaded.level, ORIEL_PORTAL, map->idle)
                         : "no portal",
                     stdout);
    if (map->settings.budget != ORIEL_NONE) {
        printf("\nOver the budget of %u: %u spots", map->settings.budget, map->over_budget);
    }
    fputs(job->files.count ? "" : "\nAdd -o FOLDER or -o FILE.svg to draw the floors.", stdout);
    for (uint32_t i = 0; i < job->files.count; i++) {
        fputs("\nWrote ", stdout);
        oriel_print_text(job->files.items[i], stdout);
    }
    fputc('\n', stdout);
}

static void describe_floor(const oriel_map *map, const oriel_floor *floor, cJSON *entry) {
    const oriel_spot *spots = map->spots.items + floor->first;
    oriel_json_set(entry, "bottom", oriel_json_number(oriel_map_height(map, &spots[0])));
    oriel_json_set(entry, "top",
                   oriel_json_number(oriel_map_height(map, &spots[floor->count - 1])));
    oriel_json_set(entry, "spots", oriel_json_number(floor->count));
    oriel_json_set(entry, "mean", oriel_json_float((float)floor->mean));
    oriel_json_set(entry, "worst", oriel_json_number(floor->worst));
}

static void print_json(charting *job, bool passed) {
    const oriel_map *map = &job->map;
    const oriel_level *level = job->loaded.level;
    cJSON *report = oriel_json_diagnostics(&job->loaded.diagnostics, passed);
    oriel_json_set(report, "count", cJSON_CreateString(oriel_map_counted(&job->map)));
    oriel_json_set(report, "spacing", oriel_json_float((float)map->settings.spacing));
    oriel_json_set(report, "over_budget", oriel_json_number(map->over_budget));
    cJSON *floors = oriel_json_set(report, "floors", cJSON_CreateArray());
    for (uint32_t i = 0; i < map->floors.count; i++) {
        describe_floor(map, &map->floors.items[i], oriel_json_append(floors, cJSON_CreateObject()));
    }
    cJSON *worst = oriel_json_set(report, "worst", cJSON_CreateArray());
    for (uint32_t i = 0; i < job->worst.count; i++) {
        const oriel_spot *spot = &map->spots.items[map->worst.items[i]];
        cJSON *entry = oriel_json_append(worst, cJSON_CreateObject());
        oriel_json_set(entry, "drawn", oriel_json_number(spot->worst));
        oriel_json_set(entry, "floor", oriel_json_number(spot->floor + 1));
        oriel_json_set(entry, "cell", oriel_json_label(level, ORIEL_CELL, spot->cell));
        oriel_json_set(entry, "camera",
                       oriel_sampled_camera(job->loaded.model, &job->worst.items[i]));
    }
    oriel_json_set(report, "idle_portals",
                   oriel_json_labels(level, ORIEL_PORTAL, map->idle.items, map->idle.count));
    oriel_json_print_line(stdout, report);
    cJSON_Delete(report);
}

static bool refuse(const char *reason) {
    fprintf(stderr, "oriel map: %s\n", reason);
    return false;
}

static bool chart(charting *job, const oriel_site *site, oriel_map_settings settings) {
    const char *const *values = job->call->values;
    settings.eye_height = values[EYE_HEIGHT] ? settings.eye_height : oriel_site_eye_height(site);
    if (settings.triangles && site->model->triangles.count == 0) {
        return refuse("the level has no triangles to count");
    }
    if (!oriel_map_make(&job->loaded.arena, site, settings, &job->map)) {
        return refuse("the grid would have over four million spots; give a larger --spacing");
    }
    if (job->map.spots.count == 0) {
        return refuse("there is nowhere to stand in any cell; check the level's \"up\" and "
                      "\"unit\", or give --eye-height");
    }
    judge_worst_spots(job);
    oriel_cull_own_cameras(&job->loaded, judge_own_camera, job);
    if ((values[OUTPUT] && !write_sheets(job, values[OUTPUT])) ||
        !oriel_save_cameras(job->call, values[SAVE_CAMERAS], site->model, job->worst)) {
        return false;
    }
    const bool passed = job->loaded.diagnostics.error_count == 0;
    if (values[JSON]) {
        print_json(job, passed);
    } else {
        print_plain(job);
    }
    return passed;
}

static int run(const oriel_call *call) {
    static const char *const counts[] = {"objects", "triangles"};
    oriel_map_settings settings = {.budget = ORIEL_NONE};
    int count = 0;
    if (!oriel_call_whole(call, BUDGET, 0, UINT32_MAX, &settings.budget) ||
        !oriel_call_choice(call, COUNT, counts, sizeof counts / sizeof *counts, &count) ||
        !oriel_call_length(call, SPACING, &settings.spacing) ||
        !oriel_call_length(call, EYE_HEIGHT, &settings.eye_height)) {
        return ORIEL_EXIT_WRONG_CALL;
    }
    settings.triangles = count == 1;
    charting job = {.call = call};
    bool passed =
        oriel_input_load(&job.loaded, call, nullptr) &&
        (job.loaded.model || refuse("this needs the level's source, not a compiled file"));
    if (passed) {
        job.loaded.diagnostics = (oriel_diagnostics){.arena = &job.loaded.arena};
        oriel_site site = oriel_site_open(&job.loaded.arena, job.loaded.model, job.loaded.level, 0);
        passed = chart(&job, &site, settings);
        oriel_site_close(&site);
    }
    oriel_unload(&job.loaded);
    return passed ? ORIEL_EXIT_OK : ORIEL_EXIT_FAILED;
}
#endif

const oriel_command oriel_map_command = {
    .name = "map",
    .arguments = "LEVEL",
    .summary = "Chart how much is drawn from each spot of each floor",
    .flags = {{"output", "PATH", "A folder, for an SVG a floor; or one FILE.svg for all", 'o'},
              {"budget", "N", "Fail if any camera draws more", 0},
              {"count", "WHAT", "Count objects (the default) or triangles", 0},
              {"spacing", "LENGTH", "Between spots; default: up to 60,000 to a floor", 0},
              {"eye-height", "LENGTH", "In the level's units; default: 1.6 m", 0},
              {"save-cameras", "FILE", "Write the worst cameras, for bench and query", 0},
              {"json", nullptr, "Print JSON", 0}},
    .examples = "  oriel map house.json -o house.svg\n"
                "  oriel map house.json --budget 400 --json\n",
    .run = ORIEL_WITH_RAYS(run),
};
