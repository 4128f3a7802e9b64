/* Screenshots taken by the real program, and what the tests ask of their pixels. */
#ifndef ORIEL_TESTS_PICTURE_H
#define ORIEL_TESTS_PICTURE_H

#include <stdint.h>

constexpr int PICTURE_WIDTH = 320;
constexpr int PICTURE_HEIGHT = 180;

typedef struct picture {
    uint8_t pixels[PICTURE_HEIGHT][PICTURE_WIDTH][3];
} picture;

/* A checked fixture, which taking pictures needs. */
void enter_source_without_display();

/* `camera` may be nullptr. `options` is a set of these bits. */
enum { WITH_TEXT = 1 << 0, NOT_CULLED = 1 << 1 };
void take_picture(picture *shot, const char *level, const char *camera, int options);

/* The number of pixels that differ visibly. */
int differing_pixels(const picture *a, const picture *b);

/* Whether two pixels show the same paint, whatever the light, haze and glass. */
bool same_hue(const uint8_t a[3], const uint8_t b[3]);

#endif
