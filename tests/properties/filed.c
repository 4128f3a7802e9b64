#include "properties/filed.h"

#include "scene/scene.h"

uint32_t movers_in(const oriel_scene *scene, uint32_t cell) {
    return scene->cell_movers[cell].count;
}
