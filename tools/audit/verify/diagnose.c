/* From a ray that shows something culled, to the mistake in the level. */
#include "audit/elements.h"
#include "audit/verify/inspection.h"

/* In slacks: a surface on the boundary between two cells is in the nearer one. */
constexpr int SHORT_OF_SURFACE = 4;

constexpr int PORTAL_PROBES = 64;
constexpr int GAP_PROBES = 16;

/* The shares of a portal that lie in a wall, past which it is taken to have slipped from an opening
 * that it still overlaps, or from one that it does not. */
constexpr double PARTLY_WALLED_UP = 0.1;
constexpr double WHOLLY_WALLED_UP = 0.9;

typedef enum outcome { SOUND, EXCUSED, FAULTY } outcome;

static outcome convict(oriel_evidence *evidence, const oriel_ray *ray, double distance,
                       oriel_fault_kind fault, uint32_t subject) {
    evidence->fault = fault;
    evidence->subjects[0] = subject;
    evidence->point = oriel_ray_at(ray, distance);
    evidence->direction = ray->direction;
    evidence->distance += distance;
    return FAULTY;
}

/* An object with no mesh stands for one that the engine has, which may well fill the antiportal. */
static bool may_be_filled(const oriel_site *site, const oriel_ray *ray, double distance) {
    oriel_ray inside = *ray;
    inside.origin = oriel_ray_at(ray, distance - site->thickness);
    inside.near_distance = 0;
    oriel_hits around;
    oriel_surfaces_passed(site->surfaces, &inside, 2 * site->thickness, &around);
    for (uint32_t i = 0; i < around.count; i++) {
        if (around.items[i].kind == ORIEL_SURFACE_BOX ||
            around.items[i].kind == ORIEL_SURFACE_FACE) {
            return true;
        }
    }
    return false;
}

static outcome meet_antiportals(const oriel_site *site, const oriel_ray *ray, double length,
                                oriel_evidence *evidence) {
    uint32_t first = ORIEL_NONE;
    for (uint32_t i = 0; i < site->model->antiportals.count; i++) {
        const double distance = oriel_ray_first_crossing(ray, site->antiportals[i]);
        if (distance > 0 && distance < length) {
            length = distance;
            first = i;
        }
    }
    if (first == ORIEL_NONE) {
        return SOUND;
    }
    return may_be_filled(site, ray, length)
               ? EXCUSED
               : convict(evidence, ray, length, ORIEL_FAULT_LARGE_ANTIPORTAL, first);
}

/* `culled`: the flight ends on something culled, and not in nothing or on a back. */
static outcome judge_leg(const oriel_site *site, const oriel_ray *ray, double length, bool culled,
                         oriel_evidence *evidence) {
    const uint32_t start = oriel_site_cell_at(site, ray->origin, ORIEL_NONE);
    if (start == ORIEL_NONE) {
        return EXCUSED;
    }
    const oriel_passage passage = oriel_site_pass(site, ray, start, length);
    evidence->cell = passage.course.cell;
    evidence->beyond_cell = passage.left < HUGE_VAL;
    if (passage.course.one_way != ORIEL_NONE) {
        return EXCUSED;
    }
    if (passage.leaky != ORIEL_NONE) {
        return convict(evidence, ray, passage.leaked, ORIEL_FAULT_LEAK, passage.leaky);
    }
    const outcome blocked = culled ? meet_antiportals(site, ray, length, evidence) : SOUND;
    if (blocked != SOUND || !culled || passage.other == ORIEL_NONE) {
        return blocked;
    }
    const bool ordered = evidence->cell < passage.other;
    evidence->subjects[1] = ordered ? passage.other : evidence->cell;
    return convict(evidence, ray, passage.left, ORIEL_FAULT_MISSING_PORTAL,
                   ordered ? evidence->cell : passage.other);
}

static outcome judge_hit(const oriel_site *site, const oriel_ray *ray, const oriel_hit *hit,
                         oriel_evidence *evidence) {
    if (hit->back) {
        return convict(evidence, ray, hit->distance, ORIEL_FAULT_BACK_FACE, hit->element);
    }
    if (hit->kind != ORIEL_SURFACE_MIRROR &&
        !oriel_indices_hold(site->atlas.homes[hit->element], evidence->cell)) {
        return convict(evidence, ray, hit->distance, ORIEL_FAULT_MISFILED_OBJECT, hit->element);
    }
    return convict(evidence, ray, hit->distance, ORIEL_FAULT_CULLED_IN_SIGHT, evidence->cell);
}

bool oriel_diagnose(const oriel_site *site, const oriel_flight *flight, const oriel_hit *hit,
                    oriel_evidence *evidence) {
    const bool culled = hit && !hit->back;
    const oriel_ray *last = &flight->legs[flight->count - 1];
    *evidence = (oriel_evidence){.reflected = flight->count > 1, .aim = flight->legs[0].direction};
    outcome judged = SOUND;
    for (const oriel_ray *leg = flight->legs; leg <= last && judged == SOUND; leg++) {
        const double length =
            leg == last && hit ? hit->distance - SHORT_OF_SURFACE * hit->slack : leg->far_distance;
        judged = judge_leg(site, leg, length, culled, evidence);
        evidence->distance += leg < last && judged == SOUND ? length : 0;
    }
    if (judged == SOUND && hit) {
        judged = judge_hit(site, last, hit, evidence);
    }
    const bool missed =
        culled && hit->kind != ORIEL_SURFACE_MIRROR && evidence->fault != ORIEL_FAULT_LEAK;
    evidence->object = missed ? hit->element : ORIEL_NONE;
    return judged == FAULTY;
}

/* Whether a wall stands across a portal's plane at `point`, within `reach` of it. */
static bool walled_up(const oriel_site *site, uint32_t portal, oriel_point point, double reach) {
    const oriel_point normal = oriel_point_of(site->atlas.portals[portal].plane.normal);
    const double depth = fmin(site->thickness / 2, reach);
    const oriel_ray across = {oriel_along(point, normal, -depth), normal, 0, 2 * depth};
    oriel_hit hit;
    return oriel_surfaces_cast(site->surfaces, &across, &hit);
}

static double share_walled_up(const oriel_site *site, uint32_t portal) {
    const oriel_polygons pieces = site->atlas.pieces[portal];
    oriel_dice dice = oriel_dice_seeded(0, portal);
    double walled = 0;
    for (uint32_t i = 0; i < PORTAL_PROBES; i++) {
        const oriel_polygon piece = pieces.items[i % pieces.count];
        const oriel_point center = oriel_polygon_centroid(piece);
        const uint32_t corner = i / pieces.count % piece.count;
        const oriel_point from = piece.points[corner];
        const oriel_point rim =
            oriel_between(from, piece.points[(corner + 1) % piece.count], oriel_dice_share(&dice));
        walled += walled_up(site, portal, oriel_between(center, rim, sqrt(oriel_dice_share(&dice))),
                            HUGE_VAL);
    }
    return walled / PORTAL_PROBES;
}

static oriel_point nearest_on_rim(oriel_polygons pieces, oriel_point point) {
    oriel_point nearest = pieces.items[0].points[0];
    for (uint32_t i = 0; i < pieces.count; i++) {
        const oriel_polygon piece = pieces.items[i];
        for (uint32_t j = 0; j < piece.count; j++) {
            const oriel_ray edge =
                oriel_ray_between(piece.points[j], piece.points[(j + 1) % piece.count]);
            const double along = oriel_dot(oriel_subtract(point, edge.origin), edge.direction);
            const oriel_point on = oriel_ray_at(&edge, fmin(fmax(along, 0), edge.far_distance));
            if (oriel_distance(on, point) < oriel_distance(nearest, point)) {
                nearest = on;
            }
        }
    }
    return nearest;
}

/* Whether the opening that the ray took goes on, in the portal's plane, as far as the portal. */
static bool same_opening(const oriel_site *site, uint32_t portal, const oriel_evidence *evidence) {
    const oriel_halfspace plane = oriel_halfspace_of(site->atlas.portals[portal].plane);
    const double off = oriel_side(plane, evidence->point);
    if (fabs(off) > site->thickness) {
        return false;
    }
    const oriel_point passed = oriel_along(evidence->point, evidence->direction,
                                           -off / oriel_dot(plane.normal, evidence->direction));
    const oriel_point gap =
        oriel_subtract(nearest_on_rim(site->atlas.pieces[portal], passed), passed);
    /* A narrow gap is not closed by the trim or the slanting lintel that stands well before it. */
    int walled = 0;
    for (int i = 0; i < GAP_PROBES; i++) {
        walled += walled_up(site, portal, oriel_along(passed, gap, (double)i / GAP_PROBES),
                            oriel_length(gap));
    }
    return walled == 0;
}

void oriel_diagnose_opening(const oriel_site *site, oriel_evidence *evidence) {
    const uint32_t cells[2] = {evidence->subjects[0], evidence->subjects[1]};
    const oriel_indices exits = site->atlas.exits[cells[0]];
    for (uint32_t i = 0; i < exits.count; i++) {
        const uint32_t portal = exits.items[i];
        if (oriel_atlas_beyond(&site->atlas, portal, cells[0]) != cells[1] ||
            site->atlas.pieces[portal].count == 0) {
            continue;
        }
        const double walled = share_walled_up(site, portal);
        const bool beside = same_opening(site, portal, evidence);
        if (beside || walled > WHOLLY_WALLED_UP) {
            evidence->fault =
                walled > PARTLY_WALLED_UP ? ORIEL_FAULT_MISPLACED_PORTAL : ORIEL_FAULT_SMALL_PORTAL;
            evidence->subjects[0] = portal;
        }
        if (beside) {
            return;
        }
    }
}
