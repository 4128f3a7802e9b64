/* Cameras spread over all of a level's cells. The same settings give the same cameras. */
#ifndef ORIEL_AUDIT_SITE_SPREAD_H
#define ORIEL_AUDIT_SITE_SPREAD_H

#include "audit/site/site.h"

typedef struct oriel_spread {
    uint32_t count;
    uint32_t seed;
    /* Above a floor, in level units, looking level. Zero: anywhere, looking any way. */
    double eye_height;
} oriel_spread;

/* Each cell has its turn, if the count allows; the rest go to the cells by size. No eye is inside
 * something solid, so fewer may come back. They have the format's default lens, in cell order. */
oriel_model_cameras oriel_spread_cameras(oriel_arena *arena, const oriel_site *site,
                                         oriel_spread spread);

/* A default camera, with its numbers rounded so that they are short to write. */
oriel_model_camera oriel_camera_facing(const oriel_site *site, oriel_point eye,
                                       oriel_point direction);

/* Has the camera open the shut doors of all the cells that it sees on the site's `query`, so that
 * it sees the same when pasted into the level. A door with no name cannot be opened so. */
void oriel_camera_open_doors(oriel_arena *arena, const oriel_site *site, oriel_query *query,
                             oriel_model_camera *camera);

/* The level direction that is `turns` of a full circle around the up axis. */
oriel_point oriel_heading(const oriel_site *site, double turns);

#endif
