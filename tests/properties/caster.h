/* Follows one sight line through a world, by the definition of "visible" and nothing else. */
#ifndef ORIEL_TESTS_PROPERTIES_CASTER_H
#define ORIEL_TESTS_PROPERTIES_CASTER_H

#include "properties/world.h"

/* The truth lies between two readings of the definition. */
typedef enum {
    /* What has to be listed. A line stops at every wall, at the sides of a doorway, at a mirror's
       face, and wherever it grazes anything. */
    MUST_SEE,
    /* What a perfect portal culler lists. A line goes on through every portal that it crosses:
       the inner corners of a concave cell, the rooms within it and its mirrors hide nothing,
       and nor do the antiportals of cells that the line does not enter. */
    MAY_SEE,
} reading;

/* What lines have reached by way of one chain of mirrors. */
typedef struct {
    uint32_t chain;
    matrix image; /* takes a point to where it appears */
    bool objects[MAX_OBJECTS];
    bool cells[MAX_CELLS];
    oriel_rectangle screens[MAX_CELLS]; /* around the lines that reached each cell */
} seen_view;

constexpr int MAX_SEEN_VIEWS = 64;

typedef struct {
    const world *world;
    reading reading;
    uint32_t layers;
    uint32_t mirror_depth;
    bool no_walls; /* the eye is outside, so only the view volume counts */
    /* What is so close to the eye that it stops no line on its way to the first mirror. */
    bool ignored_doors[MAX_PORTALS];
    bool ignored_antiportals[MAX_ANTIPORTALS];

    seen_view views[MAX_SEEN_VIEWS]; /* the direct one first */
    int view_count;
    bool past_mirror_depth;

    /* If set, is told of each stretch of a line that is certainly in a cell. */
    void (*watch)(void *watcher, const line *l, int cell, span part);
    void *watcher;
} caster;

/* Clears what has been seen, and leaves the settings above it at their plainest. */
void caster_start(caster *c, const world *w, reading how);

/* Adds what the line reaches within `length`. It is the line through `screen`. */
void caster_cast(caster *c, line sight, double length, const double screen[2]);

/* The innermost cell with `point` more than `margin` inside it, or NO_CELL. */
int cell_holding(const world *w, vec point, double margin);

/* Whether `point` is more than `margin` from the sides of the portal's doorway, and in it. */
bool in_doorway(const world_portal *portal, vec point, double margin);

#endif
