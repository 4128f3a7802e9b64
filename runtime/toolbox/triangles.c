/* Every test of facing is the sign of a determinant, whose rows are the corners as the eye sees
 * them. */
#include "geometry/tolerance.h"

#include <math.h>
#include <oriel/triangles.h>

typedef struct row {
    double x, y, w;
} row;

/* A sum of products, with the sum of their sizes, which bounds its rounding. */
typedef struct sum {
    double value;
    double size;
} sum;

/* Adds a determinant, which is positive if the corners run anticlockwise. */
static sum add_determinant(sum total, row a, row b, row c) {
    const double terms[6] = {a.x * b.y * c.w,  -a.x * b.w * c.y, a.y * b.w * c.x,
                             -a.y * b.x * c.w, a.w * b.x * c.y,  -a.w * b.y * c.x};
    for (int i = 0; i < 6; i++) {
        total = (sum){total.value + terms[i], total.size + fabs(terms[i])};
    }
    return total;
}

/* Whether the back is seen, by more than `margin`. */
static bool is_back(sum winding, oriel_front front, double margin) {
    margin += ORIEL_DETERMINANT_SLACK * winding.size;
    return (front == ORIEL_FRONT_ANTICLOCKWISE && winding.value < -margin) ||
           (front == ORIEL_FRONT_CLOCKWISE && winding.value > margin);
}

static row clip_row(const float *corners, size_t corner) {
    return (row){corners[4 * corner], corners[4 * corner + 1], corners[4 * corner + 3]};
}

/* The winding of the rows x, y, and z times `of_z` plus `w`, from points `stride` floats apart. */
static sum winding_of(const float *points, size_t stride, double of_z, double w) {
    row rows[3];
    for (size_t i = 0; i < 3; i++) {
        const float *point = points + i * stride;
        rows[i] = (row){point[0], point[1], of_z == 0 ? w : point[2] * of_z + w};
    }
    return add_determinant((sum){}, rows[0], rows[1], rows[2]);
}

oriel_front oriel_front_after(oriel_front front, const float *matrix) {
    if (front < ORIEL_FRONT_ANTICLOCKWISE || !(winding_of(matrix, 4, 1, 0).value < 0)) {
        return front;
    }
    return front == ORIEL_FRONT_CLOCKWISE ? ORIEL_FRONT_ANTICLOCKWISE : ORIEL_FRONT_CLOCKWISE;
}

bool oriel_is_back_on_screen(const float *corners, oriel_front front) {
    return is_back(winding_of(corners, 2, 0, 1), front, 0);
}

bool oriel_is_back_in_clip_space(const float *corners, oriel_front front) {
    return is_back(
        add_determinant((sum){}, clip_row(corners, 0), clip_row(corners, 1), clip_row(corners, 2)),
        front, 0);
}

bool oriel_is_back_in_view_space(const float *corners, oriel_front front, oriel_view_space space,
                                 float lens_radius) {
    if (space == ORIEL_LOOKS_ORTHOGRAPHIC) {
        return is_back(winding_of(corners, 3, 0, 1), front, 0);
    }
    /* Moving the eye across the lens changes the determinant by the normal's share along the move.
     */
    double normal[2] = {0, 0};
    for (size_t i = 0; i < 3; i++) {
        const float *from = corners + 3 * i;
        const float *to = corners + 3 * ((i + 1) % 3);
        normal[0] += (double)from[1] * to[2] - (double)from[2] * to[1];
        normal[1] += (double)from[2] * to[0] - (double)from[0] * to[2];
    }
    const sum winding = winding_of(corners, 3, space == ORIEL_LOOKS_ALONG_PLUS_Z ? 1 : -1, 0);
    return is_back(winding, front,
                   fabsf(lens_radius) * sqrt(normal[0] * normal[0] + normal[1] * normal[1]));
}

/* The determinant is a cubic in time, and lies between its coefficients in Bernstein form.
 * Coefficient k comes from the determinants that take k of their rows from the closing. */
bool oriel_is_back_while_moving(const float *opening, const float *closing, oriel_front front) {
    const float *const ends[2] = {opening, closing};
    sum coefficients[4] = {};
    for (int choice = 0; choice < 8; choice++) {
        const int a = choice & 1;
        const int b = choice >> 1 & 1;
        const int c = choice >> 2;
        coefficients[a + b + c] = add_determinant(coefficients[a + b + c], clip_row(ends[a], 0),
                                                  clip_row(ends[b], 1), clip_row(ends[c], 2));
    }
    bool back = true;
    for (int k = 0; k < 4; k++) {
        back &= is_back(coefficients[k], front, 0);
    }
    return back;
}

/* Whether a sample is outside one edge and inside another, by more than snapping could change. */
static bool is_beside(const row corners[3], row sample) {
    bool left = false;
    bool right = false;
    for (int i = 0; i < 3; i++) {
        const row from = corners[i];
        const row to = corners[(i + 1) % 3];
        const double side = add_determinant((sum){}, from, to, sample).value;
        const double span = fabs(from.x - sample.x) + fabs(from.y - sample.y) +
                            fabs(to.x - sample.x) + fabs(to.y - sample.y);
        const double margin = ORIEL_SNAP_MARGIN * (span + 2 * ORIEL_SNAP_MARGIN);
        left |= side > margin;
        right |= side < -margin;
    }
    return left && right;
}

bool oriel_misses_samples(const float *corners, uint32_t width, uint32_t height) {
    row on_grid[3]; /* where samples are at whole numbers */
    row low = {HUGE_VAL, HUGE_VAL, 1};
    row high = {-HUGE_VAL, -HUGE_VAL, 1};
    for (size_t i = 0; i < 3; i++) {
        const row clip = clip_row(corners, i);
        const row at = {(clip.x / clip.w + 1) / 2 * width - 0.5,
                        (clip.y / clip.w + 1) / 2 * height - 0.5, 1};
        if (!(clip.w > 0) || !isfinite(at.x + at.y)) {
            return false;
        }
        on_grid[i] = at;
        low = (row){fmin(low.x, at.x), fmin(low.y, at.y), 1};
        high = (row){fmax(high.x, at.x), fmax(high.y, at.y), 1};
    }
    const row first = {ceil(low.x - ORIEL_SNAP_MARGIN), ceil(low.y - ORIEL_SNAP_MARGIN), 1};
    const double columns = floor(high.x + ORIEL_SNAP_MARGIN) - first.x + 1;
    const double rows = floor(high.y + ORIEL_SNAP_MARGIN) - first.y + 1;
    return columns * rows == 0 || (columns * rows == 1 && is_beside(on_grid, first));
}
