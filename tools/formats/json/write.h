/* A model, or parts of one, as JSON that reads back the same. What is at its default is left out.
 */
#ifndef ORIEL_FORMATS_JSON_WRITE_H
#define ORIEL_FORMATS_JSON_WRITE_H

#include "formats/json/keys.h"
#include "model/model.h"

/* The whole level, an element a line. An object that is a mesh refers to its entry of `nodes`
 * in `mesh_file`. Whatever is referred to must have a name, but for cells, which are given one. */
const char *oriel_json_write_level(oriel_arena *arena, const oriel_model *model,
                                   const char *mesh_file, const char *const *nodes);

/* {"cameras": [...]}, in the model's arena. The elements that they refer to must have names. */
const char *oriel_json_write_cameras(const oriel_model *model);

/* Each adds keys to an element. A shape is written in its plainest form, and a mesh not at all. */
void oriel_json_write_shape(cJSON *element, const oriel_shape *shape, uint32_t up_axis);
void oriel_json_write_light(cJSON *element, const oriel_model_light *light);
void oriel_json_write_camera(cJSON *element, const oriel_model *model,
                             const oriel_model_camera *camera);

#endif
