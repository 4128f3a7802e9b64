#include "properties/lamplight.h"
#include "support/suite.h"

#include <string.h>

static void offer(study *y, spot s) {
    const uint32_t place =
        y->offered < MAX_SPOTS ? y->offered : random_below(&y->tour->random, y->offered);
    y->offered++;
    if (place < MAX_SPOTS) {
        y->spots[place] = s;
    }
}

static void offer_stretch(study *y, const line *l, int cell, span part) {
    if (part.from <= part.to) {
        const double between = random_between(&y->tour->random, part.from, part.to);
        offer(y, (spot){point_at(l, part.to), cell, NO_OBJECT});
        offer(y, (spot){point_at(l, between), cell, NO_OBJECT});
    }
}

/* Where the line ends, somewhere along it, and in each object that it meets. */
void take_spots(void *context, const line *l, int cell, span part) {
    study *y = context;
    const world *w = y->tour->world;
    for (int i = 0; i < w->cells[cell].object_count; i++) {
        const int index = w->cells[cell].objects[i];
        const world_object *object = &w->objects[index];
        if (!line_misses_ball(l, object->center, object->radius + 1e-4)) {
            const span inside = solid_span(&object->bounds, l, 1e-7);
            const span both = {most(inside.from, part.from), least(inside.to, part.to)};
            if (both.from <= both.to && (object->layers & y->tour->trial.layers)) {
                offer(y, (spot){point_at(l, (both.from + both.to) / 2), cell, index});
            }
        }
    }
    for (int i = 0; i < w->cells[cell].part_count; i++) {
        const span inside = solid_span(&w->cells[cell].parts[i], l, 0);
        offer_stretch(y, l, cell, (span){most(inside.from, part.from), least(inside.to, part.to)});
    }
    if (cell == w->exterior) {
        offer_stretch(y, l, cell, (span){part.from, least(part.to, part.from + 40)});
    }
}

static void note_arrival(void *context, [[maybe_unused]] const line *l, int cell, span part) {
    study *y = context;
    y->arrived |= cell == y->cell && part.from <= y->distance && y->distance <= part.to;
}

static bool in_glow(const lamp *light, vec point, double margin) {
    const vec offset = minus(point, light->position);
    const double distance = norm(offset);
    return light->radius == 0 ||
           (distance < light->radius - margin && distance > margin &&
            acos(most(-1, least(1, dot(offset, light->direction) / distance))) <
                light->half_angle - margin / distance);
}

/* Whether the light gets to the spot. If so, y->shine has what is in its way. */
static bool shine_on(study *y, const lamp *light, const spot *s) {
    static const double screen[2] = {0, 0};
    const world *w = y->tour->world;
    if (!in_glow(light, s->point, 4 * w->margin)) {
        return false;
    }
    caster_start(&y->shine, w, y->reading);
    y->shine.layers = light->layers;
    if (!light->shadows) {
        return true;
    }
    if (light->radius == 0) {
        y->shine.no_walls = true;
        caster_cast(&y->shine, (line){s->point, times(light->direction, -1)}, INFINITY, screen);
        return true;
    }
    const line ray = {light->position, unit(minus(s->point, light->position))};
    y->distance = norm(minus(s->point, light->position));
    y->cell = s->cell;
    y->arrived = false;
    y->shine.watch = note_arrival;
    y->shine.watcher = y;
    caster_cast(&y->shine, ray, y->distance + 1.01 * w->margin, screen);
    return y->arrived;
}

/* The sun is followed only near the level, where there can be something for it to fall on. */
static bool is_on_site(const world *w, vec point) {
    const frame plan = frame_facing(xyz(0, 0, 0), unit_vector(2), unit_vector(1));
    const solid site = solid_box(&plan, extent_grown(w->site, 5));
    return solid_excess(&site, point) < 0;
}

void prove(study *y, const lamp *light, proof *p) {
    const world *w = y->tour->world;
    const uint32_t layers = y->tour->trial.layers;
    memset(p, 0, sizeof *p);
    const spot *end = y->spots + (y->offered < MAX_SPOTS ? y->offered : MAX_SPOTS);
    for (const spot *s = y->spots; s < end && (light->layers & layers); s++) {
        if ((light->radius == 0 && !is_on_site(w, s->point)) || !shine_on(y, light, s)) {
            continue;
        }
        p->matters = p->cells[s->cell] = true;
        if (s->object != NO_OBJECT && (w->objects[s->object].layers & light->layers)) {
            p->lit[s->object] = true;
            p->casters[s->object] = light->shadows;
        }
        for (int i = 0; light->shadows && i < w->object_count; i++) {
            p->casters[i] |= y->shine.views[0].objects[i] && (w->objects[i].layers & layers);
        }
    }
}

void place_lamp(study *y, lamp *light) {
    const world *w = y->tour->world;
    random_source *random = &y->tour->random;
    const extent space = random_space(w, random)->extent;
    *light = (lamp){.position = random_point(random, space.low, space.high),
                    .direction = random_direction(random),
                    .radius = random_between(random, 1, 14),
                    .half_angle = INFINITY,
                    .layers = random_layers(random),
                    .shadows = random_chance(random, 0.8),
                    .handle = light->handle};
    const uint32_t kind = random_below(random, 12);
    if (kind == 0) {
        light->radius = 0;
        light->direction = random_chance(random, 0.3) ? xyz(0, -1, 0) : light->direction;
    } else if (kind < 6) {
        light->half_angle = random_between(random, 0.05, kind == 1 ? M_PI : 1.4);
    }
    if (random_chance(random, 0.2)) {
        light->position.y = space.high.y - 3 * w->margin;
    } else if (random_chance(random, 0.1) && w->portal_count) {
        const uint32_t portal = random_below(random, (uint32_t)w->portal_count);
        light->position = w->portals[portal].figure.frame.origin;
    }

    const bool aimed = light->radius == 0 || isfinite(light->half_angle);
    oriel_light given = {.radius = (float)(light->radius * w->scale),
                         .shadowless = !light->shadows};
    given.angle = isfinite(light->half_angle) ? (float)(light->half_angle * 360 / M_PI) : 0;
    vec rounded;
    for (int axis = 0; axis < 3; axis++) {
        given.position[axis] =
            light->radius > 0 ? (float)world_to_level(w, light->position).at[axis] : 0;
        given.direction[axis] =
            aimed ? (float)direction_out_of(&w->placement, light->direction).at[axis] : 0;
        rounded.at[axis] = given.position[axis];
    }
    light->position = times(into(&w->placement, rounded), 1 / w->scale);
    oriel_scene *scene = y->tour->scene;
    ck_assert_int_eq(
        oriel_scene_has(scene, light->handle)
            ? oriel_scene_move_light(scene, light->handle, &given)
            : oriel_scene_add_light(scene, &given, ORIEL_NONE, nullptr, &light->handle),
        ORIEL_OK);
    ck_assert_int_eq(oriel_scene_set_layers(scene, light->handle, light->layers), ORIEL_OK);
}
