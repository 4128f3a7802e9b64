#include "compiler/stages.h"

/* Its cells then end where the triangles are, and one that has no portal is truly sealed. */
static bool is_cut_by_a_tool(const oriel_model *model) {
    for (uint32_t i = 0; i < model->portals.count; i++) {
        if (model->portals.items[i].flush) {
            return true;
        }
    }
    return false;
}

oriel_compiled oriel_compile(oriel_arena *arena, const oriel_model *model,
                             const oriel_compile_options *options, oriel_diagnostics *diagnostics) {
    oriel_draft draft = {.arena = arena,
                         .model = model,
                         .diagnostics = diagnostics,
                         .failed = diagnostics->error_count > 0};
    oriel_measure_level(&draft);
    if (!oriel_build_cells(&draft)) {
        return (oriel_compiled){};
    }
    oriel_link_portals(&draft);
    oriel_place_mirrors(&draft);
    oriel_place_bends(&draft);
    oriel_build_antiportals(&draft);
    oriel_mark_concave_cells(&draft);
    oriel_mark_lone_parts(&draft);
    oriel_build_space(&draft);
    oriel_file_objects(&draft);
    oriel_warn_of_overlaps(&draft);
    oriel_warn_of_twins(&draft);
    if (!is_cut_by_a_tool(model)) {
        oriel_warn_of_islands(&draft);
        oriel_suggest_wall(&draft);
    }
    if (!draft.failed && options && options->pvs) {
        oriel_compute_sets(&draft, options->pvs_work);
    }
    if (draft.failed) {
        return (oriel_compiled){};
    }
    return oriel_write_level(&draft, options ? options->notes : nullptr);
}
