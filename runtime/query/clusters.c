#include "query/clusters.h"

/* Whether the whole cone of normals points away from every sight line to the cluster's sphere. */
static bool cone_faces_away(const oriel_file_cluster *cluster, vec3s ray, float radius) {
    const vec3s axis = {{cluster->cone[0], cluster->cone[1], cluster->cone[2]}};
    return cluster->cone[3] != INT8_MAX &&
           glms_vec3_dot(ray, axis) >=
               (float)cluster->cone[3] * glms_vec3_norm(ray) + INT8_MAX * radius;
}

/* The mask of the cube's face through which the eye sees the cluster. Inside the cube, all. */
static uint64_t facing_triangles(const oriel_file_cluster *cluster, vec3s ray, float cube) {
    const vec3s size = glms_vec3_abs(ray);
    int axis = size.y > size.x;
    axis = size.z > size.raw[axis] ? 2 : axis;
    const uint32_t *mask = cluster->masks[2 * axis + (ray.raw[axis] < 0)];
    return size.raw[axis] > cube ? (uint64_t)mask[1] << 32 | mask[0] : UINT64_MAX;
}

bool oriel_mark_cluster(oriel_query *query, const oriel_sight *sight, uint32_t cluster,
                        vec3s center, vec3s half) {
    const oriel_file_cluster *record =
        (const oriel_file_cluster *)oriel_section(query->level, ORIEL_SECTION_CLUSTERS) + cluster;
    const vec3s ray =
        sight->parallel ? oriel_vec3(sight->volume.direction) : glms_vec3_sub(center, sight->eye);
    const float radius = sight->parallel ? 0 : glms_vec3_norm(half);
    uint64_t triangles = UINT64_MAX >> (ORIEL_CLUSTER_TRIANGLES - record->triangles.count);
    triangles &= cone_faces_away(record, ray, radius)
                     ? 0
                     : facing_triangles(record, ray, ORIEL_CLUSTER_CUBE * radius);

    oriel_cluster_mark *mark = query->cluster_marks.items + cluster;
    mark->triangles = triangles | (mark->frame == query->view_frame ? mark->triangles : 0);
    mark->frame = query->view_frame;
    return triangles != 0;
}

static oriel_cluster_run list_marked(oriel_query *query, oriel_span clusters) {
    const oriel_file_cluster *records = oriel_section(query->level, ORIEL_SECTION_CLUSTERS);
    const uint32_t *triangles = oriel_section(query->level, ORIEL_SECTION_TRIANGLES);
    oriel_cluster_run run = {query->clusters.count, 0};
    for (uint32_t i = 0; i < clusters.count && ORIEL_ROOM(query, clusters, 1); i++) {
        const oriel_cluster_mark mark = query->cluster_marks.items[clusters.first + i];
        const oriel_span own = records[clusters.first + i].triangles;
        if (mark.frame == query->view_frame && mark.triangles) {
            query->clusters.items[query->clusters.count++] =
                (oriel_cluster){i, own.count, triangles + own.first, mark.triangles};
            run.count++;
        }
    }
    query->result.counters.clusters += run.count;
    query->result.counters.clusters_culled += run.count ? clusters.count - run.count : 0;
    return run;
}

void oriel_list_clusters(oriel_query *query, uint32_t first_object) {
    if (!ORIEL_ROOM(query, cluster_runs, query->objects.count - first_object + 1)) {
        return;
    }
    for (uint32_t i = first_object; i < query->objects.count; i++) {
        const uint32_t object = query->objects.items[i];
        /* An object that has moved has left its clusters behind. */
        const bool still = object < query->level->header->counts[ORIEL_OBJECT] &&
                           query->scene->still_layers[object];
        const oriel_file_refinement *mesh =
            still ? oriel_object_refinement(query->level, object) : nullptr;
        query->cluster_runs.items[query->cluster_runs.count++] =
            list_marked(query, mesh ? mesh->clusters : (oriel_span){});
    }
}
