#include "compiler/contact.h"

#include "compiler/convex.h"
#include "compiler/sheet.h"
#include "compiler/tolerance.h"

/* Merging takes time by the square of the count, and only saves work later. */
constexpr int MOST_MERGED_FACES = 256;

typedef struct contact_search {
    const oriel_draft *draft;
    uint32_t cell; /* whose walls are tried */
    uint32_t other;
    bool enclosed;      /* by the other */
    oriel_indices near; /* the parts near the present wall */
} contact_search;

static double cosine(const oriel_face *a, const oriel_face *b) {
    return oriel_dot(a->plane.normal, b->plane.normal);
}

/* Appends the places where `wall` reaches into `solid`, or looks at it across the gap. */
static void meet_solid(const contact_search *search, const oriel_face *wall, oriel_solid solid,
                       oriel_polygons *found) {
    const oriel_draft *draft = search->draft;
    const double tolerance = draft->frame.tolerance;
    const oriel_polygon beyond = oriel_polygon_project(
        draft->arena, wall->polygon, oriel_plane_moved(wall->plane, 2 * tolerance));
    oriel_polygon inside = oriel_polygon_within(draft->arena, beyond, solid, 0);
    if (oriel_polygon_width(inside) > tolerance) {
        inside = oriel_polygon_project(draft->arena, inside, wall->plane);
        *ORIEL_PUSH(draft->arena, *found) = oriel_polygon_simplify(draft->arena, inside, tolerance);
    }
    for (const oriel_face *face = solid.faces; face < solid.faces + solid.face_count; face++) {
        if (cosine(face, wall) > -ORIEL_FACING_COSINE ||
            oriel_polygon_range(face->polygon, wall->plane).high < 2 * tolerance) {
            continue;
        }
        const oriel_polygon shadow = oriel_face_shadow(
            draft->arena, face, wall, (oriel_range){0, draft->frame.gap}, tolerance);
        if (shadow.count > 0) {
            *ORIEL_PUSH(draft->arena, *found) = shadow;
        }
    }
}

static void subtract_from_all(const oriel_draft *draft, oriel_polygon hole, oriel_polygons *found) {
    oriel_polygons rest = {};
    for (uint32_t i = 0; i < found->count; i++) {
        oriel_polygon_subtract(draft->arena, found->items[i], hole, draft->frame.tolerance, &rest);
    }
    *found = rest;
}

/* The sign of the faces of `part` that close off a wall which they lie against, or zero for none:
 * those of the cell's other parts, of its neighbours, and of a convex cell around it. */
static int closing_sign(const contact_search *search, const oriel_part *part) {
    const oriel_draft *draft = search->draft;
    if (part->cell == search->cell) {
        return -1;
    }
    if (!search->enclosed) {
        return 0;
    }
    if (part->cell == search->other) {
        return draft->cells[part->cell].parts.count == 1;
    }
    return oriel_cell_encloses(draft, part->cell, search->cell) ? 0 : -1;
}

static void remove_closed(const contact_search *search, const oriel_face *wall,
                          oriel_polygons *found) {
    const oriel_draft *draft = search->draft;
    for (uint32_t i = 0; i < search->near.count && found->count > 0; i++) {
        const oriel_part *part = &draft->parts.items[search->near.items[i]];
        const int sign = closing_sign(search, part);
        for (uint32_t j = 0; j < part->solid.face_count; j++) {
            const oriel_face *face = &part->solid.faces[j];
            if (sign * cosine(face, wall) < ORIEL_PARALLEL_COSINE) {
                continue;
            }
            const oriel_polygon hole = oriel_face_shadow(
                draft->arena, face, wall, (oriel_range){0, 0}, draft->frame.tolerance);
            if (hole.count > 0) {
                subtract_from_all(draft, hole, found);
            }
        }
    }
}

static oriel_polygons open_places(contact_search *search, const oriel_face *wall) {
    const oriel_draft *draft = search->draft;
    const double reach = draft->frame.gap + draft->frame.tolerance;
    oriel_polygons found = {};
    oriel_parts_near(draft, oriel_bounds_grow(oriel_polygon_bounds(wall->polygon), reach),
                     &search->near);
    if (search->enclosed) {
        *ORIEL_PUSH(draft->arena, found) = wall->polygon;
    }
    for (uint32_t i = 0; i < search->near.count && !search->enclosed; i++) {
        const oriel_part *part = &draft->parts.items[search->near.items[i]];
        oriel_polygons fresh = {};
        if (part->cell == search->other) {
            meet_solid(search, wall, part->solid, &fresh);
        }
        for (uint32_t j = 0; j < fresh.count; j++) {
            subtract_from_all(draft, fresh.items[j], &found);
            *ORIEL_PUSH(draft->arena, found) = fresh.items[j];
        }
    }
    remove_closed(search, wall, &found);
    return found;
}

static bool merge_pair(const oriel_draft *draft, oriel_face *kept, const oriel_face *other) {
    const double tolerance = draft->frame.tolerance;
    const oriel_range range = oriel_polygon_range(other->polygon, kept->plane);
    const oriel_bounds bounds = oriel_bounds_grow(oriel_polygon_bounds(kept->polygon), tolerance);
    if (cosine(kept, other) < 0 || range.low < -tolerance || range.high > tolerance ||
        !oriel_bounds_touch(bounds, oriel_polygon_bounds(other->polygon))) {
        return false;
    }
    const oriel_polygon both =
        oriel_polygon_merge(draft->arena, (oriel_polygon[]){kept->polygon, other->polygon},
                            kept->plane.normal, tolerance);
    if (both.count > 0) {
        kept->polygon = both;
    }
    return both.count > 0;
}

static void add_merged(const oriel_draft *draft, oriel_faces *faces, oriel_face face) {
    uint32_t i = faces->count < MOST_MERGED_FACES ? faces->count : 0;
    while (i-- > 0) {
        if (merge_pair(draft, &face, &faces->items[i])) {
            faces->items[i] = faces->items[--faces->count];
            i = faces->count;
        }
    }
    *ORIEL_PUSH(draft->arena, *faces) = face;
}

oriel_faces oriel_find_contacts(const oriel_draft *draft, const uint32_t cells[2]) {
    const bool inward = oriel_cell_encloses(draft, cells[0], cells[1]);
    contact_search search = {.draft = draft, .cell = cells[inward], .other = cells[!inward]};
    search.enclosed = oriel_cell_encloses(draft, search.other, search.cell);
    const oriel_span parts = draft->cells[search.cell].parts;
    oriel_faces faces = {};
    for (uint32_t i = 0; i < parts.count; i++) {
        const oriel_solid solid = draft->parts.items[parts.first + i].solid;
        for (const oriel_face *wall = solid.faces; wall < solid.faces + solid.face_count; wall++) {
            const oriel_polygons places = open_places(&search, wall);
            for (uint32_t j = 0; j < places.count; j++) {
                const oriel_face face = {wall->plane, places.items[j]};
                if (oriel_polygon_width(face.polygon) > 0) {
                    add_merged(draft, &faces, inward ? oriel_face_flip(draft->arena, face) : face);
                }
            }
        }
    }
    return faces;
}
