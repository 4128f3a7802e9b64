#include "formats/mesh/shapes.h"
#include "model/lookup.h"
#include "model/plain.h"

#include <string.h>

typedef struct {
    oriel_point ends[2];
} edge;

typedef ORIEL_LIST(edge) edges;

static edge *undirected(oriel_arena *arena, edge side) {
    /* Any fixed order will do. */
    const bool swap = memcmp(side.ends[0].at, side.ends[1].at, sizeof(oriel_point)) > 0;
    return oriel_arena_copy(arena, &(edge){{side.ends[swap], side.ends[!swap]}}, 1, sizeof side);
}

/* The edges that an odd number of triangles share. */
static edges find_border(const oriel_soup *soup) {
    oriel_lookup uses = {};
    edges all = {};
    for (uint32_t i = 0; i < 3 * soup->triangles.count; i++) {
        const oriel_point *corners = soup->triangles.items[i / 3].points;
        const edge side = {{corners[i % 3], corners[(i + 1) % 3]}};
        uint32_t *odd =
            oriel_lookup_at(soup->arena, &uses, undirected(soup->arena, side), sizeof side);
        if (*odd == ORIEL_NONE) {
            *ORIEL_PUSH(soup->arena, all) = side;
        }
        *odd = *odd != 1;
    }
    edges border = {};
    for (uint32_t i = 0; i < all.count; i++) {
        if (oriel_lookup_find(&uses, undirected(soup->arena, all.items[i]), sizeof(edge)) == 1) {
            *ORIEL_PUSH(soup->arena, border) = all.items[i];
        }
    }
    return border;
}

bool oriel_soup_is_closed(const oriel_soup *soup) {
    return find_border(soup).count == 0;
}

static oriel_shape shape_of(oriel_polygon polygon) {
    return (oriel_shape){polygon.count >= 3 ? ORIEL_SHAPE_POLYGON : ORIEL_SHAPE_NONE, polygon.count,
                         .points = polygon.points};
}

oriel_shape oriel_soup_outline(const oriel_soup *soup) {
    const edges border = find_border(soup);
    oriel_lookup starts = {};
    for (uint32_t i = 0; i < border.count; i++) {
        *oriel_lookup_at(soup->arena, &starts, border.items[i].ends, sizeof(oriel_point)) = i;
    }
    oriel_point *loop = ORIEL_NEW(soup->arena, oriel_point, border.count);
    uint32_t count = 0;
    uint32_t at = 0;
    while (count < border.count && at != ORIEL_NONE && (at != 0 || count == 0)) {
        loop[count++] = border.items[at].ends[0];
        at = oriel_lookup_find(&starts, &border.items[at].ends[1], sizeof(oriel_point));
    }
    const oriel_polygon outline = {loop, count};
    const bool whole = count > 0 && count == border.count && at == 0;
    return shape_of(whole ? oriel_polygon_simplify(soup->arena, outline, 0) : (oriel_polygon){});
}

oriel_shape oriel_soup_section(const oriel_soup *soup) {
    const oriel_shape hull = {ORIEL_SHAPE_HULL, soup->points.count, .points = soup->points.items};
    const oriel_shape plain = oriel_shape_plain(soup->arena, &hull, 1);
    if (plain.kind == ORIEL_SHAPE_BOX) {
        return plain;
    }
    oriel_polygon largest = soup->triangles.items[0];
    for (uint32_t i = 1; i < soup->triangles.count; i++) {
        if (oriel_polygon_area(soup->triangles.items[i]) > oriel_polygon_area(largest)) {
            largest = soup->triangles.items[i];
        }
    }
    oriel_halfspace plane = oriel_polygon_plane(largest);
    double low = 0;
    double high = 0;
    for (uint32_t i = 0; i < hull.count; i++) {
        low = fmin(low, oriel_side(plane, hull.points[i]));
        high = fmax(high, oriel_side(plane, hull.points[i]));
    }
    plane.offset -= (low + high) / 2;
    oriel_point *flat = ORIEL_NEW(soup->arena, oriel_point, hull.count);
    for (uint32_t i = 0; i < hull.count; i++) {
        flat[i] = oriel_along(hull.points[i], plane.normal, -oriel_side(plane, hull.points[i]));
    }
    return shape_of(oriel_polygon_around(soup->arena, (oriel_polygon){flat, hull.count},
                                         plane.normal, soup->tolerance));
}
