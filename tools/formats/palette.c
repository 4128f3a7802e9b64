#include "formats/palette.h"

#include <math.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

constexpr double DARKEST = 0.30;
constexpr double LIGHTEST = 0.55;

/* How far a channel strays from grey, as a share of the brightness. */
constexpr double CHROMA = 0.35;

oriel_material oriel_material_named(const char *name) {
    const uint32_t hash = XXH32(name, strlen(name), 0);
    const double hue = (hash & UINT16_MAX) / (double)UINT16_MAX;
    const double brightness = DARKEST + (LIGHTEST - DARKEST) * (hash >> 16) / UINT16_MAX;
    oriel_material material = {.name = name, .color[3] = 1};
    for (int channel = 0; channel < 3; channel++) {
        material.color[channel] =
            (float)(brightness * (1 + CHROMA * cos(2 * M_PI * (hue - channel / 3.0))));
    }
    return material;
}
