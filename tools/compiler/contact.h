/* Where two cells meet: the portal that has no shape of its own. */
#ifndef ORIEL_COMPILER_CONTACT_H
#define ORIEL_COMPILER_CONTACT_H

#include "compiler/draft.h"

/* Convex faces, perhaps on several planes, whose normals point from cells[0] into cells[1]. */
oriel_faces oriel_find_contacts(const oriel_draft *draft, const uint32_t cells[2]);

#endif
