#include "properties/figures.h"

void figure_add_corner(figure *f, double x, double y) {
    f->corners[f->count++] = xyz(x, y, 0);
    f->radius = most(f->radius, hypot(x, y));
}

figure figure_rectangle(frame place, double half_width, double half_height) {
    figure f = {.frame = place};
    figure_add_corner(&f, -half_width, -half_height);
    figure_add_corner(&f, half_width, -half_height);
    figure_add_corner(&f, half_width, half_height);
    figure_add_corner(&f, -half_width, half_height);
    return f;
}

/* Every second corner is drawn in to `waist` of the ellipse that holds the others. */
static figure figure_round(random_source *random, frame place, vec half, int count, double waist) {
    figure f = {.frame = place};
    const double start = random_between(random, 0, 2 * M_PI);
    for (int i = 0; i < count; i++) {
        const double angle = start + (i + random_between(random, -0.2, 0.2)) * 2 * M_PI / count;
        const double radius = i % 2 ? waist : 1;
        figure_add_corner(&f, radius * half.x * cos(angle), radius * half.y * sin(angle));
    }
    return f;
}

static figure figure_notched(frame place, vec half, double depth) {
    /* The second corner lies on a straight edge, as modelling tools leave them. */
    const double outline[][2] = {{-1, -1},     {0, -1},       {1, -1},   {1, 1}, {0.4, 1},
                                 {0.4, depth}, {-0.4, depth}, {-0.4, 1}, {-1, 1}};
    figure f = {.frame = place};
    for (size_t i = 0; i < sizeof outline / sizeof *outline; i++) {
        figure_add_corner(&f, outline[i][0] * half.x, outline[i][1] * half.y);
    }
    return f;
}

figure figure_random(random_source *random, frame place, double half_width, double half_height) {
    const vec half = xyz(half_width, half_height, 0);
    switch (random_below(random, 8)) {
    case 0:
        return figure_round(random, place, half, 3, 1);
    case 1:
        return figure_round(random, place, half, 5 + (int)random_below(random, MAX_CORNERS - 4), 1);
    case 2:
        return figure_round(random, place, half, 8 + 2 * (int)random_below(random, 3), 0.5);
    case 3:
        return figure_notched(place, half, random_between(random, -0.6, 0.6));
    default:
        return figure_rectangle(place, half_width, half_height);
    }
}

bool figure_is_rectangle(const figure *f) {
    return f->count == 4 && f->corners[0].y == f->corners[1].y;
}

vec figure_corner(const figure *f, int corner) {
    return out_of(&f->frame, f->corners[corner % f->count]);
}

static vec foot(const figure *f, vec point) {
    const vec local = into(&f->frame, point);
    return xyz(local.x, local.y, 0);
}

static double squared_distance_to_edge(vec point, vec from, vec to) {
    const vec edge = minus(to, from);
    const double share = dot(minus(point, from), edge) / (dot(edge, edge) + 1e-300);
    const vec gap = minus(point, step(from, edge, most(0, least(1, share))));
    return dot(gap, gap);
}

static double turn(vec from, vec to, vec point) {
    return cross(minus(to, from), minus(point, from)).z;
}

double figure_inset(const figure *f, vec point) {
    const vec p = foot(f, point);
    double nearest = INFINITY;
    bool inside = false;
    for (int i = 0, before = f->count - 1; i < f->count; before = i++) {
        const vec a = f->corners[before];
        const vec b = f->corners[i];
        nearest = least(nearest, squared_distance_to_edge(p, a, b));
        if ((a.y > p.y) != (b.y > p.y) && (turn(a, b, p) > 0) == (b.y > a.y)) {
            inside = !inside;
        }
    }
    return inside ? sqrt(nearest) : -sqrt(nearest);
}

double figure_distance(const figure *f, vec point) {
    return hypot(least(0, figure_inset(f, point)), into(&f->frame, point).z);
}

double figure_crossing(const figure *f, const line *l, double height) {
    const vec normal = f->frame.axes[2];
    const double rate = dot(normal, l->direction);
    return rate == 0 ? INFINITY : (height + dot(normal, minus(f->frame.origin, l->origin))) / rate;
}

double figure_clearance(const figure *f, const line *l) {
    const double slant = fabs(dot(f->frame.axes[2], l->direction));
    return slant == 0 ? 0 : slant * figure_inset(f, point_at(l, figure_crossing(f, l, 0)));
}

bool figure_encloses(const figure *f, const line *l, span part, double margin) {
    const vec ends[2] = {point_at(l, part.from), point_at(l, part.to)};
    if (!(figure_inset(f, ends[0]) > margin && figure_inset(f, ends[1]) > margin)) {
        return false;
    }
    const vec p = foot(f, ends[0]);
    const vec q = foot(f, ends[1]);
    for (int i = 0, before = f->count - 1; i < f->count; before = i++) {
        const vec a = f->corners[before];
        const vec b = f->corners[i];
        if ((turn(a, b, p) * turn(a, b, q) < 0 && turn(p, q, a) * turn(p, q, b) < 0) ||
            squared_distance_to_edge(a, p, q) <= margin * margin) {
            return false;
        }
    }
    return true;
}

vec extent_corner(extent e, int corner) {
    return xyz(corner & 1 ? e.high.x : e.low.x, corner & 2 ? e.high.y : e.low.y,
               corner & 4 ? e.high.z : e.low.z);
}

extent extent_grown(extent e, double by) {
    return (extent){step(e.low, xyz(1, 1, 1), -by), step(e.high, xyz(1, 1, 1), by)};
}

void solid_add_face(solid *s, vec normal, vec through) {
    s->faces[s->count].normal = unit(normal);
    s->faces[s->count++].limit = dot(unit(normal), through);
}

solid solid_box(const frame *place, extent e) {
    solid s = {};
    for (int axis = 0; axis < 3; axis++) {
        solid_add_face(&s, times(place->axes[axis], -1), out_of(place, e.low));
        solid_add_face(&s, place->axes[axis], out_of(place, e.high));
    }
    return s;
}

double solid_excess(const solid *s, vec point) {
    double excess = -INFINITY;
    for (int i = 0; i < s->count; i++) {
        excess = most(excess, dot(s->faces[i].normal, point) - s->faces[i].limit);
    }
    return excess;
}

span solid_span(const solid *s, const line *l, double growth) {
    span inside = {-INFINITY, INFINITY};
    for (int i = 0; i < s->count; i++) {
        const double room = s->faces[i].limit + growth - dot(s->faces[i].normal, l->origin);
        const double rate = dot(s->faces[i].normal, l->direction);
        if (rate > 0) {
            inside.to = least(inside.to, room / rate);
        } else if (rate < 0) {
            inside.from = most(inside.from, room / rate);
        } else if (room < 0) {
            return (span){INFINITY, -INFINITY};
        }
    }
    return inside;
}
