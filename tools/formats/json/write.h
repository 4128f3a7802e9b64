/* Parts of a model as JSON that reads back exactly. What is at its default is left out. */
#ifndef ORIEL_FORMATS_JSON_WRITE_H
#define ORIEL_FORMATS_JSON_WRITE_H

#include "model/model.h"

/* {"cameras": [...]}, in the model's arena. The elements that they refer to must have names. */
const char *oriel_json_write_cameras(const oriel_model *model);

#endif
