/* Proves a level against its own triangles: whatever a ray reaches, the runtime must list. */
#ifndef ORIEL_AUDIT_VERIFY_VERIFY_H
#define ORIEL_AUDIT_VERIFY_VERIFY_H

#include "audit/site/site.h"

typedef enum oriel_fault_kind {
    ORIEL_FAULT_MISSING_PORTAL,   /* subjects: the two cells */
    ORIEL_FAULT_SMALL_PORTAL,     /* the portal */
    ORIEL_FAULT_MISPLACED_PORTAL, /* the portal */
    ORIEL_FAULT_MISFILED_OBJECT,  /* the object */
    ORIEL_FAULT_LARGE_ANTIPORTAL, /* the antiportal */
    ORIEL_FAULT_CULLED_IN_SIGHT,  /* the cell; the level gives no reason for it */
    ORIEL_FAULT_LEAK,             /* the cell; this and the next are warnings */
    ORIEL_FAULT_BACK_FACE,        /* the object */
} oriel_fault_kind;

/* What one ray showed. */
typedef struct oriel_evidence {
    oriel_fault_kind fault;
    uint32_t subjects[2];
    uint32_t camera;
    oriel_look look; /* that camera's, or one turned from it */
    uint32_t object; /* that it reached, or ORIEL_NONE */
    uint32_t cell;   /* the last that portals carried it into */
    bool reflected;
    bool beyond_cell;      /* it ends in a wall's thickness */
    oriel_point point;     /* where it went wrong */
    oriel_point direction; /* of the ray there */
    oriel_point aim;       /* of the ray at the eye */
    double distance;       /* along the ray to `point` */
} oriel_evidence;

typedef ORIEL_LIST(oriel_evidence) oriel_evidence_list;

/* All the rays that show one fault. */
typedef struct oriel_finding {
    oriel_evidence clearest;
    oriel_bounds extent; /* of their points */
    uint32_t ray_count;
    oriel_indices objects;     /* that they reach, and that are culled */
    oriel_model_camera camera; /* shows it, and expects what it should see */
    oriel_diagnostic diagnostic;
} oriel_finding;

typedef struct oriel_verdict {
    ORIEL_LIST(oriel_finding) findings; /* errors first, and of each fault the most seen first */
    uint32_t errors;                    /* how many of them are no warnings */
    uint64_t rays;
    uint64_t listed;    /* objects in the direct views of all cameras */
    uint64_t unreached; /* those of them that no ray of their camera reached */
    uint32_t missed;    /* different objects */
} oriel_verdict;

/* Casts `rays` from each camera that is in a cell, on all cores, with every door open. */
oriel_verdict oriel_verify(oriel_arena *arena, const oriel_site *site, oriel_model_cameras cameras,
                           uint32_t rays, uint32_t seed);

#endif
