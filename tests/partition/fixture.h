/* Models to partition, and a judge that knows only their triangles. */
#ifndef ORIEL_TESTS_PARTITION_FIXTURE_H
#define ORIEL_TESTS_PARTITION_FIXTURE_H

#include "compiler/compiler.h"
#include "partition/partition.h"
#include "support/random.h"

#include <oriel/query.h>

/* Where the points that a test gives end up. All zero leaves them as they are. */
typedef struct pose {
    double turn; /* about y, in radians */
    double tilt; /* then about z */
    double zoom; /* then times two to this power */
    oriel_point shift;
} pose;

enum { OPAQUE, GLASS };

/* It must stay where it is between site_open and site_close. */
typedef struct site {
    oriel_arena arena;
    oriel_diagnostics diagnostics;
    oriel_model *model;
    pose pose;
    uint32_t material; /* of the triangles that are added next */
    oriel_partition_summary summary;
    oriel_compiled compiled;
    oriel_level *level;
    oriel_scene *scene;
    oriel_query *query;
} site;

void site_open(site *place, pose where);
void site_close(site *place);

/* Posed, and rounded to floats as a mesh file would be. */
oriel_point site_point(const site *place, oriel_point point);

/* Triangles go to the object that was begun last. */
oriel_model_object *site_begin_object(site *place, const char *name);
void site_triangle(site *place, oriel_point a, oriel_point b, oriel_point c);

/* A box that faces outward; or one rectangle, if it is flat. */
void site_box(site *place, oriel_point low, oriel_point high);

/* Partitions and compiles, and fails the test on any error. */
void site_partition(site *place, const oriel_partition_options *options);

/* These take points as they are in the model. */
const oriel_result *site_look(const site *place, oriel_point eye, oriel_point target);
bool site_sees(const site *place, oriel_point eye, oriel_point target, const char *object);

/* Casts rays against every triangle, and fails the test if one reaches an object that is culled.
 * Returns the number of triangles that are drawn. */
uint32_t site_check_view(const site *place, oriel_point eye, oriel_point target, int rays,
                         random_source *random);

oriel_point random_point(random_source *random, oriel_point low, oriel_point high);

#endif
