/* Putting what moves into the lists of the cells that it touches.
 *
 * An edit first finds the cells, then reserves all the room that it needs, and only then changes
 * anything. That is why one that fails leaves no trace.
 */
#ifndef ORIEL_SCENE_FILING_H
#define ORIEL_SCENE_FILING_H

#include "scene/scene.h"

/* Makes scene->touched the cells that a probe touches. nullptr touches none. */
void oriel_scene_touch(oriel_scene *scene, const oriel_probe *probe);

/* The same, but what touches no cell is in the loose one. */
void oriel_scene_touch_or_loose(oriel_scene *scene, const oriel_probe *probe);

/* Some items that are together in one list of each of some cells. */
typedef struct oriel_posting {
    oriel_index_array *(*list_of)(oriel_fixtures *fixtures);
    oriel_index_array *cells;
    oriel_span items;
} oriel_posting;

/* Reserves what oriel_repost needs. */
bool oriel_reserve_posting(oriel_scene *scene, const oriel_posting *posting);

/* Moves the items from their cells to the touched ones. */
void oriel_repost(oriel_scene *scene, const oriel_posting *posting);

/* ORIEL_OK if the handle names an element of the roster, and otherwise what is wrong with it. */
oriel_status oriel_check_handle(const oriel_scene *scene, const oriel_roster *roster,
                                oriel_handle handle);

#endif
