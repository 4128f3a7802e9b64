#include "viewer/diagram.h"

#include "viewer/pose.h"

/* Past this many, more beams add nothing that an eye could follow. */
constexpr int MAX_BEAMS = 2000;
/* Past this many in a level, portals are the cuts of a partition, and bold ones would hide it. */
constexpr int MOST_BOLD_PORTALS = 400;

/* The opacity of a beam where it lands on a floor or a wall, and of its sides in the air. */
constexpr float ON_FLOOR = 0.5f;
constexpr float ON_WALL = 0.3f;
constexpr float IN_AIR = 0.07f;
/* Reflected beams cross the same room again and again. */
constexpr float REFLECTED_SHARE = 0.6f;
constexpr float CROWDED_SHARE = 0.25f;

constexpr float THIN = 1;
constexpr float BOLD = 2.5f;
/* In metres. */
constexpr double FRUSTUM_LENGTH = 5;
constexpr double SEAM_DEPTH = 0.01;
constexpr double STAR_RADIUS = 0.22;
/* In metres: lights hang overhead, so those this far above a cut are still of its storey. */
constexpr double HEADROOM = 1.5;

static oriel_solid carve(oriel_arena *arena, oriel_solid solid, oriel_wedge wedge,
                         double tolerance) {
    for (uint32_t i = 0; i < wedge.count && solid.face_count; i++) {
        if (oriel_length(wedge.planes[i].normal) > 0 && isfinite(wedge.planes[i].offset)) {
            solid = oriel_solid_clip(arena, solid, wedge.planes[i], tolerance);
        }
    }
    return solid;
}

static bool is_face_of(oriel_solid solid, oriel_halfspace plane) {
    for (uint32_t i = 0; i < solid.face_count; i++) {
        const oriel_halfspace own = solid.faces[i].plane;
        if (own.offset == plane.offset &&
            oriel_length(oriel_subtract(own.normal, plane.normal)) == 0) {
            return true;
        }
    }
    return false;
}

/* Whether a face of one of a cell's parts has more of that cell behind it. */
static bool is_seam(const oriel_stage *stage, uint32_t cell, const oriel_face *face) {
    const vec3s behind =
        oriel_narrow(oriel_along(oriel_polygon_centroid(face->polygon), face->plane.normal,
                                 SEAM_DEPTH / stage->model->unit));
    return stage->rooms[cell].count > 1 &&
           oriel_level_cell_at(stage->level, behind.raw, cell) == cell;
}

/* Like a torch in dusty air: bright where it lands on the room, and faint on the way. */
static void shine(oriel_sketch *sketch, oriel_solid light, oriel_solid room,
                  const oriel_stage *stage, uint32_t cell, oriel_ink ink) {
    for (uint32_t i = 0; i < light.face_count; i++) {
        const oriel_face *face = &light.faces[i];
        const double rise = face->plane.normal.at[stage->model->up_axis];
        const bool lands = is_face_of(room, face->plane);
        if (lands && is_seam(stage, cell, face)) {
            continue;
        }
        const float landed = rise < -0.5 ? ON_FLOOR : ON_WALL;
        const float aloft = rise < -0.5 ? (ON_FLOOR + IN_AIR) / 2 : IN_AIR;
        oriel_sketch_fill(sketch, face->polygon,
                          (oriel_ink){ink.color, ink.opacity * (lands ? landed : aloft)});
        if (!lands) {
            oriel_sketch_outline(sketch, face->polygon, THIN,
                                 (oriel_ink){ink.color, ink.opacity * ON_WALL});
        }
    }
}

/* The part of a beam that is in its cell, in the storey, and in `within`. */
static void add_volume(oriel_sketch *sketch, const oriel_stage *stage,
                       const oriel_traced_beam *beam, oriel_wedge within, oriel_storey storey,
                       oriel_ink ink) {
    const oriel_point up = oriel_axis(stage->model->up_axis);
    const oriel_halfspace limits[] = {
        beam->entry, {up, -storey.top}, {oriel_scale(up, -1), storey.bottom}};
    const double tolerance = oriel_wall_tolerance(stage->level);
    const oriel_solids parts = stage->rooms[beam->cell];
    const bool outdoors = stage->model->cells.items[beam->cell].exterior;
    oriel_arena scratch = {};
    for (uint32_t i = 0; i < parts.count; i++) {
        oriel_solid light = carve(&scratch, parts.items[i], beam->wedge, tolerance);
        light = carve(&scratch, light, (oriel_wedge){limits, 3}, tolerance);
        light = carve(&scratch, light, within, tolerance);
        shine(sketch, light, outdoors ? (oriel_solid){} : parts.items[i], stage, beam->cell, ink);
    }
    oriel_arena_clear(&scratch);
}

void oriel_diagram_beams(oriel_sketch *sketch, const oriel_frame *frame, oriel_storey storey) {
    const oriel_trace *trace = &frame->trace;
    for (uint32_t i = 0; i < trace->beams.count && i < MAX_BEAMS; i++) {
        const oriel_traced_beam *beam = &trace->beams.items[i];
        const float depth = (float)frame->result->views[beam->view].depth;
        const oriel_ink ink = beam->view
                                  ? (oriel_ink){ORIEL_INK_REFLECTION, REFLECTED_SHARE / depth}
                                  : (oriel_ink){ORIEL_INK_BEAM, 1};
        if (!beam->split && beam->cell != ORIEL_NONE) {
            add_volume(sketch, frame->stage, beam, (oriel_wedge){}, storey, ink);
        }
    }
    for (uint32_t i = 0; i < trace->shadows.count && i < MAX_BEAMS; i++) {
        const oriel_traced_beam *beam = &trace->beams.items[trace->shadows.items[i].beam];
        if (beam->cell != ORIEL_NONE) {
            add_volume(sketch, frame->stage, beam, trace->shadows.items[i].wedge, storey,
                       (oriel_ink){ORIEL_INK_SHADOW, 1});
        }
    }
}

static void add_opening(oriel_sketch *sketch, const oriel_level *level, oriel_why_element which,
                        float width, oriel_ink fill) {
    oriel_polygons pieces = oriel_level_polygons(sketch->arena, level, which.kind, which.index);
    if (which.kind == ORIEL_PORTAL) {
        const oriel_polygons exit = oriel_face_polygons(sketch->arena, level, which.index, 1);
        for (uint32_t i = 0; i < exit.count; i++) {
            *ORIEL_PUSH(sketch->arena, pieces) = exit.items[i];
        }
    }
    for (uint32_t i = 0; i < pieces.count; i++) {
        oriel_sketch_fill(sketch, pieces.items[i], fill);
        oriel_sketch_outline(sketch, pieces.items[i], width, (oriel_ink){fill.color, 1});
    }
}

void oriel_diagram_portals(oriel_sketch *sketch, const oriel_frame *frame, oriel_indices cells,
                           oriel_storey storey) {
    static const oriel_ink inks[] = {[ORIEL_STATE_UNREACHED] = {ORIEL_INK_UNREACHED, 0.08f},
                                     [ORIEL_STATE_HIDDEN] = {ORIEL_INK_HIDDEN, 0.1f},
                                     [ORIEL_STATE_CLOSED] = {ORIEL_INK_CLOSED, 0.5f},
                                     [ORIEL_STATE_SEEN] = {ORIEL_INK_SEEN, 0.12f}};
    const oriel_stage *stage = frame->stage;
    const uint32_t up_axis = stage->model->up_axis;
    const bool crowded = oriel_level_count(stage->level, ORIEL_PORTAL) > MOST_BOLD_PORTALS;
    bool *done = ORIEL_NEW(sketch->arena, bool, oriel_level_count(stage->level, ORIEL_PORTAL));
    for (uint32_t i = 0; i < cells.count; i++) {
        const oriel_indices portals = stage->scenery.fixtures[ORIEL_PORTAL][cells.items[i]];
        for (uint32_t j = 0; j < portals.count; j++) {
            const uint32_t portal = portals.items[j];
            const oriel_bounds bounds = oriel_element_bounds(stage->level, ORIEL_PORTAL, portal);
            const oriel_portal_state state = frame->trace.portals[portal];
            if (!done[portal] && bounds.min.at[up_axis] < storey.top &&
                bounds.max.at[up_axis] > storey.bottom) {
                oriel_ink ink = inks[state];
                ink.opacity *= crowded && state != ORIEL_STATE_CLOSED ? CROWDED_SHARE : 1;
                add_opening(sketch, stage->level, (oriel_why_element){ORIEL_PORTAL, portal},
                            crowded || state == ORIEL_STATE_UNREACHED ? THIN : BOLD, ink);
            }
            done[portal] = true;
        }
    }
}

static void add_star(oriel_sketch *sketch, oriel_point middle, double radius, float width,
                     oriel_ink ink) {
    static const double spokes[][3] = {{1, 0, 0},       {0, 1, 0},        {0, 0, 1},
                                       {0.4, 0.4, 0.4}, {-0.4, 0.4, 0.4}, {0.4, -0.4, 0.4},
                                       {0.4, 0.4, -0.4}};
    for (size_t i = 0; i < sizeof spokes / sizeof *spokes; i++) {
        const oriel_point spoke = oriel_xyz(spokes[i][0], spokes[i][1], spokes[i][2]);
        oriel_sketch_line(sketch, oriel_along(middle, spoke, -radius),
                          oriel_along(middle, spoke, radius), width, ink);
    }
}

void oriel_diagram_lights(oriel_sketch *sketch, const oriel_frame *frame, oriel_storey storey) {
    const oriel_model *model = frame->stage->model;
    const bool shown = frame->settings.modes & ORIEL_VIEWER_LIGHTS;
    oriel_light light;
    for (uint32_t i = 0; shown && oriel_scene_light(frame->stage->scene, i, &light); i++) {
        const double height = light.position[model->up_axis];
        const bool matters = frame->marks[ORIEL_LIGHT][i];
        if (light.radius > 0 && height > storey.bottom &&
            height < storey.top + HEADROOM / model->unit) {
            add_star(sketch, oriel_point_of(light.position), STAR_RADIUS / model->unit,
                     matters ? BOLD : THIN,
                     (oriel_ink){matters ? ORIEL_INK_LIGHT : ORIEL_INK_UNREACHED, 1});
        }
    }
}

void oriel_diagram_camera(oriel_sketch *sketch, const oriel_frame *frame, double size) {
    static const double screen[4][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    const float far = frame->camera->look.far_distance;
    const double length = far > 0 ? far : FRUSTUM_LENGTH / frame->stage->model->unit;
    oriel_point mouth[4];
    oriel_point end[4];
    for (int i = 0; i < 4; i++) {
        const oriel_sight_line ray = oriel_pose_ray(frame->camera, screen[i][0], screen[i][1]);
        mouth[i] = oriel_along(ray.from, ray.direction, size);
        end[i] = oriel_along(ray.from, ray.direction, length);
        oriel_sketch_line(sketch, ray.from, mouth[i], BOLD, (oriel_ink){ORIEL_INK_TEXT, 1});
        oriel_sketch_line(sketch, mouth[i], end[i], THIN, (oriel_ink){ORIEL_INK_TEXT, 0.3f});
    }
    oriel_sketch_fill(sketch, (oriel_polygon){mouth, 4}, (oriel_ink){ORIEL_INK_TEXT, 0.35f});
    oriel_sketch_outline(sketch, (oriel_polygon){mouth, 4}, BOLD, (oriel_ink){ORIEL_INK_TEXT, 1});
    if (far > 0) {
        oriel_sketch_outline(sketch, (oriel_polygon){end, 4}, THIN,
                             (oriel_ink){ORIEL_INK_TEXT, 0.3f});
    }
}

static void highlight(oriel_sketch *sketch, const oriel_level *level, oriel_why_element which,
                      uint32_t color) {
    if (which.kind == ORIEL_PORTAL || which.kind == ORIEL_MIRROR) {
        add_opening(sketch, level, which, BOLD, (oriel_ink){color, 0.12f});
    } else if (which.kind != ORIEL_CELL) {
        oriel_sketch_box(sketch, oriel_element_bounds(level, which.kind, which.index), BOLD,
                         (oriel_ink){color, 1});
    }
}

void oriel_diagram_why(oriel_sketch *sketch, const oriel_stage *stage, const oriel_why *why) {
    for (uint32_t i = 0; i < why->chain.count; i++) {
        highlight(sketch, stage->level, why->chain.items[i], ORIEL_INK_CHOSEN);
    }
    for (uint32_t i = 0; i < why->culprits.count; i++) {
        highlight(sketch, stage->level, why->culprits.items[i], ORIEL_INK_CLOSED);
    }
    if (why->cause == ORIEL_WHY_PORTAL_EDGE) {
        oriel_sketch_line(sketch, why->edge[0], why->edge[1], 3 * BOLD,
                          (oriel_ink){ORIEL_INK_CLOSED, 1});
    }
    highlight(sketch, stage->level, (oriel_why_element){ORIEL_OBJECT, why->object},
              ORIEL_INK_CHOSEN);
}
