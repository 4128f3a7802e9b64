#include "audit/census.h"
#include "audit/phrases.h"
#include "cli/input.h"
#include "formats/json/output.h"

enum { JSON };

static cJSON *json_point(const float point[3]) {
    cJSON *list = cJSON_CreateArray();
    for (int axis = 0; axis < 3; axis++) {
        oriel_json_append(list, oriel_json_float(point[axis]));
    }
    return list;
}

static void set_count(cJSON *object, const char *key, double count) {
    oriel_json_set(object, key, oriel_json_number(count));
}

static void set_peak(cJSON *object, const char *key, const oriel_level *level, oriel_peak peak) {
    cJSON *entry = oriel_json_set(object, key, cJSON_CreateObject());
    set_count(entry, "mean", peak.mean);
    set_count(entry, "most", peak.most);
    oriel_json_set(entry, "cell",
                   peak.cell == ORIEL_NONE ? cJSON_CreateNull()
                                           : oriel_json_label(level, ORIEL_CELL, peak.cell));
}

static void print_json(oriel_loaded *loaded, const oriel_census *census) {
    const oriel_level *level = loaded->level;
    const oriel_level_info info = oriel_level_describe(level);
    cJSON *report = cJSON_CreateObject();
    oriel_json_set(report, "name", info.name ? cJSON_CreateString(info.name) : cJSON_CreateNull());
    oriel_json_set(report, "up", cJSON_CreateString(info.up_axis == 2 ? "z" : "y"));
    oriel_json_set(report, "unit", oriel_json_float(info.unit));
    oriel_json_set(report, "wall", oriel_json_float(info.wall));
    oriel_json_set(report, "min", json_point(info.bounds.min));
    oriel_json_set(report, "max", json_point(info.bounds.max));
    set_count(report, "bytes", (double)loaded->compiled.size);
    for (oriel_kind kind = 0; kind < ORIEL_KIND_COUNT; kind++) {
        set_count(report, oriel_kind_list_name(kind), oriel_level_count(level, kind));
    }
    set_count(report, "cameras", loaded->cameras.count);
    set_count(report, "triangles", loaded->model ? loaded->model->triangles.count : 0);
    oriel_json_set(report, "exterior", cJSON_CreateBool(info.exterior != ORIEL_NONE));
    set_count(report, "nested_cells", census->nested_cells);
    set_count(report, "closed_portals", census->closed_portals);
    set_count(report, "one_way_portals", census->one_way_portals);
    set_count(report, "objects_in_no_cell", census->loose_objects);
    set_count(report, "islands", census->islands);
    set_count(report, "largest_island", census->largest_island);
    set_peak(report, "portals_per_cell", level, census->portals);
    set_peak(report, "objects_per_cell", level, census->objects);
    oriel_json_set(report, "sets", cJSON_CreateBool(oriel_level_has_sets(level)));
    set_peak(report, "cells_per_set", level, census->sets);
    oriel_json_print_line(stdout, report);
    cJSON_Delete(report);
}

static void print_peak(oriel_loaded *loaded, const char *title, oriel_peak peak) {
    if (peak.cell != ORIEL_NONE) {
        printf("%-17s %.1f on average; most %u, in ", title, peak.mean, peak.most);
        oriel_print_text(oriel_phrase_label(&loaded->arena, loaded->level, ORIEL_CELL, peak.cell),
                         stdout);
        putchar('\n');
    }
}

static void print_detail(uint32_t count, const char *what) {
    if (count > 0) {
        printf(", %u %s", count, what);
    }
}

static void print_counts(const oriel_loaded *loaded, const oriel_census *census) {
    for (oriel_kind kind = 0; kind < ORIEL_KIND_COUNT; kind++) {
        printf("%-17s %u", oriel_kind_list_name(kind), oriel_level_count(loaded->level, kind));
        if (kind == ORIEL_CELL) {
            print_detail(oriel_level_describe(loaded->level).exterior != ORIEL_NONE, "exterior");
            print_detail(census->nested_cells, "within another");
        } else if (kind == ORIEL_PORTAL) {
            print_detail(census->closed_portals, "closed");
            print_detail(census->one_way_portals, "one-way");
        } else if (kind == ORIEL_OBJECT) {
            print_detail(census->loose_objects, "in no cell");
        }
        putchar('\n');
    }
    printf("%-17s %u\n", "cameras", loaded->cameras.count);
    if (loaded->model && loaded->model->triangles.count > 0) {
        printf("%-17s %u\n", "triangles", loaded->model->triangles.count);
    }
}

static void print_plain(oriel_loaded *loaded, const oriel_census *census) {
    const oriel_level_info info = oriel_level_describe(loaded->level);
    const float *min = info.bounds.min;
    const float *max = info.bounds.max;
    if (info.name) {
        printf("%-17s ", "name");
        oriel_print_text(info.name, stdout);
        putchar('\n');
    }
    printf("%-17s %g x %g x %g, from [%g, %g, %g]\n", "size", max[0] - min[0], max[1] - min[1],
           max[2] - min[2], min[0], min[1], min[2]);
    printf("%-17s %g m, with %c up\n", "unit", info.unit, (int)('x' + info.up_axis));
    printf("%-17s %g\n", "wall", info.wall);
    printf("%-17s %zu bytes\n\n", "compiled", loaded->compiled.size);
    print_counts(loaded, census);
    printf("\n%-17s %u", "islands", census->islands);
    if (census->islands > 1) {
        print_detail(census->largest_island, "cells in the largest");
    }
    putchar('\n');
    print_peak(loaded, "portals per cell", census->portals);
    print_peak(loaded, "objects per cell", census->objects);
    print_peak(loaded, "cells per set", census->sets);
}

static int run(const oriel_call *call) {
    oriel_loaded loaded;
    const bool ready = oriel_input_load(&loaded, call, nullptr);
    if (ready) {
        const oriel_census census = oriel_census_take(&loaded.arena, loaded.level);
        (call->values[JSON] ? print_json : print_plain)(&loaded, &census);
    }
    oriel_unload(&loaded);
    return ready ? ORIEL_EXIT_OK : ORIEL_EXIT_FAILED;
}

const oriel_command oriel_info_command = {
    .name = "info",
    .arguments = "LEVEL",
    .summary = "Show a level's counts, sizes and connectivity",
    .flags = {[JSON] = {"json", nullptr, "Print JSON", 0}},
    .examples = "  oriel info house.json\n"
                "  oriel info house.oriel --json\n",
    .run = run,
};
