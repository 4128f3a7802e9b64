/* Convex hulls, by Qhull. */
#include "model/solid.h"
#include "model/tolerance.h"

#include <libqhull_r/qhull_ra.h>

constexpr int FEWEST_POINTS = 4;

static oriel_face face_of(oriel_arena *arena, qhT *qh, const facetT *facet,
                          const oriel_point *points, double tolerance) {
    const uint32_t count = (uint32_t)qh_setsize(qh, facet->vertices);
    oriel_point *corners = ORIEL_NEW(arena, oriel_point, count);
    for (uint32_t i = 0; i < count; i++) {
        const vertexT *vertex = facet->vertices->e[i].p;
        corners[i] = points[qh_pointid(qh, vertex->point)];
    }
    const oriel_point normal = oriel_xyz(facet->normal[0], facet->normal[1], facet->normal[2]);
    return (oriel_face){
        oriel_halfspace_through(normal, corners[0]),
        oriel_polygon_around(arena, (oriel_polygon){corners, count}, normal, tolerance)};
}

static oriel_solid solid_of(oriel_arena *arena, qhT *qh, const oriel_point *points,
                            double tolerance) {
    oriel_face *faces = ORIEL_NEW(arena, oriel_face, (size_t)qh->num_facets);
    uint32_t count = 0;
    for (const facetT *facet = qh->facet_list; facet && facet->next; facet = facet->next) {
        faces[count] = face_of(arena, qh, facet, points, tolerance);
        count += faces[count].polygon.count >= 3;
    }
    const oriel_solid solid = oriel_solid_from_faces(faces, count);
    const bool flat = oriel_solid_side(solid, oriel_solid_centroid(solid)) >= -tolerance;
    return flat ? oriel_solid_from_faces(nullptr, 0) : solid;
}

/* False if the arena ran out, which must not jump past the release of Qhull's own memory. */
static bool try_solid_of(oriel_arena *arena, qhT *qh, const oriel_point *points, double tolerance,
                         oriel_solid *solid) {
    oriel_recovery *const outer = arena->on_failure;
    oriel_recovery here = {.allocator = outer ? outer->allocator : nullptr};
    arena->on_failure = &here;
    if (setjmp(here.jump)) {
        arena->on_failure = outer;
        return false;
    }
    *solid = solid_of(arena, qh, points, tolerance);
    arena->on_failure = outer;
    return true;
}

oriel_solid oriel_solid_hull(oriel_arena *arena, const oriel_point *points, uint32_t count) {
    oriel_solid solid = oriel_solid_from_faces(nullptr, 0);
    const oriel_bounds bounds = oriel_polygon_bounds((oriel_polygon){points, count});
    const double tolerance = oriel_rounding(bounds);
    const double span = oriel_bounds_span(bounds);
    if (count < FEWEST_POINTS || span <= tolerance) {
        return solid;
    }
    oriel_point *local = ORIEL_NEW(arena, oriel_point, count);
    for (uint32_t i = 0; i < count; i++) {
        local[i] = oriel_scale(oriel_subtract(points[i], oriel_bounds_center(bounds)), 1 / span);
    }
    /* C-n merges the facets that only rounding sets apart; Q12 lets such facets be wide. */
    char *command = oriel_arena_format(arena, "qhull Pp Q12 C-%g", tolerance / span);

    /* Qhull explains flat input at length, on standard error unless it is given a stream. */
    char *messages = nullptr;
    size_t message_size = 0;
    FILE *stream = open_memstream(&messages, &message_size);
    if (!stream) {
        oriel_arena_fail(arena);
    }
    qhT qh;
    qh_zero(&qh, stream);
    int status = qh_new_qhull(&qh, 3, (int)count, local->at, False, command, nullptr, stream);
    if (status == qh_ERRnone && !try_solid_of(arena, &qh, points, tolerance, &solid)) {
        status = qh_ERRmem;
    }
    int unfreed_count = 0;
    int unfreed_bytes = 0;
    qh_freeqhull(&qh, !qh_ALL);
    qh_memfreeshort(&qh, &unfreed_count, &unfreed_bytes);
    (void)fclose(stream);
    free(messages);
    if (status == qh_ERRmem) {
        oriel_arena_fail(arena);
    }
    return solid;
}
