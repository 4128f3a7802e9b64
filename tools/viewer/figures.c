#include "viewer/figures.h"

#include "audit/flags.h"
#include "audit/ray.h"
#include "viewer/batch.h"

#include <inttypes.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

constexpr int COLUMNS = 36;
constexpr int DRAWN_COLUMN = 9;
constexpr int NUMBER_WIDTH = 9;
constexpr int GRAPH_LINES = 2;

/* In seconds: a frame at 60 Hz. The graph is at least this tall. */
constexpr double SMOOTH_FRAME = 1.0 / 60;

/* What is drawn in the direct view, what the frustum alone would draw, and all that there is. */
enum { DRAWN, FRUSTUM, TOTAL, SCOPE_COUNT };

typedef struct census {
    oriel_frame *frame;
    oriel_batch batches[TOTAL];
} census;

static uint64_t count_kind(const census *all, int scope, oriel_kind kind) {
    return scope == TOTAL ? oriel_level_count(all->frame->stage->level, kind)
                          : all->batches[scope].elements[kind].count;
}

static bool in_view(const oriel_camera *camera, oriel_bounds box) {
    const oriel_point eye = oriel_xyz(camera->eye[0], camera->eye[1], camera->eye[2]);
    const oriel_point middle = oriel_subtract(oriel_bounds_center(box), eye);
    const oriel_point size = oriel_subtract(box.max, box.min);
    bool inside = true;
    for (int side = 0; side <= 4; side++) {
        const oriel_halfspace plane =
            oriel_halfspace_of(side < 4 ? camera->volume.sides[side] : camera->volume.far_plane);
        const oriel_point lean =
            oriel_xyz(fabs(plane.normal.x), fabs(plane.normal.y), fabs(plane.normal.z));
        inside &= oriel_side(plane, middle) <= oriel_dot(lean, size) / 2;
    }
    return inside;
}

static uint64_t count_portals(const census *all, int scope, oriel_kind kind) {
    const oriel_level *level = all->frame->stage->level;
    const oriel_camera camera = oriel_model_runtime_camera(all->frame->camera);
    uint64_t count = 0;
    for (uint32_t i = 0; i < oriel_level_count(level, kind); i++) {
        if (scope == DRAWN) {
            count += all->frame->trace.portals[i] == ORIEL_STATE_SEEN;
        } else {
            count += scope == TOTAL || in_view(&camera, oriel_element_bounds(level, kind, i));
        }
    }
    return count;
}

static uint64_t count_indices(const oriel_run *runs, oriel_indices chosen) {
    uint64_t count = 0;
    for (uint32_t i = 0; i < chosen.count; i++) {
        count += runs[chosen.items[i]].count;
    }
    return count;
}

/* Of every kind up to `last`. */
static uint64_t count_triangles(const census *all, int scope, oriel_kind last) {
    const oriel_scenery *scenery = &all->frame->stage->scenery;
    if (scope == TOTAL) {
        return scenery->mesh.indices.count / 3;
    }
    const oriel_batch *batch = &all->batches[scope];
    uint64_t indices = count_indices(scenery->glazing, batch->elements[ORIEL_OBJECT]);
    for (oriel_kind kind = 0; kind <= last; kind++) {
        indices += count_indices(scenery->runs[kind], batch->elements[kind]);
    }
    for (uint32_t i = 0; i < batch->excerpts.count; i++) {
        const oriel_excerpt *excerpt = &batch->excerpts.items[i];
        indices -= scenery->runs[ORIEL_OBJECT][excerpt->object].count -
                   count_indices(scenery->triangles[excerpt->object], excerpt->triangles);
    }
    return indices / 3;
}

static uint64_t count_lights(const census *all, int scope, oriel_kind kind) {
    const oriel_stage *stage = all->frame->stage;
    if (scope == TOTAL) {
        return oriel_level_count(stage->level, kind);
    }
    return (scope == DRAWN ? all->frame->lighting : oriel_cull_lights(stage->frustum_query))
        ->light_count;
}

static const struct {
    const char *name;
    uint64_t (*count)(const census *all, int scope, oriel_kind kind);
    oriel_kind kind;
} TALLIES[] = {
    {"cells", count_kind, ORIEL_CELL},     {"portals", count_portals, ORIEL_PORTAL},
    {"objects", count_kind, ORIEL_OBJECT}, {"triangles", count_triangles, ORIEL_OBJECT},
    {"lights", count_lights, ORIEL_LIGHT},
};

/* Each is a uint32_t of the result. */
static const struct {
    const char *name;
    size_t offset;
} COUNTERS[] = {
    {"views", offsetof(oriel_result, view_count)},
    {"beams", offsetof(oriel_result, counters.beams)},
    {"portals tested", offsetof(oriel_result, counters.portals_tested)},
    {"antiportals used", offsetof(oriel_result, counters.antiportals_used)},
    {"culled by fine bounds", offsetof(oriel_result, counters.fine_culled)},
    {"culled as detail", offsetof(oriel_result, counters.detail_culled)},
    {"clusters listed", offsetof(oriel_result, counters.clusters)},
    {"clusters culled", offsetof(oriel_result, counters.clusters_culled)},
};

static void write_place(oriel_panel *panel, oriel_frame *frame) {
    const oriel_result *result = frame->result;
    const char *name = oriel_level_name(frame->stage->level, ORIEL_CELL, result->cell);
    oriel_panel_write(panel, 0, ORIEL_INK_BEAM, "%s%s",
                      result->cell == ORIEL_NONE
                          ? "in no cell"
                          : oriel_label(&frame->arena, name, ORIEL_CELL, result->cell),
                      frame->settings.modes & ORIEL_VIEWER_FREEZE ? " (frozen)" : "");
    if (result->status != ORIEL_OK) {
        oriel_panel_next(panel, 0);
        oriel_panel_write(panel, 0, ORIEL_INK_CLOSED, "%s", oriel_status_text(result->status));
    }
    for (size_t i = 0; i < ORIEL_FLAG_NAME_COUNT; i++) {
        if (result->flags & oriel_flag_names[i].bit) {
            oriel_panel_next(panel, 0);
            oriel_panel_write(panel, 0, ORIEL_INK_HIDDEN, "flag: %s", oriel_flag_names[i].name);
        }
    }
}

static void write_tallies(oriel_panel *panel, oriel_frame *frame) {
    static const char *const headings[] = {"drawn", "frustum", "total"};
    static const uint32_t inks[] = {ORIEL_INK_SEEN, ORIEL_INK_GHOST, ORIEL_INK_UNREACHED};
    const oriel_view *views[] = {oriel_frame_list(frame, frame->result->views), frame->frustum};
    census all = {.frame = frame};
    for (int scope = 0; scope < SCOPE_COUNT; scope++) {
        oriel_panel_write(panel, DRAWN_COLUMN + scope * NUMBER_WIDTH, inks[scope], "%*s",
                          NUMBER_WIDTH, headings[scope]);
        if (scope != TOTAL) {
            all.batches[scope] = oriel_batch_gather(&frame->arena, frame->stage, views[scope],
                                                    frame->camera->layers);
        }
    }
    for (size_t row = 0; row < COUNT(TALLIES); row++) {
        uint64_t counts[SCOPE_COUNT];
        oriel_panel_next(panel, 0);
        oriel_panel_write(panel, 0, ORIEL_INK_QUIET, "%s", TALLIES[row].name);
        for (int scope = 0; scope < SCOPE_COUNT; scope++) {
            counts[scope] = TALLIES[row].count(&all, scope, TALLIES[row].kind);
            oriel_panel_write(panel, DRAWN_COLUMN + scope * NUMBER_WIDTH, ORIEL_INK_TEXT,
                              "%*" PRIu64, NUMBER_WIDTH, counts[scope]);
        }
        oriel_panel_next(panel, -0.65);
        for (int scope = TOTAL; scope >= DRAWN; scope--) {
            const double share = (double)counts[scope] / fmax((double)counts[TOTAL], 1);
            oriel_panel_bar(panel, 0, COLUMNS * share, 0.1, inks[scope]);
        }
        oriel_panel_next(panel, 0);
    }
}

static void write_figure(oriel_panel *panel, const char *name, double value, int decimals) {
    oriel_panel_write(panel, 0, ORIEL_INK_QUIET, "%s", name);
    oriel_panel_write(panel, COLUMNS - NUMBER_WIDTH, ORIEL_INK_TEXT, "%*.*f", NUMBER_WIDTH,
                      decimals, value);
    oriel_panel_next(panel, 0);
}

static void write_history(oriel_panel *panel, const oriel_history *history) {
    write_figure(panel, "frame, ms",
                 1e3 * history->seconds[(history->count - 1) % ORIEL_HISTORY_LENGTH], 1);
    double longest = SMOOTH_FRAME;
    for (int i = 0; i < ORIEL_HISTORY_LENGTH; i++) {
        longest = fmax(longest, history->seconds[i]);
    }
    oriel_panel_next(panel, GRAPH_LINES - 0.6);
    const double width = (double)COLUMNS / ORIEL_HISTORY_LENGTH;
    oriel_panel_bar(panel, 0, COLUMNS, GRAPH_LINES, ORIEL_INK_UNSEEN);
    for (uint32_t i = 0; i < ORIEL_HISTORY_LENGTH; i++) {
        const double seconds = history->seconds[(history->count + i) % ORIEL_HISTORY_LENGTH];
        oriel_panel_bar(panel, i * width, width * 0.7, GRAPH_LINES * seconds / longest,
                        seconds > SMOOTH_FRAME ? ORIEL_INK_HIDDEN : ORIEL_INK_SEEN);
    }
}

static void write_techniques(oriel_panel *panel, oriel_settings settings) {
    int column = 0;
    for (const oriel_switch *which = oriel_switches; which->name; which++) {
        const int width = (int)(strlen(which->key) + 1 + strlen(which->name));
        if (which->technique) {
            if (column + width > COLUMNS) {
                oriel_panel_next(panel, 0);
                column = 0;
            }
            const bool on = oriel_switch_is_on(which, settings);
            oriel_panel_write(panel, column, on ? ORIEL_INK_SEEN : ORIEL_INK_UNREACHED, "%s %s",
                              which->key, which->name);
            column += width + 2;
        }
    }
}

void oriel_figures_draw(oriel_panels *panels, oriel_frame *frame, const oriel_history *history) {
    oriel_panel panel = oriel_panel_begin(panels, COLUMNS + 1);
    write_place(&panel, frame);
    oriel_panel_next(&panel, 0.2);
    write_tallies(&panel, frame);
    oriel_panel_next(&panel, 0.5);
    for (size_t i = 0; i < COUNT(COUNTERS); i++) {
        uint32_t value = 0;
        memcpy(&value, (const char *)frame->result + COUNTERS[i].offset, sizeof value);
        write_figure(&panel, COUNTERS[i].name, value, 0);
    }
    write_figure(&panel, "query, µs", 1e6 * frame->query_seconds, 2);
    if (history->count) {
        write_history(&panel, history);
    }
    oriel_panel_next(&panel, 0.5);
    write_techniques(&panel, frame->settings);
    oriel_panel_show(&panel, 0, 0);
}
