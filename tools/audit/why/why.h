/* Why a camera sees an object, or does not. The answer is read from real walks, through the public
 * listener: the one that was asked about, and others with doors opened or antiportals off. */
#ifndef ORIEL_AUDIT_WHY_WHY_H
#define ORIEL_AUDIT_WHY_WHY_H

#include "model/arena.h"
#include "model/point.h"

#include <oriel/query.h>

/* What the direct view makes of the object. */
typedef enum oriel_why_cause {
    ORIEL_WHY_VISIBLE,
    ORIEL_WHY_ALWAYS_VISIBLE,
    ORIEL_WHY_FRUSTUM_ONLY, /* listed because the eye or the object is in no cell, or by the mode */
    ORIEL_WHY_LAYERS,       /* the object is on other layers, or else the culprits are */
    ORIEL_WHY_OUTSIDE_FRUSTUM,
    ORIEL_WHY_CLOSED_DOOR, /* opening all the culprits would show it, and none can be spared */
    ORIEL_WHY_ANTIPORTAL,  /* the culprits hide it together, and none can be spared */
    ORIEL_WHY_ONE_WAY,
    ORIEL_WHY_PORTAL_EDGE, /* even with every door open */
    ORIEL_WHY_NO_PATH,
} oriel_why_cause;

typedef struct oriel_why_element {
    oriel_kind kind;
    uint32_t index;
} oriel_why_element;

typedef ORIEL_LIST(oriel_why_element) oriel_why_elements;

typedef struct oriel_why {
    uint32_t object;
    oriel_why_cause cause;
    bool listed; /* in the direct view */
    /* From the eye on: a cell, then each portal or mirror and the cell beyond it. For a hidden
     * object, the way that comes nearest to showing it, if there is one. */
    oriel_why_elements chain;
    /* Portals, antiportals, or mirrors whose faces hide it. Behind a closed door there may be
     * antiportals as well, which follow the doors. */
    oriel_why_elements culprits;
    oriel_point edge[2]; /* for ORIEL_WHY_PORTAL_EDGE, the edge of the culprit that cuts it off */
    const char *side;    /* for ORIEL_WHY_OUTSIDE_FRUSTUM: behind, left, right, below, above, near
                            or far */
    oriel_indices cells; /* that the object is filed in */
    ORIEL_LIST(oriel_why_elements) reflections; /* a chain for each reflected view that lists it */
} oriel_why;

/* Takes a few queries' time. It changes the scene's doors and antiportals meanwhile, and puts them
 * back. The camera must be one that oriel_cull accepts, and the object one of the level's. */
oriel_why oriel_why_ask(oriel_arena *arena, const oriel_level *level, oriel_scene *scene,
                        const oriel_camera *camera, uint32_t object);

/* A stable id, such as "closed-door". */
const char *oriel_why_cause_name(oriel_why_cause cause);

typedef ORIEL_LIST(const char *) oriel_lines;

/* The answer for people, the verdict first. Names are as the level has them, unescaped. */
oriel_lines oriel_why_lines(oriel_arena *arena, const oriel_level *level, const oriel_why *why);

#endif
