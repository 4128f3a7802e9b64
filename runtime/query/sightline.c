/* Line of sight: one segment, followed from cell to cell. A cell counts from the earliest share of
 * the way at which the segment enters it, since that has every later way out before it. */
#include "query/errand.h"
#include "query/piece.h"

typedef struct segment {
    vec3s from;
    vec3s to;
    float tolerance;
} segment;

/* Positive if the segment passes to the right of the edge, as its start sees them. Turning the edge
 * about gives exactly the opposite, so pieces that share one have no crack between them. */
static double side_of_edge(const segment *line, const float from[3], const float to[3]) {
    double side = 0;
    for (int axis = 0; axis < 3; axis++) {
        const int b = (axis + 1) % 3;
        const int c = (axis + 2) % 3;
        const float *eye = line->from.raw;
        const double one = ((double)from[b] - eye[b]) * ((double)to[c] - eye[c]);
        const double other = ((double)from[c] - eye[c]) * ((double)to[b] - eye[b]);
        side += (one - other) * ((double)line->to.raw[axis] - eye[axis]);
    }
    return side;
}

static bool faces_start(const segment *line, const oriel_blocker *blocker, uint32_t face) {
    return oriel_plane_side(blocker->planes[face], line->from) > 0;
}

/* Whether the start is clear of the blocker, and the end well behind each face that it sees. */
static bool ends_behind(const segment *line, const oriel_blocker *blocker) {
    bool clear = false;
    for (uint32_t i = 0; i < blocker->plane_count; i++) {
        const float start = oriel_plane_side(blocker->planes[i], line->from);
        if (start > 0 && !(oriel_plane_side(blocker->planes[i], line->to) < -line->tolerance)) {
            return false;
        }
        clear |= start > line->tolerance;
    }
    return clear;
}

static bool blocks(const segment *line, const oriel_blocker *blocker) {
    if (!blocker->enabled || !ends_behind(line, blocker) ||
        (blocker->kind != ORIEL_ANTIPORTAL && !faces_start(line, blocker, 0))) {
        return false;
    }
    uint32_t silhouette = 0;
    for (uint32_t i = 0; i < blocker->ridge_count; i++) {
        const oriel_file_ridge *ridge = blocker->ridges + i;
        const bool left = faces_start(line, blocker, ridge->faces[0]);
        if (left != faces_start(line, blocker, ridge->faces[1])) {
            const double side = side_of_edge(line, ridge->from, ridge->to);
            if (left ? side > 0 : side < 0) {
                return false;
            }
            silhouette++;
        }
    }
    return silhouette >= 3;
}

static bool is_blocked_in(const oriel_scene *scene, const segment *line, uint32_t cell) {
    const oriel_index_array *blockers = &scene->fixtures[cell].blockers;
    for (uint32_t i = 0; i < blockers->count; i++) {
        if (blocks(line, scene->blockers + blockers->items[i])) {
            return true;
        }
    }
    return false;
}

/* Queues the cells beyond the links that the segment crosses after it has entered. */
static void leave_cell(oriel_errand *errand, const segment *line, oriel_queued entry) {
    const oriel_level *level = errand->level;
    const oriel_file_cell *cell = level->cells + entry.item;
    for (uint32_t i = 0; i < cell->link_count; i++) {
        const uint32_t link = cell->links + i;
        const oriel_plane plane = oriel_cell_link_plane(level, cell, i);
        const float start = oriel_plane_side(plane, line->from);
        const float end = oriel_plane_side(plane, line->to);
        if (!(end > start && end >= -line->tolerance) ||
            glm_lerp(start, end, entry.key) > line->tolerance || !oriel_can_cross(errand, link)) {
            continue;
        }
        const float share = glm_clamp_zo(start / (start - end));
        const vec3s point = glms_vec3_lerp(line->from, line->to, share);
        if (oriel_piece_holds(oriel_link_edges(level, link), point, line->tolerance)) {
            /* Where the segment grazes the portal, rounding moves the crossing far along it. */
            const float earliest = (start + line->tolerance) / (start - end);
            oriel_enqueue(errand, glm_max(entry.key, earliest), level->links[link].cell);
        }
    }
}

static bool follow(oriel_errand *errand, const segment *line) {
    oriel_cell_set *entered = &errand->cells;
    for (uint32_t i = 0; i < entered->count; i++) {
        oriel_enqueue(errand, 0, entered->cells[i]);
    }
    oriel_cell_set_clear(entered);
    bool arrives = false;
    for (oriel_queued entry; oriel_dequeue(errand, &entry);) {
        if (entered->holds[entry.item]) {
            continue;
        }
        if (is_blocked_in(errand->scene, line, entry.item)) {
            return false;
        }
        oriel_cell_set_add(entered, entry.item);
        arrives |= errand->goals.holds[entry.item];
        leave_cell(errand, line, entry);
    }
    return arrives;
}

oriel_status oriel_line_of_sight(oriel_query *query, const float from[3], const float to[3],
                                 uint32_t layers, bool *clear) {
    *clear = false;
    if (!oriel_is_sound_point(from) || !oriel_is_sound_point(to)) {
        return ORIEL_BAD_ARGUMENT;
    }
    oriel_errand *errand = oriel_begin_errand(query, layers);
    if (!errand) {
        return ORIEL_OUT_OF_MEMORY;
    }
    const oriel_level *level = query->level;
    segment line = {oriel_level_point(level, from), oriel_level_point(level, to), 0};
    line.tolerance = level->header->tolerance +
                     ORIEL_PROBE_SLACK * (glms_vec3_norm(line.from) + glms_vec3_norm(line.to));
    oriel_locate(errand, line.from, &errand->cells);
    oriel_locate(errand, line.to, &errand->goals);
    const bool seen = !errand->cells.count || !errand->goals.count || follow(errand, &line);
    *clear = seen && !errand->failed;
    return errand->failed ? ORIEL_OUT_OF_MEMORY : ORIEL_OK;
}
