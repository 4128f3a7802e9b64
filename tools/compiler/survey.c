#include "compiler/survey.h"

#include "compiler/tolerance.h"

/* A survey takes time by the square of its parts, so one with more than this is halved. */
constexpr int MOST_SURVEYED_PARTS = 48;

oriel_survey oriel_survey_start(const oriel_draft *draft, oriel_face piece, double range,
                                const uint32_t *cells) {
    oriel_survey survey = {.draft = draft, .piece = piece, .range = range + draft->frame.tolerance};
    oriel_parts_near(draft, oriel_face_reach(&piece, survey.range), &survey.parts);
    if (cells) {
        uint32_t kept = 0;
        for (uint32_t i = 0; i < survey.parts.count; i++) {
            const uint32_t cell = draft->parts.items[survey.parts.items[i]].cell;
            if (cell == cells[0] || cell == cells[1]) {
                survey.parts.items[kept++] = survey.parts.items[i];
            }
        }
        survey.parts.count = kept;
    }
    return survey;
}

/* False if halving would leave either half with nearly as many parts. */
static bool halve(const oriel_survey *whole, double range, const uint32_t *cells,
                  oriel_survey halves[2]) {
    oriel_halfspace cut = oriel_halving_plane(oriel_polygon_bounds(whole->piece.polygon));
    for (int i = 0; i < 2; i++, cut = oriel_halfspace_flip(cut)) {
        const oriel_face half = {
            whole->piece.plane,
            oriel_polygon_clip(whole->draft->arena, whole->piece.polygon, cut, 0)};
        halves[i] = oriel_survey_start(whole->draft, half, range, cells);
        if (halves[i].parts.count > whole->parts.count - whole->parts.count / 8) {
            return false;
        }
    }
    return true;
}

oriel_surveys oriel_survey_tiles(const oriel_draft *draft, oriel_face piece, double range,
                                 const uint32_t *cells) {
    const oriel_survey whole = oriel_survey_start(draft, piece, range, cells);
    oriel_surveys tiles = {};
    *ORIEL_PUSH(draft->arena, tiles) = whole;
    for (uint32_t i = 0; i < tiles.count; i++) {
        oriel_survey halves[2];
        while (tiles.items[i].parts.count > MOST_SURVEYED_PARTS &&
               halve(&tiles.items[i], range, cells, halves)) {
            tiles.items[i] = halves[0];
            *ORIEL_PUSH(draft->arena, tiles) = halves[1];
        }
    }
    return tiles;
}

static void cut_patches(const oriel_survey *survey, oriel_polygon shadow, oriel_polygons *patches) {
    oriel_arena *arena = survey->draft->arena;
    const double tolerance = survey->draft->frame.tolerance;
    const oriel_face cutter = {survey->piece.plane, shadow};
    const oriel_bounds bounds = oriel_bounds_grow(oriel_polygon_bounds(shadow), tolerance);
    const uint32_t count = patches->count;
    for (uint32_t i = 0; i < count; i++) {
        const oriel_face patch = {cutter.plane, patches->items[i]};
        if (!oriel_bounds_touch(bounds, oriel_polygon_bounds(patch.polygon))) {
            continue;
        }
        const oriel_polygon common =
            oriel_face_shadow(arena, &patch, &cutter, (oriel_range){0, 0}, tolerance);
        if (common.count > 0) {
            patches->items[i] = common;
            oriel_polygon_subtract(arena, patch.polygon, shadow, tolerance, patches);
        }
    }
}

oriel_polygons oriel_survey_patches(const oriel_survey *survey) {
    const oriel_draft *draft = survey->draft;
    const oriel_range depth = {-survey->range, survey->range};
    oriel_polygons patches = {};
    *ORIEL_PUSH(draft->arena, patches) = survey->piece.polygon;
    for (uint32_t i = 0; i < survey->parts.count; i++) {
        const oriel_solid solid = draft->parts.items[survey->parts.items[i]].solid;
        for (const oriel_face *face = solid.faces; face < solid.faces + solid.face_count; face++) {
            if (fabs(oriel_dot(face->plane.normal, survey->piece.plane.normal)) <
                ORIEL_EDGE_ON_COSINE) {
                continue;
            }
            const oriel_polygon shadow = oriel_face_shadow(draft->arena, face, &survey->piece,
                                                           depth, draft->frame.tolerance);
            if (shadow.count > 0) {
                cut_patches(survey, shadow, &patches);
            }
        }
    }
    return patches;
}

/* False if the line misses the part, or meets it out of range. */
static bool cross_part(const oriel_survey *survey, const oriel_part *part, oriel_point point,
                       oriel_stretch *stretch) {
    *stretch = (oriel_stretch){.cell = part->cell, .ends = {-HUGE_VAL, HUGE_VAL}};
    for (uint32_t i = 0; i < part->solid.face_count; i++) {
        const oriel_halfspace wall = part->solid.faces[i].plane;
        const double slope = oriel_dot(wall.normal, survey->piece.plane.normal);
        const double side = oriel_side(wall, point);
        if (fabs(slope) < ORIEL_EDGE_ON_COSINE) {
            if (side > survey->draft->frame.tolerance) {
                return false;
            }
            continue;
        }
        const double depth = -side / slope;
        const int end = slope > 0;
        if (end ? depth < stretch->ends[1] : depth > stretch->ends[0]) {
            stretch->ends[end] = depth;
            stretch->walls[end] = wall;
        }
    }
    return stretch->ends[0] < stretch->ends[1] && stretch->ends[0] <= survey->range &&
           stretch->ends[1] >= -survey->range;
}

/* Adds a stretch, joined with those of its cell that it meets: no wall lies between parts. */
static void add_stretch(oriel_survey *survey, oriel_stretch stretch) {
    const double tolerance = survey->draft->frame.tolerance;
    oriel_stretches *stretches = &survey->stretches;
    for (uint32_t i = stretches->count; i-- > 0;) {
        const oriel_stretch *other = &stretches->items[i];
        if (other->cell != stretch.cell || other->ends[0] > stretch.ends[1] + tolerance ||
            stretch.ends[0] > other->ends[1] + tolerance) {
            continue;
        }
        for (int end = 0; end < 2; end++) {
            if (end ? other->ends[1] > stretch.ends[1] : other->ends[0] < stretch.ends[0]) {
                stretch.ends[end] = other->ends[end];
                stretch.walls[end] = other->walls[end];
            }
        }
        stretches->items[i] = stretches->items[--stretches->count];
    }
    *ORIEL_PUSH(survey->draft->arena, *stretches) = stretch;
}

void oriel_survey_line(oriel_survey *survey, oriel_point point) {
    survey->stretches.count = 0;
    for (uint32_t i = 0; i < survey->parts.count; i++) {
        const oriel_part *part = &survey->draft->parts.items[survey->parts.items[i]];
        oriel_stretch stretch;
        if (cross_part(survey, part, point, &stretch)) {
            add_stretch(survey, stretch);
        }
    }
}
