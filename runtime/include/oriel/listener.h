/* The steps of the walk, for tools that show or explain it. They cost nothing with no listener. */
#ifndef ORIEL_LISTENER_H
#define ORIEL_LISTENER_H

#include <oriel/query.h>

typedef enum oriel_beam_cause : uint32_t {
    ORIEL_BEAM_START,      /* the whole view volume, in a cell within reach of the eye */
    ORIEL_BEAM_PORTAL,     /* its parent, narrowed by the portal `element` */
    ORIEL_BEAM_MIRROR,     /* its parent, narrowed and reflected by the mirror `element` */
    ORIEL_BEAM_ANTIPORTAL, /* a piece of its parent that the cell's antiportals leave in sight */
    ORIEL_BEAM_TRANSFORM,  /* its parent, narrowed and moved by the transforming portal `element` */
} oriel_beam_cause;

/* A convex bundle of sight lines in one cell. Its geometry is where its view's objects are, before
 * oriel_view.matrix. */
typedef struct oriel_beam_step {
    uint32_t beam;   /* numbered from 0 in each call, parents first */
    uint32_t parent; /* ORIEL_NONE for a start */
    uint32_t view;
    uint32_t cell; /* ORIEL_NONE for the beam that tests objects which are in no cell */
    oriel_beam_cause cause;
    uint32_t element;
    bool split;         /* antiportals cut it: it sees nothing, and its pieces go on instead */
    float eye[3];       /* perspective sight lines spread from here */
    float direction[3]; /* orthographic ones run this way; otherwise zero */
    const oriel_plane *planes; /* all that bound it, with unit normals */
    uint32_t plane_count;
    const float (*window)[3]; /* its cross-section, on its portal or mirror if it has one */
    uint32_t window_count;
} oriel_beam_step;

typedef enum oriel_portal_outcome : uint32_t {
    ORIEL_PORTAL_PASSED,
    ORIEL_PORTAL_CLOSED,  /* in the beam, but shut or on another layer */
    ORIEL_PORTAL_MISSED,  /* it faces the eye, but the beam does not reach it */
    ORIEL_PORTAL_AVERTED, /* from this cell it leads toward the eye */
} oriel_portal_outcome;

/* What became of one way out of a beam's cell. A concave portal has a step for each piece,
 * and one that transforms has a step for each face. */
typedef struct oriel_portal_step {
    uint32_t beam;
    uint32_t portal;
    uint32_t cell; /* on its other side */
    oriel_portal_outcome outcome;
} oriel_portal_step;

/* The space that an antiportal or a mirror's face hides from a beam that it cut. */
typedef struct oriel_shadow_step {
    uint32_t beam;
    oriel_kind kind; /* ORIEL_ANTIPORTAL, ORIEL_MIRROR, or ORIEL_PORTAL for one that transforms */
    uint32_t element;
    const oriel_plane *planes; /* hidden is what lies inside them all; unit normals */
    uint32_t plane_count;
} oriel_shadow_step;

/* Any function may be nullptr. They run inside oriel_cull, must not call the query, and may not
 * keep the pointers that they are given. A beam is reported before the steps that name it. */
typedef struct oriel_listener {
    void (*beam)(void *context, const oriel_beam_step *step);
    void (*portal)(void *context, const oriel_portal_step *step);
    void (*shadow)(void *context, const oriel_shadow_step *step);
    void (*object)(void *context, uint32_t beam,
                   uint32_t object); /* the first in a view to see it */
    void *context;
} oriel_listener;

/* Copies `listener`; nullptr removes it. */
ORIEL_API void oriel_query_listen(oriel_query *query, const oriel_listener *listener);

#endif
