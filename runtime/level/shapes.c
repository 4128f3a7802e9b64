/* The level's geometry as its users see it, in world space. */
#include "level/shapes.h"

static vec3s origin_of(const oriel_level *level) {
    return oriel_vec3(level->header->origin);
}

/* The nearest float that is not below `value`. */
static float round_up(double value) {
    const float nearest = (float)value;
    return nearest < value ? nextafterf(nearest, INFINITY) : nearest;
}

void oriel_include(const oriel_level *level, oriel_box *bounds, vec3s point, vec3s half) {
    for (int axis = 0; axis < 3; axis++) {
        const double world = (double)level->header->origin[axis] + point.raw[axis];
        bounds->min[axis] = glm_min(bounds->min[axis], 0 - round_up(half.raw[axis] - world));
        bounds->max[axis] = glm_max(bounds->max[axis], round_up(half.raw[axis] + world));
    }
}

static void include_box(const oriel_level *level, oriel_box *bounds, const oriel_box *box) {
    oriel_include(level, bounds, oriel_vec3(box->min), glms_vec3_zero());
    oriel_include(level, bounds, oriel_vec3(box->max), glms_vec3_zero());
}

/* The edge records of a portal or mirror; none for anything else. */
static oriel_span edges_of(const oriel_level *level, oriel_kind kind, uint32_t index) {
    const oriel_file_portal *portals = oriel_section(level, ORIEL_SECTION_PORTALS);
    const oriel_file_gate *gates = oriel_section(level, ORIEL_SECTION_GATES);
    if ((kind != ORIEL_PORTAL && kind != ORIEL_MIRROR) || index >= oriel_level_count(level, kind)) {
        return (oriel_span){0, 0};
    }
    return kind == ORIEL_PORTAL ? portals[index].edges : gates[index].edges;
}

static void include_pieces(const oriel_level *level, oriel_box *bounds, oriel_span edges) {
    const oriel_file_edges *piece = level->edges + edges.first;
    for (const oriel_file_edges *end = piece + edges.count; piece < end;
         piece += oriel_piece_records(piece)) {
        for (uint32_t corner = 0; corner < piece->corner_count; corner++) {
            oriel_include(level, bounds, oriel_piece_corner(piece, corner), glms_vec3_zero());
        }
    }
}

static void include_antiportal(const oriel_level *level, oriel_box *bounds, uint32_t index) {
    const oriel_file_antiportal *antiportals = oriel_section(level, ORIEL_SECTION_ANTIPORTALS);
    const oriel_file_hull *hulls = oriel_section(level, ORIEL_SECTION_HULLS);
    for (uint32_t i = 0; i < antiportals[index].hulls.count; i++) {
        include_box(level, bounds, &hulls[antiportals[index].hulls.first + i].bounds);
    }
}

static void include_object(const oriel_level *level, oriel_box *bounds, uint32_t index) {
    const oriel_slot slot = level->object_slots[index];
    const oriel_table table = oriel_cell_object_tree(level, &level->cells[slot.cell]);
    oriel_include(level, bounds, oriel_table_center(table, slot.place),
                  oriel_table_half(table, slot.place));
}

void oriel_include_light(const oriel_level *level, oriel_box *bounds,
                         const oriel_file_light *light) {
    if (light->radius > 0) {
        oriel_include(level, bounds, oriel_vec3(light->position),
                      glms_vec3_broadcast(light->radius));
    } else {
        include_box(level, bounds, &level->header->bounds);
    }
}

bool oriel_level_bounds(const oriel_level *level, oriel_kind kind, uint32_t index,
                        oriel_box *bounds) {
    if (index >= oriel_level_count(level, kind)) {
        return false;
    }
    const oriel_file_light *lights = oriel_section(level, ORIEL_SECTION_LIGHTS);
    *bounds = oriel_box_empty();
    switch (kind) {
    case ORIEL_CELL:
        include_box(level, bounds,
                    index == level->header->exterior ? &level->header->bounds
                                                     : &level->space.regions[index].bounds);
        break;
    case ORIEL_ANTIPORTAL:
        include_antiportal(level, bounds, index);
        break;
    case ORIEL_OBJECT:
        include_object(level, bounds, index);
        break;
    case ORIEL_LIGHT:
        oriel_include_light(level, bounds, lights + index);
        break;
    default:
        include_pieces(level, bounds, edges_of(level, kind, index));
        break;
    }
    return true;
}

oriel_level_info oriel_level_describe(const oriel_level *level) {
    const oriel_file_header *header = level->header;
    oriel_level_info info = {
        .name = oriel_level_text(level, header->name),
        .format_version = header->version,
        .up_axis = header->up_axis,
        .exterior = header->exterior,
        .unit = header->unit,
        .wall = header->wall,
        .bounds = oriel_box_empty(),
        .notes = header->notes == ORIEL_NONE ? "" : oriel_level_text(level, header->notes),
    };
    include_box(level, &info.bounds, &header->bounds);
    return info;
}

/* Each triangle counts by its area, so a sliver of a piece cannot tilt the plane. */
static oriel_plane plane_of(const oriel_level *level, oriel_span edges) {
    const oriel_file_edges *piece = level->edges + edges.first;
    vec3s sum = glms_vec3_zero();
    vec3s first = glms_vec3_zero();
    for (const oriel_file_edges *end = piece + edges.count; piece < end;
         piece += oriel_piece_records(piece)) {
        first = oriel_piece_corner(piece, 0);
        for (uint32_t corner = 2; corner < piece->corner_count; corner++) {
            const vec3s from = glms_vec3_sub(oriel_piece_corner(piece, corner - 1), first);
            const vec3s to = glms_vec3_sub(oriel_piece_corner(piece, corner), first);
            sum = glms_vec3_add(sum, glms_vec3_cross(from, to));
        }
    }
    const float length = hypotf(hypotf(sum.x, sum.y), sum.z);
    const vec3s normal = length > 0 ? glms_vec3_divs(sum, length) : sum;
    return oriel_plane_make(normal, -glms_vec3_dot(normal, glms_vec3_add(first, origin_of(level))));
}

/* nullptr if the portal has no gate at that end. */
static const oriel_file_gate *find_gate(const oriel_level *level, uint32_t portal, uint32_t end) {
    const uint32_t count = oriel_section_count(level, ORIEL_SECTION_GATES);
    uint32_t low = oriel_level_count(level, ORIEL_MIRROR);
    for (uint32_t high = count; low < high;) {
        const uint32_t middle = low + (high - low) / 2;
        if (oriel_gate_at(level, middle)->portal < portal) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    const bool exists =
        end < 2 && end < count - low && oriel_gate_at(level, low + end)->portal == portal;
    return exists ? oriel_gate_at(level, low + end) : nullptr;
}

static void write_world_transform(const oriel_level *level, const oriel_file_gate *gate,
                                  float matrix[16]) {
    const float *origin = level->header->origin;
    for (int row = 0; row < 3; row++) {
        double shift = (double)gate->transform[row][3] + origin[row];
        for (int column = 0; column < 3; column++) {
            matrix[4 * column + row] = gate->transform[row][column];
            shift -= (double)gate->transform[row][column] * origin[column];
        }
        matrix[12 + row] = (float)shift;
    }
}

bool oriel_level_portal(const oriel_level *level, uint32_t portal, oriel_portal_info *info) {
    if (portal >= oriel_level_count(level, ORIEL_PORTAL)) {
        return false;
    }
    const oriel_file_portal *portals = oriel_section(level, ORIEL_SECTION_PORTALS);
    const oriel_file_portal *record = &portals[portal];
    *info = (oriel_portal_info){
        .cells = {record->cells[0], record->cells[1]},
        .plane = plane_of(level, record->edges),
        .layers = record->layers,
        .open = (record->flags & ORIEL_PORTAL_STARTS_OPEN) != 0,
        .one_way = (record->flags & ORIEL_PORTAL_ONE_WAY) != 0,
        .transform = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1},
    };
    const oriel_file_gate *gate = find_gate(level, portal, 0);
    if (gate) {
        info->transforms = true;
        write_world_transform(level, gate, info->transform);
    }
    return true;
}

static oriel_piece world_piece(const oriel_level *level, const oriel_file_edges *edges) {
    oriel_piece piece = {.corner_count = edges->corner_count};
    for (uint32_t corner = 0; corner < piece.corner_count; corner++) {
        oriel_vec3_store(piece.corners[corner],
                         glms_vec3_add(oriel_piece_corner(edges, corner), origin_of(level)));
    }
    return piece;
}

static uint32_t copy_pieces(const oriel_level *level, oriel_span edges, oriel_piece *pieces,
                            uint32_t capacity) {
    const oriel_file_edges *piece = level->edges + edges.first;
    uint32_t count = 0;
    for (const oriel_file_edges *end = piece + edges.count; piece < end;
         piece += oriel_piece_records(piece)) {
        if (count < capacity) {
            pieces[count] = world_piece(level, piece);
        }
        count++;
    }
    return count;
}

uint32_t oriel_level_pieces(const oriel_level *level, oriel_kind kind, uint32_t index,
                            oriel_piece *pieces, uint32_t capacity) {
    return copy_pieces(level, edges_of(level, kind, index), pieces, capacity);
}

uint32_t oriel_level_faces(const oriel_level *level, uint32_t portal, uint32_t end,
                           oriel_piece *pieces, uint32_t capacity) {
    const oriel_file_gate *gate = find_gate(level, portal, end);
    return gate ? copy_pieces(level, gate->edges, pieces, capacity) : 0;
}

const uint32_t *oriel_level_cell_objects(const oriel_level *level, uint32_t cell, uint32_t *count) {
    const bool exists = cell < oriel_level_count(level, ORIEL_CELL);
    *count = exists ? level->cells[cell].object_count : 0;
    return exists ? oriel_cell_objects(level, &level->cells[cell]) : nullptr;
}

uint32_t oriel_level_part_count(const oriel_level *level, uint32_t cell) {
    return cell < oriel_level_count(level, ORIEL_CELL) ? level->cells[cell].volumes.count : 0;
}

uint32_t oriel_level_part_planes(const oriel_level *level, uint32_t cell, uint32_t part,
                                 oriel_plane *planes, uint32_t capacity) {
    if (part >= oriel_level_part_count(level, cell)) {
        return 0;
    }
    const oriel_span span = level->space.volumes[level->cells[cell].volumes.first + part].planes;
    for (uint32_t i = 0; i < span.count && i < capacity; i++) {
        planes[i] = oriel_world_plane(level, level->space.planes[span.first + i], glms_vec3_zero());
    }
    return span.count;
}

uint32_t oriel_level_enclosing_cell(const oriel_level *level, uint32_t cell) {
    return cell < oriel_level_count(level, ORIEL_CELL) ? level->space.regions[cell].parent
                                                       : ORIEL_NONE;
}

uint32_t oriel_level_cell_at(const oriel_level *level, const float point[3], uint32_t hint) {
    const oriel_probe probe = {.center = oriel_level_point(level, point)};
    if (!glms_vec3_isvalid(probe.center)) {
        return ORIEL_NONE;
    }
    if (hint < oriel_level_count(level, ORIEL_CELL) &&
        oriel_space_holds(&level->space, level->cells[hint].volumes, &probe)) {
        return hint;
    }
    return oriel_space_cell_at(&level->space, probe.center);
}

uint32_t oriel_level_cell_beyond(const oriel_level *level, uint32_t cell, uint32_t way) {
    if (cell >= oriel_level_count(level, ORIEL_CELL) || way >= level->cells[cell].link_count) {
        return ORIEL_NONE;
    }
    return oriel_cell_links(level, &level->cells[cell])[way].cell;
}
