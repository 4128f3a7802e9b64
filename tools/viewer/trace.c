#include "viewer/trace.h"

#include "audit/elements.h"
#include "audit/ray.h"

static oriel_wedge keep_planes(oriel_arena *arena, const oriel_plane *planes, uint32_t count) {
    oriel_halfspace *kept = ORIEL_NEW(arena, oriel_halfspace, count);
    for (uint32_t i = 0; i < count; i++) {
        kept[i] = oriel_halfspace_of(planes[i]);
    }
    return (oriel_wedge){kept, count};
}

static oriel_halfspace entry_of(const oriel_trace *trace, const oriel_beam_step *step,
                                oriel_polygon window) {
    if (step->cause == ORIEL_BEAM_ANTIPORTAL) {
        return trace->beams.items[step->parent].entry;
    }
    if (step->cause == ORIEL_BEAM_START || window.count < 3) {
        return (oriel_halfspace){};
    }
    const oriel_halfspace plane = oriel_polygon_plane(window);
    const oriel_point direction = oriel_point_of(step->direction);
    const double back = oriel_length(direction) > 0 ? -oriel_dot(plane.normal, direction)
                                                    : oriel_side(plane, oriel_point_of(step->eye));
    return back > 0 ? plane : oriel_halfspace_flip(plane);
}

static void hear_beam(void *context, const oriel_beam_step *step) {
    oriel_trace *trace = context;
    oriel_point *corners = ORIEL_NEW(trace->arena, oriel_point, step->window_count);
    for (uint32_t i = 0; i < step->window_count; i++) {
        corners[i] = oriel_point_of(step->window[i]);
    }
    const oriel_polygon window = {corners, step->window_count};
    const oriel_traced_beam beam = {step->view,
                                    step->cell,
                                    step->cause,
                                    step->split,
                                    oriel_point_of(step->eye),
                                    entry_of(trace, step, window),
                                    keep_planes(trace->arena, step->planes, step->plane_count),
                                    window};
    *ORIEL_PUSH(trace->arena, trace->beams) = beam;
}

static void hear_portal(void *context, const oriel_portal_step *step) {
    static const oriel_portal_state states[] = {[ORIEL_PORTAL_PASSED] = ORIEL_STATE_SEEN,
                                                [ORIEL_PORTAL_CLOSED] = ORIEL_STATE_CLOSED,
                                                [ORIEL_PORTAL_MISSED] = ORIEL_STATE_HIDDEN,
                                                [ORIEL_PORTAL_AVERTED] = ORIEL_STATE_HIDDEN};
    oriel_trace *trace = context;
    if (states[step->outcome] > trace->portals[step->portal]) {
        trace->portals[step->portal] = states[step->outcome];
    }
}

static void hear_shadow(void *context, const oriel_shadow_step *step) {
    oriel_trace *trace = context;
    const oriel_wedge wedge = keep_planes(trace->arena, step->planes, step->plane_count);
    *ORIEL_PUSH(trace->arena, trace->shadows) = (oriel_traced_shadow){step->beam, wedge};
}

static void hear_object(void *context, uint32_t beam, uint32_t object) {
    oriel_trace *trace = context;
    trace->loose[object] |=
        beam >= trace->beams.count || trace->beams.items[beam].cell == ORIEL_NONE;
}

const oriel_result *oriel_trace_cull(oriel_trace *trace, oriel_arena *arena,
                                     const oriel_level *level, oriel_query *query,
                                     const oriel_camera *camera) {
    *trace = (oriel_trace){
        .arena = arena,
        .portals = ORIEL_NEW(arena, oriel_portal_state, oriel_level_count(level, ORIEL_PORTAL)),
        .loose = ORIEL_NEW(arena, bool, oriel_level_count(level, ORIEL_OBJECT))};
    oriel_query_listen(query, &(oriel_listener){.beam = hear_beam,
                                                .portal = hear_portal,
                                                .shadow = hear_shadow,
                                                .object = hear_object,
                                                .context = trace});
    const oriel_result *result = oriel_cull(query, camera);
    oriel_query_listen(query, nullptr);
    return result;
}
