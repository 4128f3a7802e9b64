/* The scenes on which Oriel meets its peers. */
#ifndef ORIEL_BENCH_SCENES_H
#define ORIEL_BENCH_SCENES_H

#include "bench/settings.h"
#include "bench/world.h"

typedef ORIEL_LIST(bench_recipe) bench_recipes;

/* Those that the settings ask for, and whose files are there. */
bench_recipes bench_scenes(oriel_arena *arena, const bench_settings *settings);

#endif
