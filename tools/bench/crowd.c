#include "bench/crowd.h"

#include "bench/clock.h"
#include "model/dice.h"

constexpr int SEED = 5;
constexpr int FRAMES_EACH_WAY = 50;
constexpr double step_metres = 0.025;

static void add_member(bench_crowd *crowd, oriel_dice *dice, uint32_t object) {
    const uint32_t place = oriel_dice_below(dice, object + 1);
    crowd->handles[object] = crowd->handles[place];
    crowd->handles[place] = oriel_scene_handle(crowd->world->scene, ORIEL_OBJECT, object);
    const double angle = 2 * M_PI * oriel_dice_share(dice);
    crowd->steps[object][0] = (float)(step_metres * cos(angle));
    crowd->steps[object][2] = (float)(step_metres * sin(angle));
}

bench_crowd bench_crowd_of(bench_world *world) {
    oriel_arena *arena = &world->loaded.arena;
    const uint32_t count = oriel_scene_count(world->scene, ORIEL_OBJECT);
    bench_crowd crowd = {
        .world = world,
        .count = count,
        .boxes = ORIEL_NEW(arena, oriel_box, count),
        .handles = ORIEL_NEW(arena, oriel_handle, count),
        .steps = oriel_arena_allocate(arena, count, sizeof *crowd.steps),
        .frusta = ORIEL_NEW(arena, oriel_frustum, world->camera_count),
        .kept = ORIEL_NEW(arena, uint32_t, count),
    };
    oriel_dice dice = oriel_dice_seeded(SEED, 0);
    for (uint32_t i = 0; i < count; i++) {
        add_member(&crowd, &dice, i);
    }
    for (uint32_t i = 0; i < count; i++) {
        oriel_scene_bounds(world->scene, ORIEL_OBJECT, crowd.handles[i].index, &crowd.boxes[i]);
    }
    for (int axis = 0; axis < 3; axis++) {
        float *centers = ORIEL_NEW(arena, float, count);
        float *halves = ORIEL_NEW(arena, float, count);
        for (uint32_t i = 0; i < count; i++) {
            centers[i] = (crowd.boxes[i].max[axis] + crowd.boxes[i].min[axis]) / 2;
            halves[i] = (crowd.boxes[i].max[axis] - crowd.boxes[i].min[axis]) / 2;
        }
        crowd.arrays.center[axis] = centers;
        crowd.arrays.half_size[axis] = halves;
    }
    for (uint32_t i = 0; i < world->camera_count; i++) {
        crowd.frusta[i] = oriel_frustum_from_camera(&world->cameras[i]);
    }
    return crowd;
}

static double time_frame(bench_crowd *crowd, float direction) {
    for (uint32_t i = 0; i < crowd->count; i++) {
        for (int axis = 0; axis < 3; axis++) {
            crowd->boxes[i].min[axis] += direction * crowd->steps[i][axis];
            crowd->boxes[i].max[axis] += direction * crowd->steps[i][axis];
        }
    }
    oriel_scene *scene = crowd->world->scene;
    bool moved = true;
    const double start = bench_cpu_ns();
    for (uint32_t i = 0; i < crowd->count; i++) {
        moved &= oriel_scene_move_object(scene, crowd->handles[i], &crowd->boxes[i]) == ORIEL_OK;
    }
    const double elapsed = bench_cpu_ns() - start;
    bench_require(moved, "an object could not be moved");
    return elapsed;
}

double bench_crowd_move_ns(bench_crowd *crowd, double seconds) {
    double best = HUGE_VAL;
    const double deadline = bench_cpu_ns() + 1e9 * seconds;
    for (int pass = 0; pass < 2 || bench_cpu_ns() < deadline; pass++) {
        double total = 0;
        for (int frame = 0; frame < 2 * FRAMES_EACH_WAY; frame++) {
            total += time_frame(crowd, frame < FRAMES_EACH_WAY ? 1 : -1);
        }
        best = fmin(best, total / (2 * FRAMES_EACH_WAY));
    }
    return best;
}

uint32_t bench_crowd_keep(void *crowd, uint32_t camera) {
    bench_crowd *self = crowd;
    return oriel_frustum_keep_boxes(&self->frusta[camera], &self->arrays, 0, self->count,
                                    self->kept);
}
