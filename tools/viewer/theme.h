/* The colours of the viewer's own marks and text. Each means one thing wherever it appears. */
#ifndef ORIEL_VIEWER_THEME_H
#define ORIEL_VIEWER_THEME_H

#include <stdint.h>

/* Each is 0xRRGGBB. */
constexpr int ORIEL_INK_TEXT = 0xf2f4f8;
constexpr int ORIEL_INK_QUIET = 0x98a2b6;
constexpr int ORIEL_INK_PANEL = 0x0e121b;
constexpr int ORIEL_INK_BACKDROP = 0x171c28;
constexpr int ORIEL_INK_UNSEEN = 0x273042;
constexpr int ORIEL_INK_SECTION = 0xdfe6f2;
constexpr int ORIEL_INK_BEAM = 0xffd45e;
constexpr int ORIEL_INK_REFLECTION = 0x5fd8ff;
constexpr int ORIEL_INK_SHADOW = 0x7a4fe0;
constexpr int ORIEL_INK_SEEN = 0x4ee88a;
constexpr int ORIEL_INK_CLOSED = 0xff5a55;
constexpr int ORIEL_INK_HIDDEN = 0xff9d3c;
constexpr int ORIEL_INK_UNREACHED = 0x71809c;
constexpr int ORIEL_INK_GHOST = 0xb4ccff;
constexpr int ORIEL_INK_LIGHT = 0xfff6c8;
constexpr int ORIEL_INK_CHOSEN = 0xff6ee0;

typedef struct oriel_ink {
    uint32_t color;
    float opacity;
} oriel_ink;

/* Channel 0 is red, 1 green and 2 blue. */
static inline uint8_t oriel_channel(uint32_t color, int channel) {
    return (uint8_t)(color >> (16 - 8 * channel));
}

static inline float oriel_channel_share(uint32_t color, int channel) {
    return (float)oriel_channel(color, channel) / UINT8_MAX;
}

#endif
