#include "audit/site/spread.h"

#include "audit/phrases.h"

#include <string.h>

constexpr int TRIES_IN_CELL = 24;

/* The exterior has no size of its own: it gets this share of what the other cells weigh. */
constexpr double EXTERIOR_WEIGHT = 0.25;

oriel_model_camera oriel_camera_facing(const oriel_site *site, oriel_point eye,
                                       oriel_point direction) {
    oriel_model_camera camera = oriel_model_default_camera(site->model->up_axis);
    eye = oriel_point_tidy(eye);
    memcpy(camera.look.eye, eye.at, sizeof eye.at);
    memcpy(camera.look.target, oriel_point_tidy(oriel_add(eye, direction)).at, sizeof eye.at);
    return camera;
}

oriel_point oriel_heading(const oriel_site *site, double turns) {
    const oriel_point east = oriel_xyz(1, 0, 0);
    return oriel_along(oriel_scale(east, cos(2 * M_PI * turns)), oriel_cross(site->up, east),
                       sin(2 * M_PI * turns));
}

/* Running totals of the cells' weights, which go as their areas. */
static const double *weigh_cells(oriel_arena *arena, const oriel_site *site) {
    const uint32_t count = site->model->cells.count;
    double *weights = ORIEL_NEW(arena, double, count);
    double total = 0;
    for (uint32_t cell = 0; cell < count; cell++) {
        double volume = 0;
        for (uint32_t i = 0; i < site->solids[cell].count; i++) {
            volume += oriel_solid_volume(site->solids[cell].items[i]);
        }
        weights[cell] = cbrt(volume * volume);
        total += weights[cell];
    }
    if (site->exterior != ORIEL_NONE) {
        weights[site->exterior] = total > 0 ? EXTERIOR_WEIGHT * total : 1;
    }
    for (uint32_t cell = 1; cell < count; cell++) {
        weights[cell] += weights[cell - 1];
    }
    return weights;
}

static bool find_eye(const oriel_site *site, uint32_t cell, double height, oriel_dice *dice,
                     oriel_point *eye) {
    for (int i = 0; i < TRIES_IN_CELL && oriel_site_point_in(site, cell, dice, eye); i++) {
        *eye = oriel_point_tidy(*eye);
        double fall = 0;
        if (oriel_site_cell_at(site, *eye, cell) != cell) {
            continue;
        }
        if (height > 0 ? oriel_site_stand(site, *eye, height, &fall)
                       : !oriel_site_buried(site, *eye)) {
            *eye = oriel_along(*eye, site->up, height - fall);
            return true;
        }
    }
    return false;
}

oriel_model_cameras oriel_spread_cameras(oriel_arena *arena, const oriel_site *site,
                                         oriel_spread spread) {
    const uint32_t cell_count = site->model->cells.count;
    const double *totals = weigh_cells(arena, site);
    const uint32_t each = spread.count >= cell_count;
    const uint32_t by_size = spread.count - each * cell_count;
    oriel_model_cameras cameras = {};
    uint32_t dealt = 0;
    for (uint32_t cell = 0; cell < cell_count && totals[cell_count - 1] > 0; cell++) {
        const uint32_t due = (uint32_t)round(by_size * totals[cell] / totals[cell_count - 1]);
        oriel_dice dice = oriel_dice_seeded(spread.seed, cell);
        for (uint32_t turns = each + due - dealt; turns; turns--) {
            oriel_point eye;
            if (find_eye(site, cell, spread.eye_height, &dice, &eye)) {
                const oriel_point direction = spread.eye_height > 0
                                                  ? oriel_heading(site, oriel_dice_share(&dice))
                                                  : oriel_dice_direction(&dice);
                *ORIEL_PUSH(arena, cameras) = oriel_camera_facing(site, eye, direction);
            }
        }
        dealt = due;
    }
    return cameras;
}

void oriel_camera_open_doors(oriel_arena *arena, const oriel_site *site, oriel_query *query,
                             oriel_model_camera *camera) {
    const oriel_camera runtime = oriel_model_runtime_camera(camera);
    const oriel_result *result = oriel_cull(query, &runtime);
    for (const oriel_view *view = result->views; view < result->views + result->view_count;
         view++) {
        for (uint32_t i = 0; i < view->cell_count; i++) {
            const oriel_indices exits = site->atlas.exits[view->cells[i]];
            for (const uint32_t *door = exits.items; door < exits.items + exits.count; door++) {
                if (!site->atlas.portals[*door].open &&
                    !oriel_indices_hold(camera->opened, *door) &&
                    oriel_level_name(site->level, ORIEL_PORTAL, *door)) {
                    *ORIEL_PUSH(arena, camera->opened) = *door;
                }
            }
        }
    }
}
