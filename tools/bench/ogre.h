/* Ogre's portal scene manager (PCZ), with no display. Its portals are quads, so any other piece
 * becomes the rectangle around it. */
#ifndef ORIEL_BENCH_OGRE_H
#define ORIEL_BENCH_OGRE_H

#include <oriel/camera.h>

#ifdef __cplusplus
extern "C" {
#endif

#include "bench/graph.h"

/* Once in a process; it is never taken down, so leave by _exit. The cameras know their cells. */
void *bench_ogre_create(const bench_graph *graph, const oriel_camera *cameras, uint32_t count);

/* The number of objects that one of those cameras is given. */
uint32_t bench_ogre_cull(void *ogre, uint32_t camera);

#ifdef __cplusplus
}
#endif

#endif
