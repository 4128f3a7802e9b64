/* The textbook's portal culler: clip each portal to the view's planes, span new planes from the eye
 * to what is left, and recurse. It is scalar, and knows only boxes and perspective cameras. */
#ifndef ORIEL_BENCH_TEXTBOOK_H
#define ORIEL_BENCH_TEXTBOOK_H

#include "bench/graph.h"
#include "model/arena.h"

#include <oriel/camera.h>

typedef struct bench_textbook {
    const bench_graph *graph;
    uint32_t *objects; /* the last answer */
    uint32_t object_count;
    bool gave_up; /* some query has entered too many rooms, and was cut short */

    float (*boxes)[2][3]; /* centre and half-size */
    uint32_t *listed_in;  /* for each object, the last query to list it */
    bool *on_path;        /* for each piece */
    uint32_t query;
    uint32_t rooms_left;
} bench_textbook;

bench_textbook bench_textbook_for(oriel_arena *arena, const bench_graph *graph);

/* Starts in the camera's `cell`. */
void bench_textbook_cull(bench_textbook *book, const oriel_camera *camera);

/* How many objects and pieces of portals touch the frustum, tested one by one. */
uint32_t bench_test_everything(const bench_textbook *book, const oriel_camera *camera);

#endif
