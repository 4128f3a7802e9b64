/* Tests that tell when one triangle need not be drawn. They need no level, and keep no state.
 *
 * Each is true only when it is sure: a triangle that is edge-on, within rounding, or not finite is
 * kept. Corners are given one after another. On the screen, x runs right and y runs up.
 */
#ifndef ORIEL_TRIANGLES_H
#define ORIEL_TRIANGLES_H

#include <oriel/base.h>

/* How a triangle's corners run, as the screen shows them, when its front is seen. */
typedef enum oriel_front : uint32_t {
    ORIEL_FRONT_UNKNOWN, /* never culled by facing */
    ORIEL_FRONT_BOTH,    /* two-sided: likewise */
    ORIEL_FRONT_ANTICLOCKWISE,
    ORIEL_FRONT_CLOCKWISE,
} oriel_front;

/* The same front after an affine `matrix`: one that mirrors swaps the two windings. Apply it for a
 * model's matrix, and again for oriel_view.matrix. */
ORIEL_API oriel_front oriel_front_after(oriel_front front, const float *matrix);

/* By the area on the screen. The corners are x, y, and must all have been in front of the eye. */
ORIEL_API bool oriel_is_back_on_screen(const float *corners, oriel_front front);

/* By a determinant of clip-space x, y, z, w. It suits any projection, and corners behind the eye.
 */
ORIEL_API bool oriel_is_back_in_clip_space(const float *corners, oriel_front front);

/* View space has the eye at zero, x to the right and y up. */
typedef enum oriel_view_space : uint32_t {
    ORIEL_LOOKS_ALONG_MINUS_Z,
    ORIEL_LOOKS_ALONG_PLUS_Z,
    ORIEL_LOOKS_ORTHOGRAPHIC, /* along either */
} oriel_view_space;

/* By the triangle's plane, from view-space x, y, z. With depth of field, `lens_radius` is that of
 * the lens around the eye, and the triangle must face away from all of it; otherwise it is 0. */
ORIEL_API bool oriel_is_back_in_view_space(const float *corners, oriel_front front,
                                           oriel_view_space space, float lens_radius);

/* For motion blur: whether it faces away all the while that its corners move in straight lines
 * from `opening` to `closing`, both clip-space x, y, z, w. */
ORIEL_API bool oriel_is_back_while_moving(const float *opening, const float *closing,
                                          oriel_front front);

/* Whether it is small and covers no pixel's centre, from clip-space x, y, z, w.
 * It allows for snapping to 1/256 of a pixel. For the standard patterns of 2, 4 or 8 samples a
 * pixel, multiply the width and height by that number. */
ORIEL_API bool oriel_misses_samples(const float *corners, uint32_t width, uint32_t height);

#endif
