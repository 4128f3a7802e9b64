/* Cutting beams around antiportals. A beam becomes the convex pieces beside each silhouette and in
 * front of it, so several antiportals hide together what none hides alone. */
#ifndef ORIEL_QUERY_SHADOW_H
#define ORIEL_QUERY_SHADOW_H

#include "geometry/window.h"
#include "query/state.h"

constexpr int ORIEL_BEAM_BLOCKERS = 64; /* the most that cut one beam; the largest are chosen */
constexpr int ORIEL_BEAM_FRAGMENTS = 256;
constexpr int ORIEL_PASS_FRAGMENTS = 8192; /* a pass with more beams than this cuts no more */
constexpr int ORIEL_FRAGMENT_CAPS = 6;

/* A piece of a beam that is being cut. */
typedef struct oriel_beam_fragment {
    oriel_plane caps[ORIEL_FRAGMENT_CAPS];
    uint32_t cap_count;
    oriel_window window;
} oriel_beam_fragment;

/* The blockers that a beam may meet, largest first. */
typedef struct oriel_blocker_choice {
    const oriel_blocker *blockers[ORIEL_BEAM_BLOCKERS];
    float sizes[ORIEL_BEAM_BLOCKERS];
    uint32_t count;
    bool complete;
} oriel_blocker_choice;

void oriel_choose_blockers(oriel_blocker_choice *choice, const oriel_query *query,
                           const oriel_pass *pass, const oriel_beam *beam);

/* Splits the beams from `first` on, and appends their pieces. Returns whether any was split. */
bool oriel_split_beams(oriel_query *query, const oriel_pass *pass, uint32_t first);

#endif
