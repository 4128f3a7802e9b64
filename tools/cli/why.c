#include "audit/why/why.h"

#include "audit/doors.h"
#include "cli/sampling.h"
#include "formats/json/output.h"

#include <string.h>

static cJSON *describe_elements(const oriel_level *level, oriel_why_elements elements) {
    cJSON *list = cJSON_CreateArray();
    for (uint32_t i = 0; i < elements.count; i++) {
        const oriel_why_element element = elements.items[i];
        oriel_json_set(oriel_json_append(list, cJSON_CreateObject()), oriel_kind_name(element.kind),
                       oriel_json_label(level, element.kind, element.index));
    }
    return list;
}

static void print_json(const oriel_level *level, const char *camera, const oriel_why *why,
                       oriel_lines lines) {
    cJSON *answer = cJSON_CreateObject();
    oriel_json_set(answer, "camera", cJSON_CreateString(camera));
    oriel_json_set(answer, "object", oriel_json_label(level, ORIEL_OBJECT, why->object));
    oriel_json_set(answer, "visible", cJSON_CreateBool(why->listed));
    oriel_json_set(answer, "cause", cJSON_CreateString(oriel_why_cause_name(why->cause)));
    oriel_json_set(answer, "culprits", describe_elements(level, why->culprits));
    if (why->cause == ORIEL_WHY_PORTAL_EDGE) {
        cJSON *edge = oriel_json_set(answer, "edge", cJSON_CreateArray());
        oriel_json_append(edge, oriel_sampled_point(why->edge[0]));
        oriel_json_append(edge, oriel_sampled_point(why->edge[1]));
    }
    if (why->side) {
        oriel_json_set(answer, "side", cJSON_CreateString(why->side));
    }
    oriel_json_set(answer, "chain", describe_elements(level, why->chain));
    cJSON *reflections = oriel_json_set(answer, "reflections", cJSON_CreateArray());
    for (uint32_t i = 0; i < why->reflections.count; i++) {
        oriel_json_append(reflections, describe_elements(level, why->reflections.items[i]));
    }
    oriel_json_set(answer, "cells",
                   oriel_json_labels(level, ORIEL_CELL, why->cells.items, why->cells.count));
    oriel_json_set(answer, "text", cJSON_CreateString(lines.items[0]));
    oriel_json_print_line(stdout, answer);
    cJSON_Delete(answer);
}

static void print_plain(const char *camera, const oriel_why *why, oriel_lines lines) {
    fputs("From ", stdout);
    oriel_print_text(camera, stdout);
    fputs(", ", stdout);
    oriel_print_text(lines.items[0], stdout);
    printf(" [%s]\n", oriel_why_cause_name(why->cause));
    for (uint32_t i = 1; i < lines.count; i++) {
        fputs("  ", stdout);
        oriel_print_text(lines.items[i], stdout);
        fputc('\n', stdout);
    }
}

static void explain(oriel_culling *culling, uint32_t chosen, uint32_t object) {
    oriel_loaded *loaded = &culling->loaded;
    const oriel_model_camera *camera = &loaded->cameras.items[culling->first + chosen];
    const char *label = oriel_loaded_camera_label(loaded, culling->first + chosen);
    oriel_arena scratch = {};
    oriel_doors_apply(culling->scene, camera);
    const oriel_why why =
        oriel_why_ask(&scratch, loaded->level, culling->scene, &culling->cameras[chosen], object);
    oriel_doors_undo(culling->scene, loaded->level, camera);
    const oriel_lines lines = oriel_why_lines(&scratch, loaded->level, &why);
    if (culling->json) {
        print_json(loaded->level, label, &why, lines);
    } else {
        print_plain(label, &why, lines);
    }
    oriel_arena_clear(&scratch);
}

static bool explain_cameras(oriel_culling *culling) {
    const uint32_t object = oriel_input_find_object(&culling->loaded, "why", culling->subject);
    for (uint32_t i = 0; i < culling->count && object != ORIEL_NONE && !ferror(stdout); i++) {
        if (!oriel_culling_result(culling, i)) {
            return false;
        }
        explain(culling, i, object);
    }
    return object != ORIEL_NONE;
}

static int run(const oriel_call *call) {
    return oriel_input_cull(call, explain_cameras);
}

const oriel_command oriel_why_command = {
    .name = "why",
    .arguments = "LEVEL OBJECT",
    .summary = "Explain why an object is visible or hidden",
    .subject = "an object",
    .flags = {ORIEL_CULL_FLAGS},
    .examples = "  oriel why house.json crate\n"
                "  oriel why house.json 'objects[3]' --camera start --json\n",
    .run = run,
};
