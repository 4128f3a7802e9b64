#include "audit/atlas.h"

#include "audit/elements.h"

oriel_atlas oriel_atlas_of(oriel_arena *arena, const oriel_level *level) {
    const uint32_t cell_count = oriel_level_count(level, ORIEL_CELL);
    const uint32_t portal_count = oriel_level_count(level, ORIEL_PORTAL);
    const oriel_atlas atlas = {
        .level = level,
        .tolerance = oriel_wall_tolerance(level),
        .portals = ORIEL_NEW(arena, oriel_portal_info, portal_count),
        .pieces = ORIEL_NEW(arena, oriel_polygons, portal_count),
        .exits = ORIEL_NEW(arena, oriel_indices, cell_count),
        .homes = ORIEL_NEW(arena, oriel_indices, oriel_level_count(level, ORIEL_OBJECT)),
    };
    for (uint32_t portal = 0; portal < portal_count; portal++) {
        oriel_level_portal(level, portal, &atlas.portals[portal]);
        atlas.pieces[portal] = oriel_level_polygons(arena, level, ORIEL_PORTAL, portal);
        const uint32_t *cells = atlas.portals[portal].cells;
        if (cells[0] < cell_count && cells[1] < cell_count && !atlas.portals[portal].transforms) {
            *ORIEL_PUSH(arena, atlas.exits[cells[0]]) = portal;
            *ORIEL_PUSH(arena, atlas.exits[cells[1]]) = portal;
        }
    }
    for (uint32_t cell = 0; cell < cell_count; cell++) {
        uint32_t count = 0;
        const uint32_t *objects = oriel_level_cell_objects(level, cell, &count);
        for (uint32_t i = 0; i < count; i++) {
            *ORIEL_PUSH(arena, atlas.homes[objects[i]]) = cell;
        }
    }
    return atlas;
}

uint32_t oriel_atlas_beyond(const oriel_atlas *atlas, uint32_t portal, uint32_t cell) {
    const uint32_t *cells = atlas->portals[portal].cells;
    return cells[cells[0] == cell];
}

/* The first portal by which the ray leaves the course's cell before `*distance`, which it moves. */
static uint32_t next_portal(const oriel_atlas *atlas, const oriel_ray *ray,
                            const oriel_course *course, double *distance) {
    const oriel_indices exits = atlas->exits[course->cell];
    uint32_t next = ORIEL_NONE;
    for (uint32_t i = 0; i < exits.count; i++) {
        const oriel_portal_info *portal = &atlas->portals[exits.items[i]];
        const double slope = oriel_dot(oriel_point_of(portal->plane.normal), ray->direction);
        if ((slope > 0) != (portal->cells[0] == course->cell)) {
            continue;
        }
        const double at = oriel_ray_first_crossing(ray, atlas->pieces[exits.items[i]]);
        if (at < *distance && at > course->entered - atlas->tolerance) {
            *distance = at;
            next = exits.items[i];
        }
    }
    return next;
}

oriel_course oriel_atlas_follow(const oriel_atlas *atlas, const oriel_ray *ray, uint32_t cell,
                                double length) {
    oriel_course course = {cell, ORIEL_NONE, 0, ORIEL_NONE};
    /* A line crosses each portal once. Counting ends a cycle among portals that coincide. */
    for (uint32_t left = oriel_level_count(atlas->level, ORIEL_PORTAL); left && cell != ORIEL_NONE;
         left--) {
        double distance = length;
        const uint32_t portal = next_portal(atlas, ray, &course, &distance);
        if (portal == ORIEL_NONE) {
            break;
        }
        const oriel_portal_info *info = &atlas->portals[portal];
        if (info->one_way && info->cells[0] != course.cell && course.one_way == ORIEL_NONE) {
            course.one_way = portal;
        }
        course.previous = course.cell;
        course.cell = oriel_atlas_beyond(atlas, portal, course.cell);
        course.entered = distance;
    }
    return course;
}
