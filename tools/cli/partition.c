#include "partition/partition.h"
#include "cli/command.h"
#include "formats/load.h"
#include "formats/path.h"
#include "formats/save.h"

#include <oriel/query.h>

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

enum { OUTPUT, SEE_THROUGH, PIECE, WHOLE, DROP_PORTALS, TOLERANCE };

static bool match_materials(oriel_model *model, const char *pattern) {
    bool any = false;
    for (uint32_t i = 0; i < model->materials.count; i++) {
        oriel_material *material = &model->materials.items[i];
        if (material->name &&
            (strcmp(pattern, material->name) == 0 || fnmatch(pattern, material->name, 0) == 0)) {
            material->see_through = any = true;
        }
    }
    return any;
}

/* A name that matches nothing is an error: a slip would leave a window blocking. */
static bool mark_see_through(oriel_model *model, const char *names,
                             oriel_diagnostics *diagnostics) {
    if (!names || match_materials(model, names)) {
        return true;
    }
    bool all = true;
    char *rest = nullptr;
    for (char *name = strtok_r(oriel_arena_string(model->arena, names), ",", &rest); name;
         name = strtok_r(nullptr, ",", &rest)) {
        if (!match_materials(model, name + strspn(name, " "))) {
            oriel_report(diagnostics,
                         (oriel_diagnostic){ORIEL_ERROR, "unknown-material", .place = model->place,
                                            .fix = "run without --see-through to list them"},
                         "no material matches \"%s\"", name);
            all = false;
        }
    }
    return all;
}

static void print_materials(const oriel_model *model, const uint32_t *blocking, bool see_through) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < model->materials.count; i++) {
        const oriel_material *material = &model->materials.items[i];
        if (see_through ? material->see_through : blocking[i] > 0) {
            const char *heading = see_through ? "See-through: " : "Blocking:    ";
            fputs(count++ ? ", " : heading, stdout);
            oriel_print_text(material->name ? material->name : "(unnamed)", stdout);
        }
    }
    if (count > 0) {
        putchar('\n');
    }
}

static uint64_t count_drawn(const oriel_model *model, oriel_query *query, oriel_camera camera,
                            oriel_mode mode) {
    camera.mode = mode;
    const oriel_view *view = oriel_cull(query, &camera)->views;
    uint64_t triangles = 0;
    for (uint32_t i = 0; i < view->object_count; i++) {
        const oriel_shape *shape = &model->objects.items[view->objects[i]].element.shape;
        triangles += shape->kind == ORIEL_SHAPE_MESH ? shape->count : 0;
    }
    return triangles;
}

static void print_culling(const oriel_model *model, oriel_compiled compiled,
                          oriel_model_cameras views) {
    oriel_level *level = oriel_level_open(compiled.bytes, compiled.size, nullptr, nullptr);
    oriel_scene *scene = level ? oriel_scene_create(level) : nullptr;
    oriel_query *query = scene ? oriel_query_create(scene) : nullptr;
    double drawn = 0;
    double in_frustum = 0;
    for (uint32_t i = 0; query && i < views.count; i++) {
        const oriel_camera camera = oriel_model_runtime_camera(&views.items[i]);
        drawn += (double)count_drawn(model, query, camera, ORIEL_MODE_PORTALS);
        in_frustum += (double)count_drawn(model, query, camera, ORIEL_MODE_FRUSTUM);
    }
    if (in_frustum > 0) {
        printf(
            "Culling:     draws %.1f%% of what the frustum would, %.0f triangles a view, over %u "
            "views\n",
            100 * drawn / in_frustum, drawn / views.count, views.count);
    }
    oriel_query_destroy(query);
    oriel_scene_destroy(scene);
    oriel_level_close(level);
}

static void print_summary(const oriel_model *model, oriel_compiled compiled,
                          const oriel_partition_summary *summary) {
    printf("Cells:       %u, with the exterior\n", model->cells.count);
    printf("Portals:     %u, of which %u kept\n", model->portals.count, summary->kept_portals);
    printf("Objects:     %u, with %u triangles\n", model->objects.count, model->triangles.count);
    printf("Tolerance:   gaps under %.2g may count as shut\n", summary->tolerance);
    print_culling(model, compiled, summary->views);
    print_materials(model, summary->blocking, false);
    print_materials(model, summary->blocking, true);
}

static bool partition(const oriel_call *call, const oriel_partition_options *options,
                      oriel_model *model, oriel_diagnostics *diagnostics) {
    if (!oriel_read_model(model, call->input, diagnostics) ||
        !mark_see_through(model, call->values[SEE_THROUGH], diagnostics)) {
        return false;
    }
    if (model->triangles.count == 0) {
        oriel_report(diagnostics,
                     (oriel_diagnostic){ORIEL_ERROR, "nothing-to-partition", .place = model->place,
                                        .fix = "give a mesh, or a level with mesh objects"},
                     "there are no triangles to make cells from");
        return false;
    }
    const oriel_partition_summary summary = oriel_partition(model, options, diagnostics);
    const oriel_compiled compiled = oriel_compile(model->arena, model, nullptr, diagnostics);
    if (!compiled.bytes || !oriel_save(model, call->values[OUTPUT], call->input, diagnostics)) {
        return false;
    }
    print_summary(model, compiled, &summary);
    return true;
}

static int run(const oriel_call *call) {
    const char *output = call->values[OUTPUT];
    if (!output || !output[0]) {
        return oriel_wrong_call(call->command, "say where to write, with -o LEVEL.json");
    }
    if (call->values[PIECE] && call->values[WHOLE]) {
        return oriel_wrong_call(call->command, "give either --piece or --whole");
    }
    /* No designer placed a Quake level's portals. */
    const bool drop = call->values[DROP_PORTALS] || oriel_path_has_extension(call->input, ".bsp");
    oriel_partition_options options = {.piece_triangles = call->values[WHOLE] ? UINT32_MAX : 0,
                                       .drop_portals = drop};
    if (!oriel_call_whole(call, PIECE, 1, UINT32_MAX, &options.piece_triangles) ||
        !oriel_call_length(call, TOLERANCE, &options.tolerance)) {
        return ORIEL_EXIT_WRONG_CALL;
    }
    oriel_arena arena = {};
    oriel_diagnostics diagnostics = {.arena = &arena};
    const bool done = partition(call, &options, oriel_model_create(&arena), &diagnostics);
    oriel_diagnostics_print(&diagnostics, stderr);
    oriel_arena_clear(&arena);
    return done ? ORIEL_EXIT_OK : ORIEL_EXIT_FAILED;
}

const oriel_command oriel_partition_command = {
    .name = "partition",
    .arguments = "MESH -o LEVEL.json",
    .summary = "Make cells and portals from bare triangles",
    .flags = {{"output", "FILE", "Where to write; the triangles go beside it", 'o'},
              {"see-through", "NAMES", "Materials that block nothing, with commas; * is any text",
               0},
              {"piece", "N", "The most triangles in one object; default: 16", 0},
              {"whole", nullptr, "Leave each object in one piece", 0},
              {"drop-portals", nullptr, "Keep none of the portals that the input has", 0},
              {"tolerance", "LENGTH",
               "Narrower gaps may count as shut; default: from the precision", 0}},
    .examples = "  oriel partition house.obj -o house.json\n"
                "  oriel partition house.glb -o house.json --see-through 'glass*,fence'\n"
                "  oriel partition arena.proc -o arena.json --drop-portals\n",
    .run = run,
};
