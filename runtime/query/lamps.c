/* Lights as cameras, for the query that follows them. */
#include "query/lighting.h"

/* In degrees. A spot within these has one square pass around its cone; a wider one has six. */
constexpr int NARROWEST_PASS = 1;
constexpr int WIDEST_PASS = 140;

oriel_glow oriel_glow_of(const oriel_query *query, const oriel_file_light *light) {
    const bool sun = !(light->radius > 0);
    const oriel_sight sight = {.eye = sun ? (vec3s){{0, 0, 0}} : oriel_vec3(light->position)};
    const float slack = ORIEL_LIGHT_SLACK * oriel_sight_tolerance(query->level, &sight);
    const float half_cone = glm_rad(light->angle / 2) + ORIEL_CONE_SLACK;
    const bool spot = !sun && light->angle > 0 && half_cone < GLM_PIf;
    return (oriel_glow){
        .zero = sight.eye,
        .axis = oriel_vec3(light->direction),
        .radius = sun ? INFINITY : light->radius * (1 + ORIEL_PROBE_SLACK) + slack,
        .cosine = spot ? cosf(half_cone) : -1,
        .sine = spot ? sinf(half_cone) : 0,
        .slack = slack,
        .parallel = sun,
    };
}

/* Takes a camera that was made at zero to `eye`, in level space. */
static void place(oriel_camera *camera, const oriel_lighting_work *work, vec3s eye,
                  const oriel_file_light *light) {
    for (int axis = 0; axis < 3; axis++) {
        camera->eye[axis] = (double)eye.raw[axis] + work->query->level->header->origin[axis];
    }
    camera->layers = light->layers;
    camera->options = work->query->options & ORIEL_USE_ANTIPORTALS;
}

static oriel_look look_along(vec3s axis) {
    return (oriel_look){.target = {axis.x, axis.y, axis.z}, .aspect = 1, .far_distance = 1};
}

const oriel_result *oriel_walk_from_light(oriel_lighting_work *work, const oriel_file_light *light,
                                          uint32_t cell) {
    const oriel_glow *glow = &work->glow;
    oriel_camera spot;
    const oriel_camera *cameras = work->sphere;
    uint32_t count = ORIEL_SPHERE_FACES;
    if (light->angle > 0 && light->angle < WIDEST_PASS) {
        oriel_look look = look_along(glow->axis);
        look.fov = glm_max(light->angle + 2 * glm_deg(ORIEL_CONE_SLACK), NARROWEST_PASS);
        spot = oriel_camera_from_look(&look);
        cameras = &spot;
        count = 1;
    }
    oriel_camera chosen[ORIEL_SPHERE_FACES];
    uint32_t chosen_count = 0;
    for (uint32_t left = oriel_aim(work, cameras, count); left; left &= left - 1) {
        oriel_camera *camera = chosen + chosen_count++;
        *camera = cameras[__builtin_ctz(left)];
        place(camera, work, glow->zero, light);
        camera->hint = cell;
        /* Light starts at the lamp itself. */
        camera->volume.near_plane.offset = -glow->slack;
        camera->volume.far_plane.offset = -glow->radius;
        camera->volume.reach = glow->slack;
    }
    return chosen_count ? oriel_cull_together(work->walker, chosen, chosen_count) : nullptr;
}

const oriel_result *oriel_search_shafts(oriel_lighting_work *work, const oriel_file_light *light) {
    const oriel_glow *glow = &work->glow;
    const oriel_box lamp = {};
    const oriel_box all = glow->parallel ? work->receivers : oriel_box_union(work->receivers, lamp);
    const oriel_block block = oriel_block_of(&all);
    const float slack = glow->slack + ORIEL_RECEIVER_SLACK * glms_vec3_norm(block.center);

    /* Of an orthographic camera, frustum mode reads only the planes. They move to hold the block.
     */
    oriel_look look = look_along(glow->parallel ? glow->axis : (vec3s){{1, 0, 0}});
    look.ortho = glow->slack;
    oriel_camera camera = oriel_camera_from_look(&look);
    oriel_view_volume *volume = &camera.volume;
    oriel_plane *planes[] = {volume->sides,     volume->sides + 1,  volume->sides + 2,
                             volume->sides + 3, &volume->far_plane, &volume->near_plane};
    for (size_t i = 0; i < sizeof planes / sizeof planes[0]; i++) {
        planes[i]->offset = -oriel_plane_extent(*planes[i], block.half) - slack;
    }
    if (glow->parallel) {
        volume->near_plane.offset = -FLT_MAX;
    }
    place(&camera, work, glms_vec3_add(glow->zero, block.center), light);
    camera.mode = ORIEL_MODE_FRUSTUM;
    return oriel_cull(work->walker, &camera);
}
