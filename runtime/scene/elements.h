/* What each kind of element does for the calls that take any kind. */
#ifndef ORIEL_SCENE_ELEMENTS_H
#define ORIEL_SCENE_ELEMENTS_H

#include "scene/filing.h"

typedef struct oriel_element_kind {
    /* Sets up the compiled elements. `release` is called whether or not it succeeds, or ran. */
    bool (*start)(oriel_scene *scene);
    void (*release)(oriel_scene *scene);
    /* Passes an entry's layers, and whether it is hidden, on to what queries read. */
    void (*show)(oriel_scene *scene, uint32_t index);
    void (*remove)(oriel_scene *scene, uint32_t index);
    void (*bounds)(const oriel_scene *scene, uint32_t index, oriel_box *bounds);
} oriel_element_kind;

extern const oriel_element_kind oriel_object_kind;
extern const oriel_element_kind oriel_antiportal_kind;
extern const oriel_element_kind oriel_light_kind;

/* Where an adding function writes its handle, which starts as none. */
static inline oriel_handle *oriel_new_handle(oriel_handle *given, oriel_handle *spare) {
    oriel_handle *handle = given ? given : spare;
    *handle = (oriel_handle){0, 0};
    return handle;
}

#endif
