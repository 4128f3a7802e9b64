/* The potentially visible sets that Quake's own vis wrote into a .bsp file. */
#ifndef ORIEL_TESTS_QUAKE_PVS_H
#define ORIEL_TESTS_QUAKE_PVS_H

#include "model/model.h"

/* Imports the map into the empty `model`, and returns a flag for each pair of its cells, at
 * [from * count + to]. A fault fails the test. */
const bool *quake_pvs_read(oriel_model *model, const char *bsp_path);

#endif
