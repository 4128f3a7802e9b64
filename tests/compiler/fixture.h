/* A model that a test builds in code, and the level that it compiles to. */
#ifndef ORIEL_TESTS_COMPILER_FIXTURE_H
#define ORIEL_TESTS_COMPILER_FIXTURE_H

#include "compiler/compiler.h"
#include "level/level.h"
#include "support/suite.h"

extern oriel_model *model;
extern oriel_compiled compiled;
extern oriel_level *level; /* nullptr if the model has errors */

/* Gives each test an empty model. */
void use_fixture(TCase *tests);

/* Compiles, and checks the ids of the diagnostics: in order, with a space between. */
void compile(const char *expected);

oriel_shape box(double x0, double y0, double z0, double x1, double y1, double z1);
oriel_shape polygon(const oriel_point *points, uint32_t count);
oriel_shape both(oriel_shape first, oriel_shape second);

/* A rectangle on the plane at `x`, anticlockwise around +x. */
oriel_shape pane(double x, double y0, double z0, double y1, double z1);

uint32_t add_cell(oriel_shape shape);
uint32_t add_exterior();

/* A cell 4 high and 10 deep. */
uint32_t add_room(double x0, double x1);

oriel_model_portal *add_portal(oriel_shape shape);
oriel_model_portal *add_named_portal(oriel_shape shape, uint32_t a, uint32_t b);
oriel_model_mirror *add_mirror(oriel_shape shape);
oriel_model_object *add_object(oriel_shape shape);

/* The number of links between two cells that lead along `direction`. */
uint32_t count_links(uint32_t from, uint32_t to, oriel_point direction);

/* A bit for each cell that a point is in, or that lists an object. */
uint32_t cells_at(double x, double y, double z);
uint32_t cells_of(uint32_t object);

double pieces_area(oriel_kind kind, uint32_t index);

#define EAST oriel_xyz(1, 0, 0)
#define WEST oriel_xyz(-1, 0, 0)
#define NO_SHAPE ((oriel_shape){.kind = ORIEL_SHAPE_NONE})

#endif
