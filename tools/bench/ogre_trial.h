/* Times Ogre in a process of its own, since its recursion has no limit and may never end. */
#ifndef ORIEL_BENCH_OGRE_TRIAL_H
#define ORIEL_BENCH_OGRE_TRIAL_H

#include "bench/graph.h"
#include "bench/race.h"
#include "bench/world.h"

/* Fills the runner's figures, `job_ns` aside. False if this build has no Ogre, or if Ogre
 * overflowed its stack or ran out of time. */
bool bench_ogre_trial(bench_world *world, const bench_graph *graph, double seconds,
                      bench_runner *runner);

#endif
