/* What the stages of oriel_why_ask share: one object, and a record of the latest walk. */
#ifndef ORIEL_AUDIT_WHY_INQUIRY_H
#define ORIEL_AUDIT_WHY_INQUIRY_H

#include "audit/atlas.h"
#include "audit/why/why.h"

#include <oriel/listener.h>

typedef struct oriel_noted_beam {
    uint32_t parent;
    uint32_t view;
    uint32_t cell;
    oriel_beam_cause cause;
    uint32_t element;
    double miss; /* how far outside one of its planes the object is; negative if outside none */
} oriel_noted_beam;

typedef struct oriel_inquiry {
    oriel_arena *arena;
    oriel_atlas atlas;
    oriel_scene *scene;
    oriel_query *query;
    oriel_camera camera; /* as the next walk has it */
    uint32_t object;
    oriel_bounds bounds;

    const oriel_result *result;
    ORIEL_LIST(oriel_noted_beam) beams;
    oriel_indices sightings;     /* for each view that lists the object, the beam that found it */
    oriel_why_elements blockers; /* those whose shadows may fall on it in the direct view */
} oriel_inquiry;

/* Culls, and records the walk. True if the direct view lists the object. */
bool oriel_inquiry_walk(oriel_inquiry *inquiry);

/* The way from the eye to a beam of the latest walk. */
oriel_why_elements oriel_inquiry_chain(const oriel_inquiry *inquiry, uint32_t beam);

/* For an object that the latest walk, with nothing shut and no antiportals, did not reach. */
void oriel_inquiry_blame_portals(const oriel_inquiry *inquiry, oriel_why *why);

#endif
