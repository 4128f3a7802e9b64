/* A level with a scene and a query on it, whose allocations are counted. */
#ifndef ORIEL_TESTS_QUERY_STAGE_H
#define ORIEL_TESTS_QUERY_STAGE_H

#include "formats/load.h"

#include <oriel/oriel.h>

typedef struct stage {
    oriel_loaded loaded;
    oriel_level *level;
    oriel_scene *scene;
    oriel_query *query;
    long allocations; /* so far */
    long live;
    long failing; /* the number of the allocation that fails, from 1 */
} stage;

/* One of tests/cases, by its name. */
void stage_open_case(stage *stage, const char *name);

/* An empty model for the caller to fill, and then to open. */
oriel_model *stage_begin(stage *stage);
void stage_compile(stage *stage, const oriel_model *model);

/* `side` cubed cells of size 1 with no walls between them, and a small object in each. */
void stage_open_lattice(stage *stage, uint32_t side);

void stage_close(stage *stage);

oriel_camera stage_camera(const stage *stage, uint32_t index);
bool stage_lists(const stage *stage, const oriel_view *view, const char *object);

#endif
