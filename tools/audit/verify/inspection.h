/* What the stages of oriel_verify share. */
#ifndef ORIEL_AUDIT_VERIFY_INSPECTION_H
#define ORIEL_AUDIT_VERIFY_INSPECTION_H

#include "audit/verify/verify.h"

#include <oriel/query.h>

/* Read-only once the threads start. */
typedef struct oriel_inspection {
    const oriel_site *site;
    oriel_model_cameras cameras;
    uint32_t rays; /* for each camera */
    uint32_t seed;
    oriel_indices *residents; /* of each cell: the objects that are filed in it, or centred in it */
} oriel_inspection;

constexpr int ORIEL_MOST_LEGS = 5;

/* A ray, from the eye to a mirror, from there to the next, and so on. */
typedef struct oriel_flight {
    oriel_ray legs[ORIEL_MOST_LEGS];
    uint32_t count;
} oriel_flight;

/* What one camera's rays have found out about an object. */
typedef struct oriel_object_note {
    uint64_t views; /* a bit for each that lists it */
    /* The camera that last did so, counted from 1. */
    uint32_t reached_by;
    uint32_t missed_by;
    uint32_t backed_by;
} oriel_object_note;

/* One thread's share of the work. */
typedef struct oriel_inspector {
    const oriel_inspection *inspection;
    oriel_arena arena;
    oriel_query *query;
    oriel_object_note *notes;
    oriel_evidence_list evidence;
    uint64_t rays;
    uint64_t listed;
    uint64_t reached;
} oriel_inspector;

/* Culls from one camera, and casts its rays. */
void oriel_inspect_camera(oriel_inspector *inspector, uint32_t index);

/* Chooses a camera's ray number `turn`. If it is aimed beside a portal, `beside` is how far off
 * that is; otherwise HUGE_VAL. */
oriel_ray oriel_aim_ray(const oriel_inspection *inspection, const oriel_camera *camera,
                        const oriel_view *view, uint32_t turn, oriel_dice *dice, double *beside);

constexpr int ORIEL_PICTURE_CORNERS = 4;

/* A default camera at the ray's origin, with the ray just inside one corner of its picture. */
oriel_model_camera oriel_aim_corner(const oriel_site *site, const oriel_ray *ray, int corner);

/* Works out why a flight reaches `hit` though it is culled, or with nullptr why it reaches nothing.
 * False if that is no fault. It fills in all but the camera. */
bool oriel_diagnose(const oriel_site *site, const oriel_flight *flight, const oriel_hit *hit,
                    oriel_evidence *evidence);

/* Tells a missing portal from one between the same cells that is too small or misplaced. */
void oriel_diagnose_opening(const oriel_site *site, oriel_evidence *evidence);

/* Gives a finding its camera and its words. */
void oriel_finding_describe(oriel_arena *arena, const oriel_site *site, oriel_query *query,
                            oriel_finding *finding);

#endif
