#include "viewer/hud.h"

#include <inttypes.h>

static const char *place_of(oriel_arena *arena, const oriel_frame *frame) {
    const uint32_t cell = frame->result->cell;
    if (cell == ORIEL_NONE) {
        return "outside every cell";
    }
    return oriel_label(arena, oriel_level_name(frame->stage->level, ORIEL_CELL, cell), ORIEL_CELL,
                       cell);
}

static const char *count_line(oriel_arena *arena, const char *what, uint64_t drawn,
                              uint64_t total) {
    return oriel_arena_format(arena, "\n%-11s %6" PRIu64 " / %" PRIu64, what, drawn, total);
}

void oriel_hud_draw(const oriel_panels *panels, const oriel_frame *frame, oriel_tally tally) {
    oriel_arena arena = {0};
    const oriel_stage *stage = frame->stage;
    const char *text = oriel_arena_format(
        &arena, "%s%s%s%s%s\n%-11s %6" PRIu32, place_of(&arena, frame),
        frame->cull ? "" : " (not culled)",
        count_line(&arena, "cells", tally.cells, stage->model->cells.count),
        count_line(&arena, "objects", tally.objects, stage->model->objects.count),
        count_line(&arena, "triangles", tally.triangles, stage->scenery.mesh.indices.count / 3),
        "reflections", frame->result->view_count - 1);
    oriel_panels_draw(panels, ORIEL_TOP_LEFT, text);
    oriel_arena_clear(&arena);
}
