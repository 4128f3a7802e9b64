#include "audit/site/site.h"

#include "audit/elements.h"
#include "audit/site/surface.h"
#include "audit/tolerance.h"

constexpr int WALL_PROBES = 2048;
constexpr int BURIAL_PROBES = 16;
constexpr int TRIES_IN_BOUNDS = 16;
constexpr int HALVINGS = 24;

constexpr double EYE_METRES = 1.6;
constexpr double EXTERIOR_MARGIN = 0.1; /* of the level's span */

/* Under the open sky half of all rays escape. Far more means that there are no walls. */
constexpr double MOST_ESCAPES = 0.8;

oriel_query *oriel_site_query(const oriel_site *site) {
    oriel_query *query = oriel_query_create(site->scene);
    if (!query) {
        oriel_arena_fail(&(oriel_arena){});
    }
    return query;
}

uint32_t oriel_site_cell_at(const oriel_site *site, oriel_point point, uint32_t hint) {
    const float at[3] = {(float)point.x, (float)point.y, (float)point.z};
    return oriel_level_cell_at(site->level, at, hint);
}

static const oriel_solid *choose_solid(oriel_solids solids, oriel_dice *dice) {
    const oriel_solid *chosen = nullptr;
    double total = 0;
    for (uint32_t i = 0; i < solids.count; i++) {
        const double span = oriel_bounds_span(solids.items[i].bounds);
        total += span * span;
        chosen = oriel_dice_share(dice) * total <= span * span ? &solids.items[i] : chosen;
    }
    return chosen;
}

bool oriel_site_point_in(const oriel_site *site, uint32_t cell, oriel_dice *dice,
                         oriel_point *point) {
    if (cell == site->exterior) {
        const double margin = EXTERIOR_MARGIN * oriel_bounds_span(site->bounds);
        *point = oriel_dice_within(dice, oriel_bounds_grow(site->bounds, margin));
        return true;
    }
    const oriel_solid *solid = choose_solid(site->solids[cell], dice);
    if (!solid) {
        return false;
    }
    for (int i = 0; i < TRIES_IN_BOUNDS; i++) {
        *point = oriel_dice_within(dice, solid->bounds);
        if (oriel_solid_side(*solid, *point) < 0) {
            return true;
        }
    }
    /* A sliver fills too little of its bounds. */
    const oriel_polygon face = solid->faces[oriel_dice_below(dice, solid->face_count)].polygon;
    const oriel_point corner = face.points[oriel_dice_below(dice, face.count)];
    *point = oriel_between(corner, oriel_solid_centroid(*solid), oriel_dice_share(dice));
    return true;
}

bool oriel_site_buried(const oriel_site *site, oriel_point point) {
    oriel_dice dice = oriel_dice_seeded(0, 0);
    int backs = 0;
    for (int i = 0; i < BURIAL_PROBES && site->walled; i++) {
        const oriel_ray ray = {point, oriel_dice_direction(&dice), 0, HUGE_VAL};
        oriel_hit hit;
        if (!oriel_surfaces_cast(site->surfaces, &ray, &hit)) {
            continue;
        }
        if (hit.back) {
            /* A wall may be two one-sided triangles, back to back. */
            oriel_hits ties;
            oriel_surfaces_recheck(site->surfaces, &ray, &ties);
            for (uint32_t j = 0; j < ties.count; j++) {
                hit.back &= ties.items[j].back;
            }
        }
        backs += hit.back ? 1 : -1;
    }
    return backs > 0;
}

/* The first distance past `from`, which is in `cell`, and up to `to`, which is not, outside it. */
static double find_boundary(const oriel_site *site, const oriel_ray *ray, uint32_t cell,
                            double from, double to) {
    for (int i = 0; i < HALVINGS && to - from > 2 * site->tolerance; i++) {
        const double middle = (from + to) / 2;
        const bool inside = oriel_site_cell_at(site, oriel_ray_at(ray, middle), cell) == cell;
        *(inside ? &from : &to) = middle;
    }
    return to;
}

/* Where a march has come to. */
typedef struct marcher {
    double distance;
    uint32_t cell;
    uint32_t last_cell; /* the latest that was one */
    double since;       /* where it came into `cell`, or into none */
} marcher;

static void note_change(oriel_passage *passage, marcher *at, uint32_t cell) {
    if (passage->other == ORIEL_NONE) {
        const uint32_t own = passage->course.cell;
        passage->left = cell == own ? HUGE_VAL : fmin(passage->left, at->distance);
        passage->other = cell == own ? ORIEL_NONE : cell;
    }
    at->cell = cell;
    at->last_cell = cell == ORIEL_NONE ? at->last_cell : cell;
    at->since = at->distance;
}

oriel_passage oriel_site_pass(const oriel_site *site, const oriel_ray *ray, uint32_t cell,
                              double length) {
    const double span = oriel_bounds_span(site->bounds);
    const double step = fmin(fmax(site->thickness / 2, span * ORIEL_SHORTEST_STEP),
                             fmax(span * ORIEL_LONGEST_STEP, site->tolerance));
    length =
        fmin(length, oriel_distance(ray->origin, site->bounds.min) + span + 2 * site->thickness);
    oriel_passage passage = {oriel_atlas_follow(&site->atlas, ray, cell, length), HUGE_VAL,
                             ORIEL_NONE, HUGE_VAL, ORIEL_NONE};
    marcher at = {passage.course.entered, passage.course.cell, passage.course.cell, 0};
    /* A doorway counts as either of its cells, so the one behind may seem to go on a little. */
    uint32_t behind = passage.course.previous;
    while (at.distance < length && passage.leaky == ORIEL_NONE) {
        const double next = fmin(at.distance + step, length);
        const uint32_t found = oriel_site_cell_at(site, oriel_ray_at(ray, next), at.cell);
        const bool in_doorway = found == behind && behind != ORIEL_NONE;
        behind = in_doorway ? behind : ORIEL_NONE;
        if (found == at.cell || in_doorway) {
            at.distance = next;
        } else {
            at.distance = find_boundary(site, ray, at.cell, at.distance, next);
            note_change(&passage, &at,
                        oriel_site_cell_at(site, oriel_ray_at(ray, at.distance), found));
        }
        if (at.cell == ORIEL_NONE && at.distance - at.since > site->thickness) {
            passage.leaked = at.since;
            passage.leaky = at.last_cell;
        }
    }
    return passage;
}

bool oriel_site_obstructed(const oriel_site *site, const oriel_ray *ray) {
    oriel_hit hit;
    if (site->walled) {
        return oriel_surfaces_cast(site->surfaces, ray, &hit);
    }
    const uint32_t cell = oriel_site_cell_at(site, ray->origin, ORIEL_NONE);
    return cell == ORIEL_NONE ||
           oriel_site_pass(site, ray, cell, ray->far_distance).left < HUGE_VAL;
}

/* Where the triangles are not the walls, the cells' own shapes are. The exterior's ground is then
 * level with the lowest of them, and their roofs are no floor. */
static oriel_hit fall_through_cells(const oriel_site *site, const oriel_ray *down) {
    const uint32_t cell = oriel_site_cell_at(site, down->origin, ORIEL_NONE);
    if (cell == ORIEL_NONE) {
        return (oriel_hit){.distance = HUGE_VAL};
    }
    const oriel_passage passage = oriel_site_pass(site, down, cell, HUGE_VAL);
    const double to_ground = oriel_dot(site->up, oriel_subtract(down->origin, site->bounds.min));
    const bool roof = passage.course.cell == site->exterior && passage.left < HUGE_VAL;
    return (oriel_hit){.distance = fmin(passage.left, fmax(to_ground, 0)),
                       .normal = oriel_scale(site->up, !roof)};
}

bool oriel_site_stand(const oriel_site *site, oriel_point point, double height, double *fall) {
    const oriel_ray down = {point, oriel_scale(site->up, -1), 0, HUGE_VAL};
    oriel_hit floor = {.distance = HUGE_VAL};
    if (site->walled) {
        oriel_surfaces_cast(site->surfaces, &down, &floor);
    } else {
        floor = fall_through_cells(site, &down);
    }
    *fall = floor.distance;
    if (oriel_dot(floor.normal, site->up) < ORIEL_STEEPEST_FLOOR) {
        return false;
    }
    const oriel_point eye = oriel_ray_at(&down, *fall - height);
    const oriel_ray body = {eye, down.direction, 0, height - 4 * site->tolerance};
    return oriel_site_cell_at(site, eye, ORIEL_NONE) != ORIEL_NONE &&
           !oriel_site_obstructed(site, &body) && !oriel_site_buried(site, eye);
}

double oriel_site_eye_height(const oriel_site *site) {
    return EYE_METRES / site->model->unit;
}

/* Counts the rays that end at a triangle, and those that leave by a cell's wall and meet none. */
static bool has_walls(const oriel_site *site) {
    const uint32_t cell_count = site->model->cells.count;
    oriel_dice dice = oriel_dice_seeded(0, 0);
    uint32_t stopped = 0;
    uint32_t escaped = 0;
    for (int i = 0; i < WALL_PROBES && cell_count; i++) {
        const uint32_t cell = oriel_dice_below(&dice, cell_count);
        oriel_ray ray = {.direction = oriel_dice_direction(&dice), .far_distance = HUGE_VAL};
        oriel_hit hit;
        if (!oriel_site_point_in(site, cell, &dice, &ray.origin)) {
            continue;
        }
        if (oriel_surfaces_cast(site->surfaces, &ray, &hit)) {
            stopped++;
        } else {
            const uint32_t start = oriel_site_cell_at(site, ray.origin, cell);
            escaped +=
                oriel_atlas_follow(&site->atlas, &ray, start, HUGE_VAL).cell != site->exterior;
        }
    }
    return escaped <= MOST_ESCAPES * (escaped + stopped);
}

static oriel_polygons *find_antiportals(oriel_arena *arena, const oriel_model *model) {
    oriel_polygons *faces = ORIEL_NEW(arena, oriel_polygons, model->antiportals.count);
    for (uint32_t i = 0; i < model->antiportals.count; i++) {
        if (model->antiportals.items[i].enabled) {
            faces[i] = oriel_shape_faces(arena, &model->antiportals.items[i].element.shape);
        }
    }
    return faces;
}

oriel_site oriel_site_open(oriel_arena *arena, const oriel_model *model, const oriel_level *level,
                           double tolerance) {
    const oriel_level_info info = oriel_level_describe(level);
    oriel_site site = {.model = model,
                       .level = level,
                       .atlas = oriel_atlas_of(arena, level),
                       .solids = ORIEL_NEW(arena, oriel_solids, model->cells.count),
                       .antiportals = find_antiportals(arena, model),
                       .scene = oriel_scene_create(level),
                       .bounds = oriel_bounds_of(info.bounds),
                       .exterior = info.exterior,
                       .glazed = model->mirrors.count > 0,
                       .up = oriel_xyz(0, model->up_axis == 1, model->up_axis == 2),
                       .thickness = fmax(ORIEL_THICKEST_WALL / model->unit, model->wall)};
    if (!site.scene) {
        oriel_arena_fail(arena);
    }
    const double farthest = fmax(oriel_length(site.bounds.min), oriel_length(site.bounds.max));
    site.tolerance = fmax(tolerance > 0 ? tolerance : ORIEL_CRACK_METRES / model->unit,
                          ORIEL_CRACK_SHARE * farthest);
    site.surfaces = oriel_surfaces_open(arena, model, level, site.tolerance);
    for (uint32_t cell = 0; cell < model->cells.count; cell++) {
        oriel_shape_solids(arena, &model->cells.items[cell].element.shape, &site.solids[cell]);
    }
    for (uint32_t portal = 0; portal < oriel_level_count(level, ORIEL_PORTAL); portal++) {
        oriel_scene_set_portal_open(site.scene, portal, true);
        site.glazed |= site.atlas.portals[portal].transforms;
    }
    site.walled = model->triangles.count && has_walls(&site);
    return site;
}

void oriel_site_close(oriel_site *site) {
    oriel_surfaces_close(site->surfaces);
    oriel_scene_destroy(site->scene);
}
