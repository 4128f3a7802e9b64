#include "audit/map/plan.h"

#include "audit/tolerance.h"
#include "audit/walls/walls.h"

#include <string.h>

constexpr int PLAN_WIDTH = 720;
constexpr int PLAN_HEIGHT = 860;
constexpr int MOST_CLASSES = 10;
constexpr int LABEL_LETTER = 6;
constexpr int LABEL_LINE = 14;

/* With more portals than this on a plan, they are drawn faintly. */
constexpr int MANY_PORTALS = 200;

/* Of the eye's height: where walls are cut, and how far from there portals and mirrors still show.
 */
constexpr double CUT_HEIGHT = 0.75;
constexpr double FIXTURE_RANGE = 0.7;

static oriel_polygons gather_walls(oriel_arena *arena, const oriel_site *site) {
    const oriel_model *model = site->model;
    oriel_polygons walls = {};
    for (uint32_t i = 0; site->walled && i < model->triangles.count; i++) {
        const oriel_triangle *triangle = &model->triangles.items[i];
        oriel_point *points = ORIEL_NEW(arena, oriel_point, 3);
        for (int corner = 0; corner < 3; corner++) {
            points[corner] = model->vertices.items[triangle->corners[corner]];
        }
        if (!model->materials.items[triangle->material].see_through) {
            *ORIEL_PUSH(arena, walls) = (oriel_polygon){points, 3};
        }
    }
    const oriel_walls *implied =
        site->walled ? nullptr : oriel_level_walls(arena, model, site->level);
    for (uint32_t cell = 0; implied && cell < model->cells.count; cell++) {
        for (uint32_t i = 0; i < implied[cell].count; i++) {
            *ORIEL_PUSH(arena, walls) = implied[cell].items[i].polygon;
        }
    }
    return walls;
}

oriel_plan oriel_plan_begin(oriel_arena *arena, const oriel_map *map, FILE *svg) {
    oriel_bounds stood = oriel_bounds_empty();
    for (uint32_t i = 0; i < map->spots.count; i++) {
        const oriel_plan_point at = oriel_plan_of(map->site, map->spots.items[i].eye);
        stood = oriel_bounds_add(stood, oriel_xyz(at.across, at.down, 0));
    }
    stood = oriel_bounds_grow(stood, map->settings.spacing + oriel_bounds_span(stood) / 50);
    const oriel_point size = oriel_subtract(stood.max, stood.min);
    const double scale = fmin(PLAN_WIDTH / size.x, PLAN_HEIGHT / size.y);
    const double spare = (PLAN_WIDTH / scale - size.x) / 2;
    return (oriel_plan){.map = map,
                        .svg = svg,
                        .arena = arena,
                        .corner = {stood.min.x - spare, stood.min.y},
                        .scale = scale,
                        .width = PLAN_WIDTH,
                        .height = ceil(size.y * scale),
                        .walls = gather_walls(arena, map->site),
                        .grid =
                            ORIEL_NEW(arena, const oriel_spot *, (size_t)map->columns * map->rows)};
}

void oriel_plan_choose_floor(oriel_plan *plan, uint32_t floor) {
    const oriel_map *map = plan->map;
    plan->floor = floor;
    memset(plan->grid, 0, (size_t)map->columns * map->rows * sizeof(const oriel_spot *));
    for (uint32_t i = 0; i < map->floors.items[floor].count; i++) {
        const oriel_spot *spot = &map->spots.items[map->floors.items[floor].first + i];
        if (!plan->grid[spot->column] || spot->worst > plan->grid[spot->column]->worst) {
            plan->grid[spot->column] = spot;
        }
    }
}

oriel_plan_point oriel_plan_pixel(const oriel_plan *plan, oriel_point point) {
    const oriel_plan_point at = oriel_plan_of(plan->map->site, point);
    return (oriel_plan_point){(at.across - plan->corner.across) * plan->scale,
                              (at.down - plan->corner.down) * plan->scale};
}

oriel_shading oriel_plan_shading(const oriel_map *map, bool mean) {
    const uint32_t budget = mean ? ORIEL_NONE : map->settings.budget;
    double most = 1;
    for (const oriel_spot *spot = map->spots.items; spot < map->spots.items + map->spots.count;
         spot++) {
        most = fmax(most, fmin(mean ? spot->mean : spot->worst, budget));
    }
    const double step = oriel_round_step(fmax(1, most / MOST_CLASSES));
    return (oriel_shading){mean, step, (uint32_t)ceil(most / step), budget};
}

/* From light to dark, so that it reads in grey too, and with red kept for the budget. */
const char *oriel_shading_colour(const oriel_shading *shading, uint32_t class_index) {
    static const char *const ramp[MOST_CLASSES] = {"#fbf7cf", "#e6f1b4", "#c3e5ac", "#98d6b0",
                                                   "#6cc3b9", "#4aaac2", "#3b8dc2", "#3f6db8",
                                                   "#4b4da3", "#512f85"};
    if (class_index == shading->classes) {
        return "#e5383b";
    }
    return ramp[class_index ? class_index * (MOST_CLASSES - 1) / (shading->classes - 1) : 0];
}

static uint32_t class_of(const oriel_shading *shading, const oriel_spot *spot) {
    if (!spot) {
        return ORIEL_NONE;
    }
    const double count = shading->mean ? spot->mean : spot->worst;
    return count > shading->budget ? shading->classes
                                   : (uint32_t)fmax(0, ceil(count / shading->step) - 1);
}

void oriel_plan_draw_spots(const oriel_plan *plan, const oriel_shading *shading) {
    const oriel_map *map = plan->map;
    fprintf(plan->svg,
            "<g shape-rendering=\"crispEdges\" transform=\"translate(%.2f %.2f) scale(%.6g)\">\n",
            (map->corner.across - plan->corner.across) * plan->scale,
            (map->corner.down - plan->corner.down) * plan->scale,
            map->settings.spacing * plan->scale);
    for (uint32_t shade = 0; shade <= shading->classes; shade++) {
        fprintf(plan->svg, "<path fill=\"%s\" d=\"", oriel_shading_colour(shading, shade));
        for (uint32_t row = 0; row < map->rows; row++) {
            const oriel_spot *const *spots = plan->grid + (size_t)row * map->columns;
            for (uint32_t first = 0, end = 0; first < map->columns; first = ++end) {
                while (end < map->columns && class_of(shading, spots[end]) == shade) {
                    end++;
                }
                if (end > first) {
                    fprintf(plan->svg, "M%u %uh%uv1h-%uz", first, row, end - first, end - first);
                }
            }
        }
        fputs("\"/>\n", plan->svg);
    }
    fputs("</g>\n", plan->svg);
}

/* The lowest ground of this floor in the columns around a point; HUGE_VAL if it has none there. */
static double ground_near(const oriel_plan *plan, oriel_point point) {
    const oriel_map *map = plan->map;
    const oriel_plan_point at = oriel_plan_of(map->site, point);
    const long column = lround(floor((at.across - map->corner.across) / map->settings.spacing));
    const long row = lround(floor((at.down - map->corner.down) / map->settings.spacing));
    double ground = HUGE_VAL;
    for (long y = row - 1; y <= row + 1; y++) {
        for (long x = column - 1; x <= column + 1; x++) {
            const bool inside = x >= 0 && y >= 0 && x < map->columns && y < map->rows;
            const oriel_spot *spot = inside ? plan->grid[y * map->columns + x] : nullptr;
            ground = spot ? fmin(ground, spot->ground) : ground;
        }
    }
    return ground;
}

/* A level line across a polygon. Its ends are given as distances along `along`. */
typedef struct section {
    oriel_point start;
    double from;
    double to;
} section;

static section cut_at(oriel_polygon polygon, uint32_t up, double height, oriel_point along) {
    section cut = {.from = HUGE_VAL, .to = -HUGE_VAL};
    for (uint32_t i = 0; i < polygon.count; i++) {
        const oriel_point a = polygon.points[i];
        const oriel_point edge = oriel_subtract(polygon.points[(i + 1) % polygon.count], a);
        const double share = (height - a.at[up]) / edge.at[up];
        if (share >= 0 && share <= 1) {
            const oriel_point met = oriel_along(a, edge, share);
            cut.start = oriel_along(met, along, -oriel_dot(met, along));
            cut.from = fmin(cut.from, oriel_dot(met, along));
            cut.to = fmax(cut.to, oriel_dot(met, along));
        }
    }
    return cut;
}

static void draw_section(const oriel_plan *plan, section cut, oriel_point along) {
    if (cut.from < cut.to) {
        const oriel_plan_point a = oriel_plan_pixel(plan, oriel_along(cut.start, along, cut.from));
        const oriel_plan_point b = oriel_plan_pixel(plan, oriel_along(cut.start, along, cut.to));
        fprintf(plan->svg, "M%.1f %.1fL%.1f %.1f", a.across, a.down, b.across, b.down);
    }
}

/* A floor is not level, so a wall is cut a column at a time, above the ground beside it. It shows
 * if it comes within `range` of that height. */
static void draw_upright(const oriel_plan *plan, oriel_polygon polygon, double range) {
    const oriel_site *site = plan->map->site;
    const uint32_t up = site->model->up_axis;
    const oriel_point normal = oriel_polygon_plane(polygon).normal;
    if (fabs(normal.at[up]) > ORIEL_STEEPEST_FLOOR || oriel_length(normal) == 0) {
        return;
    }
    const oriel_point along = oriel_normalize(oriel_cross(normal, site->up));
    const oriel_bounds bounds = oriel_polygon_bounds(polygon);
    const oriel_point center = oriel_bounds_center(bounds);
    const oriel_point size = oriel_subtract(bounds.max, bounds.min);
    const double length = oriel_length(oriel_along(size, site->up, -size.at[up]));
    const long steps = lround(ceil(length / plan->map->settings.spacing));
    const double step = length / (double)steps;
    section drawn = {};
    for (long i = 0; i < steps; i++) {
        const oriel_point middle =
            oriel_along(center, along, ((double)i + 0.5) * step - length / 2);
        const double wanted =
            ground_near(plan, middle) + CUT_HEIGHT * plan->map->settings.eye_height;
        const double height = fmin(fmax(wanted, bounds.min.at[up] + site->tolerance),
                                   bounds.max.at[up] - site->tolerance);
        section cut = cut_at(polygon, up, height, along);
        cut.from = fmax(cut.from, oriel_dot(middle, along) - step / 2);
        cut.to = fmin(cut.to, oriel_dot(middle, along) + step / 2);
        if (fabs(height - wanted) > range + site->tolerance || cut.from >= cut.to) {
            continue;
        }
        if (drawn.from < drawn.to && cut.from < drawn.to + site->tolerance) {
            drawn.to = cut.to;
        } else {
            draw_section(plan, drawn, along);
            drawn = cut;
        }
    }
    draw_section(plan, drawn, along);
}

static void draw_fixture(const oriel_plan *plan, oriel_polygons pieces) {
    for (uint32_t i = 0; i < pieces.count; i++) {
        draw_upright(plan, pieces.items[i], FIXTURE_RANGE * plan->map->settings.eye_height);
    }
}

void oriel_svg_text(const oriel_plan *plan, const char *text) {
    for (const char *at = oriel_printable_copy(plan->arena, text, strlen(text)); *at; at++) {
        /* XML has no U+FFFE or U+FFFF, however they are written. */
        if (strncmp(at, "\xEF\xBF\xBE", 3) == 0 || strncmp(at, "\xEF\xBF\xBF", 3) == 0) {
            fputc('?', plan->svg);
            at += 2;
        } else {
            fprintf(plan->svg, strchr("<>&\"", *at) ? "&#%d;" : "%c", *at);
        }
    }
}

static bool stands_in(const oriel_plan *plan, size_t column, uint32_t cell) {
    return plan->grid[column] && plan->grid[column]->cell == cell;
}

typedef struct label {
    double room; /* the square pixels that are free around it */
    oriel_plan_point at;
} label;

/* How many columns of the same cell follow `column` both ways, up to `most`. */
static uint32_t free_around(const oriel_plan *plan, size_t column, size_t stride, uint32_t most) {
    const uint32_t cell = plan->grid[column]->cell;
    uint32_t count = 0;
    while (count < most && stands_in(plan, column + (count + 1) * stride, cell) &&
           stands_in(plan, column - (count + 1) * stride, cell)) {
        count++;
    }
    return count;
}

static uint32_t to_nearer_end(uint32_t place, uint32_t count) {
    return place < count - 1 - place ? place : count - 1 - place;
}

/* Each name goes where its cell is roomiest, and is left out if it does not fit there. */
static void draw_names(const oriel_plan *plan) {
    const oriel_map *map = plan->map;
    const oriel_model *model = map->site->model;
    const double pitch = map->settings.spacing * plan->scale;
    label *labels = ORIEL_NEW(plan->arena, label, model->cells.count);
    for (uint32_t column = 0; column < map->columns * map->rows; column++) {
        const oriel_spot *spot = plan->grid[column];
        const char *name = spot ? model->cells.items[spot->cell].element.name : nullptr;
        if (!name) {
            continue;
        }
        const uint32_t across = to_nearer_end(column % map->columns, map->columns);
        const uint32_t down = to_nearer_end(column / map->columns, map->rows);
        const double width = (2 * free_around(plan, column, 1, across) + 1) * pitch;
        const double height = (2 * free_around(plan, column, map->columns, down) + 1) * pitch;
        if (width > (double)(strlen(name) + 1) * LABEL_LETTER && height > LABEL_LINE &&
            width * height > labels[spot->cell].room) {
            labels[spot->cell] = (label){width * height, oriel_plan_pixel(plan, spot->eye)};
        }
    }
    for (uint32_t cell = 0; cell < model->cells.count; cell++) {
        if (labels[cell].room > 0) {
            fprintf(plan->svg, "<text class=\"name\" x=\"%.0f\" y=\"%.0f\" dy=\"4\">",
                    labels[cell].at.across, labels[cell].at.down);
            oriel_svg_text(plan, model->cells.items[cell].element.name);
            fputs("</text>\n", plan->svg);
        }
    }
}

void oriel_plan_draw_building(const oriel_plan *plan) {
    const oriel_map *map = plan->map;
    const oriel_site *site = map->site;
    const uint32_t portal_count = site->model->portals.count;
    const char *weight = portal_count > MANY_PORTALS * map->floors.count ? " fine" : "";
    fprintf(plan->svg, "<path class=\"portal%s\" d=\"", weight);
    for (uint32_t portal = 0; portal < portal_count; portal++) {
        draw_fixture(plan, site->atlas.pieces[portal]);
    }
    fprintf(plan->svg, "\"/>\n<path class=\"wall%s\" d=\"", weight);
    for (uint32_t i = 0; i < plan->walls.count; i++) {
        draw_upright(plan, plan->walls.items[i], 0);
    }
    fprintf(plan->svg, "\"/>\n<path class=\"idle%s\" d=\"", weight);
    for (uint32_t i = 0; i < map->idle.count; i++) {
        draw_fixture(plan, site->atlas.pieces[map->idle.items[i]]);
    }
    fputs("\"/>\n<path class=\"antiportal\" d=\"", plan->svg);
    for (uint32_t i = 0; i < site->model->antiportals.count; i++) {
        draw_fixture(plan, site->antiportals[i]);
    }
    fputs("\"/>\n<path class=\"mirror\" d=\"", plan->svg);
    for (uint32_t i = 0; i < site->model->mirrors.count; i++) {
        draw_fixture(plan, oriel_level_polygons(plan->arena, site->level, ORIEL_MIRROR, i));
    }
    fputs("\"/>\n", plan->svg);
    draw_names(plan);
}
