/* An instance: a copy of one model's elements within another. */
#ifndef ORIEL_MODEL_PLACING_H
#define ORIEL_MODEL_PLACING_H

#include "model/model.h"
#include "model/move_shape.h"

typedef struct oriel_placing {
    oriel_model *into;
    const oriel_model *from;
    const char *name;
    uint32_t id_offset; /* added to the ids that were given */
    oriel_move move;
    bool name_too_long;

    uint32_t first[ORIEL_KIND_COUNT]; /* where its elements begin in each list */
    uint32_t exterior;                /* among its own cells, or ORIEL_NONE */
    bool exterior_merged;             /* with the level's, and so not copied */
} oriel_placing;

/* `map` applies after `from` has been turned and scaled to the `up` and `unit` of `into`. Its axes
 * are at right angles. */
oriel_placing oriel_placing_start(oriel_model *into, const oriel_model *from, const char *name,
                                  const oriel_transform *map);

/* Each appends one list. Call them in this order, since elements refer to earlier lists.
 * `exterior` is the level's, which the instance's becomes if that is ORIEL_NONE. */
void oriel_placing_add_cells(oriel_placing *placing, uint32_t *exterior);
void oriel_placing_add_portals(oriel_placing *placing);
void oriel_placing_add_mirrors(oriel_placing *placing);
void oriel_placing_add_antiportals(oriel_placing *placing);
void oriel_placing_add_objects(oriel_placing *placing);
void oriel_placing_add_lights(oriel_placing *placing);
void oriel_placing_add_cameras(oriel_placing *placing);

/* What one of the instance's names is in the level. nullptr stays nullptr. */
const char *oriel_placed_name(oriel_placing *placing, const char *name);

#endif
