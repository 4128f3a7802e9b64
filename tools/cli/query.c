#include "audit/flags.h"
#include "cli/input.h"
#include "formats/json/output.h"

static void add_chain(cJSON *names, cJSON *kinds, const oriel_level *level,
                      const oriel_result *result, const oriel_view *view) {
    if (view->parent != ORIEL_NONE) {
        const oriel_kind kind = view->portal == ORIEL_NONE ? ORIEL_MIRROR : ORIEL_PORTAL;
        add_chain(names, kinds, level, result, &result->views[view->parent]);
        oriel_json_append(
            names,
            oriel_json_label(level, kind, kind == ORIEL_MIRROR ? view->mirror : view->portal));
        if (kinds) {
            oriel_json_append(kinds,
                              cJSON_CreateString(view->end ? "exit" : oriel_kind_name(kind)));
        }
    }
}

static bool passes_a_portal(const oriel_result *result, const oriel_view *view) {
    return view->portal != ORIEL_NONE ||
           (view->parent != ORIEL_NONE && passes_a_portal(result, &result->views[view->parent]));
}

static void add_lists(cJSON *entry, const oriel_level *level, const oriel_view *view) {
    oriel_json_set(entry, "cells",
                   oriel_json_labels(level, ORIEL_CELL, view->cells, view->cell_count));
    oriel_json_set(entry, "objects",
                   oriel_json_labels(level, ORIEL_OBJECT, view->objects, view->object_count));
}

static void add_lights(cJSON *list, const oriel_level *level, const oriel_lighting *lighting) {
    for (uint32_t i = 0; i < lighting->light_count; i++) {
        const oriel_lit *lit = lighting->lights + i;
        cJSON *entry = oriel_json_append(list, cJSON_CreateObject());
        oriel_json_set(entry, "light", oriel_json_label(level, ORIEL_LIGHT, lit->light));
        oriel_json_set(entry, "cells",
                       oriel_json_labels(level, ORIEL_CELL, lit->cells, lit->cell_count));
        oriel_json_set(entry, "objects",
                       oriel_json_labels(level, ORIEL_OBJECT, lit->objects, lit->object_count));
        oriel_json_set(entry, "casters",
                       oriel_json_labels(level, ORIEL_OBJECT, lit->casters, lit->caster_count));
    }
}

static cJSON *describe(const oriel_level *level, const oriel_result *result,
                       const oriel_lighting *lighting, const char *camera) {
    cJSON *answer = cJSON_CreateObject();
    oriel_json_set(answer, "cell",
                   result->cell == ORIEL_NONE ? cJSON_CreateNull()
                                              : oriel_json_label(level, ORIEL_CELL, result->cell));
    cJSON *flags = oriel_json_set(answer, "flags", cJSON_CreateArray());
    for (size_t i = 0; i < ORIEL_FLAG_NAME_COUNT; i++) {
        if (result->flags & oriel_flag_names[i].bit) {
            oriel_json_append(flags, cJSON_CreateString(oriel_flag_names[i].name));
        }
    }
    add_lists(answer, level, &result->views[0]);
    cJSON *reflections = oriel_json_set(answer, "reflections", cJSON_CreateArray());
    for (uint32_t i = 1; i < result->view_count; i++) {
        cJSON *entry = oriel_json_append(reflections, cJSON_CreateObject());
        cJSON *names = oriel_json_set(entry, "mirrors", cJSON_CreateArray());
        cJSON *kinds = passes_a_portal(result, &result->views[i])
                           ? oriel_json_set(entry, "kinds", cJSON_CreateArray())
                           : nullptr;
        add_chain(names, kinds, level, result, &result->views[i]);
        add_lists(entry, level, &result->views[i]);
    }
    if (oriel_level_count(level, ORIEL_LIGHT)) {
        add_lights(oriel_json_set(answer, "lights", cJSON_CreateArray()), level, lighting);
    }
    oriel_json_set(answer, "camera", cJSON_CreateString(camera));
    return answer;
}

static void print_names(const cJSON *names, const char *separator) {
    for (const cJSON *name = names->child; name; name = name->next) {
        oriel_print_text(name->valuestring, stdout);
        fputs(name->next ? separator : "", stdout);
    }
    fputc('\n', stdout);
}

static void print_list(const cJSON *entry, const char *key, int indent) {
    const cJSON *names = cJSON_GetObjectItem(entry, key);
    printf("%*s%s (%d)%s", indent, "", key, cJSON_GetArraySize(names), names->child ? ": " : "");
    print_names(names, ", ");
}

static void print_plain(const cJSON *answer) {
    const char *cell = cJSON_GetStringValue(cJSON_GetObjectItem(answer, "cell"));
    oriel_print_text(cJSON_GetObjectItem(answer, "camera")->valuestring, stdout);
    fputs(", in ", stdout);
    oriel_print_text(cell ? cell : "no cell", stdout);
    fputc('\n', stdout);
    const cJSON *flags = cJSON_GetObjectItem(answer, "flags");
    if (flags->child) {
        fputs("  flags: ", stdout);
        print_names(flags, ", ");
    }
    print_list(answer, "cells", 2);
    print_list(answer, "objects", 2);
    const cJSON *reflections = cJSON_GetObjectItem(answer, "reflections");
    for (const cJSON *entry = reflections->child; entry; entry = entry->next) {
        fputs(cJSON_HasObjectItem(entry, "kinds") ? "  seen through " : "  reflected in ", stdout);
        print_names(cJSON_GetObjectItem(entry, "mirrors"), ", then ");
        print_list(entry, "cells", 4);
        print_list(entry, "objects", 4);
    }
    const cJSON *lights = cJSON_GetObjectItem(answer, "lights");
    for (const cJSON *entry = lights ? lights->child : nullptr; entry; entry = entry->next) {
        fputs("  lit by ", stdout);
        oriel_print_text(cJSON_GetObjectItem(entry, "light")->valuestring, stdout);
        fputc('\n', stdout);
        print_list(entry, "cells", 4);
        print_list(entry, "objects", 4);
        print_list(entry, "casters", 4);
    }
}

static bool answer_cameras(oriel_culling *culling) {
    culling->wants_lights = true;
    for (uint32_t i = 0; i < culling->count && !ferror(stdout); i++) {
        const oriel_result *result = oriel_culling_result(culling, i);
        if (!result) {
            return false;
        }
        cJSON *answer = describe(culling->loaded.level, result, culling->lighting,
                                 oriel_loaded_camera_label(&culling->loaded, culling->first + i));
        if (culling->json) {
            oriel_json_print_line(stdout, answer);
        } else {
            print_plain(answer);
        }
        cJSON_Delete(answer);
    }
    return true;
}

static int run(const oriel_call *call) {
    return oriel_input_cull(call, answer_cameras);
}

const oriel_command oriel_query_command = {
    .name = "query",
    .arguments = "LEVEL",
    .summary = "List what each camera sees",
    .flags = {ORIEL_CULL_FLAGS},
    .examples = "  oriel query house.json\n"
                "  oriel query house.json --camera start --mode frustum\n"
                "  oriel query house.oriel --cameras tour.json --json\n",
    .run = run,
};
