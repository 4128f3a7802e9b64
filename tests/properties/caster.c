#include "properties/caster.h"

#include <string.h>

/* Metres. Distances this close are one, but for the rounding of doubles. */
constexpr double SAME = 1e-7;

/* A straight stretch of a sight line: from the near plane or a mirror, until something stops it. */
typedef struct {
    caster *caster;
    const world *world;
    seen_view *view;
    const double *screen;
    line line;
    double length;  /* up to the far plane */
    double blocked; /* where an antiportal or the far plane ends it */
    double margin;
    uint32_t bounces;
    const world_mirror *passed; /* the pane that it starts from */
} leg;

static void enter_cell(const leg *l, int cell, double from);

static double cell_excess(const world_cell *cell, vec point) {
    double excess = cell->part_count ? INFINITY : -INFINITY;
    for (int i = 0; i < cell->part_count; i++) {
        excess = least(excess, solid_excess(&cell->parts[i], point));
    }
    return excess;
}

int cell_holding(const world *w, vec point, double margin) {
    int holder = NO_CELL;
    /* A cell comes after the one around it. */
    for (int i = 0; i < w->cell_count; i++) {
        if (w->cells[i].parent != holder) {
            continue;
        }
        const double excess = cell_excess(&w->cells[i], point);
        if (excess < -margin) {
            holder = i;
        }
    }
    for (int i = 0; i < w->cell_count; i++) {
        if (w->cells[i].parent == holder && cell_excess(&w->cells[i], point) < w->gap + margin) {
            return NO_CELL;
        }
    }
    return holder;
}

bool in_doorway(const world_portal *portal, vec point, double margin) {
    const double height = into(&portal->figure.frame, point).z;
    return height > -portal->depth[0] && height < portal->depth[1] &&
           figure_inset(&portal->figure, point) > margin;
}

/* Where a line that is in the cell at `from` meets its walls, or those of a room within it. */
static double wall_ahead(const leg *l, int index, double from) {
    const world *w = l->world;
    const world_cell *cell = &w->cells[index];
    double wall = cell->part_count ? from : INFINITY;
    for (int pass = 0; pass < cell->part_count; pass++) {
        for (int i = 0; i < cell->part_count; i++) {
            const span inside = solid_span(&cell->parts[i], &l->line, 0);
            if (inside.from <= wall + SAME && inside.from <= inside.to) {
                wall = most(wall, inside.to);
            }
        }
    }
    for (const world_cell *inner = w->cells; inner < w->cells + w->cell_count; inner++) {
        for (int i = 0; inner->parent == index && i < inner->part_count; i++) {
            const span inside = solid_span(&inner->parts[i], &l->line, w->gap);
            if (inside.from <= inside.to && inside.to > from + SAME) {
                wall = least(wall, most(from, inside.from));
            }
        }
    }
    return wall;
}

static double antiportal_ahead(const leg *l, const world_antiportal *antiportal) {
    if (line_misses_ball(&l->line, antiportal->center, antiportal->radius + l->margin)) {
        return INFINITY;
    }
    if (antiportal->face_count > 1) {
        const span inside = solid_span(&antiportal->solid, &l->line, l->margin);
        return inside.from <= inside.to && inside.to > 0 ? inside.from : INFINITY;
    }
    const figure *f = antiportal->faces;
    const double one = figure_crossing(f, &l->line, l->margin);
    const double other = figure_crossing(f, &l->line, -l->margin);
    const bool hit = most(one, other) > 0 && figure_clearance(f, &l->line) >= -l->margin;
    return hit ? least(one, other) : INFINITY;
}

/* Ends the leg at the first antiportal of `cell`, or of the whole world if that is NO_CELL. */
static void block(leg *l, int cell) {
    for (int i = 0; i < l->world->antiportal_count; i++) {
        const world_antiportal *antiportal = &l->world->antiportals[i];
        if (antiportal->enabled && (cell == NO_CELL || l->world->cells[cell].antiportals[i]) &&
            (l->bounces > 0 || !l->caster->ignored_antiportals[i])) {
            l->blocked = least(l->blocked, antiportal_ahead(l, antiportal));
        }
    }
}

static void begin_leg(leg *l) {
    l->blocked = l->length;
    if (l->caster->reading == MUST_SEE) {
        block(l, NO_CELL);
    }
}

static void see_object(const leg *l, int index, span part) {
    const world_object *object = &l->world->objects[index];
    if (l->view->objects[index] || !(object->layers & l->caster->layers) ||
        line_misses_ball(&l->line, object->center, object->radius + 1e-4)) {
        return;
    }
    const span inside = solid_span(&object->bounds, &l->line, SAME);
    l->view->objects[index] =
        most(inside.from, part.from + l->margin) <= least(inside.to, part.to - l->margin);
}

static void see_cell(const leg *l, int index, span part) {
    if (part.to - part.from <= 2 * l->margin) {
        return;
    }
    if (l->caster->watch) {
        l->caster->watch(l->caster->watcher, &l->line, index,
                         (span){part.from + l->margin, part.to - l->margin});
    }
    oriel_rectangle *around = &l->view->screens[index];
    for (int axis = 0; axis < 2; axis++) {
        const float at = (float)l->screen[axis];
        around->min[axis] = l->view->cells[index] ? fminf(around->min[axis], at) : at;
        around->max[axis] = l->view->cells[index] ? fmaxf(around->max[axis], at) : at;
    }
    l->view->cells[index] = true;
    const world_cell *cell = &l->world->cells[index];
    for (int i = 0; i < cell->object_count; i++) {
        see_object(l, cell->objects[i], part);
    }
}

static void see_doorway(const leg *l, span part) {
    part.to = least(part.to, l->blocked);
    for (int i = 0; part.to > part.from && i < l->world->object_count; i++) {
        if (l->world->objects[i].named_cell == NO_CELL) {
            see_object(l, i, part);
        }
    }
}

/* What the glass does to a line. */
static matrix map_of(const world_mirror *glass) {
    if (!glass->bend) {
        return matrix_reflection(&glass->figure.frame);
    }
    return glass->end ? matrix_inverse(&glass->bend->map) : glass->bend->map;
}

static uint32_t number_of(const world *w, int index) {
    const world_mirror *glass = &w->mirrors[index];
    return glass->bend ? face_number((uint32_t)(w->portal_count + (glass->bend - w->bends)),
                                     (uint32_t)glass->end)
                       : (uint32_t)index;
}

/* nullptr when there is no room for another, which only leaves it unchecked. */
static seen_view *view_beyond(const leg *l, int mirror) {
    caster *c = l->caster;
    const uint32_t chain = chain_extended(l->view->chain, number_of(l->world, mirror));
    for (int i = 0; i < c->view_count; i++) {
        if (c->views[i].chain == chain) {
            return &c->views[i];
        }
    }
    if (c->view_count == MAX_SEEN_VIEWS) {
        return nullptr;
    }
    const matrix map = map_of(&l->world->mirrors[mirror]);
    const matrix back = matrix_inverse(&map);
    seen_view *view = &c->views[c->view_count++];
    *view = (seen_view){.chain = chain, .image = matrix_product(&l->view->image, &back)};
    return view;
}

static int cell_beyond(const world *w, const world_mirror *glass) {
    if (!glass->bend) {
        return glass->cell;
    }
    return glass->end ? w->mirrors[glass->bend->entry].cell : glass->bend->exit_cell;
}

static void reflect(const leg *l, int index, double distance) {
    const world_mirror *mirror = &l->world->mirrors[index];
    const world_bend *bend = mirror->bend;
    if (bend && bend->shut) {
        return;
    }
    if (l->bounces == l->caster->mirror_depth) {
        l->caster->past_mirror_depth = true;
        return;
    }
    const matrix map = map_of(mirror);
    leg next = *l;
    next.view = view_beyond(l, index);
    next.line.origin = matrix_apply(&map, point_at(&l->line, distance), nullptr);
    const vec onward =
        minus(matrix_apply(&map, point_at(&l->line, distance + 1), nullptr), next.line.origin);
    next.line.direction = unit(onward);
    next.length = (l->length - distance) * norm(onward);
    next.passed = bend && bend->form == BY_REFRACTION ? mirror : nullptr;
    next.bounces++;
    /* An error in the glass's place moves the image twice as far. */
    next.margin += l->caster->reading == MUST_SEE ? 2 * l->world->margin : 0;
    /* A stretch magnifies what error there is. */
    next.margin *= bend ? 3 : 1;
    if (next.view) {
        begin_leg(&next);
        enter_cell(&next, cell_beyond(l->world, mirror), 0);
    }
}

/* Where the line meets the face of a mirror of this cell, or grazes it; otherwise infinite. */
static double glass_ahead(const leg *l, const world_mirror *mirror, int cell, double from) {
    const figure *glass = &mirror->figure;
    if (mirror->cell != cell || mirror == l->passed ||
        (mirror->bend && !(mirror->bend->layers & l->caster->layers)) ||
        dot(glass->frame.axes[2], l->line.direction) >= 0) {
        return INFINITY;
    }
    const double distance = figure_crossing(glass, &l->line, 0);
    const bool ahead = figure_crossing(glass, &l->line, -l->margin) > from;
    return ahead && figure_clearance(glass, &l->line) > -l->margin ? distance : INFINITY;
}

/* Follows the reflections within `part`, and returns where the glass stops the line. */
static double meet_mirrors(const leg *l, int cell, span part) {
    const world *w = l->world;
    double distances[MAX_MIRRORS] = {};
    double stop = INFINITY;
    for (int i = 0; i < w->mirror_count; i++) {
        distances[i] = glass_ahead(l, &w->mirrors[i], cell, part.from);
        stop = l->caster->reading == MUST_SEE ? least(stop, distances[i]) : stop;
    }
    for (int i = 0; i < w->mirror_count; i++) {
        const figure *glass = &w->mirrors[i].figure;
        if (distances[i] < least(stop, part.to) + SAME && distances[i] + l->margin < l->blocked &&
            figure_crossing(glass, &l->line, l->margin) > part.from &&
            figure_clearance(glass, &l->line) > l->margin) {
            reflect(l, i, distances[i]);
        }
    }
    return stop;
}

/* The side of the portal that the line heads for: 0 or 1. */
static int side_ahead(const leg *l, const world_portal *portal) {
    return dot(portal->figure.frame.axes[2], l->line.direction) > 0;
}

static double mouth(const leg *l, const world_portal *portal, int side) {
    return figure_crossing(&portal->figure, &l->line, side ? portal->depth[1] : -portal->depth[0]);
}

static bool lets_through(const leg *l, int index) {
    const world_portal *portal = &l->world->portals[index];
    const bool open = portal->open && (!portal->one_way || side_ahead(l, portal) == 1);
    return (portal->layers & l->caster->layers) &&
           (open || (l->bounces == 0 && l->caster->ignored_doors[index]));
}

/* The line is in the doorway at `from`. */
static void cross_doorway(const leg *l, int index, double from) {
    const world_portal *portal = &l->world->portals[index];
    const figure *f = &portal->figure;
    const int side = side_ahead(l, portal);
    const double door = figure_crossing(f, &l->line, 0);
    const double exit = mouth(l, portal, side);
    const bool door_ahead = figure_crossing(f, &l->line, side ? l->margin : -l->margin) > from;
    if (!isfinite(door) || !(portal->layers & l->caster->layers)) {
        return;
    }
    if (door_ahead) {
        if (figure_clearance(f, &l->line) <= l->margin ||
            !figure_encloses(f, &l->line, (span){from, door}, l->margin)) {
            return;
        }
        see_doorway(l, (span){from, door});
        if (!lets_through(l, index)) {
            return;
        }
        from = most(from, door);
    }
    if (figure_encloses(f, &l->line, (span){from, exit}, l->margin)) {
        see_doorway(l, (span){from, exit});
        enter_cell(l, portal->cells[side], exit);
    }
}

/* Whether the line is near the portal, and would leave `cell` by it. */
static bool heads_out_by(const leg *l, const world_portal *portal, int cell) {
    return portal->cells[side_ahead(l, portal)] != cell &&
           !line_misses_ball(&l->line, portal->figure.frame.origin,
                             portal->figure.radius + l->world->gap);
}

static void cross_cell_to_wall(const leg *l, int cell, double from) {
    const double wall = wall_ahead(l, cell, from);
    const double end = least(l->blocked, meet_mirrors(l, cell, (span){from, wall}));
    see_cell(l, cell, (span){from, least(wall, end)});
    if (wall <= from || wall + SAME >= end) {
        return;
    }
    for (int i = 0; i < l->world->cells[cell].portal_count; i++) {
        const int index = l->world->cells[cell].portals[i];
        const world_portal *portal = &l->world->portals[index];
        if (heads_out_by(l, portal, cell) &&
            fabs(mouth(l, portal, !side_ahead(l, portal)) - wall) < SAME) {
            cross_doorway(l, index, wall);
        }
    }
}

static void cross_cell_without_walls(leg l, int cell, double from) {
    block(&l, cell);
    meet_mirrors(&l, cell, (span){from, INFINITY});
    see_cell(&l, cell, (span){from, l.blocked});
    for (int i = 0; i < l.world->cells[cell].portal_count; i++) {
        const int index = l.world->cells[cell].portals[i];
        const world_portal *portal = &l.world->portals[index];
        const double door = figure_crossing(&portal->figure, &l.line, 0);
        if (door > from && heads_out_by(&l, portal, cell) && lets_through(&l, index) &&
            figure_clearance(&portal->figure, &l.line) > 0) {
            enter_cell(&l, portal->cells[side_ahead(&l, portal)], door);
        }
    }
}

static void enter_cell(const leg *l, int cell, double from) {
    if (from >= l->blocked) {
        return;
    }
    if (l->caster->reading == MUST_SEE) {
        cross_cell_to_wall(l, cell, from);
    } else {
        cross_cell_without_walls(*l, cell, from);
    }
}

void caster_start(caster *c, const world *w, reading how) {
    memset(c, 0, offsetof(caster, views));
    c->world = w;
    c->reading = how;
    c->layers = ORIEL_ALL_LAYERS;
    c->views[0] = (seen_view){.image = matrix_identity()};
    c->view_count = 1;
    c->past_mirror_depth = false;
}

void caster_cast(caster *c, line sight, double length, const double screen[2]) {
    const world *w = c->world;
    leg l = {c, w,      c->views, screen, sight, length, 0, c->reading == MUST_SEE ? w->margin : 0,
             0, nullptr};
    for (int i = 0; i < (c->no_walls ? w->object_count : w->stray_count); i++) {
        see_object(&l, i, (span){0, length});
    }
    if (c->no_walls) {
        return;
    }
    begin_leg(&l);
    const int cell = cell_holding(w, sight.origin, l.margin);
    if (cell != NO_CELL) {
        enter_cell(&l, cell, 0);
        return;
    }
    for (int i = 0; i < w->portal_count; i++) {
        if (in_doorway(&w->portals[i], sight.origin, l.margin)) {
            cross_doorway(&l, i, 0);
        }
    }
}
