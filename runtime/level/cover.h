/* Whether cells, with their walls, leave any part of a probe bare. */
#ifndef ORIEL_LEVEL_COVER_H
#define ORIEL_LEVEL_COVER_H

#include "level/space.h"

/* True only if what the probe has in `part`, a volume of some cell, is certainly covered by the
 * cells within that cell and their doorways. If `part` is nullptr, the whole probe must be covered,
 * and every cell counts. */
bool oriel_is_covered(const oriel_space *space, const oriel_probe *probe,
                      const oriel_file_volume *part);

#endif
