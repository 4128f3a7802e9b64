#include "audit/expect.h"

#include "audit/phrases.h"

enum { DIRECT = 1 << 0, REFLECTED = 1 << 1 };

/* What one list of an expectation says of its objects. */
typedef struct statement {
    oriel_indices objects;
    uint8_t views;
    bool listed;
    const char *id;
    const char *complaint;
} statement;

static const char *const culled_fix = "look for a missing, shut or too small portal on the way";
static const char *const listed_fix = "look for a portal that is too large, or change \"expect\"";

/* For each object, the kinds of view that list it. */
static const uint8_t *mark_objects(oriel_arena *arena, const oriel_level *level,
                                   const oriel_result *result) {
    uint8_t *marks = ORIEL_NEW(arena, uint8_t, oriel_level_count(level, ORIEL_OBJECT));
    for (uint32_t view = 0; view < result->view_count; view++) {
        for (uint32_t i = 0; i < result->views[view].object_count; i++) {
            marks[result->views[view].objects[i]] |= view == 0 ? DIRECT : REFLECTED;
        }
    }
    return marks;
}

bool oriel_expects_anything(const oriel_expectation *expect) {
    return expect->visible.count || expect->hidden.count || expect->reflected.count ||
           expect->not_reflected.count || expect->reflections != ORIEL_NONE;
}

bool oriel_expect_check(const oriel_level *level, const oriel_model_camera *camera,
                        const char *label, const oriel_result *result,
                        oriel_diagnostics *diagnostics) {
    const oriel_expectation *expect = &camera->expect;
    const statement statements[] = {
        {expect->visible, DIRECT, true, "expected-visible", "does not see"},
        {expect->hidden, DIRECT, false, "expected-hidden", "sees"},
        {expect->reflected, REFLECTED, true, "expected-reflected", "sees no reflection of"},
        {expect->not_reflected, REFLECTED, false, "expected-not-reflected", "sees a reflection of"},
    };
    const uint32_t errors_before = diagnostics->error_count;
    oriel_diagnostic problem = {ORIEL_ERROR, .element = label, .place = camera->element.place};
    oriel_arena scratch = {.on_failure = diagnostics->arena->on_failure};
    const uint8_t *marks = mark_objects(&scratch, level, result);
    for (size_t s = 0; s < sizeof statements / sizeof *statements; s++) {
        const statement *stated = &statements[s];
        problem.id = stated->id;
        problem.fix = stated->listed ? culled_fix : listed_fix;
        for (uint32_t i = 0; i < stated->objects.count; i++) {
            const uint32_t object = stated->objects.items[i];
            if (((marks[object] & stated->views) != 0) != stated->listed) {
                oriel_report(diagnostics, problem, "camera \"%s\" %s \"%s\"", label,
                             stated->complaint,
                             oriel_phrase_label(&scratch, level, ORIEL_OBJECT, object));
            }
        }
    }
    oriel_arena_clear(&scratch);
    if (expect->reflections != ORIEL_NONE && expect->reflections != result->view_count - 1) {
        problem.id = "expected-reflections";
        problem.fix = "check which way the mirrors face, and \"mirror_depth\"";
        oriel_report(diagnostics, problem, "camera \"%s\" sees %u reflections, not %u", label,
                     result->view_count - 1, expect->reflections);
    }
    return diagnostics->error_count == errors_before;
}
