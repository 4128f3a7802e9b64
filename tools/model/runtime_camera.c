#include "model/model.h"

oriel_camera oriel_model_runtime_camera(const oriel_model_camera *camera) {
    oriel_camera result = oriel_camera_from_look(&camera->look);
    result.cell = camera->cell;
    result.anchored = camera->anchored;
    for (int axis = 0; axis < 3; axis++) {
        result.anchor[axis] = (float)camera->anchor.at[axis];
    }
    result.layers = camera->layers;
    result.mirror_depth = camera->mirror_depth;
    return result;
}
