#include "compiler/hulls.h"

#include "compiler/sheet.h"

#include <stdlib.h>

oriel_span oriel_add_flat_hulls(oriel_draft *draft, oriel_halfspace plane,
                                oriel_polygons polygons) {
    const oriel_span span = {draft->hulls.count, polygons.count};
    for (uint32_t i = 0; i < polygons.count; i++) {
        oriel_face *faces = ORIEL_NEW(draft->arena, oriel_face, 2);
        faces[0] = (oriel_face){plane, polygons.items[i]};
        faces[1] = oriel_face_flip(draft->arena, faces[0]);
        *ORIEL_PUSH(draft->arena, draft->hulls) =
            (oriel_solid){faces, 2, oriel_polygon_bounds(polygons.items[i])};
    }
    return span;
}

static int compare_points(oriel_point a, oriel_point b) {
    for (int axis = 0; axis < 3; axis++) {
        if (a.at[axis] != b.at[axis]) {
            return a.at[axis] < b.at[axis] ? -1 : 1;
        }
    }
    return 0;
}

static int compare_ends(const void *left, const void *right) {
    const oriel_ridge *a = left;
    const oriel_ridge *b = right;
    const int order = compare_points(a->from, b->from);
    return order ? order : compare_points(a->to, b->to);
}

/* Every edge of every face, with no second face yet. */
static oriel_ridges face_edges(oriel_arena *arena, oriel_solid hull) {
    oriel_ridges edges = {};
    for (uint32_t face = 0; face < hull.face_count; face++) {
        const oriel_polygon polygon = hull.faces[face].polygon;
        for (uint32_t i = 0; i < polygon.count; i++) {
            *ORIEL_PUSH(arena, edges) = (oriel_ridge){
                polygon.points[i], polygon.points[(i + 1) % polygon.count], {face, ORIEL_NONE}};
        }
    }
    return edges;
}

/* The other face whose plane both ends of the edge lie nearest. */
static uint32_t nearest_face(oriel_solid hull, const oriel_ridge *edge) {
    uint32_t best = edge->faces[0];
    double least = HUGE_VAL;
    for (uint32_t i = 0; i < hull.face_count; i++) {
        const oriel_halfspace plane = hull.faces[i].plane;
        const double miss = fabs(oriel_side(plane, edge->from)) + fabs(oriel_side(plane, edge->to));
        if (i != edge->faces[0] && miss < least) {
            best = i;
            least = miss;
        }
    }
    return best;
}

oriel_ridges oriel_hull_ridges(oriel_arena *arena, oriel_solid hull) {
    const oriel_ridges edges = face_edges(arena, hull);
    oriel_ridges ridges = {};
    if (edges.count == 0) {
        return ridges;
    }
    qsort(edges.items, edges.count, sizeof *edges.items, compare_ends);
    for (uint32_t i = 0; i < edges.count; i++) {
        oriel_ridge ridge = edges.items[i];
        const oriel_ridge reverse = {.from = ridge.to, .to = ridge.from};
        const oriel_ridge *twin =
            bsearch(&reverse, edges.items, edges.count, sizeof reverse, compare_ends);
        ridge.faces[1] = twin ? twin->faces[0] : nearest_face(hull, &ridge);
        if (!twin || ridge.faces[0] < ridge.faces[1]) {
            *ORIEL_PUSH(arena, ridges) = ridge;
        }
    }
    return ridges;
}
