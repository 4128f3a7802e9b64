#include "scene/rooms.h"

stage rooms;

void open_rooms() {
    stage_open_case(&rooms, "doors");
}

void close_rooms() {
    stage_close(&rooms);
}

oriel_box box_at(float x, float z) {
    return (oriel_box){{x - 0.1F, 1.4F, z - 0.1F}, {x + 0.1F, 1.6F, z + 0.1F}};
}

const oriel_view *look_down_the_rooms() {
    const oriel_camera camera = stage_camera(&rooms, 2);
    const oriel_result *result = oriel_cull(rooms.query, &camera);
    ASSERT_OK(result->status);
    return result->views;
}

bool is_among(const uint32_t *list, uint32_t count, uint32_t value) {
    bool found = false;
    for (uint32_t i = 0; i < count; i++) {
        found |= list[i] == value;
    }
    return found;
}

bool is_seen(uint32_t object) {
    const oriel_view *view = look_down_the_rooms();
    return is_among(view->objects, view->object_count, object);
}
