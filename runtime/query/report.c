/* The listener's steps, read back from the beams that a pass left. */
#include "query/beams.h"
#include "query/kernels.h"
#include "query/shadow.h"
#include "query/silhouette.h"
#include "query/steps.h"

/* The portal or mirror that a beam came through, relative to the eye. False for a start. */
static bool entry_plane(const oriel_query *query, const oriel_pass *pass, const oriel_beam *beam,
                        oriel_plane *plane) {
    if (beam->cause == ORIEL_BEAM_ANTIPORTAL) {
        beam = query->beams.items + beam->parent;
    }
    *plane = pass->sight.volume.near_plane;
    if (beam->cause == ORIEL_BEAM_PORTAL) {
        const oriel_file_cell *from = query->level->cells + query->beams.items[beam->parent].cell;
        *plane = oriel_link_plane_from_eye(query->level, from, beam->through - from->links,
                                           &pass->sight);
    }
    return beam->cause != ORIEL_BEAM_START;
}

static uint32_t place_window(float (*points)[3], const oriel_query *query, const oriel_pass *pass,
                             const oriel_beam *beam) {
    const oriel_sight *sight = &pass->sight;
    oriel_window window;
    oriel_beam_window(&window, query, pass, beam);
    oriel_plane surface;
    const bool entered = entry_plane(query, pass, beam, &surface);
    for (uint32_t i = 0; i < window.count; i++) {
        const double *at = window.corners[i].point;
        vec3s point = {{(float)at[0], (float)at[1], (float)at[2]}};
        const vec3s ray = sight->parallel ? oriel_vec3(sight->volume.direction) : point;
        const float step =
            -oriel_plane_side(surface, point) / glms_vec3_dot(oriel_vec3(surface.normal), ray);
        if (isfinite(step) && (entered || step > -1)) {
            point = glms_vec3_muladds(ray, step, point);
        }
        oriel_world_point(query->level, glms_vec3_add(point, sight->eye), points[i]);
    }
    return window.count;
}

static void report_beam(const oriel_query *query, const oriel_pass *pass, uint32_t index) {
    const oriel_level *level = query->level;
    const oriel_beam *beam = query->beams.items + index;
    oriel_plane planes[ORIEL_CONE_PLANES + 2];
    float window[ORIEL_WINDOW_CORNERS][3];
    oriel_beam_step step = {
        .beam = index,
        .parent = beam->parent,
        .view = pass->view,
        .cell = beam->cell == oriel_loose_cell(level) ? ORIEL_NONE : beam->cell,
        .cause = (oriel_beam_cause)beam->cause,
        .element =
            beam->cause == ORIEL_BEAM_PORTAL ? level->links[beam->through].portal : beam->through,
        .split = beam->split,
        .planes = planes,
        .plane_count = beam->plane_count + pass->limit_count,
        .window = (const float (*)[3])window,
        .window_count = place_window(window, query, pass, beam),
    };
    if (beam->cause == ORIEL_BEAM_MIRROR && query->views.items[pass->view].portal != ORIEL_NONE) {
        step.cause = ORIEL_BEAM_TRANSFORM;
        step.element = query->views.items[pass->view].portal;
    }
    for (uint32_t i = 0; i < step.plane_count; i++) {
        const oriel_plane plane = i < beam->plane_count ? query->planes.items[beam->planes + i]
                                                        : pass->limits[i - beam->plane_count];
        planes[i] = oriel_world_plane(level, plane, pass->sight.eye);
    }
    oriel_world_point(level, pass->sight.eye, step.eye);
    oriel_vec3_store(step.direction, glms_vec3_normalize(oriel_vec3(pass->sight.volume.direction)));
    query->listener.beam(query->listener.context, &step);
}

static void report_portals(const oriel_query *query, const oriel_pass *pass, uint32_t index) {
    const oriel_beam *beam = query->beams.items + index;
    const oriel_file_cell *cell = query->level->cells + beam->cell;
    for (uint32_t i = 0; i < cell->link_count; i++) {
        const oriel_file_link *link = oriel_cell_links(query->level, cell) + i;
        oriel_portal_step step = {index, link->portal, link->cell, ORIEL_PORTAL_PASSED};
        if (!(oriel_sight_side(&pass->sight, oriel_link_plane_from_eye(query->level, cell, i,
                                                                       &pass->sight)) < 0)) {
            step.outcome = ORIEL_PORTAL_AVERTED;
        } else if (!query->kernels->reaches(query, pass, beam,
                                            oriel_link_edges(query->level, cell->links + i))) {
            step.outcome = ORIEL_PORTAL_MISSED;
        } else if (!(query->scene->portal_layers[link->portal] & query->camera->layers)) {
            step.outcome = ORIEL_PORTAL_CLOSED;
        }
        query->listener.portal(query->listener.context, &step);
    }
}

static void report_faces(const oriel_query *query, const oriel_pass *pass, uint32_t index) {
    const oriel_beam *beam = query->beams.items + index;
    const oriel_index_array *gates = &query->scene->fixtures[beam->cell].gates;
    const oriel_file_portal *portals = oriel_section(query->level, ORIEL_SECTION_PORTALS);
    for (uint32_t i = 0; i < gates->count && query->camera->options & ORIEL_USE_MIRRORS; i++) {
        const oriel_file_gate *gate = oriel_gate_at(query->level, gates->items[i]);
        if (gate->portal != ORIEL_NONE) {
            const oriel_portal_step step = {
                index, gate->portal,
                portals[gate->portal].cells[!oriel_gate_end(query->level, gates->items[i])],
                oriel_gate_outcome(query, pass, beam, gate)};
            query->listener.portal(query->listener.context, &step);
        }
    }
}

static void report_shadows(const oriel_query *query, const oriel_pass *pass, uint32_t index) {
    const oriel_beam *beam = query->beams.items + index;
    oriel_blocker_choice choice;
    oriel_choose_blockers(&choice, query, pass, beam);
    oriel_window window;
    oriel_beam_window(&window, query, pass, beam);
    for (uint32_t i = 0; i < choice.count; i++) {
        oriel_shadow shadow;
        if (!oriel_cast_shadow(&shadow, query, pass, choice.blockers[i]) ||
            oriel_window_misses(&window, shadow.planes, shadow.side_count)) {
            continue;
        }
        for (uint32_t k = 0; k < shadow.count; k++) {
            shadow.planes[k] = oriel_world_plane(query->level, shadow.planes[k], pass->sight.eye);
        }
        const oriel_shadow_step step = {index, choice.blockers[i]->kind,
                                        choice.blockers[i]->element, shadow.planes, shadow.count};
        query->listener.shadow(query->listener.context, &step);
    }
}

void oriel_report_pass(const oriel_query *query, const oriel_pass *pass) {
    for (uint32_t index = pass->first_beam; index < pass->end_beam; index++) {
        const bool split = query->beams.items[index].split;
        if (query->listener.beam) {
            report_beam(query, pass, index);
        }
        if (query->listener.shadow && split) {
            report_shadows(query, pass, index);
        }
        if (query->listener.portal && !split && !pass->everywhere && !query->by_sets) {
            report_portals(query, pass, index);
            report_faces(query, pass, index);
        }
    }
}
