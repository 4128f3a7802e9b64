/* Embree casts at the opaque triangles itself. For the two tests in double precision it only finds
 * the candidates, by bounds that are padded past its rounding. */
#include "audit/elements.h"
#include "audit/site/surface.h"

#include <embree3/rtcore.h>

typedef struct layer {
    oriel_surface_list list;
    const oriel_surfaces *owner;
    RTCScene candidates;
} layer;

struct oriel_surfaces {
    RTCDevice device;
    RTCScene triangles;
    layer opaque;
    layer clear;
    oriel_point center; /* Embree's origin */
    double tolerance;
};

typedef struct search {
    struct RTCIntersectContext context; /* first, so that a callback finds the rest */
    const oriel_ray *ray;
    double length;
    oriel_hits *hits;
} search;

static void bound_surface(const struct RTCBoundsFunctionArguments *arguments) {
    const layer *owner = arguments->geometryUserPtr;
    const oriel_surface *surface = &owner->list.items[arguments->primID];
    const oriel_bounds bounds = oriel_bounds_grow(
        oriel_polygon_bounds((oriel_polygon){surface->corners, 3}), 2 * owner->owner->tolerance);
    const oriel_point low = oriel_subtract(bounds.min, owner->owner->center);
    const oriel_point high = oriel_subtract(bounds.max, owner->owner->center);
    *arguments->bounds_o = (struct RTCBounds){(float)low.x,  (float)low.y,  (float)low.z,  0,
                                              (float)high.x, (float)high.y, (float)high.z, 0};
}

static void insert_hit(oriel_hits *hits, const oriel_hit *hit) {
    uint32_t place = hits->count;
    hits->count += hits->count < ORIEL_MOST_HITS;
    for (; place && hits->items[place - 1].distance > hit->distance; place--) {
        if (place < ORIEL_MOST_HITS) {
            hits->items[place] = hits->items[place - 1];
        }
    }
    if (place < ORIEL_MOST_HITS) {
        hits->items[place] = *hit;
    }
}

static void try_surface(const struct RTCIntersectFunctionNArguments *arguments) {
    const layer *owner = arguments->geometryUserPtr;
    search *job = (search *)arguments->context;
    oriel_hit hit;
    if (!oriel_surface_meet(&owner->list.items[arguments->primID], job->ray,
                            owner->owner->tolerance, &hit) ||
        hit.distance < 0) {
        return;
    }
    if (hit.kind != ORIEL_SURFACE_OPAQUE) {
        if (!hit.back && hit.distance <= job->length) {
            insert_hit(job->hits, &hit);
        }
    } else if (hit.distance - hit.slack <= job->length) {
        insert_hit(job->hits, &hit);
        job->length = fmin(job->length, hit.distance + hit.slack);
        ((struct RTCRayHit *)arguments->rayhit)->ray.tfar = (float)job->length;
    }
}

static RTCScene scene_of(RTCDevice device, RTCGeometry geometry) {
    RTCScene scene = rtcNewScene(device);
    rtcSetSceneFlags(scene, RTC_SCENE_FLAG_ROBUST);
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(scene, geometry);
    rtcReleaseGeometry(geometry);
    rtcCommitScene(scene);
    return scene;
}

static void index_layer(oriel_surfaces *surfaces, layer *indexed) {
    RTCGeometry geometry = rtcNewGeometry(surfaces->device, RTC_GEOMETRY_TYPE_USER);
    indexed->owner = surfaces;
    rtcSetGeometryUserPrimitiveCount(geometry, indexed->list.count);
    rtcSetGeometryUserData(geometry, indexed);
    rtcSetGeometryBoundsFunction(geometry, bound_surface, nullptr);
    rtcSetGeometryIntersectFunction(geometry, try_surface);
    indexed->candidates = scene_of(surfaces->device, geometry);
}

static void index_triangles(oriel_arena *arena, oriel_surfaces *surfaces) {
    const oriel_surface_list *list = &surfaces->opaque.list;
    const size_t corner_count = 3 * (size_t)list->count;
    /* Embree reads a whole vector at the last vertex. */
    float *vertices = ORIEL_NEW(arena, float, 3 * corner_count + 4);
    uint32_t *corners = ORIEL_NEW(arena, uint32_t, corner_count + 4);
    for (size_t i = 0; i < corner_count; i++) {
        const oriel_point at = oriel_subtract(list->items[i / 3].corners[i % 3], surfaces->center);
        for (size_t axis = 0; axis < 3; axis++) {
            vertices[3 * i + axis] = (float)at.at[axis];
        }
        corners[i] = (uint32_t)i;
    }
    RTCGeometry geometry = rtcNewGeometry(surfaces->device, RTC_GEOMETRY_TYPE_TRIANGLE);
    rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, vertices, 0,
                               3 * sizeof *vertices, corner_count);
    rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, corners, 0,
                               3 * sizeof *corners, list->count);
    surfaces->triangles = scene_of(surfaces->device, geometry);
}

oriel_surfaces *oriel_surfaces_open(oriel_arena *arena, const oriel_model *model,
                                    const oriel_level *level, double tolerance) {
    oriel_surfaces *surfaces = ORIEL_NEW(arena, oriel_surfaces, 1);
    surfaces->center = oriel_bounds_center(oriel_bounds_of(oriel_level_describe(level).bounds));
    surfaces->tolerance = tolerance;
    oriel_surface_gather(arena, model, level, &surfaces->opaque.list, &surfaces->clear.list);
    /* Which of two tying triangles is hit depends on the tree, which one thread builds the same
     * every time. */
    surfaces->device = rtcNewDevice("threads=1");
    if (!surfaces->device) {
        oriel_arena_fail(arena);
    }
    index_triangles(arena, surfaces);
    index_layer(surfaces, &surfaces->opaque);
    index_layer(surfaces, &surfaces->clear);
    if (rtcGetDeviceError(surfaces->device) != RTC_ERROR_NONE) {
        oriel_arena_fail(arena);
    }
    return surfaces;
}

void oriel_surfaces_close(oriel_surfaces *surfaces) {
    rtcReleaseScene(surfaces->triangles);
    rtcReleaseScene(surfaces->opaque.candidates);
    rtcReleaseScene(surfaces->clear.candidates);
    rtcReleaseDevice(surfaces->device);
}

static struct RTCRayHit intersect(const oriel_surfaces *surfaces, RTCScene scene, search job) {
    const oriel_point origin = oriel_subtract(job.ray->origin, surfaces->center);
    const oriel_point direction = job.ray->direction;
    struct RTCRayHit cast = {.ray = {.org_x = (float)origin.x,
                                     .org_y = (float)origin.y,
                                     .org_z = (float)origin.z,
                                     .dir_x = (float)direction.x,
                                     .dir_y = (float)direction.y,
                                     .dir_z = (float)direction.z,
                                     .tfar = (float)job.length,
                                     .mask = UINT32_MAX},
                             .hit = {.geomID = RTC_INVALID_GEOMETRY_ID}};
    rtcInitIntersectContext(&job.context);
    rtcIntersect1(scene, &job.context, &cast);
    return cast;
}

bool oriel_surfaces_cast(const oriel_surfaces *surfaces, const oriel_ray *ray, oriel_hit *hit) {
    const struct RTCRayHit cast =
        intersect(surfaces, surfaces->triangles, (search){.ray = ray, .length = ray->far_distance});
    if (cast.hit.geomID == RTC_INVALID_GEOMETRY_ID) {
        return false;
    }
    *hit = oriel_surface_hit(&surfaces->opaque.list.items[cast.hit.primID], ray, cast.ray.tfar,
                             surfaces->tolerance);
    return true;
}

void oriel_surfaces_recheck(const oriel_surfaces *surfaces, const oriel_ray *ray,
                            oriel_hits *ties) {
    ties->count = 0;
    intersect(surfaces, surfaces->opaque.candidates,
              (search){.ray = ray, .length = ray->far_distance, .hits = ties});
    double end = HUGE_VAL;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < ties->count; i++) {
        const oriel_hit hit = ties->items[i];
        if (hit.distance - hit.slack <= end) {
            end = fmin(end, hit.distance + hit.slack);
            ties->items[kept++] = hit;
        }
    }
    ties->count = kept;
}

void oriel_surfaces_passed(const oriel_surfaces *surfaces, const oriel_ray *ray, double length,
                           oriel_hits *passed) {
    passed->count = 0;
    if (surfaces->clear.list.count) {
        intersect(surfaces, surfaces->clear.candidates,
                  (search){.ray = ray, .length = length, .hits = passed});
    }
}
