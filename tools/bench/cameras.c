#include "bench/cameras.h"

#include "bench/graph.h"
#include "bench/world.h"
#include "model/dice.h"

constexpr int SEED = 77;
constexpr int TRIES = 100;
constexpr int DOORS_PER_WALK = 8;
constexpr int FRAMES_PER_WALK = 60;
constexpr double stride_metres = 0.25;
constexpr double turning_rate = 0.2; /* the share of the way to its heading, each frame */

typedef struct planner {
    oriel_arena *arena;
    const oriel_level *level;
    oriel_level_info info;
    oriel_dice dice;
    double *areas; /* of the cells up to each, together */
    uint32_t cell_count;
    oriel_model_cameras cameras;
} planner;

static oriel_point widen(const float point[3]) {
    return oriel_xyz(point[0], point[1], point[2]);
}

static oriel_bounds cell_bounds(const planner *plan, uint32_t cell) {
    oriel_box box = {};
    oriel_level_bounds(plan->level, ORIEL_CELL, cell, &box);
    return (oriel_bounds){widen(box.min), widen(box.max)};
}

static planner start_plan(oriel_arena *arena, const oriel_level *level) {
    planner plan = {
        .arena = arena,
        .level = level,
        .info = oriel_level_describe(level),
        .dice = oriel_dice_seeded(SEED, 0),
        .cell_count = oriel_level_count(level, ORIEL_CELL),
    };
    plan.areas = ORIEL_NEW(arena, double, plan.cell_count);
    double total = 0;
    for (uint32_t cell = 0; cell < plan.cell_count; cell++) {
        const oriel_bounds bounds = cell_bounds(&plan, cell);
        const oriel_point size = oriel_subtract(bounds.max, bounds.min);
        total += oriel_level_part_count(level, cell) ? size.x * size.at[3 - plan.info.up_axis] : 0;
        plan.areas[cell] = total;
    }
    bench_require(total > 0, "a level needs a cell with a shape");
    return plan;
}

static bool find_point(planner *plan, uint32_t cell, oriel_point *point) {
    for (int i = 0; i < TRIES; i++) {
        *point = oriel_dice_within(&plan->dice, cell_bounds(plan, cell));
        const float at[3] = {(float)point->x, (float)point->y, (float)point->z};
        if (oriel_level_cell_at(plan->level, at, cell) == cell) {
            return true;
        }
    }
    return false;
}

static uint32_t choose_place(planner *plan, oriel_point *point) {
    uint32_t cell = 0;
    do {
        const double area = oriel_dice_share(&plan->dice) * plan->areas[plan->cell_count - 1];
        for (cell = 0; plan->areas[cell] <= area; cell++) {
        }
    } while (!find_point(plan, cell, point));
    return cell;
}

static void add_camera(planner *plan, oriel_point eye, oriel_point heading) {
    oriel_model_camera camera = oriel_model_default_camera(plan->info.up_axis);
    for (int axis = 0; axis < 3; axis++) {
        camera.look.eye[axis] = eye.at[axis];
        camera.look.target[axis] = eye.at[axis] + heading.at[axis];
    }
    camera.look.near_distance /= plan->info.unit;
    *ORIEL_PUSH(plan->arena, plan->cameras) = camera;
}

static oriel_point any_heading(planner *plan) {
    const double angle = 2 * M_PI * oriel_dice_share(&plan->dice);
    oriel_point heading = oriel_xyz(cos(angle), sin(angle), sin(angle));
    heading.at[plan->info.up_axis] = 0.7 * (oriel_dice_share(&plan->dice) - 0.5);
    return heading;
}

oriel_model_cameras bench_scatter_cameras(oriel_arena *arena, const oriel_level *level,
                                          uint32_t count) {
    planner plan = start_plan(arena, level);
    while (plan.cameras.count < count) {
        oriel_point eye;
        choose_place(&plan, &eye);
        add_camera(&plan, eye, any_heading(&plan));
    }
    return plan.cameras;
}

static void walk_leg(planner *plan, oriel_point *eye, oriel_point *heading, oriel_point goal) {
    const oriel_point leg = oriel_subtract(goal, *eye);
    const uint32_t frames = 1 + (uint32_t)(oriel_length(leg) * plan->info.unit / stride_metres);
    for (uint32_t frame = 0; frame < frames; frame++) {
        *heading = oriel_normalize(oriel_along(*heading, oriel_normalize(leg), turning_rate));
        add_camera(plan, oriel_along(*eye, leg, (frame + 0.5) / frames), *heading);
    }
    *eye = goal;
}

static oriel_point middle_of(const bench_door *door) {
    oriel_point sum = oriel_xyz(0, 0, 0);
    for (uint32_t i = 0; i < door->piece.corner_count; i++) {
        sum = oriel_add(sum, widen(door->piece.corners[i]));
    }
    return oriel_scale(sum, 1.0 / door->piece.corner_count);
}

oriel_model_cameras bench_walk_cameras(oriel_arena *arena, const oriel_level *level,
                                       uint32_t count) {
    planner plan = start_plan(arena, level);
    const bench_graph graph = bench_graph_of(arena, level);
    while (plan.cameras.count < count) {
        oriel_point eye;
        const bench_room *room = &graph.rooms[choose_place(&plan, &eye)];
        oriel_point heading = any_heading(&plan);
        const uint32_t end = plan.cameras.count + FRAMES_PER_WALK;
        add_camera(&plan, eye, heading);
        for (int i = 0; i < DOORS_PER_WALK && room->door_count > 0; i++) {
            const bench_door *door = &room->doors[oriel_dice_below(&plan.dice, room->door_count)];
            oriel_point goal;
            if (find_point(&plan, door->beyond, &goal)) {
                walk_leg(&plan, &eye, &heading, middle_of(door));
                walk_leg(&plan, &eye, &heading, goal);
                room = &graph.rooms[door->beyond];
            }
        }
        plan.cameras.count = plan.cameras.count < end ? plan.cameras.count : end;
    }
    plan.cameras.count = count;
    return plan.cameras;
}
