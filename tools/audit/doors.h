/* The doors that a camera shuts or opens for itself alone. */
#ifndef ORIEL_AUDIT_DOORS_H
#define ORIEL_AUDIT_DOORS_H

#include "model/model.h"

#include <oriel/scene.h>

void oriel_doors_apply(oriel_scene *scene, const oriel_model_camera *camera);

/* Puts the camera's doors back as the level was compiled. */
void oriel_doors_undo(oriel_scene *scene, const oriel_level *level,
                      const oriel_model_camera *camera);

#endif
