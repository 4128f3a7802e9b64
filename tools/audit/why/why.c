/* Each cause is proved by a walk without it. The obstacles are taken away one kind after another
 * until the object shows, and then put back one at a time, to find those that matter. */
#include "audit/elements.h"
#include "audit/why/inquiry.h"

constexpr uint32_t BLOCKING_OPTIONS = ORIEL_USE_ANTIPORTALS | ORIEL_USE_MIRRORS;

static bool seen_by_beam(const oriel_inquiry *inquiry) {
    return inquiry->sightings.count && inquiry->beams.items[inquiry->sightings.items[0]].view == 0;
}

static oriel_why_elements direct_chain(const oriel_inquiry *inquiry) {
    return seen_by_beam(inquiry) ? oriel_inquiry_chain(inquiry, inquiry->sightings.items[0])
                                 : (oriel_why_elements){};
}

static void explain_listed(const oriel_inquiry *inquiry, oriel_why *why) {
    if (!seen_by_beam(inquiry)) {
        why->cause = ORIEL_WHY_ALWAYS_VISIBLE;
    } else if (inquiry->camera.mode == ORIEL_MODE_FRUSTUM || why->cells.count == 0 ||
               inquiry->result->flags & ORIEL_FLAG_OUTSIDE) {
        why->cause = ORIEL_WHY_FRUSTUM_ONLY;
    } else {
        why->cause = ORIEL_WHY_VISIBLE;
        why->chain = direct_chain(inquiry);
    }
}

static const char *side_of(const oriel_inquiry *inquiry) {
    static const char *const names[] = {"left", "right", "below", "above", "near", "far"};
    const oriel_view_volume *volume = &inquiry->camera.volume;
    const oriel_plane planes[] = {volume->sides[0], volume->sides[1],   volume->sides[2],
                                  volume->sides[3], volume->near_plane, volume->far_plane};
    const oriel_point eye = oriel_camera_eye(&inquiry->camera);
    const oriel_bounds bounds = {oriel_subtract(inquiry->bounds.min, eye),
                                 oriel_subtract(inquiry->bounds.max, eye)};
    const oriel_halfspace behind = {oriel_point_of(volume->near_plane.normal), 0};
    if (oriel_bounds_outside(bounds, behind) > 0) {
        return "behind";
    }
    const char *side = names[0];
    double most = -HUGE_VAL;
    for (size_t i = 0; i < sizeof planes / sizeof *planes; i++) {
        const oriel_halfspace plane = oriel_halfspace_normalize(oriel_halfspace_of(planes[i]));
        const double miss = oriel_bounds_outside(bounds, plane);
        if (miss > most && oriel_length(plane.normal) > 0) {
            most = miss;
            side = names[i];
        }
    }
    return side;
}

/* For a camera on every layer that culls by its frustum alone. */
static bool on_no_layer(oriel_inquiry *inquiry) {
    oriel_ray ray;
    inquiry->camera.options &= ~(uint32_t)ORIEL_USE_FINE_BOUNDS;
    return oriel_ray_toward(&inquiry->camera, oriel_bounds_center(inquiry->bounds), &ray) &&
           !oriel_inquiry_walk(inquiry);
}

/* True if the object would be left out even with no walls at all. */
static bool blame_camera(oriel_inquiry *inquiry, oriel_why *why) {
    const oriel_camera asked = inquiry->camera;
    inquiry->camera.mode = ORIEL_MODE_FRUSTUM;
    inquiry->camera.options &= ~BLOCKING_OPTIONS;
    const bool in_view = oriel_inquiry_walk(inquiry);
    if (!in_view) {
        inquiry->camera.layers = ORIEL_ALL_LAYERS;
        const bool layers = oriel_inquiry_walk(inquiry) || on_no_layer(inquiry);
        why->cause = layers ? ORIEL_WHY_LAYERS : ORIEL_WHY_OUTSIDE_FRUSTUM;
        why->side = layers ? nullptr : side_of(inquiry);
    }
    inquiry->camera = asked;
    return !in_view;
}

static bool walk_unblocked(oriel_inquiry *inquiry) {
    const uint32_t options = inquiry->camera.options;
    inquiry->camera.options &= ~BLOCKING_OPTIONS;
    const bool listed = oriel_inquiry_walk(inquiry);
    inquiry->camera.options = options;
    return listed;
}

static void switch_antiportals(oriel_scene *scene, oriel_indices antiportals, bool enabled) {
    for (uint32_t i = 0; i < antiportals.count; i++) {
        oriel_scene_set_antiportal_enabled(scene, antiportals.items[i], enabled);
    }
}

/* For an object in no shadow, which is lost all the same when a beam is cut into pieces. It only
 * seemed to be in the whole beam, being near a corner of it. */
static void blame_corner(oriel_inquiry *inquiry, oriel_why *why) {
    walk_unblocked(inquiry);
    why->culprits.count = 0;
    oriel_inquiry_blame_portals(inquiry, why);
    if (why->cause == ORIEL_WHY_NO_PATH) {
        why->cause = ORIEL_WHY_OUTSIDE_FRUSTUM;
        why->side = side_of(inquiry);
    }
}

/* For an object that only antiportals and mirrors' faces hide. Switching one off can bring others
 * behind it into the walk, so each round looks at the shadows afresh. */
static void blame_blockers(oriel_inquiry *inquiry, oriel_why *why) {
    oriel_indices spared = {};
    oriel_indices needed = {};
    oriel_inquiry_walk(inquiry);
    oriel_why_elements blockers = inquiry->blockers;
    for (uint32_t next = 0; next < blockers.count;) {
        const oriel_why_element blocker = blockers.items[next++];
        if (blocker.kind != ORIEL_ANTIPORTAL || oriel_indices_hold(needed, blocker.index)) {
            continue;
        }
        oriel_scene_set_antiportal_enabled(inquiry->scene, blocker.index, false);
        if (oriel_inquiry_walk(inquiry)) {
            oriel_scene_set_antiportal_enabled(inquiry->scene, blocker.index, true);
            *ORIEL_PUSH(inquiry->arena, needed) = blocker.index;
        } else {
            *ORIEL_PUSH(inquiry->arena, spared) = blocker.index;
            blockers = inquiry->blockers;
            next = 0;
        }
    }
    inquiry->camera.options &= ~(uint32_t)ORIEL_USE_MIRRORS;
    const bool mirrors_matter = oriel_inquiry_walk(inquiry);
    const uint32_t doors = why->culprits.count;
    for (uint32_t i = 0; i < blockers.count; i++) {
        if (blockers.items[i].kind == ORIEL_ANTIPORTAL || mirrors_matter) {
            *ORIEL_PUSH(inquiry->arena, why->culprits) = blockers.items[i];
        }
    }
    switch_antiportals(inquiry->scene, spared, true);
    if (why->culprits.count == doors) {
        blame_corner(inquiry, why);
    }
}

static void switch_doors(oriel_scene *scene, oriel_indices doors, bool open) {
    for (uint32_t i = 0; i < doors.count; i++) {
        oriel_scene_set_portal_open(scene, doors.items[i], open);
    }
}

/* The latest walk, with the `shut` doors open, shows the object. Leaves only the culprits open. */
static void blame_doors(oriel_inquiry *inquiry, oriel_why *why, oriel_indices shut,
                        bool (*walk)(oriel_inquiry *)) {
    const oriel_why_elements way = direct_chain(inquiry);
    oriel_indices doors = {};
    for (uint32_t i = 0; i < way.count; i++) {
        if (way.items[i].kind == ORIEL_PORTAL && oriel_indices_hold(shut, way.items[i].index)) {
            *ORIEL_PUSH(inquiry->arena, doors) = way.items[i].index;
        }
    }
    switch_doors(inquiry->scene, shut, false);
    switch_doors(inquiry->scene, doors, true);
    for (uint32_t i = 0; i < doors.count; i++) {
        oriel_scene_set_portal_open(inquiry->scene, doors.items[i], false);
        if (!walk(inquiry)) {
            oriel_scene_set_portal_open(inquiry->scene, doors.items[i], true);
            *ORIEL_PUSH(inquiry->arena, why->culprits) =
                (oriel_why_element){ORIEL_PORTAL, doors.items[i]};
        }
    }
    walk(inquiry);
    why->cause = ORIEL_WHY_CLOSED_DOOR;
    why->chain = direct_chain(inquiry);
}

/* True if portals on other layers than the camera's keep the object from it. */
static bool blame_layers(oriel_inquiry *inquiry, oriel_why *why) {
    const uint32_t layers = inquiry->camera.layers;
    inquiry->camera.layers = ORIEL_ALL_LAYERS;
    if (!walk_unblocked(inquiry)) {
        return false;
    }
    why->cause = ORIEL_WHY_LAYERS;
    why->chain = direct_chain(inquiry);
    for (uint32_t i = 0; i < why->chain.count; i++) {
        const oriel_why_element step = why->chain.items[i];
        if (step.kind == ORIEL_PORTAL && !(inquiry->atlas.portals[step.index].layers & layers)) {
            *ORIEL_PUSH(inquiry->arena, why->culprits) = step;
        }
    }
    return true;
}

static oriel_indices shut_doors(const oriel_inquiry *inquiry) {
    oriel_indices shut = {};
    for (uint32_t i = 0; i < oriel_level_count(inquiry->atlas.level, ORIEL_PORTAL); i++) {
        if (!oriel_scene_portal_open(inquiry->scene, i)) {
            *ORIEL_PUSH(inquiry->arena, shut) = i;
        }
    }
    return shut;
}

/* True if the object would be seen through a portal that transforms, were that open. */
static bool blame_shut_face(oriel_inquiry *inquiry, oriel_why *why) {
    const oriel_indices shut = shut_doors(inquiry);
    switch_doors(inquiry->scene, shut, true);
    const bool direct = oriel_inquiry_walk(inquiry);
    switch_doors(inquiry->scene, shut, false);
    if (direct || !inquiry->sightings.count) {
        return false;
    }
    const oriel_why_elements way = oriel_inquiry_chain(inquiry, inquiry->sightings.items[0]);
    oriel_why_elements doors = {};
    bool face = false;
    for (uint32_t i = 0; i < way.count; i++) {
        if (way.items[i].kind == ORIEL_PORTAL && oriel_indices_hold(shut, way.items[i].index)) {
            *ORIEL_PUSH(inquiry->arena, doors) = way.items[i];
            face |= inquiry->atlas.portals[way.items[i].index].transforms;
        }
    }
    if (face) {
        why->cause = ORIEL_WHY_CLOSED_DOOR;
        why->culprits = doors;
        why->chain = way;
    }
    return face;
}

static void blame_walls(oriel_inquiry *inquiry, oriel_why *why) {
    const oriel_indices shut = shut_doors(inquiry);
    switch_doors(inquiry->scene, shut, true);
    if (oriel_inquiry_walk(inquiry)) {
        blame_doors(inquiry, why, shut, oriel_inquiry_walk);
    } else if (walk_unblocked(inquiry)) {
        blame_doors(inquiry, why, shut, walk_unblocked);
        blame_blockers(inquiry, why);
    } else if (!blame_layers(inquiry, why)) {
        oriel_inquiry_blame_portals(inquiry, why);
    }
    switch_doors(inquiry->scene, shut, false);
}

static void explain_hidden(oriel_inquiry *inquiry, oriel_why *why) {
    if ((!why->reflections.count && blame_shut_face(inquiry, why)) || blame_camera(inquiry, why)) {
        return;
    }
    if (walk_unblocked(inquiry)) {
        why->cause = ORIEL_WHY_ANTIPORTAL;
        why->chain = direct_chain(inquiry);
        blame_blockers(inquiry, why);
    } else {
        blame_walls(inquiry, why);
    }
}

oriel_why oriel_why_ask(oriel_arena *arena, const oriel_level *level, oriel_scene *scene,
                        const oriel_camera *camera, uint32_t object) {
    oriel_inquiry inquiry = {.arena = arena,
                             .atlas = oriel_atlas_of(arena, level),
                             .scene = scene,
                             .query = oriel_query_create(scene),
                             .camera = *camera,
                             .object = object,
                             .bounds = oriel_element_bounds(level, ORIEL_OBJECT, object)};
    if (!inquiry.query) {
        oriel_arena_fail(arena);
    }
    oriel_why why = {.object = object, .cells = inquiry.atlas.homes[object]};
    why.listed = oriel_inquiry_walk(&inquiry);
    for (uint32_t i = seen_by_beam(&inquiry); i < inquiry.sightings.count; i++) {
        const oriel_why_elements chain = oriel_inquiry_chain(&inquiry, inquiry.sightings.items[i]);
        *ORIEL_PUSH(arena, why.reflections) = chain;
    }
    if (why.listed) {
        explain_listed(&inquiry, &why);
    } else {
        explain_hidden(&inquiry, &why);
    }
    oriel_query_destroy(inquiry.query);
    return why;
}
