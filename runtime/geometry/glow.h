/* The space that a light would fill if nothing stood in its way. Points and planes that go with it
 * are relative to its `zero`. */
#ifndef ORIEL_GEOMETRY_GLOW_H
#define ORIEL_GEOMETRY_GLOW_H

#include "geometry/block.h"

/* The most planes that oriel_glow_tangents writes. */
constexpr int ORIEL_GLOW_TANGENTS = 2;

typedef struct oriel_glow {
    vec3s zero;   /* the lamp; for a sun, any point near what it lights */
    vec3s axis;   /* the way that a spot's light or a sun's travels */
    float radius; /* infinite for a sun */
    float cosine; /* of half a spot's cone; otherwise -1 */
    float sine;
    float slack; /* a distance above the rounding of what is near it */
    bool parallel;
} oriel_glow;

/* `box` relative to the glow, and grown by its slack. */
oriel_block oriel_glow_block(const oriel_glow *glow, const oriel_box *box);

/* Whether the light may reach the block. */
bool oriel_glow_meets(const oriel_glow *glow, oriel_block block);

/* Writes planes that touch the glow on the side nearest to `point`, and returns how many. */
uint32_t oriel_glow_tangents(const oriel_glow *glow, vec3s point, oriel_plane *planes);

#endif
