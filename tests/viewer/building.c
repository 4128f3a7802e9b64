#include "viewer/building.h"

#include "viewer/pose.h"

#include <unistd.h>

/* In metres. */
constexpr double PITCH = 8;
constexpr double ROOM = 7.8;
constexpr double NEAR_REACH = 0.1;

static void write_box(FILE *file, oriel_point low, oriel_point size, const char *more) {
    const oriel_point high = oriel_add(low, size);
    fprintf(file, "{\"box\": {\"min\": [%.3f, %.3f, %.3f], \"max\": [%.3f, %.3f, %.3f]}%s},\n",
            low.x, low.y, low.z, high.x, high.y, high.z, more);
}

static oriel_point corner_of(int room, int side) {
    const div_t place = div(room, side);
    return oriel_xyz(place.rem * PITCH, 0, place.quot * PITCH);
}

static void write_doors(FILE *file, random_source *random, int side) {
    for (int room = 0; room < side * side; room++) {
        for (int axis = 0; axis < 3; axis += 2) {
            oriel_point low = corner_of(room, side);
            oriel_point size = oriel_xyz(1.4, 2.2, 1.4);
            low.at[axis] += ROOM;
            low.at[2 - axis] += random_between(random, 0.5, ROOM - 2);
            size.at[axis] = PITCH - ROOM;
            if (low.at[axis] < (side - 1) * PITCH) {
                write_box(file, low, size, random_chance(random, 0.15) ? ", \"open\": false" : "");
            }
        }
    }
}

static void write_furniture(FILE *file, random_source *random, int side, int count) {
    for (int i = 0; i < side * side * count; i++) {
        oriel_point low = corner_of(i / count, side);
        oriel_point size;
        for (int axis = 0; axis < 3; axis++) {
            low.at[axis] += random_between(random, 0.01, axis == 1 ? 1.5 : ROOM - 0.7);
            size.at[axis] = random_between(random, 0.1, 0.6);
        }
        write_box(file, low, size, "");
    }
}

bool building_open(oriel_session *session, uint32_t seed, int side, int objects_per_room) {
    char path[] = "/tmp/oriel-building-XXXXXX";
    const int descriptor = mkstemp(path);
    FILE *file = descriptor < 0 ? nullptr : fdopen(descriptor, "w");
    if (!file) {
        perror(path);
        return false;
    }
    random_source random = random_seed(seed);
    fputs("{\"oriel\": 1, \"cells\": [\n", file);
    for (int room = 0; room < side * side; room++) {
        write_box(file, corner_of(room, side), oriel_xyz(ROOM, 3, ROOM), "");
    }
    fputs("], \"portals\": [\n", file);
    write_doors(file, &random, side);
    fputs("], \"objects\": [\n", file);
    write_furniture(file, &random, side, objects_per_room);
    fputs("]}\n", file);
    oriel_settings with_sets = oriel_default_settings();
    with_sets.modes |= ORIEL_VIEWER_PVS;
    const bool opened = fclose(file) == 0 && oriel_session_open(session, path, with_sets);
    session->settings = oriel_default_settings();
    session->path = nullptr;
    unlink(path);
    return opened;
}

/* Walls have no inside faces, so a near plane within one looks into rooms that no portal leads to.
 */
static bool in_a_wall(const oriel_stage *stage, oriel_point eye) {
    bool within = false;
    for (uint32_t cell = 0; cell < stage->model->cells.count; cell++) {
        for (uint32_t part = 0; part < stage->rooms[cell].count; part++) {
            const double side = oriel_solid_side(stage->rooms[cell].items[part], eye);
            within |= side > -NEAR_REACH && side <= stage->model->wall;
        }
    }
    return within;
}

void wander(oriel_session *session, random_source *random) {
    const oriel_stage *stage = session->stage;
    vec3s eye;
    do {
        for (int axis = 0; axis < 3; axis++) {
            eye.raw[axis] = (float)random_between(random, stage->indoors.min.at[axis],
                                                  stage->indoors.max.at[axis]);
        }
    } while (oriel_level_cell_at(stage->level, eye.raw, ORIEL_NONE) == ORIEL_NONE ||
             in_a_wall(stage, oriel_point_of(eye.raw)));
    const double turn = random_between(random, 0, 2 * M_PI);
    const oriel_point forward = oriel_xyz(cos(turn), random_between(random, -0.4, 0.4), sin(turn));
    session->camera = oriel_pose_at(stage->model, oriel_point_of(eye.raw), forward);
}

bool studio_open(studio *place, oriel_session *session, int width, int height) {
    *place = (studio){};
    session->settings.modes &= ~(uint32_t)ORIEL_VIEWER_HUD;
    if (!oriel_gl_window_open(&place->window, nullptr, width, height) ||
        !oriel_easel_open(&place->painter.easel)) {
        return false;
    }
    oriel_easel_load(&place->painter.easel, session->stage);
    return oriel_screenshot_begin(&place->shot, width, height);
}

void studio_close(studio *place) {
    oriel_screenshot_end(&place->shot);
    oriel_easel_close(&place->painter.easel);
    oriel_gl_window_close(&place->window);
}
