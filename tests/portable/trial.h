/* One camera with what it is known to see, and the check of the runtime against that.
 *
 * This needs only the runtime, and a trial has the same bytes on every little-endian target, so
 * trials made on one machine can be replayed on another.
 */
#ifndef ORIEL_TESTS_PORTABLE_TRIAL_H
#define ORIEL_TESTS_PORTABLE_TRIAL_H

#include <oriel/oriel.h>

constexpr int MAX_CELLS = 104;
constexpr int MAX_PORTALS = 256;
constexpr int MAX_MIRRORS = 24;
constexpr int MAX_ANTIPORTALS = 64;
constexpr int MAX_OBJECTS = 640;
constexpr int MAX_CHAIN = 4;
constexpr int MAX_SIGHTINGS = 4096;

/* A cell or an object that some sight line reaches. */
typedef struct {
    uint32_t chain; /* of mirrors; zero if it is seen directly */
    uint32_t kind;
    uint32_t index;
    oriel_rectangle screen; /* for a cell: around the lines that reach it */
} sighting;

typedef struct {
    uint32_t seed; /* of the level */
    uint32_t number;

    oriel_look look;
    uint32_t from_matrices;
    uint32_t depth;
    float view[16];
    float projection[16];
    uint32_t layers;
    uint32_t hint;
    uint32_t mirror_depth;
    uint32_t max_views;
    uint32_t options;
    uint8_t open[MAX_PORTALS];
    uint8_t enabled[MAX_ANTIPORTALS];

    uint32_t flags; /* those that must be set */
    uint32_t sighting_count;
    sighting sightings[MAX_SIGHTINGS];
} trial;

/* A recording is a run of levels. Each is this, the compiled bytes, and its trials, which stop
   short after their last sighting. */
typedef struct {
    uint32_t level_size;
    uint32_t trial_count;
} recording_header;

/* Names a chain of up to MAX_CHAIN mirrors by a byte for each, the nearest highest. */
static inline uint32_t chain_extended(uint32_t chain, uint32_t mirror) {
    return chain << 8 | (mirror + 1);
}

/* What stands in a chain for the face at one end of a portal that transforms. */
static inline uint32_t face_number(uint32_t portal, uint32_t end) {
    return MAX_MIRRORS + 2 * (portal % 64) + end;
}

uint32_t chain_of(const oriel_result *result, uint32_t view);

/* nullptr if the result has no view for the chain. */
const oriel_view *view_for(const oriel_result *result, uint32_t chain);

/* The place of `index` in a list, or ORIEL_NONE. */
uint32_t place_in(const uint32_t *list, uint32_t count, uint32_t index);

/* Sets the scene's doors and antiportals, and returns the camera. */
oriel_camera trial_prepare(const trial *t, oriel_scene *scene);

/* nullptr if the result is well formed and leaves out nothing that the trial saw. Otherwise the
   first fault, in static storage. */
const char *trial_fault(const trial *t, const oriel_result *result);

#endif
