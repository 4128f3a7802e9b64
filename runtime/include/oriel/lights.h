/* Which lights matter to what a query has just seen, what they light, and what casts their shadows.
 *
 * Point, spot   Light travels as sight from the lamp would: through open portals (a one-way portal
 *               in its own direction), up to the radius, within the cone, and stopped by
 *               antiportals if the camera uses them. Mirrors and transforming portals neither carry
 *               it nor stop it. A light without shadows passes through everything, and so does one
 *               that is in no cell.
 * The sun       It reaches everything. Its shadow map is what keeps it out of doors.
 * Layers        A light that shares no bit with the camera is ignored. It passes only portals, and
 *               meets only objects, that share a bit with it. Casters share one with the camera
 * too.
 */
#ifndef ORIEL_LIGHTS_H
#define ORIEL_LIGHTS_H

#include <oriel/query.h>

/* One light that may fall on something in view. The lists hold indices, each once, for all the
 * views together. They err long, and may be empty. */
typedef struct oriel_lit {
    uint32_t light;          /* its index */
    const uint32_t *objects; /* those that a view lists and that it reaches: draw them with it */
    uint32_t object_count;
    const uint32_t *cells; /* in which it reaches space that is in view, and so perhaps a wall */
    uint32_t cell_count;   /* zero only if all that it lights is in no cell */
    /* What to draw into its shadow map: the objects that it reaches and whose shadow can fall in
     * view, seen or not. The lit objects are among them. Empty for a light without shadows. */
    const uint32_t *casters;
    uint32_t caster_count;

    /* The engine's ids for the light, and for each list in its order. */
    uint32_t id;
    const uint32_t *object_ids;
    const uint32_t *cell_ids;
    const uint32_t *caster_ids;
} oriel_lit;

typedef struct oriel_lighting {
    oriel_status status;     /* unless ORIEL_OK, there are no lights: use them all */
    uint32_t flags;          /* ORIEL_FLAG_WIDENED if a work budget ran out, so more is listed */
    const oriel_lit *lights; /* suns first, then roughly front to back */
    uint32_t light_count;
    uint32_t lights_followed; /* those near enough to the view to be worked out, listed or not */
} oriel_lighting;

/* Finds the lights for the query's last cull, in all of its views. Never nullptr. The answer
 * belongs to the query, and is valid until its next cull or the next call of this. The cull's
 * result stays valid. Do not change the scene between the two calls. The listener hears nothing of
 * this one.
 *
 * Time goes by the lights whose spheres touch a visible cell. While the eye or a visible object is
 * in no cell, every light gets one quick test. The casters of a sun, or of a light in no cell, take
 * one frustum test of the whole level. Once its scratch has grown, a call allocates nothing.
 *
 * The status is ORIEL_BAD_ARGUMENT before the first cull, that of the cull if it failed, or
 * ORIEL_OUT_OF_MEMORY. */
ORIEL_API const oriel_lighting *oriel_cull_lights(oriel_query *query);

#endif
