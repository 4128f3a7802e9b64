/* The viewer's colours. Only materials have their own: the rest come from names, and so stay put
 * as the level is edited. */
#ifndef ORIEL_VIEWER_PALETTE_H
#define ORIEL_VIEWER_PALETTE_H

#include "audit/walls/walls.h"

/* Red, green and blue as the screen shows them, from 0 to 1. */
typedef oriel_point oriel_color;

/* `rise` is the upward part of the wall's normal: 1 on a floor, and -1 on a ceiling. */
oriel_color oriel_wall_color(const oriel_model *model, const oriel_wall *wall, double rise);

/* Objects whose names start with the same word, such as "chair 1" and "chair 2", match. */
oriel_color oriel_object_color(const oriel_element *object);

oriel_color oriel_material_color(const oriel_material *material);

/* Of a shut portal, a mirror with no reflection, or an antiportal. */
oriel_color oriel_fixture_color(oriel_kind kind);

#endif
