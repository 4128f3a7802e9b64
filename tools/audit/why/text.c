#include "audit/phrases.h"
#include "audit/why/why.h"

const char *oriel_why_cause_name(oriel_why_cause cause) {
    static const char *const names[] = {
        [ORIEL_WHY_VISIBLE] = "visible",
        [ORIEL_WHY_ALWAYS_VISIBLE] = "always-visible",
        [ORIEL_WHY_FRUSTUM_ONLY] = "frustum-only",
        [ORIEL_WHY_LAYERS] = "layers",
        [ORIEL_WHY_OUTSIDE_FRUSTUM] = "outside-frustum",
        [ORIEL_WHY_CLOSED_DOOR] = "closed-door",
        [ORIEL_WHY_ANTIPORTAL] = "antiportal",
        [ORIEL_WHY_ONE_WAY] = "one-way",
        [ORIEL_WHY_PORTAL_EDGE] = "portal-edge",
        [ORIEL_WHY_NO_PATH] = "no-path",
    };
    return names[cause];
}

/* Such as `portals "a" and "b"`; nullptr if none is of that kind. */
static const char *culprits_of(oriel_arena *arena, const oriel_level *level, const oriel_why *why,
                               oriel_kind kind) {
    oriel_indices indices = {};
    for (uint32_t i = 0; i < why->culprits.count; i++) {
        if (why->culprits.items[i].kind == kind) {
            *ORIEL_PUSH(arena, indices) = why->culprits.items[i].index;
        }
    }
    return indices.count ? oriel_phrase_elements(arena, level, kind, indices) : nullptr;
}

static const char *blockers_of(oriel_arena *arena, const oriel_level *level, const oriel_why *why) {
    const char *antiportals = culprits_of(arena, level, why, ORIEL_ANTIPORTAL);
    const char *mirrors = culprits_of(arena, level, why, ORIEL_MIRROR);
    if (!mirrors && why->cause == ORIEL_WHY_ANTIPORTAL) {
        mirrors = culprits_of(arena, level, why, ORIEL_PORTAL);
    }
    if (antiportals && mirrors) {
        return oriel_arena_format(arena, "%s and %s", antiportals, mirrors);
    }
    return antiportals ? antiportals : mirrors;
}

static const char *reason_listed(const oriel_why *why) {
    if (why->cause == ORIEL_WHY_ALWAYS_VISIBLE) {
        return "it is marked \"always_visible\"";
    }
    if (why->cause == ORIEL_WHY_FRUSTUM_ONLY) {
        return why->cells.count ? "only the frustum culls from here, and it is inside"
                                : "it is in no cell, so only the frustum culls it";
    }
    return why->chain.count > 1 ? "it is in sight through portals" : "it is in the eye's own cell";
}

static const char *reason_hidden(oriel_arena *arena, const oriel_level *level,
                                 const oriel_why *why) {
    const char *portals = culprits_of(arena, level, why, ORIEL_PORTAL);
    const char *blockers = blockers_of(arena, level, why);
    switch (why->cause) {
    case ORIEL_WHY_LAYERS:
        return oriel_arena_format(arena, "the camera shares no layer with %s",
                                  portals ? portals : "it");
    case ORIEL_WHY_OUTSIDE_FRUSTUM:
        return oriel_arena_format(arena, "it is outside the frustum (%s)", why->side);
    case ORIEL_WHY_CLOSED_DOOR:
        return oriel_arena_format(arena, "it is behind the closed %s%s%s", portals,
                                  blockers ? ", and also behind " : "", blockers ? blockers : "");
    case ORIEL_WHY_ANTIPORTAL:
        return oriel_arena_format(arena, "it is behind %s%s", blockers,
                                  why->culprits.count > 1 ? " together" : "");
    case ORIEL_WHY_ONE_WAY:
        return oriel_arena_format(arena, "it is behind the back of the one-way %s", portals);
    case ORIEL_WHY_PORTAL_EDGE:
        return oriel_arena_format(arena, "the edge of %s cuts it off", portals);
    default:
        return "no path of portals leads to it";
    }
}

static const char *chain_line(oriel_arena *arena, const oriel_level *level, const char *title,
                              oriel_why_elements chain) {
    const char *line = title;
    for (uint32_t i = 0; i < chain.count; i++) {
        const oriel_why_element step = chain.items[i];
        const char *label = oriel_phrase_label(arena, level, step.kind, step.index);
        line = step.kind == ORIEL_CELL ? oriel_arena_format(arena, "%s %s", line, label)
                                       : oriel_arena_format(arena, "%s > %s %s >", line,
                                                            oriel_kind_name(step.kind), label);
    }
    return line;
}

static bool has_mirror(oriel_why_elements chain) {
    bool found = false;
    for (uint32_t i = 0; i < chain.count; i++) {
        found = found || chain.items[i].kind == ORIEL_MIRROR;
    }
    return found;
}

static const char *verdict_hidden(const oriel_why *why) {
    if (!why->reflections.count) {
        return "hidden";
    }
    return has_mirror(why->reflections.items[0]) ? "seen only in a mirror"
                                                 : "seen only through a portal that transforms";
}

oriel_lines oriel_why_lines(oriel_arena *arena, const oriel_level *level, const oriel_why *why) {
    const char *hidden = verdict_hidden(why);
    oriel_lines lines = {};
    *ORIEL_PUSH(arena, lines) = oriel_arena_format(
        arena, "\"%s\" is %s: %s", oriel_phrase_label(arena, level, ORIEL_OBJECT, why->object),
        why->listed ? "visible" : hidden,
        why->listed ? reason_listed(why) : reason_hidden(arena, level, why));
    if (why->cause == ORIEL_WHY_PORTAL_EDGE) {
        *ORIEL_PUSH(arena, lines) =
            oriel_arena_format(arena, "edge: %s to %s", oriel_phrase_point(arena, why->edge[0]),
                               oriel_phrase_point(arena, why->edge[1]));
    }
    if (why->chain.count) {
        *ORIEL_PUSH(arena, lines) =
            chain_line(arena, level, why->listed ? "way:" : "nearest way:", why->chain);
    }
    for (uint32_t i = 0; i < why->reflections.count; i++) {
        *ORIEL_PUSH(arena, lines) = chain_line(
            arena, level, has_mirror(why->reflections.items[i]) ? "reflected:" : "transformed:",
            why->reflections.items[i]);
    }
    if (why->cells.count) {
        *ORIEL_PUSH(arena, lines) = oriel_arena_format(
            arena, "filed in %s", oriel_phrase_elements(arena, level, ORIEL_CELL, why->cells));
    }
    return lines;
}
