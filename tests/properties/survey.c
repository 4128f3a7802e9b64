#include "properties/survey.h"

constexpr int GRID = 14;
constexpr int MAX_AIMED_VIEWS = 8;

/* The share of the screen that lines are cast through. Its very edge is left to rounding. */
constexpr double SCREEN = 1 - 1e-5;

typedef struct {
    caster *caster;
    const lens *lens;
    random_source random;
} surveyor;

static void cast_through(surveyor *s, const double screen[2]) {
    line sight;
    double length = 0;
    if (most(fabs(screen[0]), fabs(screen[1])) <= SCREEN &&
        lens_line(s->lens, screen, &sight, &length)) {
        caster_cast(s->caster, sight, length, screen);
    }
}

/* A jittered grid, whose outer rows and columns are pressed against the edges. */
static void cast_all_over(surveyor *s) {
    for (int i = 0; i < GRID * GRID; i++) {
        const int square[2] = {i % GRID, i / GRID};
        double screen[2];
        for (int axis = 0; axis < 2; axis++) {
            const double at = square[axis] - 1 + random_between(&s->random, 0, 1);
            screen[axis] = most(-SCREEN, least(SCREEN, 2 * at / (GRID - 2) - 1));
        }
        cast_through(s, screen);
    }
}

static void aim(surveyor *s, const seen_view *view, vec point) {
    double screen[2];
    if (lens_project(s->lens, matrix_apply(&view->image, point, nullptr), screen)) {
        cast_through(s, screen);
    }
}

/* Just inside the outline if `side` is 1, and just outside if it is -1. */
static void aim_at_outline(surveyor *s, const seen_view *view, const figure *f, double side) {
    for (int i = 0; i < f->count; i++) {
        const double inset = side * pow(10, random_between(&s->random, -4, -0.5));
        const vec corner = figure_corner(f, i);
        const vec edge = blend(corner, figure_corner(f, i + 1), random_between(&s->random, 0, 1));
        aim(s, view, blend(corner, f->frame.origin, inset));
        aim(s, view, blend(edge, f->frame.origin, inset));
    }
}

static void aim_at_object(surveyor *s, const seen_view *view, int index) {
    const world_object *object = &s->caster->world->objects[index];
    if (!view->objects[index]) {
        aim(s, view, object->center);
    }
    for (int i = 0; i < 8 && object->radius > 0 && !view->objects[index]; i++) {
        const vec corner = object->corners[i];
        const vec next = object->corners[i ^ (1 << random_below(&s->random, 3))];
        aim(s, view, corner);
        aim(s, view, blend(corner, next, random_between(&s->random, 0, 1)));
    }
}

static void aim_into_cell(surveyor *s, const seen_view *view, int index) {
    const world *w = s->caster->world;
    const world_cell *cell = &w->cells[index];
    for (int i = 0; i < cell->portal_count; i++) {
        aim_at_outline(s, view, &w->portals[cell->portals[i]].figure, 1);
    }
    for (int i = 0; i < w->mirror_count; i++) {
        if (w->mirrors[i].cell == index) {
            aim_at_outline(s, view, &w->mirrors[i].figure, 1);
        }
    }
    for (int i = 0; i < cell->object_count; i++) {
        aim_at_object(s, view, cell->objects[i]);
    }
}

/* Each cell that a line reaches is searched in its turn, which may reach more. */
static void search_view(surveyor *s, const seen_view *view) {
    bool searched[MAX_CELLS] = {false};
    for (bool more = true; more;) {
        more = false;
        for (int i = 0; i < s->caster->world->cell_count; i++) {
            if (view->cells[i] && !searched[i]) {
                searched[i] = more = true;
                aim_into_cell(s, view, i);
            }
        }
    }
}

static bool within_reach(const world_antiportal *antiportal, vec eye, double reach) {
    bool close =
        antiportal->face_count > 1 && solid_excess(&antiportal->solid, eye) < least(0, reach);
    for (int i = 0; i < antiportal->face_count; i++) {
        close = close || figure_distance(&antiportal->faces[i], eye) < reach;
    }
    return close;
}

static bool is_outside(const world *w, const lens *l) {
    bool outside = w->exterior == NO_CELL && l->reach > 0;
    for (const world_cell *cell = w->cells; cell < w->cells + w->cell_count; cell++) {
        for (int i = 0; i < cell->part_count; i++) {
            outside = outside && solid_excess(&cell->parts[i], l->eye) > l->reach + w->gap + 0.1;
        }
    }
    return outside;
}

/* The design's answers for an eye that is outside, in a doorway, or up against something. */
static void apply_situations(caster *c, const lens *l) {
    const world *w = c->world;
    c->no_walls = is_outside(w, l);
    if (l->reach == 0) {
        return;
    }
    const double reach = l->reach - w->margin;
    for (int i = 0; i < w->portal_count; i++) {
        c->ignored_doors[i] = figure_distance(&w->portals[i].figure, l->eye) < reach;
    }
    for (int i = 0; i < w->antiportal_count; i++) {
        c->ignored_antiportals[i] = within_reach(&w->antiportals[i], l->eye, reach);
    }
}

void survey(caster *c, const world *w, const lens *l, const trial *t, reading how) {
    surveyor s = {c, l, random_seed(t->seed + t->number)};
    caster_start(c, w, how);
    c->layers = t->layers;
    c->mirror_depth = t->mirror_depth;
    apply_situations(c, l);
    cast_all_over(&s);
    for (int i = 0; i < w->object_count; i++) {
        const world_object *object = &w->objects[i];
        if (object->always_visible && (object->layers & t->layers)) {
            c->views[0].objects[i] = true;
        }
        if (c->no_walls || i < w->stray_count) {
            aim_at_object(&s, c->views, i);
        }
    }
    for (int i = 0; i < c->view_count && i < MAX_AIMED_VIEWS; i++) {
        search_view(&s, &c->views[i]);
    }
}

static void record(trial *t, sighting s) {
    if (t->sighting_count < MAX_SIGHTINGS) {
        t->sightings[t->sighting_count++] = s;
    }
}

void survey_record(const caster *c, trial *t) {
    t->sighting_count = 0;
    t->flags = (c->no_walls ? ORIEL_FLAG_OUTSIDE : 0) |
               (c->past_mirror_depth ? ORIEL_FLAG_MIRROR_DEPTH : 0);
    for (const seen_view *view = c->views; view < c->views + c->view_count; view++) {
        for (uint32_t i = 0; i < (uint32_t)c->world->cell_count; i++) {
            if (view->cells[i]) {
                record(t, (sighting){view->chain, ORIEL_CELL, i, view->screens[i]});
            }
        }
        for (uint32_t i = 0; i < (uint32_t)c->world->object_count; i++) {
            if (view->objects[i]) {
                record(t, (sighting){.chain = view->chain, .kind = ORIEL_OBJECT, .index = i});
            }
        }
    }
}
