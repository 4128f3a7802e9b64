/* Where a light's beams meet the cull's. */
#include "query/beams.h"
#include "query/lighting.h"

/* A light's effort is the pairs of beams that it tries, and more for each receiver that it cuts
 * out. Past the first limit it is taken to reach all that is seen in each room that it enters, and
 * past the second, all of that room. */
constexpr int CUTTING_EFFORT = 24;
constexpr int BEAM_EFFORT = 1 << 15;
constexpr int MOST_EFFORT = 1 << 16;

/* Aiming a light looks at every glimpse. Past this many, it is cheaper to walk all ways. */
constexpr int MOST_AIMING_GLIMPSES = 64;

/* How often a receiver may be cut by the planes that touch the glow. */
constexpr int MOST_ROUNDINGS = 3;

/* The planes of two beams and their passes, a room's walls, and the glow's own. All are relative to
 * the glow. */
typedef struct cut_list {
    oriel_plane planes[2 * (ORIEL_CONE_PLANES + 2) + ORIEL_ENVELOPE_WALLS +
                       MOST_ROUNDINGS * ORIEL_GLOW_TANGENTS];
    uint32_t count;
} cut_list;

/* Adds a plane if it cuts the block. False if the whole block is outside it. */
static bool add_cut(cut_list *cuts, oriel_plane plane, oriel_block block) {
    const float side = oriel_plane_side(plane, block.center);
    const float extent = oriel_plane_extent(plane, block.half);
    cuts->planes[cuts->count] = plane;
    cuts->count += side > -extent;
    return !(side > extent);
}

static bool add_beam(cut_list *cuts, const oriel_glow *glow, const oriel_query *query,
                     const oriel_pass *pass, const oriel_beam *beam, oriel_block block) {
    const vec3s zero = glms_vec3_sub(glow->zero, pass->sight.eye);
    const vec3s slack =
        glms_vec3_broadcast(glow->slack + oriel_sight_tolerance(query->level, &pass->sight));
    for (uint32_t i = 0; i < beam->plane_count + pass->limit_count; i++) {
        oriel_plane plane = i < beam->plane_count ? query->planes.items[beam->planes + i]
                                                  : pass->limits[i - beam->plane_count];
        plane.offset = oriel_plane_side(plane, zero) - oriel_plane_extent(plane, slack);
        if (!add_cut(cuts, plane, block)) {
            return false;
        }
    }
    return true;
}

static bool add_glimpse(cut_list *cuts, const oriel_lighting_work *work, const oriel_glow *glow,
                        const oriel_glimpse *glimpse, oriel_block block) {
    const oriel_query *query = work->query;
    return add_beam(cuts, glow, query, query->passes.items + glimpse->pass,
                    query->beams.items + glimpse->beam, block);
}

static bool add_walls(cut_list *cuts, const oriel_glow *glow, const oriel_room *room,
                      oriel_block block) {
    for (uint32_t i = 0; i < room->envelope.wall_count; i++) {
        oriel_plane wall = oriel_plane_relative(room->envelope.walls[i], glow->zero);
        wall.offset -= glow->slack;
        if (!add_cut(cuts, wall, block)) {
            return false;
        }
    }
    return true;
}

/* The part of the room that the glow's box holds. False if the glow misses it. */
static bool find_block(const oriel_lighting_work *work, const oriel_glow *glow,
                       const oriel_room *room, oriel_block *block) {
    oriel_box box = room->envelope.bounds;
    oriel_box around;
    oriel_vec3_store(around.min, glms_vec3_subs(glow->zero, glow->radius));
    oriel_vec3_store(around.max, glms_vec3_adds(glow->zero, glow->radius));
    if (room->boundless && glow->parallel) {
        /* There may be ground that is no object, as far out again as the level is wide. */
        const oriel_box *level = &work->query->level->header->bounds;
        const float width = glms_vec3_distance(oriel_vec3(level->min), oriel_vec3(level->max));
        box = oriel_box_union(box, oriel_box_grown(*level, width));
    } else if (room->boundless) {
        box = around;
    }
    for (int axis = 0; axis < 3; axis++) {
        box.min[axis] = glm_max(box.min[axis], around.min[axis]);
        box.max[axis] = glm_min(box.max[axis], around.max[axis]);
        if (!(box.min[axis] <= box.max[axis])) {
            return false;
        }
    }
    *block = oriel_glow_block(glow, &box);
    return oriel_glow_meets(glow, *block);
}

bool oriel_glow_nears_room(const oriel_lighting_work *work, const oriel_glow *glow,
                           const oriel_room *room) {
    oriel_block block;
    if (!find_block(work, glow, room, &block)) {
        return false;
    }
    for (uint32_t i = room->first_glimpse; i != ORIEL_NONE; i = work->glimpses.items[i].next) {
        cut_list cuts;
        cuts.count = 0;
        if (add_glimpse(&cuts, work, glow, work->glimpses.items + i, block)) {
            return true;
        }
    }
    return false;
}

/* Shrinks the block toward what the planes leave of it, at a fraction of the cost of cutting. False
 * if that shows that none of it is in the glow. */
static bool narrow(oriel_block *block, const oriel_glow *glow, const cut_list *cuts) {
    const float farthest = glms_vec3_max(glms_vec3_add(glms_vec3_abs(block->center), block->half));
    const vec3s slack = glms_vec3_broadcast(glow->slack + ORIEL_RECEIVER_SLACK * farthest);
    for (const oriel_plane *plane = cuts->planes; plane < cuts->planes + cuts->count; plane++) {
        /* Of the innermost corner: nothing inside the plane is farther from it along the normal. */
        const float depth = oriel_plane_extent(*plane, glms_vec3_add(block->half, slack)) -
                            oriel_plane_side(*plane, block->center);
        if (depth < 0) {
            return false;
        }
        for (int axis = 0; axis < 3; axis++) {
            const float slope = plane->normal[axis];
            const float half = glm_min(depth / (2 * fabsf(slope) + FLT_MIN), block->half.raw[axis]);
            block->center.raw[axis] -= copysignf(block->half.raw[axis] - half, slope);
            block->half.raw[axis] = half;
        }
    }
    block->half = glms_vec3_add(block->half, slack);
    return !oriel_box_outside(cuts->planes, cuts->count, block->center, block->half) &&
           oriel_glow_meets(glow, *block);
}

/* A bit for each camera that may face what the glimpse holds of the block. */
static uint32_t aim_at(const oriel_lighting_work *work, const oriel_glimpse *glimpse,
                       oriel_block block, const oriel_camera *cameras, uint32_t count) {
    cut_list cuts;
    cuts.count = 0;
    if (!add_glimpse(&cuts, work, &work->glow, glimpse, block) ||
        !narrow(&block, &work->glow, &cuts)) {
        return 0;
    }
    uint32_t wanted = 0;
    for (uint32_t i = 0; i < count; i++) {
        const bool away = oriel_box_outside(cameras[i].volume.sides, 4, block.center, block.half);
        wanted |= (uint32_t)!away << i;
    }
    return wanted;
}

uint32_t oriel_aim(const oriel_lighting_work *work, const oriel_camera *cameras, uint32_t count) {
    const uint32_t all = (1U << count) - 1;
    uint32_t wanted = work->glimpses.count > MOST_AIMING_GLIMPSES ? all : 0;
    for (const oriel_room *room = work->rooms.items;
         room < work->rooms.items + work->rooms.count && wanted != all; room++) {
        oriel_block block;
        if (!find_block(work, &work->glow, room, &block)) {
            continue;
        }
        for (uint32_t i = room->first_glimpse; i != ORIEL_NONE && wanted != all;
             i = work->glimpses.items[i].next) {
            wanted |= aim_at(work, work->glimpses.items + i, block, cameras, count);
        }
    }
    return wanted;
}

static float girth(oriel_box box) {
    return box.max[0] - box.min[0] + box.max[1] - box.min[1] + box.max[2] - box.min[2];
}

/* Joins the box to the heap that it grows least. */
static void add_to_heap(oriel_lighting_work *work, oriel_box box) {
    uint32_t best = 0;
    float least = INFINITY;
    for (uint32_t i = 0; i < work->heap_count; i++) {
        const float growth = girth(oriel_box_union(work->heaps[i], box)) - girth(work->heaps[i]);
        best = growth < least ? i : best;
        least = glm_min(least, growth);
    }
    if (work->heap_count < ORIEL_HEAPS && !(least < girth(box) / 2)) {
        work->heaps[work->heap_count++] = box;
    } else {
        work->heaps[best] = oriel_box_union(work->heaps[best], box);
    }
}

static void receive(oriel_lighting_work *work, oriel_room *room, const oriel_receiver *receiver) {
    const oriel_box bounds = oriel_receiver_bounds(receiver);
    work->receivers = work->received ? oriel_box_union(work->receivers, bounds) : bounds;
    work->received = true;
    if (room->listed != work->light && room->cell != oriel_loose_cell(work->query->level) &&
        ORIEL_LIGHTING_ROOM(work, cells, 1)) {
        work->cells.items[work->cells.count++] = room->cell;
    }
    room->listed = work->light;
    if (!work->shadows) {
        return;
    }
    if (work->shaft_count < ORIEL_EXACT_SHAFTS) {
        oriel_shaft_make(work->shafts + work->shaft_count++, &work->glow, receiver);
    } else {
        add_to_heap(work, bounds);
    }
}

/* Cuts by the planes from `first` on. False if nothing is left. */
static bool clip_from(oriel_receiver *receiver, const cut_list *cuts, uint32_t first) {
    for (uint32_t i = first; i < cuts->count; i++) {
        if (!oriel_receiver_clip(receiver, cuts->planes[i])) {
            return false;
        }
    }
    return true;
}

/* Cuts the block by the planes, and then by the glow's own until the middle of what is left is
 * within range. False if nothing is left. */
static bool cut_receiver(oriel_receiver *receiver, const oriel_glow *glow, cut_list *cuts,
                         oriel_block block) {
    oriel_receiver_from_block(receiver, block);
    if (!clip_from(receiver, cuts, 0)) {
        return false;
    }
    for (int round = 0; round < MOST_ROUNDINGS; round++) {
        const vec3s middle =
            glms_vec3_add(oriel_polytope_middle(&receiver->solid), receiver->center);
        if (round > 0 && glms_vec3_norm(middle) <= glow->radius) {
            break;
        }
        const uint32_t first = cuts->count;
        cuts->count += oriel_glow_tangents(glow, middle, cuts->planes + first);
        if (!clip_from(receiver, cuts, first)) {
            return false;
        }
    }
    receiver->faces = cuts->planes;
    receiver->face_count = cuts->count;
    return true;
}

static void flood_room(oriel_lighting_work *work, oriel_room *room) {
    oriel_block block;
    work->result.flags |= ORIEL_FLAG_WIDENED;
    room->flooded = work->light;
    if (oriel_glow_nears_room(work, &work->glow, room) &&
        find_block(work, &work->glow, room, &block)) {
        oriel_receiver receiver;
        oriel_receiver_from_block(&receiver, block);
        receive(work, room, &receiver);
    }
}

/* Meets each of the room's glimpses with one of the walker's beams, or with the whole glow if that
 * is nullptr. */
static void light_room(oriel_lighting_work *work, oriel_room *room, const oriel_pass *pass,
                       const oriel_beam *beam) {
    const oriel_glow *glow = &work->glow;
    oriel_block block;
    cut_list cuts;
    cuts.count = 0;
    if (room->flooded == work->light || !find_block(work, glow, room, &block) ||
        !add_walls(&cuts, glow, room, block) ||
        (beam && !add_beam(&cuts, glow, work->walker, pass, beam, block))) {
        return;
    }
    room->flooded = beam ? room->flooded : work->light;
    const uint32_t light_cuts = cuts.count;
    for (uint32_t i = room->first_glimpse;
         i != ORIEL_NONE && (work->shadows || room->listed != work->light);
         i = work->glimpses.items[i].next) {
        if (++work->effort > MOST_EFFORT) {
            flood_room(work, room);
            return;
        }
        cuts.count = light_cuts;
        oriel_block rough = block;
        if (add_glimpse(&cuts, work, glow, work->glimpses.items + i, block) &&
            narrow(&rough, glow, &cuts)) {
            oriel_receiver receiver;
            work->effort += CUTTING_EFFORT;
            if (cut_receiver(&receiver, glow, &cuts, block)) {
                receive(work, room, &receiver);
            }
        }
    }
}

/* Whether a point light's first beams, taken together, are its whole glow. */
static bool starts_whole(const oriel_lighting_work *work) {
    const oriel_query *walker = work->walker;
    bool whole = work->glow.cosine <= -1;
    for (uint32_t i = 0; i < walker->beams.count && whole; i++) {
        whole = walker->beams.items[i].cause != ORIEL_BEAM_START || !walker->beams.items[i].split;
    }
    return whole;
}

static void follow_beams(oriel_lighting_work *work) {
    const oriel_query *walker = work->walker;
    const bool whole = starts_whole(work);
    for (const oriel_pass *pass = walker->passes.items;
         pass < walker->passes.items + walker->passes.count; pass++) {
        for (const oriel_beam *beam = walker->beams.items + pass->first_beam;
             beam < walker->beams.items + pass->end_beam; beam++) {
            for (oriel_room *room = beam->split ? nullptr : oriel_room_of(work, beam->cell); room;
                 room = room->next == ORIEL_NONE ? nullptr : work->rooms.items + room->next) {
                const bool spent = work->effort > BEAM_EFFORT;
                work->result.flags |= spent ? ORIEL_FLAG_WIDENED : 0;
                light_room(work, room, pass,
                           spent || (whole && beam->cause == ORIEL_BEAM_START) ? nullptr : beam);
            }
        }
    }
}

void oriel_find_receivers(oriel_lighting_work *work, bool walked) {
    work->effort = 0;
    work->shaft_count = 0;
    work->heap_count = 0;
    if (walked) {
        follow_beams(work);
    }
    for (uint32_t i = 0; !walked && i < work->rooms.count; i++) {
        light_room(work, work->rooms.items + i, nullptr, nullptr);
    }
    for (uint32_t i = 0; i < work->heap_count; i++) {
        oriel_receiver receiver;
        oriel_receiver_from_block(&receiver, oriel_block_of(work->heaps + i));
        oriel_shaft_make(work->shafts + work->shaft_count++, &work->glow, &receiver);
    }
}
