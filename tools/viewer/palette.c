#include "viewer/palette.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

static const uint32_t ROOMS[] = {0xf0dfc0, 0xc5dbc3, 0xbfd6e8, 0xf0c9b4,
                                 0xd8cce4, 0xf2e2a8, 0xb9ddd8, 0xe8e2d8};
static const uint32_t THINGS[] = {0xd9644a, 0x3f8f9b, 0xe8b04a, 0x6f9f5c, 0x5878b8, 0xb5784e,
                                  0xa8567a, 0xeae2d2, 0x56657a, 0xe08e5a, 0x86b8a8};
constexpr uint32_t FLOOR = 0xa08468;
constexpr uint32_t PLASTER = 0xfffaf0;
constexpr uint32_t STONE = 0xdccdb4;
constexpr uint32_t DOOR = 0x96583a;
constexpr uint32_t GLASS = 0xb4d2dc;
constexpr uint32_t SLATE = 0x8a90a0;

/* Any would do; this one suits the gallery. */
constexpr uint64_t SEED = 64608210;

constexpr double SCREEN_GAMMA = 2.2;

/* The upward part of a normal past which a wall is a floor or a ceiling. */
constexpr double LEVEL_RISE = 0.7;

static oriel_color from_hex(uint32_t hex) {
    return oriel_scale(oriel_xyz(hex >> 16, (hex >> 8) & 0xff, hex & 0xff), 1.0 / 0xff);
}

static oriel_color mix(oriel_color from, oriel_color to, double share) {
    return oriel_along(from, oriel_subtract(to, from), share);
}

static uint64_t hash_name(const char *name, const char *stops) {
    return XXH64(name, strcspn(name, stops), SEED);
}

oriel_color oriel_wall_color(const oriel_model *model, const oriel_wall *wall, double rise) {
    const oriel_element *cell = &model->cells.items[wall->source].element;
    const uint64_t key = cell->name ? hash_name(cell->name, "") : cell->id;
    const oriel_color room = from_hex(ROOMS[key % COUNT(ROOMS)]);
    if (wall->kind == ORIEL_WALL_OUTSIDE) {
        return from_hex(STONE);
    }
    if (wall->kind == ORIEL_WALL_REVEAL) {
        return from_hex(rise > LEVEL_RISE ? STONE : PLASTER);
    }
    if (rise > LEVEL_RISE) {
        return mix(from_hex(FLOOR), room, 0.25);
    }
    return rise < -LEVEL_RISE ? mix(from_hex(PLASTER), room, 0.25) : room;
}

oriel_color oriel_object_color(const oriel_element *object) {
    const uint64_t key = object->name ? hash_name(object->name, " _-.") : object->id;
    return from_hex(THINGS[key % COUNT(THINGS)]);
}

oriel_color oriel_material_color(const oriel_material *material) {
    oriel_color color;
    for (int channel = 0; channel < 3; channel++) {
        color.at[channel] = pow(fmax(material->color[channel], 0), 1 / SCREEN_GAMMA);
    }
    return color;
}

oriel_color oriel_fixture_color(oriel_kind kind) {
    if (kind == ORIEL_PORTAL) {
        return from_hex(DOOR);
    }
    return from_hex(kind == ORIEL_MIRROR ? GLASS : SLATE);
}
