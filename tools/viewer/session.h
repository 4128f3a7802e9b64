/* The state of the viewer: its level, cameras and switches. It needs no OpenGL. */
#ifndef ORIEL_VIEWER_SESSION_H
#define ORIEL_VIEWER_SESSION_H

#include "viewer/diagram.h"
#include "viewer/watch.h"

constexpr int ORIEL_NOTICE_SIZE = 256;

typedef struct oriel_session {
    const char *path;
    oriel_stage *stage;  /* the last that had no error */
    oriel_stage *failed; /* the latest, if that had one */
    oriel_watch watch;
    bool sought_sets; /* in the latest load */
    oriel_settings settings;
    oriel_model_camera camera; /* the one that culls; it refers to nothing in the stage's memory */
    oriel_model_camera flyer;  /* the one that looks while that is frozen */
    uint32_t bookmark;         /* the level's camera that was last gone to */
    double cut;                /* how far above the frozen eye the roof is lifted, in metres */
    uint32_t chosen;           /* the object that is explained, or ORIEL_NONE */
    char notice[ORIEL_NOTICE_SIZE]; /* what the last action did */
    bool quit;
} oriel_session;

/* Loads the level and prints its diagnostics. False on an error. Close it either way. */
bool oriel_session_open(oriel_session *session, const char *path, oriel_settings settings);
void oriel_session_close(oriel_session *session);

/* Loads the level again if any of its files has changed, or if it now needs precomputed sets,
 * and says whether it did. Cameras stay, and so do the doors and the chosen object, by name. */
bool oriel_session_refresh(oriel_session *session);

/* Takes one of the level's cameras, with its doors. If it has none, a good place to start. */
void oriel_session_go_to(oriel_session *session, uint32_t bookmark);

/* Puts the flyer where it has the whole of the frozen view in sight. */
void oriel_session_step_back(oriel_session *session);

/* The camera that the picture is drawn from, and the part of the level that a frozen one shows. */
oriel_model_camera *oriel_session_viewpoint(oriel_session *session);
oriel_storey oriel_session_storey(const oriel_session *session);

/* About the chosen object. False if there is none, or the camera is one that cannot cull. */
bool oriel_session_ask(const oriel_session *session, oriel_frame *frame, oriel_why *why);

#endif
