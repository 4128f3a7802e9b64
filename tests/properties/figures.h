/* Lines, flat figures and convex solids, and where they meet. */
#ifndef ORIEL_TESTS_PROPERTIES_FIGURES_H
#define ORIEL_TESTS_PROPERTIES_FIGURES_H

#include "properties/algebra.h"

constexpr int MAX_CORNERS = 20;
constexpr int MAX_FACES = 8;

typedef struct {
    vec origin;
    vec direction; /* unit length */
} line;

/* Distances along a line; empty when `from` is past `to`. */
typedef struct {
    double from, to;
} span;

/* A simple polygon, concave or not, in the plane of its frame's first two axes. */
typedef struct {
    frame frame;
    vec corners[MAX_CORNERS]; /* in the frame, anticlockwise */
    int count;
    double radius; /* about the frame's origin */
} figure;

typedef struct {
    vec low, high;
} extent;

/* Inside is where dot(normal, p) <= limit for each face. */
typedef struct {
    struct {
        vec normal;
        double limit;
    } faces[MAX_FACES];
    int count;
} solid;

static inline vec point_at(const line *l, double distance) {
    return step(l->origin, l->direction, distance);
}

/* Whether the whole line keeps farther than `radius` from `center`. */
static inline bool line_misses_ball(const line *l, vec center, double radius) {
    const vec offset = minus(center, l->origin);
    const double along = dot(offset, l->direction);
    return dot(offset, offset) - along * along > radius * radius;
}

void figure_add_corner(figure *f, double x, double y);
figure figure_rectangle(frame place, double half_width, double half_height);

/* A rectangle, triangle, many-sided, star or notched figure that fits in the given rectangle. */
figure figure_random(random_source *random, frame place, double half_width, double half_height);
bool figure_is_rectangle(const figure *f);
vec figure_corner(const figure *f, int corner);

/* How far inside the outline the foot of `point` is; negative outside. */
double figure_inset(const figure *f, vec point);
double figure_distance(const figure *f, vec point);

/* The distance along the line to the plane `height` in front of the figure; infinite if parallel.
 */
double figure_crossing(const figure *f, const line *l, double height);

/* No more than the distance by which the line clears the outline; negative if it passes outside. */
double figure_clearance(const figure *f, const line *l);

/* Whether the part of the line keeps `margin` inside the figure swept along its normal. */
bool figure_encloses(const figure *f, const line *l, span part, double margin);

/* Corners 0 to 7. */
vec extent_corner(extent e, int corner);
extent extent_grown(extent e, double by);

void solid_add_face(solid *s, vec normal, vec through);
solid solid_box(const frame *place, extent e);

/* How far `point` is past the face that it is farthest past; negative inside. */
double solid_excess(const solid *s, vec point);

/* Where the line is inside the solid with each face moved out by `growth`. */
span solid_span(const solid *s, const line *l, double growth);

#endif
