#include "properties/stir.h"

#include <check.h>

constexpr int OBJECT_EDITS = 60;
constexpr int ANTIPORTAL_EDITS = 3;
constexpr int STEPS = 6;

/* Metres: where the world keeps an antiportal that the scene has removed. */
constexpr double OUT_OF_THE_WAY = 500;

stirrer *stirrer_open(uint32_t seed) {
    stirrer *s = calloc(1, sizeof *s);
    ck_assert_ptr_nonnull(s);
    s->tour = tour_open(seed);
    ck_assert_ptr_nonnull(s->tour);
    for (int i = 0; i < MAX_ANTIPORTALS; i++) {
        s->resting[i] = s->tour->world->antiportals[i];
    }
    for (int i = 0; i < MAX_OBJECTS; i++) {
        s->layers[i] = s->tour->world->objects[i].layers;
    }
    return s;
}

void stirrer_close(stirrer *s) {
    tour_close(s->tour);
    free(s);
}

oriel_camera stirrer_prepare(const stirrer *s) {
    for (uint32_t i = 0; i < MAX_ANTIPORTALS; i++) {
        oriel_scene_set_antiportal_enabled(s->tour->scene, i, s->tour->trial.enabled[i]);
    }
    return trial_prepare(&s->tour->trial, s->tour->scene);
}

static float float_above(double value) {
    return (float)value < value ? nextafterf((float)value, INFINITY) : (float)value;
}

oriel_box level_box(const world *w, vec center, vec half) {
    const vec middle = world_to_level(w, center);
    oriel_box box;
    for (int axis = 0; axis < 3; axis++) {
        box.min[axis] = -float_above(half.at[axis] * w->scale - middle.at[axis]);
        box.max[axis] = float_above(half.at[axis] * w->scale + middle.at[axis]);
    }
    return box;
}

static void require(oriel_status status) {
    if (status != ORIEL_OK) {
        ck_abort_msg("an edit failed: %s", oriel_status_text(status));
    }
}

static vec random_spot(tour *t) {
    const extent space = random_space(t->world, &t->random)->extent;
    return random_point(&t->random, space.low, space.high);
}

static void add_object(stirrer *s) {
    tour *t = s->tour;
    world *w = t->world;
    const vec center = random_spot(t);
    const world_object object = world_make_object(w, &t->random, center, random_half(&t->random));
    const oriel_box box = level_box(w, center, object.half);
    oriel_handle handle;
    require(oriel_scene_add_object(t->scene, &box, ORIEL_NONE, nullptr, &handle));
    require(oriel_scene_set_layers(t->scene, handle, object.layers));
    w->objects[handle.index] = object;
    s->layers[handle.index] = object.layers;
    w->object_count += handle.index == (uint32_t)w->object_count;
}

/* Comes to a new place in short steps, so that the last may be within a leash. */
static void move_object(tour *t, oriel_handle handle) {
    world *w = t->world;
    world_object *object = &w->objects[handle.index];
    const vec goal = (int)handle.index < w->stray_count
                         ? step(object->center, random_direction(&t->random), 0.5)
                         : random_spot(t);
    const vec half = (int)handle.index < w->stray_count ? object->half : random_half(&t->random);
    const vec stride = times(random_direction(&t->random), random_between(&t->random, 0, 0.4));
    for (int left = (int)random_below(&t->random, STEPS); left >= 0; left--) {
        const oriel_box box = level_box(w, step(goal, stride, left), half);
        require(oriel_scene_move_object(t->scene, handle, &box));
    }
    world_object moved = world_make_object(w, &t->random, goal, half);
    moved.layers = object->layers;
    moved.always_visible = object->always_visible;
    *object = moved;
}

static void edit_object(stirrer *s) {
    tour *t = s->tour;
    world *w = t->world;
    const uint32_t index = random_below(&t->random, (uint32_t)w->object_count);
    const oriel_handle handle = oriel_scene_handle(t->scene, ORIEL_OBJECT, index);
    const double choice = random_between(&t->random, 0, 1);
    if (!oriel_scene_has(t->scene, handle) || choice < 0.08) {
        if (w->object_count < MAX_OBJECTS) {
            add_object(s);
        }
    } else if (choice < 0.14) {
        require(oriel_scene_remove(t->scene, handle));
        w->objects[index].layers = 0;
    } else if (choice < 0.3) {
        const bool hidden = random_chance(&t->random, 0.3);
        require(oriel_scene_set_hidden(t->scene, handle, hidden));
        w->objects[index].layers = hidden ? 0 : s->layers[index];
    } else {
        move_object(t, handle);
    }
}

/* The antiportal turned by `place`'s axes about its centre, which goes to `place`'s origin. */
static world_antiportal placed(const world_antiportal *resting, const frame *place) {
    world_antiportal moved = *resting;
    moved.center = place->origin;
    for (int i = 0; i < moved.corner_count; i++) {
        moved.corners[i] = out_of(place, minus(moved.corners[i], resting->center));
    }
    for (int i = 0; i < moved.face_count; i++) {
        frame *face = &moved.faces[i].frame;
        face->origin = out_of(place, minus(face->origin, resting->center));
        for (int axis = 0; axis < 3; axis++) {
            face->axes[axis] = direction_out_of(place, face->axes[axis]);
        }
        moved.solid.faces[i].normal = face->axes[2];
        moved.solid.faces[i].limit = dot(face->axes[2], face->origin);
    }
    return moved;
}

/* The matrix with these columns that takes `from` to `to`, both in the level. Its translation makes
   up for the rounding of the rest. */
static void write_transform(float transform[16], const vec columns[3], vec from, vec to) {
    for (size_t row = 0; row < 3; row++) {
        for (size_t column = 0; column < 3; column++) {
            transform[4 * column + row] = (float)columns[column].at[row];
            to.at[row] -= transform[4 * column + row] * from.at[column];
        }
        transform[12 + row] = (float)to.at[row];
        transform[4 * row + 3] = 0;
    }
    transform[15] = 1;
}

static void move_antiportal(stirrer *s, oriel_handle handle) {
    tour *t = s->tour;
    world *w = t->world;
    const world_antiportal *resting = &s->resting[handle.index];
    const frame place = random_frame(&t->random, random_spot(t));
    vec columns[3];
    for (int axis = 0; axis < 3; axis++) {
        const vec in_plan = direction_into(&w->placement, unit_vector(axis));
        columns[axis] = direction_out_of(&w->placement, direction_out_of(&place, in_plan));
    }
    float transform[16];
    write_transform(transform, columns, world_to_level(w, resting->center),
                    world_to_level(w, place.origin));
    require(oriel_scene_move_antiportal(t->scene, handle, transform));
    w->antiportals[handle.index] = placed(resting, &place);
    w->antiportals[handle.index].enabled = t->trial.enabled[handle.index];
}

static oriel_status add_polygon(tour *t, const world_antiportal *shape, oriel_handle *handle) {
    float corners[3 * MAX_CORNERS];
    vec columns[3];
    for (int i = 0; i < 3 * shape->corner_count; i++) {
        corners[i] = (float)shape->faces[0].corners[i / 3].at[i % 3];
    }
    for (int axis = 0; axis < 3; axis++) {
        const vec way = shape->faces[0].frame.axes[axis];
        columns[axis] = times(direction_out_of(&t->world->placement, way), t->world->scale);
    }
    float transform[16];
    write_transform(transform, columns, xyz(0, 0, 0),
                    world_to_level(t->world, shape->faces[0].frame.origin));
    return oriel_scene_add_antiportal_polygon(t->scene, corners, (uint32_t)shape->corner_count,
                                              transform, ORIEL_NONE, nullptr, handle);
}

/* A unit cube, sheared onto three edges of the shape, and so perhaps mirrored. */
static oriel_status add_box(tour *t, const world_antiportal *shape, oriel_handle *handle) {
    const vec *at = shape->corners;
    const vec rise = minus(shape->faces[1].frame.origin, at[0]);
    vec columns[3] = {minus(at[1], at[0]), minus(at[3], at[0]), rise};
    for (int axis = 0; axis < 3; axis++) {
        const double sign = random_chance(&t->random, 0.5) ? 1 : -1;
        columns[axis] =
            times(direction_out_of(&t->world->placement, columns[axis]), sign * t->world->scale);
    }
    float transform[16];
    write_transform(transform, columns, xyz(0, 0, 0), world_to_level(t->world, shape->center));
    const oriel_box cube = {{-0.5F, -0.5F, -0.5F}, {0.5F, 0.5F, 0.5F}};
    return oriel_scene_add_antiportal_box(t->scene, &cube, transform, ORIEL_NONE, nullptr, handle);
}

static bool is_box(const world_antiportal *shape) {
    return shape->face_count == 6 && fabs(shape->faces[0].radius - shape->faces[1].radius) < 1e-9;
}

static void add_antiportal(stirrer *s) {
    tour *t = s->tour;
    world *w = t->world;
    const world_antiportal shape = world_make_antiportal(w, &t->random);
    oriel_handle handle;
    if (is_box(&shape)) {
        require(add_box(t, &shape, &handle));
    } else if (shape.face_count > 1 || add_polygon(t, &shape, &handle) != ORIEL_OK) {
        return; /* concave */
    }
    w->antiportals[handle.index] = shape;
    w->antiportal_count += handle.index == (uint32_t)w->antiportal_count;
    t->trial.enabled[handle.index] = shape.enabled;
}

static void edit_antiportal(stirrer *s) {
    tour *t = s->tour;
    world *w = t->world;
    const uint32_t index = random_below(&t->random, (uint32_t)w->antiportal_count + 1);
    const oriel_handle handle = oriel_scene_handle(t->scene, ORIEL_ANTIPORTAL, index);
    if (!oriel_scene_has(t->scene, handle)) {
        if (w->antiportal_count < MAX_ANTIPORTALS) {
            add_antiportal(s);
        }
    } else if (index >= oriel_level_count(t->loaded.level, ORIEL_ANTIPORTAL) ||
               random_chance(&t->random, 0.1)) {
        require(oriel_scene_remove(t->scene, handle));
        const frame away = random_frame(&t->random, xyz(0, OUT_OF_THE_WAY, 0));
        w->antiportals[index] = placed(&w->antiportals[index], &away);
    } else {
        move_antiportal(s, handle);
    }
}

void stir(stirrer *s) {
    for (int i = 0; i < OBJECT_EDITS; i++) {
        edit_object(s);
    }
    for (int i = 0; i < ANTIPORTAL_EDITS; i++) {
        edit_antiportal(s);
    }
    world_list_contents(s->tour->world);
}
