/* A random level, as the oracle knows it.
 *
 * All of it is in the plan: metres, y up, near the origin. The product sees only the level file,
 * where the plan is turned, scaled and moved, and must work out for itself what is recorded here.
 */
#ifndef ORIEL_TESTS_PROPERTIES_WORLD_H
#define ORIEL_TESTS_PROPERTIES_WORLD_H

#include "portable/trial.h"
#include "properties/figures.h"

#include <stdio.h>

constexpr int NO_CELL = -1;
constexpr int MAX_PARTS = 3;
constexpr int MAX_SPACES = 128;
constexpr int MAX_ANTIPORTAL_FACES = 8;

typedef struct {
    extent boxes[MAX_PARTS];
    solid parts[MAX_PARTS]; /* the boxes, less the bevel; the exterior has none */
    int part_count;
    bool bevelled;
    vec outline[MAX_CORNERS]; /* of the floor, if it is concave */
    int outline_count;
    int parent; /* the cell around it */

    /* What a line in the cell can meet. */
    int objects[MAX_OBJECTS];
    int object_count;
    int portals[MAX_PORTALS];
    int portal_count;
    bool antiportals[MAX_ANTIPORTALS];
} world_cell;

typedef struct {
    figure figure; /* faces from cells[0] into cells[1] */
    int cells[2];
    double depth[2]; /* of the doorway, from the figure to each cell */
    uint32_t layers;
    bool open;
    bool one_way;
    bool whole_face; /* it is all that the two cells share, so it needs no shape */
} world_portal;

typedef enum { BY_EXIT, BY_REFRACTION, BY_MATRIX, BEND_FORMS } bend_form;

constexpr int MAX_BENDS = 6;

/* A portal that transforms. In the level these follow the plain portals. */
typedef struct {
    bend_form form;
    matrix map; /* from before its entry to beyond its exit */
    double refraction;
    uint32_t layers;
    int entry; /* among the mirrors */
    bool one_way;
    bool shut;
    frame exit; /* faces the way that sight goes on */
    int exit_cell;
} world_bend;

/* The true mirrors come first, and then the faces of portals that transform. */
typedef struct {
    figure figure; /* faces out of the glass */
    int cell;
    bool flush;             /* in the very plane of a wall, where only `facing` can tell the side */
    const world_bend *bend; /* nullptr for a true mirror */
    int end;
} world_mirror;

typedef struct {
    figure faces[MAX_ANTIPORTAL_FACES];
    int face_count; /* one if it is flat */
    solid solid;
    vec corners[MAX_CORNERS];
    int corner_count;
    vec center;
    double radius;
    bool enabled;
} world_antiportal;

typedef struct {
    vec corners[8]; /* of its bounds, which follow the level's axes and not the plan's */
    solid bounds;
    vec center;
    vec half;
    double radius;
    uint32_t layers;
    int named_cell; /* the only cell that it belongs to, or NO_CELL */
    bool always_visible;
} world_object;

/* A box of free space in a cell, in which to put things. */
typedef struct {
    extent extent;
    int cell;
    bool walled; /* its sides are mostly walls */
    bool has_hut;
} world_space;

typedef struct {
    uint32_t seed;
    frame placement;      /* of the plan in the level */
    double quaternion[4]; /* the same turn */
    double scale;         /* level units to the metre */
    int up_axis;
    bool upright; /* the plan's floors are level */
    bool aligned; /* and its walls follow the axes */
    /* Metres. A line that clears an edge by less proves nothing, since levels are held in floats.
     */
    double margin;

    double gap;       /* the thickness of every wall and floor */
    bool states_wall; /* the file gives `gap` as its `wall` */
    extent site;      /* holds every room */
    int exterior;

    world_cell cells[MAX_CELLS];
    int cell_count;
    world_portal portals[MAX_PORTALS];
    int portal_count;
    world_mirror mirrors[MAX_MIRRORS];
    int mirror_count;
    world_bend bends[MAX_BENDS];
    int bend_count;
    world_antiportal antiportals[MAX_ANTIPORTALS];
    int antiportal_count;
    world_object objects[MAX_OBJECTS];
    int object_count;
    int stray_count; /* the first objects are in no cell */
    world_space spaces[MAX_SPACES];
    int space_count;
} world;

/* The same seed gives the same world. Release it with free. */
world *world_generate(uint32_t seed);

/* The stages of world_generate, in order. */
void world_build_rooms(world *w, random_source *random);
void world_furnish(world *w, random_source *random);

/* Finds what a line in each cell can meet. Call it again after moving anything. */
void world_list_contents(world *w);

/* An object on random layers, whose bounds follow the level's axes. */
world_object world_make_object(const world *w, random_source *random, vec center, vec half);

/* Mostly small; some are points, some flat, and some long enough to cross several cells. */
vec random_half(random_source *random);

/* A box, a prism of three to six sides or either narrowed towards its top, or else a polygon. */
world_antiportal world_make_antiportal(const world *w, random_source *random);

/* A further stage, for the tests that want portals which transform. */
void world_add_bends(world *w);

/* Perhaps cuts doors and windows in a side of `room`, which is part of cells[0]. */
void world_pierce(world *w, random_source *random, extent room, int side, const int cells[2]);

/* Sides 0 to 5 are low x, high x, low y, and so on. The rectangle faces out of the box. */
figure side_of(extent box, int side);

/* A random figure within a rectangle, in the same plane. */
figure figure_within(random_source *random, const figure *rectangle, double border);

const world_space *random_space(const world *w, random_source *random);
uint32_t random_layers(random_source *random);
vec world_to_level(const world *w, vec point);

/* Writes the level file, with the camera of `t` unless that is nullptr. */
void world_write(const world *w, const trial *t, FILE *file);

#endif
