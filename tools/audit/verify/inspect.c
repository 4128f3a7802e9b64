/* One camera's rays, held against its result. Nearly all end on something that is listed, and cost
 * one quick cast. Only the others are cast again in double precision, and then diagnosed. */
#include "audit/tolerance.h"
#include "audit/verify/inspection.h"

/* One hole lets many rays out, and following each is slow. */
constexpr int MOST_ESCAPES_FOLLOWED = 16;

/* For each camera: rays that pass beside a portal and are followed, and those then tried again. */
constexpr int MOST_PASSERS_FOLLOWED = 32;
constexpr int MOST_LEADS = 2;

/* In tolerances: how far off the glass a reflected ray starts, clear of the wall behind it. */
constexpr int OFF_THE_GLASS = 4;

typedef struct shoot {
    oriel_inspector *inspector;
    const oriel_site *site;
    oriel_look look;
    oriel_camera camera;
    const oriel_result *result;
    uint32_t stamp; /* the camera, counted from 1 */
    uint32_t escapes;
    uint32_t passers;
    uint32_t reached; /* objects of the direct view */
    oriel_flight flight;
    uint32_t view; /* that the flight's last leg is in */
} shoot;

static const oriel_ray *last_leg(const shoot *job) {
    return &job->flight.legs[job->flight.count - 1];
}

/* Whether all is well with reaching this object, which it notes. */
static bool accounted_for(shoot *job, const oriel_hit *hit) {
    oriel_object_note *note = &job->inspector->notes[hit->element];
    if (hit->distance < last_leg(job)->near_distance) {
        return true;
    }
    if (hit->back) {
        return note->backed_by == job->stamp;
    }
    if (!(note->views >> job->view & 1)) {
        return note->missed_by == job->stamp ||
               job->site->model->objects.items[hit->element].layers == 0;
    }
    if (job->view == 0 && note->reached_by != job->stamp) {
        note->reached_by = job->stamp;
        job->reached++;
    }
    return true;
}

static void accuse(shoot *job, const oriel_hit *hit) {
    oriel_inspector *inspector = job->inspector;
    oriel_evidence evidence;
    if (!oriel_diagnose(job->site, &job->flight, hit, &evidence)) {
        return;
    }
    evidence.camera = job->stamp - 1;
    evidence.look = job->look;
    if (hit && hit->back) {
        inspector->notes[hit->element].backed_by = job->stamp;
    } else if (evidence.object != ORIEL_NONE) {
        inspector->notes[evidence.object].missed_by = job->stamp;
    }
    /* A leak may show many culled objects, and the same hole is no news. */
    if (evidence.fault != ORIEL_FAULT_LEAK || !hit || job->escapes++ < MOST_ESCAPES_FOLLOWED) {
        *ORIEL_PUSH(&inspector->arena, inspector->evidence) = evidence;
    }
}

/* Of surfaces that tie, a renderer may show any, so one that is listed excuses the others. */
static void judge_ties(shoot *job, const oriel_hits *ties) {
    const oriel_hit *front = nullptr;
    const oriel_hit *back = nullptr;
    bool only_backs = true;
    for (uint32_t i = 0; i < ties->count; i++) {
        const oriel_hit *hit = &ties->items[i];
        if (!hit->back && accounted_for(job, hit)) {
            return;
        }
        only_backs &= hit->back;
        if (hit->firm) {
            *(hit->back ? &back : &front) = hit;
        }
    }
    /* A front that is truly behind a back shows only as all that is farther behind it does. */
    const bool covered =
        front && back && front->distance - back->distance > ORIEL_SAME_DEPTH * back->slack;
    if (front && !covered) {
        accuse(job, front);
    } else if (back && (only_backs || covered) && !accounted_for(job, back)) {
        accuse(job, back);
    }
}

/* Whether the ray gets as far as something that is not opaque, and clear of all that is. */
static bool truly_passed(const shoot *job, const oriel_hit *hit) {
    oriel_ray ray = *last_leg(job);
    ray.far_distance = hit->distance + (hit->kind == ORIEL_SURFACE_MIRROR ? -4 : 1) * hit->slack;
    oriel_hits ties;
    oriel_surfaces_recheck(job->site->surfaces, &ray, &ties);
    return ties.count == 0;
}

static uint32_t reflected_view(const shoot *job, uint32_t mirror) {
    for (uint32_t view = job->view + 1; view < job->result->view_count; view++) {
        if (job->result->views[view].parent == job->view &&
            job->result->views[view].mirror == mirror) {
            return view;
        }
    }
    return ORIEL_NONE;
}

/* True if the flight goes on, with a new leg. */
static bool reflect(shoot *job, const oriel_hit *glass) {
    const oriel_ray ray = *last_leg(job);
    if (glass->element == ORIEL_NONE || glass->distance < ray.near_distance ||
        job->flight.count == ORIEL_MOST_LEGS || job->flight.count > job->camera.mirror_depth ||
        !truly_passed(job, glass)) {
        return false;
    }
    const uint32_t view = reflected_view(job, glass->element);
    if (view == ORIEL_NONE) {
        if (!(job->result->flags & ORIEL_FLAG_MAX_VIEWS)) {
            accuse(job, glass);
        }
        return false;
    }
    const double slant = oriel_dot(ray.direction, glass->normal);
    const oriel_point onward = oriel_along(ray.direction, glass->normal, -2 * slant);
    const double skipped = OFF_THE_GLASS * glass->slack;
    job->view = view;
    job->flight.legs[job->flight.count - 1].far_distance = glass->distance;
    job->flight.legs[job->flight.count++] =
        (oriel_ray){oriel_along(oriel_ray_at(&ray, glass->distance), onward, skipped), onward, 0,
                    ray.far_distance - glass->distance - skipped};
    return last_leg(job)->far_distance > 0;
}

static void judge_end(shoot *job, const oriel_hit *stop) {
    /* With an exterior, there is nowhere to leak to. */
    const bool well =
        stop ? accounted_for(job, stop)
             : job->site->exterior != ORIEL_NONE || job->escapes++ >= MOST_ESCAPES_FOLLOWED;
    if (well) {
        return;
    }
    oriel_hits ties;
    oriel_surfaces_recheck(job->site->surfaces, last_leg(job), &ties);
    if (ties.count) {
        judge_ties(job, &ties);
    } else {
        accuse(job, nullptr);
    }
}

/* True if the flight goes on, with a new leg. */
static bool fly_leg(shoot *job) {
    const oriel_ray *ray = last_leg(job);
    oriel_hit stop = {.distance = ray->far_distance};
    const bool stopped = oriel_surfaces_cast(job->site->surfaces, ray, &stop);
    oriel_hits passed;
    oriel_surfaces_passed(job->site->surfaces, ray, stop.distance + stop.slack, &passed);
    for (uint32_t i = 0; i < passed.count; i++) {
        const oriel_hit *hit = &passed.items[i];
        if (hit->kind == ORIEL_SURFACE_MIRROR) {
            return reflect(job, hit);
        }
        if (!accounted_for(job, hit) && truly_passed(job, hit)) {
            accuse(job, hit);
        }
    }
    /* A mirror may be among those that there was no room for. */
    if (passed.count < ORIEL_MOST_HITS || !job->site->glazed) {
        judge_end(job, stopped ? &stop : nullptr);
    }
    return false;
}

static void mark_listed(oriel_inspector *inspector, const oriel_result *result, bool listed) {
    for (uint32_t view = 0; view < result->view_count; view++) {
        for (uint32_t i = 0; i < result->views[view].object_count; i++) {
            uint64_t *views = &inspector->notes[result->views[view].objects[i]].views;
            *views = listed ? *views | UINT64_C(1) << view : 0;
        }
    }
}

/* False if there is nothing to judge from there. */
static bool cull_from(shoot *job, const oriel_model_camera *camera) {
    job->look = camera->look;
    job->camera = oriel_model_runtime_camera(camera);
    job->camera.layers = ORIEL_ALL_LAYERS;
    job->camera.max_views = 8 * sizeof job->inspector->notes->views;
    job->camera.hint = oriel_site_cell_at(job->site, oriel_camera_eye(&job->camera), ORIEL_NONE);
    job->result = oriel_cull(job->inspector->query, &job->camera);
    return job->result->status == ORIEL_OK && !(job->result->flags & ORIEL_FLAG_OUTSIDE);
}

static void fly(shoot *job, oriel_ray ray) {
    job->flight.legs[0] = ray;
    job->flight.count = 1;
    job->view = 0;
    while (fly_leg(job)) {
    }
}

/* A ray that gets past a portal, to an object that no portal carries it to, is a lead even if the
 * object is listed: that may be only because another part of it shows through the portal. */
static bool is_lead(shoot *job, const oriel_ray *ray, double beside) {
    const oriel_site *site = job->site;
    oriel_hit hit;
    if (beside == HUGE_VAL || job->passers == MOST_PASSERS_FOLLOWED ||
        !oriel_surfaces_cast(site->surfaces, ray, &hit) || hit.distance - hit.slack < beside) {
        return false;
    }
    job->passers++;
    const oriel_course course =
        oriel_atlas_follow(&site->atlas, ray, job->result->cell, hit.distance - hit.slack);
    return !oriel_indices_hold(site->atlas.homes[hit.element], course.cell);
}

/* Turns the camera until the ray is in a corner of the picture, and the portal is out of it. */
static void follow_lead(shoot *job, const oriel_ray *lead) {
    for (int corner = 0; corner < ORIEL_PICTURE_CORNERS; corner++) {
        const oriel_model_camera turned = oriel_aim_corner(job->site, lead, corner);
        oriel_ray ray;
        if (cull_from(job, &turned) &&
            oriel_ray_toward(&job->camera, oriel_ray_at(lead, job->look.near_distance * 4), &ray)) {
            mark_listed(job->inspector, job->result, true);
            fly(job, ray);
            mark_listed(job->inspector, job->result, false);
        }
    }
}

void oriel_inspect_camera(oriel_inspector *inspector, uint32_t index) {
    const oriel_inspection *inspection = inspector->inspection;
    shoot job = {inspector, inspection->site, .stamp = index + 1};
    if (!cull_from(&job, &inspection->cameras.items[index])) {
        return;
    }
    oriel_dice dice = oriel_dice_seeded(~inspection->seed, index);
    oriel_ray leads[MOST_LEADS];
    uint32_t lead_count = 0;
    mark_listed(inspector, job.result, true);
    for (uint32_t turn = 0; turn < inspection->rays; turn++) {
        double beside = 0;
        const oriel_ray ray =
            oriel_aim_ray(inspection, &job.camera, &job.result->views[0], turn, &dice, &beside);
        fly(&job, ray);
        if (lead_count < MOST_LEADS && is_lead(&job, &ray, beside)) {
            leads[lead_count++] = ray;
        }
    }
    mark_listed(inspector, job.result, false);
    inspector->rays += inspection->rays;
    inspector->listed += job.result->views[0].object_count;
    inspector->reached += job.reached;
    for (uint32_t i = 0; i < lead_count; i++) {
        follow_lead(&job, &leads[i]);
    }
}
