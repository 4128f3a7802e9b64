/* Finds the spots of each column of the map, and culls from them. */
#include "audit/elements.h"
#include "audit/map/map.h"
#include "audit/site/spread.h"
#include "model/progress.h"

/* Of the eye's height. Nearer to a wall than its reach, an eye would count the room behind too. */
constexpr double CLEARANCE = 1.0 / 12;

/* Of the level's span: the least step down through no cell, whatever the eye's height. */
constexpr double SHORTEST_DROP = 1.0 / 1024;

/* One thread's share of the work. */
typedef struct surveyor {
    const oriel_map *map;
    oriel_arena arena;
    oriel_query *query;
    oriel_spots spots;
    bool *hides;    /* for each portal */
    uint32_t *seen; /* for each object and then each cell, the `frame` that last listed it */
    uint32_t frame;
} surveyor;

uint32_t oriel_map_count(const oriel_map *map, const oriel_result *result) {
    uint32_t count = 0;
    for (const oriel_view *view = result->views; view < result->views + result->view_count;
         view++) {
        count += map->settings.triangles ? 0 : view->object_count;
        for (uint32_t i = 0; map->settings.triangles && i < view->object_count; i++) {
            const oriel_shape *shape =
                &map->site->model->objects.items[view->objects[i]].element.shape;
            count += shape->kind == ORIEL_SHAPE_MESH ? shape->count : 0;
        }
    }
    return count;
}

oriel_model_camera oriel_map_camera(const oriel_map *map, const oriel_spot *spot,
                                    uint32_t heading) {
    return oriel_camera_facing(map->site, spot->eye,
                               oriel_heading(map->site, (double)heading / ORIEL_MAP_HEADINGS));
}

static bool in_view(const oriel_site *site, const oriel_camera *camera, oriel_kind kind,
                    uint32_t index) {
    oriel_ray ray;
    return oriel_ray_toward(
        camera, oriel_bounds_center(oriel_element_bounds(site->level, kind, index)), &ray);
}

/* Whether an object or an exit of `cell` is in view, and yet what is there is not listed. */
static bool partly_hidden(const surveyor *job, const oriel_camera *camera, uint32_t cell) {
    const oriel_site *site = job->map->site;
    uint32_t count = 0;
    const uint32_t *objects = oriel_level_cell_objects(site->level, cell, &count);
    for (uint32_t i = 0; i < count; i++) {
        if (job->seen[objects[i]] != job->frame &&
            in_view(site, camera, ORIEL_OBJECT, objects[i])) {
            return true;
        }
    }
    const oriel_indices exits = site->atlas.exits[cell];
    for (uint32_t i = 0; i < exits.count; i++) {
        const uint32_t beyond = oriel_atlas_beyond(&site->atlas, exits.items[i], cell);
        if (job->seen[site->model->objects.count + beyond] != job->frame &&
            in_view(site, camera, ORIEL_PORTAL, exits.items[i])) {
            return true;
        }
    }
    return false;
}

static void credit_portals(surveyor *job, const oriel_camera *camera, const oriel_view *view,
                           uint32_t cell) {
    const oriel_site *site = job->map->site;
    job->frame++;
    for (uint32_t i = 0; i < view->object_count; i++) {
        job->seen[view->objects[i]] = job->frame;
    }
    for (uint32_t i = 0; i < view->cell_count; i++) {
        job->seen[site->model->objects.count + view->cells[i]] = job->frame;
    }
    const oriel_indices exits = site->atlas.exits[cell];
    for (const uint32_t *portal = exits.items; portal < exits.items + exits.count; portal++) {
        job->hides[*portal] =
            job->hides[*portal] ||
            partly_hidden(job, camera, oriel_atlas_beyond(&site->atlas, *portal, cell));
    }
}

static void look_around(surveyor *job, oriel_spot *spot) {
    for (uint32_t heading = 0; heading < ORIEL_MAP_HEADINGS; heading++) {
        const oriel_model_camera facing = oriel_map_camera(job->map, spot, heading);
        const oriel_camera camera = oriel_model_runtime_camera(&facing);
        const oriel_result *result = oriel_cull(job->query, &camera);
        const uint32_t count = oriel_map_count(job->map, result);
        spot->mean += (double)count / ORIEL_MAP_HEADINGS;
        if (count > spot->worst) {
            spot->worst = count;
            spot->heading = heading;
        }
        credit_portals(job, &camera, &result->views[0], spot->cell);
    }
}

static oriel_point step_back_from_walls(const oriel_site *site, oriel_point eye, double clearance) {
    constexpr int SIDES = 4;
    for (int side = 0; side < SIDES; side++) {
        const oriel_ray arm = {eye, oriel_heading(site, (double)side / SIDES), 0, clearance};
        eye = oriel_site_obstructed(site, &arm) ? oriel_ray_at(&arm, -clearance) : eye;
    }
    return eye;
}

static void survey_column(surveyor *job, uint32_t column) {
    const oriel_map *map = job->map;
    const oriel_site *site = map->site;
    const uint32_t up = site->model->up_axis;
    const uint32_t row = column / map->columns;
    const double height = map->settings.eye_height;
    const double drop = fmax(height / 2, SHORTEST_DROP * oriel_bounds_span(site->bounds));
    const double down = map->corner.down + (row + 0.5) * map->settings.spacing;
    oriel_point point = oriel_xyz(
        map->corner.across + (column % map->columns + 0.5) * map->settings.spacing, -down, down);
    point.at[up] = site->bounds.max.at[up] + drop / 2;
    while (point.at[up] > site->bounds.min.at[up]) {
        double fall = 0;
        if (oriel_site_stand(site, point, height, &fall)) {
            oriel_spot spot = {.ground = point.at[up] - fall, .column = column};
            spot.eye = step_back_from_walls(site, oriel_along(point, site->up, height - fall),
                                            CLEARANCE * height);
            spot.cell = oriel_site_cell_at(site, spot.eye, ORIEL_NONE);
            if (spot.cell != ORIEL_NONE) {
                look_around(job, &spot);
                *ORIEL_PUSH(&job->arena, job->spots) = spot;
            }
        }
        /* Through no cell there is nothing to fall to, but there may be cells further down. */
        point.at[up] -= fall == HUGE_VAL && !site->walled ? drop : fall + 4 * site->tolerance;
    }
}

static void list_idle_portals(oriel_arena *arena, oriel_map *map, const bool *hides) {
    const oriel_model *model = map->site->model;
    bool *stood_in = ORIEL_NEW(arena, bool, model->cells.count);
    for (uint32_t i = 0; i < map->spots.count; i++) {
        stood_in[map->spots.items[i].cell] = true;
    }
    for (uint32_t i = 0; i < model->portals.count; i++) {
        const oriel_portal_info *portal = &map->site->atlas.portals[i];
        if (!hides[i] && portal->open && !portal->one_way && map->site->atlas.pieces[i].count &&
            stood_in[portal->cells[0]] && stood_in[portal->cells[1]]) {
            *ORIEL_PUSH(arena, map->idle) = i;
        }
    }
}

void oriel_map_measure(oriel_arena *arena, oriel_map *map) {
    const oriel_model *model = map->site->model;
    bool *hides = ORIEL_NEW(arena, bool, model->portals.count);
    oriel_progress progress;
    oriel_progress_begin(&progress, "Mapping", map->rows);
#pragma omp parallel
    {
        surveyor job = {map, .query = oriel_site_query(map->site)};
        job.hides = ORIEL_NEW(&job.arena, bool, model->portals.count);
        job.seen =
            ORIEL_NEW(&job.arena, uint32_t, (size_t)model->objects.count + model->cells.count);
#pragma omp for schedule(dynamic) nowait
        for (uint32_t row = 0; row < map->rows; row++) {
            for (uint32_t i = 0; i < map->columns; i++) {
                survey_column(&job, row * map->columns + i);
            }
            oriel_progress_advance(&progress, 1);
        }
#pragma omp critical
        {
            for (uint32_t i = 0; i < job.spots.count; i++) {
                *ORIEL_PUSH(arena, map->spots) = job.spots.items[i];
            }
            for (uint32_t i = 0; i < model->portals.count; i++) {
                hides[i] |= job.hides[i];
            }
        }
        oriel_query_destroy(job.query);
        oriel_arena_clear(&job.arena);
    }
    oriel_progress_end(&progress);
    list_idle_portals(arena, map, hides);
}
