/* Which clusters of large meshes a view shows, and which of their triangles may face it. */
#ifndef ORIEL_QUERY_CLUSTERS_H
#define ORIEL_QUERY_CLUSTERS_H

#include "query/state.h"

/* Notes the triangles that may face the eye, in a cluster that a beam touches. `center` and `half`
 * are its box. False if there are none. */
bool oriel_mark_cluster(oriel_query *query, const oriel_sight *sight, uint32_t cluster,
                        vec3s center, vec3s half);

/* Gives each object of a finished view, from `first_object` on, its run of marked clusters. */
void oriel_list_clusters(oriel_query *query, uint32_t first_object);

#endif
