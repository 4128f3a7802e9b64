/* Separating planes are from Teller, "Visibility Computations in Densely Occluded Polyhedral
 * Environments" (1992). */
#include "compiler/sets/pane.h"

static double flat_dot(oriel_flat_point a, oriel_flat_point b) {
    return a.x * b.x + a.y * b.y;
}

static oriel_point unflatten(const oriel_flat_frame *frame, oriel_flat_point point) {
    return oriel_along(oriel_along(frame->origin, frame->right, point.x), frame->up, point.y);
}

oriel_mount oriel_mount_polygon(oriel_polygon polygon, oriel_point normal, oriel_pane *pane) {
    oriel_point center = {};
    for (uint32_t i = 0; i < polygon.count; i++) {
        center = oriel_along(center, polygon.points[i], 1.0 / polygon.count);
    }
    oriel_mount mount = {oriel_flat_frame_at(center, normal),
                         oriel_halfspace_through(normal, center), 0};
    const bool reversed = oriel_dot(oriel_polygon_plane(polygon).normal, normal) < 0;
    pane->count = polygon.count;
    for (uint32_t i = 0; i < polygon.count; i++) {
        const oriel_point point = polygon.points[reversed ? polygon.count - 1 - i : i];
        pane->corners[i] = oriel_flatten(&mount.frame, point);
        mount.radius = fmax(mount.radius, oriel_distance(point, center));
    }
    return mount;
}

oriel_polygon oriel_mounted_polygon(const oriel_mounted *mounted,
                                    oriel_point points[ORIEL_PANE_CORNERS]) {
    for (uint32_t i = 0; i < mounted->pane.count; i++) {
        points[i] = unflatten(&mounted->mount->frame, mounted->pane.corners[i]);
    }
    return (oriel_polygon){points, mounted->pane.count};
}

bool oriel_pane_cut(oriel_pane *pane, oriel_flat_point normal, double offset, double graze) {
    const uint32_t count = pane->count;
    double sides[ORIEL_PANE_CORNERS];
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    for (uint32_t i = 0; i < count; i++) {
        sides[i] = flat_dot(normal, pane->corners[i]) + offset;
        low = sides[i] < low ? sides[i] : low;
        high = sides[i] > high ? sides[i] : high;
    }
    if (low >= -graze || high <= graze) {
        return low < -graze;
    }
    oriel_flat_point kept[2 * ORIEL_PANE_CORNERS];
    uint32_t kept_count = 0;
    for (uint32_t to = 0, from = count - 1; to < count; from = to++) {
        const oriel_flat_point a = pane->corners[from];
        const oriel_flat_point b = pane->corners[to];
        if ((sides[from] < 0 && sides[to] > graze) || (sides[from] > graze && sides[to] < 0)) {
            const double share = sides[from] / (sides[from] - sides[to]);
            kept[kept_count++] =
                (oriel_flat_point){a.x + share * (b.x - a.x), a.y + share * (b.y - a.y)};
        }
        kept[kept_count] = b;
        kept_count += sides[to] <= graze;
    }
    if (kept_count <= ORIEL_PANE_CORNERS) {
        pane->count = kept_count;
        for (uint32_t i = 0; i < kept_count; i++) {
            pane->corners[i] = kept[i];
        }
    }
    return true;
}

/* One pane's corners, as another's plane has them: where each stands, and how high. */
typedef struct {
    uint32_t count;
    oriel_flat_point feet[ORIEL_PANE_CORNERS];
    double inverse_heights[ORIEL_PANE_CORNERS]; /* zero for a corner that touches the plane */
} elevation;

static void elevate(elevation *seen, const oriel_mounted *other, const oriel_flat_frame *frame,
                    oriel_point upward, double graze) {
    seen->count = other->pane.count;
    for (uint32_t i = 0; i < seen->count; i++) {
        const oriel_point point = unflatten(&other->mount->frame, other->pane.corners[i]);
        const double height = oriel_dot(oriel_subtract(point, frame->origin), upward);
        seen->feet[i] = oriel_flatten(frame, point);
        seen->inverse_heights[i] = height > graze ? 1 / height : 0;
    }
}

/* How far outward a plane that is hinged on an edge may lean, for each unit of height, and still
 * have all the corners outside it. Infinite if no plane can. */
static double steepest_lean(const elevation *seen, oriel_flat_point outward, double edge,
                            double graze) {
    double lean = HUGE_VAL;
    for (uint32_t i = 0; i < seen->count; i++) {
        const double beside = flat_dot(outward, seen->feet[i]) - edge;
        const double own = beside * seen->inverse_heights[i];
        if (seen->inverse_heights[i] > 0) {
            lean = own < lean ? own : lean;
        } else if (beside < -graze) {
            return HUGE_VAL;
        }
    }
    return lean;
}

/* Adds a plane through each edge of `hinge`, with `other`, which lies on its side `way`, on the
 * opposite side. `hinge` is inside them if `sign` is 1, and outside if -1. With no other, they
 * stand upright. */
static void add_hinged(oriel_penumbra *penumbra, const oriel_mounted *hinge,
                       const oriel_mounted *other, double way, double sign, double graze) {
    const oriel_flat_frame *frame = &hinge->mount->frame;
    const oriel_point upward = oriel_scale(hinge->mount->plane.normal, way);
    const oriel_pane *pane = &hinge->pane;
    elevation seen;
    seen.count = 0;
    if (other) {
        elevate(&seen, other, frame, upward, graze);
    }
    for (uint32_t to = 0, from = pane->count - 1; to < pane->count; from = to++) {
        const oriel_flat_point a = pane->corners[from];
        const oriel_flat_point b = pane->corners[to];
        const double length = oriel_flat_distance(a, b);
        /* Rounding decides which way a very short edge runs. */
        if (length <= graze) {
            continue;
        }
        const oriel_flat_point outward = {(b.y - a.y) / length, (a.x - b.x) / length};
        const double edge = flat_dot(outward, a);
        const double lean = other ? steepest_lean(&seen, outward, edge, graze) : 0;
        if (lean < HUGE_VAL) {
            const double scale = sign / sqrt(1 + lean * lean);
            const oriel_point beside =
                oriel_along(oriel_scale(frame->right, outward.x), frame->up, outward.y);
            const oriel_point normal = oriel_scale(oriel_along(beside, upward, -lean), scale);
            penumbra->planes[penumbra->count++] =
                (oriel_halfspace){normal, -oriel_dot(normal, frame->origin) - scale * edge};
        }
    }
}

/* A line that comes from outside a plane and has got inside it stays there. */
void oriel_penumbra_find(oriel_penumbra *penumbra, const oriel_mounted *far,
                         const oriel_mounted *near, double way, double graze) {
    penumbra->count = 0;
    add_hinged(penumbra, near, far, -way, 1, graze);
    add_hinged(penumbra, far, near, way, -1, graze);
}

void oriel_penumbra_over(oriel_penumbra *penumbra, const oriel_mounted *base, double graze) {
    penumbra->count = 0;
    add_hinged(penumbra, base, nullptr, 1, 1, graze);
}

bool oriel_penumbra_cut(const oriel_penumbra *penumbra, oriel_mounted *mounted, double graze) {
    for (uint32_t i = 0; i < penumbra->count; i++) {
        if (!oriel_mounted_cut(mounted, penumbra->planes[i], graze)) {
            return false;
        }
    }
    return true;
}
