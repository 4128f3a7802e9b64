/* The way through a portal's box. That is its thinnest axis, unless the hole is narrower than its
 * wall is thick: an arrow slit, a vent, a letter box. */
#include "compiler/portals.h"
#include "compiler/tolerance.h"
#include "model/forms.h"

/* Whether it joins two cells, and among them those that the portal names. */
static bool joins(const oriel_opening *opening, const uint32_t named[2]) {
    const uint32_t *found = opening->cells;
    bool suits = found[0] != found[1];
    for (int side = 0; side < 2; side++) {
        suits &= named[side] == ORIEL_NONE || named[side] == found[0] || named[side] == found[1];
    }
    return suits;
}

static bool surrounds(const oriel_draft *draft, const oriel_opening *opening, int side) {
    return oriel_cell_encloses(draft, opening->cells[side], opening->cells[1 - side]);
}

/* A box that stands on a floor also has the outdoors beyond its foot, but is in no wall there. */
static bool is_in_wall(const oriel_draft *draft, const oriel_opening *opening) {
    const double flat = draft->frame.flat;
    return (opening->walls[ORIEL_BEHIND].high <= flat || surrounds(draft, opening, ORIEL_BEHIND)) &&
           (opening->walls[ORIEL_BEFORE].low >= -flat || surrounds(draft, opening, ORIEL_BEFORE));
}

/* The share of the box's middle that leads from cell to cell along an axis. Any but the thinnest
 * must run right through a wall. */
static double open_share(const oriel_linking *linking, const oriel_turned_box *box, int axis,
                         bool thinnest) {
    const oriel_draft *draft = linking->draft;
    const oriel_polygon middle = oriel_box_middle(draft->arena, box, axis);
    const oriel_face face = {oriel_polygon_plane(middle), middle};
    if (oriel_length(face.plane.normal) == 0) {
        return 0;
    }
    const double range = box->size.at[axis] / 2 + (thinnest ? draft->frame.gap : draft->frame.flat);
    oriel_openings openings = {};
    oriel_find_openings(draft, face, range, &openings);
    double area = 0;
    for (uint32_t i = 0; i < openings.count; i++) {
        const oriel_opening *opening = &openings.items[i];
        const bool neighbours =
            !surrounds(draft, opening, ORIEL_BEHIND) && !surrounds(draft, opening, ORIEL_BEFORE);
        if (joins(opening, linking->portal->cells) &&
            (is_in_wall(draft, opening) || (thinnest && neighbours))) {
            area += oriel_polygon_area(opening->patch);
        }
    }
    return area / oriel_polygon_area(middle);
}

oriel_point oriel_slit_direction(const oriel_linking *linking) {
    const oriel_point none = oriel_xyz(0, 0, 0);
    const oriel_shape *shape = &linking->draft->model->portals.items[linking->index].element.shape;
    if (shape->kind != ORIEL_SHAPE_BOX && shape->kind != ORIEL_SHAPE_TURNED_BOX) {
        return none;
    }
    const oriel_turned_box box = oriel_as_turned_box(shape);
    const int thinnest = oriel_box_normal_axis(&box, none);
    if (open_share(linking, &box, thinnest, true) > 0) {
        return none;
    }
    const int next = (thinnest + 1) % 3;
    const int last = (thinnest + 2) % 3;
    const int axes[2] = {box.size.at[next] <= box.size.at[last] ? next : last,
                         box.size.at[next] <= box.size.at[last] ? last : next};
    for (int i = 0; i < 2; i++) {
        if (open_share(linking, &box, axes[i], false) > ORIEL_MOSTLY_SHARE) {
            return box.axes[axes[i]];
        }
    }
    return none;
}
