/* A look inside a scene, apart because the runtime's private headers and the tools' do not mix. */
#ifndef ORIEL_TESTS_PROPERTIES_FILED_H
#define ORIEL_TESTS_PROPERTIES_FILED_H

#include <oriel/scene.h>

/* How many movers a cell has. The one after the last has those that are in none. */
uint32_t movers_in(const oriel_scene *scene, uint32_t cell);

#endif
