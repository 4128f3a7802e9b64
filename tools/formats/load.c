#include "formats/load.h"

#include "formats/file.h"
#include "formats/json/read.h"
#include "formats/json/write.h"
#include "formats/mesh/scene.h"
#include "formats/path.h"
#include "formats/proc.h"
#include "formats/quake/quake.h"
#include "partition/partition.h"

#include <string.h>

typedef bool model_reader(oriel_model *model, const oriel_source *source,
                          oriel_diagnostics *diagnostics);

/* Any other file that is not compiled is taken for JSON, so that pipes need no name. */
static const struct {
    const char *extension;
    model_reader *read;
} importers[] = {
    {".proc", oriel_proc_read},       {".bsp", oriel_quake_read},
    {".prt", oriel_quake_read},       {".obj", oriel_mesh_read_level},
    {".gltf", oriel_mesh_read_level}, {".glb", oriel_mesh_read_level},
};

static model_reader *choose_reader(const char *path) {
    for (size_t i = 0; i < sizeof importers / sizeof *importers; i++) {
        if (oriel_path_has_extension(path, importers[i].extension)) {
            return importers[i].read;
        }
    }
    return oriel_json_read;
}

bool oriel_read_model(oriel_model *model, const char *path, oriel_diagnostics *diagnostics) {
    const uint32_t errors_before = diagnostics->error_count;
    const oriel_source *source = oriel_file_read(model->arena, path, diagnostics);
    return source && choose_reader(path)(model, source, diagnostics) &&
           diagnostics->error_count == errors_before;
}

/* False if the runtime refuses the bytes, for the reason in `error`. */
static bool open_level(oriel_loaded *loaded, oriel_compiled compiled, oriel_error *error) {
    loaded->level = oriel_level_open(compiled.bytes, compiled.size, nullptr, error);
    if (loaded->level) {
        loaded->compiled = compiled;
    }
    return loaded->level != nullptr;
}

static void report_refusal(oriel_loaded *loaded, oriel_source *source, oriel_error error) {
    source->text = nullptr;
    oriel_diagnostic problem = {ORIEL_ERROR, "bad-compiled-file", .place = {source, 0},
                                .fix = "build it again from its source"};
    if (error.status == ORIEL_NEWER_VERSION) {
        problem.id = "newer-version";
    }
    oriel_report(&loaded->diagnostics, problem, "cannot open the compiled level: %s", error.text);
}

/* An engine that calls the compiler itself may keep anything in the notes: that is no error. */
static void read_kept_cameras(oriel_loaded *loaded, const char *path) {
    const char *notes = oriel_level_describe(loaded->level).notes;
    const oriel_source source = {path, notes, strlen(notes)};
    oriel_diagnostics ignored = {.arena = &loaded->arena};
    oriel_model_cameras cameras = {};
    if (oriel_json_read_cameras(&loaded->arena, &cameras, loaded->level, &source, &ignored)) {
        loaded->cameras = cameras;
    }
}

static void load_compiled(oriel_loaded *loaded, oriel_source *source,
                          const oriel_compile_options *options) {
    source->text = nullptr;
    if (options && options->pvs && !oriel_level_has_sets(loaded->level) &&
        oriel_level_count(loaded->level, ORIEL_CELL) > 0) {
        oriel_report(&loaded->diagnostics,
                     (oriel_diagnostic){ORIEL_ERROR, "no-sets", .place = {source, 0},
                                        .fix = "build it again from its source, with --pvs"},
                     "the compiled level has no precomputed sets");
    }
    read_kept_cameras(loaded, source->path);
    for (uint32_t i = 0; i < loaded->cameras.count; i++) {
        loaded->cameras.items[i].element.place = (oriel_place){source, 0};
    }
}

static void load_source(oriel_loaded *loaded, oriel_source *source,
                        const oriel_compile_options *given) {
    oriel_model *model = loaded->model = oriel_model_create(&loaded->arena);
    if (!choose_reader(source->path)(model, source, &loaded->diagnostics)) {
        return;
    }
    if (oriel_mesh_is_named(source->path) && model->cells.count == 0) {
        oriel_partition(model, nullptr, &loaded->diagnostics);
    }
    oriel_compile_options options = given ? *given : (oriel_compile_options){};
    loaded->cameras = model->cameras;
    if (model->cameras.count > 0 && loaded->diagnostics.error_count == 0) {
        options.notes = oriel_json_write_cameras(model);
    }
    const oriel_compiled compiled =
        oriel_compile(&loaded->arena, model, &options, &loaded->diagnostics);
    oriel_error error;
    if (loaded->diagnostics.error_count == 0 && !open_level(loaded, compiled, &error)) {
        report_refusal(loaded, source, error);
    }
}

bool oriel_load(oriel_loaded *loaded, const char *path, const oriel_compile_options *options) {
    *loaded = (oriel_loaded){.diagnostics.arena = &loaded->arena};
    oriel_source *source = oriel_file_read(&loaded->arena, path, &loaded->diagnostics);
    if (!source) {
        return false;
    }
    /* The runtime knows its files by their first bytes. */
    oriel_error error;
    if (open_level(loaded, (oriel_compiled){source->text, source->size}, &error)) {
        load_compiled(loaded, source, options);
    } else if (error.status != ORIEL_NOT_A_LEVEL || oriel_path_has_extension(path, ".oriel")) {
        report_refusal(loaded, source, error);
    } else {
        load_source(loaded, source, options);
    }
    return loaded->diagnostics.error_count == 0;
}

bool oriel_load_cameras(oriel_loaded *loaded, const char *path) {
    const oriel_source *source = oriel_file_read(&loaded->arena, path, &loaded->diagnostics);
    loaded->cameras = (oriel_model_cameras){};
    return source && oriel_json_read_cameras(&loaded->arena, &loaded->cameras, loaded->level,
                                             source, &loaded->diagnostics);
}

const char *oriel_loaded_camera_label(oriel_loaded *loaded, uint32_t camera) {
    const char *name = loaded->cameras.items[camera].element.name;
    return name ? name : oriel_arena_format(&loaded->arena, "cameras[%u]", camera);
}

void oriel_unload(oriel_loaded *loaded) {
    oriel_level_close(loaded->level);
    oriel_arena_clear(&loaded->arena);
    *loaded = (oriel_loaded){};
}
