/* The parts of a level that change. One thread may write to a scene, or any number may query it. */
#ifndef ORIEL_SCENE_H
#define ORIEL_SCENE_H

#include <oriel/level.h>

typedef struct oriel_scene oriel_scene;

/* Starts as the level was compiled. The level must outlive it. NULL when out of memory. */
ORIEL_API oriel_scene *oriel_scene_create(const oriel_level *level);

/* Destroy the scene's queries first. Accepts NULL. */
ORIEL_API void oriel_scene_destroy(oriel_scene *scene);

/* Opens or shuts a door. ORIEL_BAD_ARGUMENT if there is no such portal. */
ORIEL_API oriel_status oriel_scene_set_portal_open(oriel_scene *scene, uint32_t portal, bool open);
ORIEL_API bool oriel_scene_portal_open(const oriel_scene *scene, uint32_t portal);

/* Switches an antiportal on or off. ORIEL_BAD_ARGUMENT if there is no such antiportal. */
ORIEL_API oriel_status oriel_scene_set_antiportal_enabled(oriel_scene *scene, uint32_t antiportal,
                                                          bool enabled);
ORIEL_API bool oriel_scene_antiportal_enabled(const oriel_scene *scene, uint32_t antiportal);

#endif
