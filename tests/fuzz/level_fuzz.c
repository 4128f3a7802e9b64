/* Compiled levels with a right checksum and wrong contents: each is refused, or is harmless. */
#include "fuzz/fuzz.h"
#include "level/checksum.h"

#include <oriel/oriel.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

constexpr int SPOT_COUNT = 4;
constexpr int MOST_ELEMENTS = 8;
constexpr int ROOM = 4;

/* In the rooms of the seed, in its doorway, and out of doors. */
static const float spots[SPOT_COUNT][3] = {{1, 1.6F, 3}, {11, 1, 4}, {6.1F, 1, 3}, {2.5F, 1, -3}};

/* Reading into this lets the sanitizer judge each pointer that the library hands out. */
static volatile size_t sink;

static void read_text(const char *text) {
    sink = text ? strlen(text) : 0;
}

static void read_indices(const uint32_t *indices, uint32_t count, uint32_t limit) {
    for (uint32_t i = 0; i < count; i++) {
        if (indices[i] >= limit) {
            abort();
        }
    }
}

static void read_element(const oriel_level *level, oriel_kind kind, uint32_t index) {
    oriel_box box;
    oriel_piece pieces[ROOM];
    const char *name = oriel_level_name(level, kind, index);
    read_text(name);
    oriel_level_find_name(level, kind, name ? name : "door");
    oriel_level_find_id(level, kind, oriel_level_id(level, kind, index));
    oriel_level_bounds(level, kind, index, &box);
    oriel_level_pieces(level, kind, index, pieces, ROOM);
    oriel_level_faces(level, index, kind % 2, pieces, ROOM);
}

static void read_level(const oriel_level *level) {
    read_text(oriel_level_describe(level).name);
    read_text(oriel_level_describe(level).notes);
    for (uint32_t i = 0; i < MOST_ELEMENTS; i++) {
        for (oriel_kind kind = 0; kind < ORIEL_KIND_COUNT; kind++) {
            read_element(level, kind, i);
        }
        oriel_portal_info portal;
        oriel_plane planes[ROOM];
        uint32_t count = 0;
        const uint32_t *objects = oriel_level_cell_objects(level, i, &count);
        read_indices(objects, count, oriel_level_count(level, ORIEL_OBJECT));
        oriel_level_portal(level, i, &portal);
        oriel_level_enclosing_cell(level, i);
        oriel_level_cell_at(level, spots[i % SPOT_COUNT], i);
        for (uint32_t k = 0; k <= oriel_level_part_count(level, i); k++) {
            oriel_level_part_planes(level, i, k, planes, ROOM);
            oriel_level_cell_beyond(level, i, k);
        }
    }
}

static void read_view(const oriel_scene *scene, const oriel_view *view) {
    read_indices(view->objects, view->object_count, oriel_scene_count(scene, ORIEL_OBJECT));
    read_indices(view->cells, view->cell_count, oriel_scene_count(scene, ORIEL_CELL));
    for (uint32_t i = 0; i < view->outline_count; i++) {
        sink = view->outline[i][2] > 0;
    }
    for (uint32_t i = 0; view->cluster_runs && i < view->object_count; i++) {
        for (uint32_t k = 0; k < view->cluster_runs[i].count; k++) {
            const oriel_cluster *cluster = &view->clusters[view->cluster_runs[i].first + k];
            sink = cluster->triangle_count ? cluster->triangles[cluster->triangle_count - 1] : 0;
        }
    }
}

static void read_result(const oriel_scene *scene, oriel_query *query, const oriel_result *result) {
    for (uint32_t i = 0; i < result->view_count; i++) {
        read_view(scene, &result->views[i]);
    }
    const oriel_lighting *lighting = oriel_cull_lights(query);
    for (uint32_t i = 0; i < lighting->light_count; i++) {
        const oriel_lit *lit = &lighting->lights[i];
        read_indices(lit->objects, lit->object_count, oriel_scene_count(scene, ORIEL_OBJECT));
        read_indices(lit->casters, lit->caster_count, oriel_scene_count(scene, ORIEL_OBJECT));
        read_indices(lit->cells, lit->cell_count, oriel_scene_count(scene, ORIEL_CELL));
    }
    oriel_changes changes;
    oriel_view_changes(query, &changes);
}

static void hear_beam([[maybe_unused]] void *context, const oriel_beam_step *step) {
    sink = step->plane_count && step->planes[step->plane_count - 1].offset > 0;
    sink = step->window_count && step->window[step->window_count - 1][2] > 0;
}

static void look(const oriel_scene *scene, oriel_query *query, uint32_t turn) {
    const float *eye = spots[turn % SPOT_COUNT];
    const float *target = spots[(turn + 1) % SPOT_COUNT];
    const oriel_look pose = {{eye[0], eye[1], eye[2]},
                             {target[0], target[1], target[2]},
                             .ortho = turn % 5 == 4 ? 3.0F : 0.0F};
    oriel_camera cameras[ORIEL_SPHERE_FACES] = {oriel_camera_from_look(&pose)};
    cameras[0].options = turn % 2 ? UINT32_MAX : ORIEL_DEFAULT_OPTIONS;
    cameras[0].mode = turn == 7 ? ORIEL_MODE_FRUSTUM : ORIEL_MODE_PORTALS;
    if (turn == 3) {
        cameras[0].mode = ORIEL_MODE_PVS;
    }
    cameras[0].work_limit = turn == 5;
    cameras[0].least_size = turn == 1 ? 0.01F : 0.0F;
    cameras[0].anchored = turn == 3;
    memcpy(cameras[0].anchor, target, sizeof cameras[0].anchor);
    oriel_query_set_kernel(query, (oriel_kernel)(turn % ORIEL_KERNEL_COUNT));
    oriel_query_listen(query, turn % 3 == 1 ? &(oriel_listener){.beam = hear_beam} : nullptr);
    read_result(scene, query, oriel_cull(query, cameras));
    if (turn == SPOT_COUNT) {
        oriel_camera_sphere(cameras, pose.eye, 0, 0);
        read_result(scene, query, oriel_cull_together(query, cameras, ORIEL_SPHERE_FACES));
    }
}

static oriel_box box_at(const float *point) {
    return (oriel_box){{point[0] - 1, point[1] - 1, point[2] - 1}, {point[0], point[1], point[2]}};
}

static void play(oriel_query *query, uint32_t turn) {
    const float *from = spots[turn % SPOT_COUNT];
    const float *to = spots[(turn + 1) % SPOT_COUNT];
    const oriel_box box = box_at(from);
    oriel_cell_list list;
    oriel_path path;
    bool answer = false;
    oriel_cells_in_box(query, &box, &list);
    oriel_cells_in_sphere(query, from, 2, &list);
    oriel_cells_within(query, from, INFINITY, ORIEL_ALL_LAYERS, &list);
    oriel_cells_connected(query, 0, turn % SPOT_COUNT, ORIEL_ALL_LAYERS, &answer);
    oriel_line_of_sight(query, from, to, ORIEL_ALL_LAYERS, &answer);
    oriel_shortest_path(query, from, to, ORIEL_ALL_LAYERS, &path);
}

static void edit(oriel_scene *scene, uint32_t index) {
    const float *at = spots[index];
    const oriel_box box = box_at(at);
    const float shift[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, at[0], 0, 0, 1};
    oriel_light light = {{at[0], at[1], at[2]}, .radius = 5};
    oriel_edge edges[ROOM];
    oriel_box bounds;
    oriel_scene_set_portal_open(scene, index, index != 2);
    oriel_scene_add_object(scene, &box, ORIEL_NONE, "added", nullptr);
    oriel_scene_add_light(scene, &light, ORIEL_NONE, nullptr, nullptr);
    oriel_scene_add_antiportal_polygon(scene, spots[0], 3, shift, ORIEL_NONE, nullptr, nullptr);
    oriel_scene_add_antiportal_box(scene, &box, shift, ORIEL_NONE, nullptr, nullptr);
    oriel_scene_move_object(scene, oriel_scene_handle(scene, ORIEL_OBJECT, index), &box);
    oriel_scene_move_antiportal(scene, oriel_scene_handle(scene, ORIEL_ANTIPORTAL, index), shift);
    oriel_scene_antiportal_edges(scene, index, edges, ROOM);
    oriel_scene_light(scene, index, &light);
    oriel_scene_move_light(scene, oriel_scene_handle(scene, ORIEL_LIGHT, index), &light);
    for (oriel_kind kind = 0; kind < ORIEL_KIND_COUNT; kind++) {
        const oriel_handle handle = oriel_scene_handle(scene, kind, index + 1);
        oriel_scene_bounds(scene, kind, index, &bounds);
        read_text(oriel_scene_name(scene, kind, index));
        oriel_scene_find_id(scene, kind, oriel_scene_id(scene, kind, index));
        oriel_scene_set_layers(scene, handle, 1);
        oriel_scene_set_hidden(scene, handle, index == 0);
        if (index == 2) {
            oriel_scene_remove(scene, handle);
        }
    }
}

static void use_level(const oriel_level *level) {
    read_level(level);
    oriel_scene *scene = oriel_scene_create(level);
    oriel_query *query = scene ? oriel_query_create(scene) : nullptr;
    for (uint32_t turn = 0; query && turn < 2 * SPOT_COUNT; turn++) {
        look(scene, query, turn);
        play(query, turn);
        if (turn >= SPOT_COUNT - 1) {
            edit(scene, (turn + 1) % SPOT_COUNT);
        }
    }
    oriel_query_destroy(query);
    oriel_scene_destroy(scene);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    oriel_file_header *header = size ? malloc(size) : nullptr;
    if (!header) {
        return 0;
    }
    memcpy(header, data, size);
    if (size >= sizeof *header) {
        header->size = (uint32_t)size;
        oriel_file_seal(header, size);
    }
    oriel_level *level = oriel_level_open(header, size, nullptr, nullptr);
    if (level) {
        use_level(level);
    }
    oriel_level_close(level);
    free(header);
    return 0;
}
