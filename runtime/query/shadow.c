#include "query/shadow.h"

#include "query/beams.h"
#include "query/silhouette.h"

#include <string.h>

void oriel_choose_blockers(oriel_blocker_choice *choice, const oriel_query *query,
                           const oriel_pass *pass, const oriel_beam *beam) {
    const oriel_index_array *list = &query->scene->fixtures[beam->cell].blockers;
    choice->count = 0;
    choice->complete = true;
    for (uint32_t i = 0; i < list->count; i++) {
        const oriel_blocker *blocker = query->scene->blockers + list->items[i];
        const uint32_t option =
            blocker->kind == ORIEL_ANTIPORTAL ? ORIEL_USE_ANTIPORTALS : ORIEL_USE_MIRRORS;
        const vec3s center = glms_vec3_sub(blocker->center, pass->sight.eye);
        const vec3s half = blocker->half;
        if (!blocker->enabled || !(query->camera->options & option) ||
            (blocker->kind == ORIEL_PORTAL && !oriel_sees_portal(query, blocker->element)) ||
            oriel_box_outside(query->planes.items + beam->planes, beam->plane_count, center,
                              half) ||
            oriel_box_outside(pass->limits, pass->limit_count, center, half)) {
            continue;
        }
        const float area = half.x * half.y + half.y * half.z + half.z * half.x;
        const float size = pass->sight.parallel ? area : area / glms_vec3_norm2(center);
        choice->complete &= choice->count < ORIEL_BEAM_BLOCKERS;
        uint32_t place = choice->count;
        choice->count += choice->count < ORIEL_BEAM_BLOCKERS;
        for (; place && choice->sizes[place - 1] < size; place--) {
            if (place < ORIEL_BEAM_BLOCKERS) {
                choice->blockers[place] = choice->blockers[place - 1];
                choice->sizes[place] = choice->sizes[place - 1];
            }
        }
        if (place < ORIEL_BEAM_BLOCKERS) {
            choice->blockers[place] = blocker;
            choice->sizes[place] = size;
        }
    }
}

static void copy_caps(oriel_beam_fragment *to, const oriel_beam_fragment *from) {
    memcpy(to->caps, from->caps, sizeof to->caps);
    to->cap_count = from->cap_count;
}

static void copy_fragment(oriel_beam_fragment *to, const oriel_beam_fragment *from) {
    copy_caps(to, from);
    oriel_window_copy(&to->window, &from->window);
}

/* Writes the pieces of `whole` that the shadow leaves in sight, and returns how many. None means
 * that it is to stay whole. There is room for a piece for each of the shadow's planes. */
static uint32_t cut_fragment(oriel_beam_fragment *pieces, const oriel_beam_fragment *whole,
                             const oriel_shadow *shadow) {
    if (whole->cap_count == ORIEL_FRAGMENT_CAPS ||
        oriel_window_misses(&whole->window, shadow->planes, shadow->side_count)) {
        return 0;
    }
    oriel_window inside;
    oriel_window_copy(&inside, &whole->window);
    oriel_beam_fragment *piece = pieces;
    for (uint32_t i = 0; i < shadow->side_count; i++) {
        if (!oriel_window_cut(&inside, shadow->planes[i], &piece->window) || !inside.count) {
            return 0;
        }
        copy_caps(piece, whole);
        piece += piece->window.count != 0;
    }
    for (uint32_t i = shadow->side_count; i < shadow->count; i++, piece++) {
        copy_caps(piece, whole);
        oriel_window_copy(&piece->window, &inside);
        piece->caps[piece->cap_count++] = oriel_plane_flip(shadow->planes[i]);
    }
    return (uint32_t)(piece - pieces);
}

/* Cuts each of the query's fragments that the blocker may hide part of. False if it met none. */
static bool cut_fragments(oriel_query *query, const oriel_pass *pass,
                          const oriel_blocker *blocker) {
    oriel_shadow shadow;
    if (!oriel_cast_shadow(&shadow, query, pass, blocker)) {
        return false;
    }
    const vec3s center = glms_vec3_sub(blocker->center, pass->sight.eye);
    bool met = false;
    for (uint32_t i = query->fragments.count; i--;) {
        if (query->fragments.count > ORIEL_BEAM_FRAGMENTS ||
            !ORIEL_ROOM(query, fragments, shadow.count + 1)) {
            query->result.flags |= ORIEL_FLAG_WIDENED;
            break;
        }
        oriel_beam_fragment *fragments = query->fragments.items;
        if (oriel_box_outside(fragments[i].caps, fragments[i].cap_count, center, blocker->half)) {
            continue;
        }
        const uint32_t pieces =
            cut_fragment(fragments + query->fragments.count, fragments + i, &shadow);
        if (pieces) {
            query->fragments.count += pieces - 1;
            copy_fragment(fragments + i, fragments + query->fragments.count);
            met = true;
        }
    }
    return met;
}

static void add_piece(oriel_query *query, uint32_t parent, const oriel_beam_fragment *fragment) {
    oriel_plane *planes = oriel_next_planes(query);
    if (!planes) {
        return;
    }
    uint32_t count = fragment->cap_count;
    memcpy(planes, fragment->caps, sizeof fragment->caps);
    count += oriel_window_planes(&fragment->window, planes + count, ORIEL_CONE_PLANES - count);
    oriel_add_beam(query, (oriel_beam){.cell = query->beams.items[parent].cell,
                                       .planes = query->planes.count,
                                       .plane_count = (uint8_t)count,
                                       .cap_count = (uint8_t)fragment->cap_count,
                                       .cause = ORIEL_BEAM_ANTIPORTAL,
                                       .parent = parent,
                                       .through = ORIEL_NONE});
    query->planes.count += count;
}

static void split_beam(oriel_query *query, const oriel_pass *pass, uint32_t index) {
    const oriel_beam beam = query->beams.items[index];
    oriel_blocker_choice choice;
    oriel_choose_blockers(&choice, query, pass, &beam);
    query->fragments.count = 0;
    if (!choice.count || !ORIEL_ROOM(query, fragments, 1)) {
        return;
    }
    if (query->beams.count - pass->first_beam > ORIEL_PASS_FRAGMENTS) {
        query->result.flags |= ORIEL_FLAG_WIDENED;
        return;
    }
    oriel_beam_fragment *whole = query->fragments.items + query->fragments.count++;
    whole->cap_count = beam.cap_count;
    memcpy(whole->caps, query->planes.items + beam.planes, beam.cap_count * sizeof *whole->caps);
    oriel_beam_window(&whole->window, query, pass, &beam);

    uint32_t used = 0;
    for (uint32_t i = 0; i < choice.count; i++) {
        used += cut_fragments(query, pass, choice.blockers[i]);
    }
    query->result.flags |= choice.complete ? 0 : ORIEL_FLAG_WIDENED;
    query->result.counters.antiportals_used += used;
    query->beams.items[index].split = used != 0;
    for (uint32_t i = 0; used && i < query->fragments.count; i++) {
        add_piece(query, index, query->fragments.items + i);
    }
}

bool oriel_split_beams(oriel_query *query, const oriel_pass *pass, uint32_t first) {
    const uint32_t end = query->beams.count;
    for (uint32_t index = first; index < end; index++) {
        if (query->scene->fixtures[query->beams.items[index].cell].blockers.count) {
            split_beam(query, pass, index);
        }
    }
    return query->beams.count > end;
}
