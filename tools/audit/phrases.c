#include "audit/phrases.h"

constexpr int MOST_NAMED = 5;

const char *oriel_phrase_label(oriel_arena *arena, const oriel_level *level, oriel_kind kind,
                               uint32_t index) {
    return oriel_label(arena, oriel_level_name(level, kind, index), kind, index);
}

const char *oriel_phrase_elements(oriel_arena *arena, const oriel_level *level, oriel_kind kind,
                                  oriel_indices indices) {
    const char *phrase = indices.count == 1 ? oriel_kind_name(kind) : oriel_kind_list_name(kind);
    for (uint32_t i = 0; i < indices.count; i++) {
        const bool last = i + 1 == indices.count;
        if (i + 1 == MOST_NAMED && !last) {
            return oriel_arena_format(arena, "%s and %u more", phrase, indices.count - i);
        }
        const char *joint = last ? " and" : ",";
        phrase = oriel_arena_format(arena, "%s%s \"%s\"", phrase, i ? joint : "",
                                    oriel_phrase_label(arena, level, kind, indices.items[i]));
    }
    return phrase;
}

const char *oriel_phrase_element(oriel_arena *arena, const oriel_level *level, oriel_kind kind,
                                 uint32_t index) {
    return oriel_phrase_elements(arena, level, kind, (oriel_indices){&index, 1, 1});
}

oriel_point oriel_point_tidy(oriel_point point) {
    const double size = oriel_length(point);
    const double steps = size > 0 && size < 1 ? pow(10, 3 - floor(log10(size))) : 1000;
    for (int axis = 0; axis < 3; axis++) {
        /* Adding zero turns -0 into 0. */
        point.at[axis] = round(point.at[axis] * steps) / steps + 0.0;
    }
    return point;
}

const char *oriel_phrase_point(oriel_arena *arena, oriel_point point) {
    point = oriel_point_tidy(point);
    return oriel_arena_format(arena, "[%.12g, %.12g, %.12g]", point.x, point.y, point.z);
}
