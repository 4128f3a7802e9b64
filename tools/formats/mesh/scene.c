/* Each node becomes an element of a JSON level. The JSON reader then checks what the extras say,
 * just as if it had been typed. */
#include "formats/mesh/scene.h"

#include "formats/file.h"
#include "formats/json/put.h"
#include "formats/json/read.h"
#include "formats/json/write.h"
#include "formats/mesh/extras.h"
#include "formats/mesh/shapes.h"
#include "model/plain.h"
#include "model/tolerance.h"

#include <string.h>

constexpr int UP_AXIS = 1;
constexpr int NO_LIST = ORIEL_IN_LEVEL;
constexpr int TARGET_DISTANCE = 10;
constexpr int STEPS_OF_TOLERANCE = 8;

/* The finest decimal to which a direction or an angle is written: about a float's precision. */
constexpr double DIRECTION_STEP = 1e-6;
constexpr double ANGLE_STEP = 1e-3;

typedef struct {
    oriel_model *model;
    oriel_diagnostics *diagnostics;
    oriel_mesh_file *file;
    uint8_t *lists; /* for each node, the context of its element */
    const char **names;
    oriel_lookup cells;  /* by name */
    oriel_indices drawn; /* for each object, its node, or ORIEL_NONE if its extras give a shape */
    oriel_bounds bounds;
    double step; /* no finer than this are coordinates written */
} importer;

static uint8_t list_of(const oriel_mesh_node *node) {
    static const uint8_t LISTS[] = {
        [ORIEL_MARK_CELL] = ORIEL_IN_CELL,     [ORIEL_MARK_PORTAL] = ORIEL_IN_PORTAL,
        [ORIEL_MARK_MIRROR] = ORIEL_IN_MIRROR, [ORIEL_MARK_ANTIPORTAL] = ORIEL_IN_ANTIPORTAL,
        [ORIEL_MARK_BOUND] = NO_LIST,          [ORIEL_MARK_IGNORE] = NO_LIST};
    if (node->mark != ORIEL_MARK_OBJECT) {
        return LISTS[node->mark];
    }
    if (node->triangle_count) {
        return ORIEL_IN_OBJECT;
    }
    if (node->light) {
        return ORIEL_IN_LIGHT;
    }
    return node->lens ? ORIEL_IN_CAMERA : NO_LIST;
}

static void survey(importer *in) {
    const oriel_mesh_file *file = in->file;
    in->lists = ORIEL_NEW(file->arena, uint8_t, file->nodes.count);
    oriel_bounds marked = {};
    for (uint32_t i = 0; i < file->nodes.count; i++) {
        const oriel_mesh_node *node = &file->nodes.items[i];
        const oriel_bounds box =
            oriel_polygon_bounds((oriel_polygon){node->vertices, node->vertex_count});
        in->lists[i] = list_of(node);
        in->bounds = oriel_bounds_join(in->bounds, box);
        marked = node->mark == ORIEL_MARK_OBJECT ? marked : oriel_bounds_join(marked, box);
    }
    const double rounding = oriel_rounding(oriel_bounds_span(marked) > 0 ? marked : in->bounds);
    in->step = rounding / ORIEL_ROUNDING_SHARE * ORIEL_DECIMAL_SHARE;
    in->names = oriel_mesh_unique_names(file, in->lists);
    for (uint32_t i = 0; i < file->nodes.count; i++) {
        if (in->lists[i] == ORIEL_IN_CELL) {
            *oriel_lookup_at_name(file->arena, &in->cells, in->names[i]) = i;
        }
    }
}

/* The triangles of those nodes in a range that bear the mark, and stay where they are. */
static oriel_soup gather(const importer *in, uint32_t first, uint32_t end, oriel_mark mark) {
    oriel_soup soup = {in->file->arena, .tolerance = STEPS_OF_TOLERANCE * in->step};
    const oriel_mesh_node *nodes = in->file->nodes.items;
    ORIEL_LIST(oriel_point) corners = {};
    for (const oriel_mesh_node *node = nodes + first; node < nodes + end; node++) {
        const bool counts = node->mark == mark && !(mark == ORIEL_MARK_OBJECT && node->moving);
        for (uint32_t i = 0; counts && i < 3 * node->triangle_count; i++) {
            const oriel_point corner = node->vertices[node->triangles[i / 3].corners[i % 3]];
            *ORIEL_PUSH(soup.arena, corners) = oriel_round_point(corner, in->step);
        }
    }
    oriel_lookup seen = {};
    for (uint32_t i = 0; i < corners.count; i++) {
        const oriel_point *corner = &corners.items[i];
        uint32_t *index = oriel_lookup_at(soup.arena, &seen, corner, sizeof *corner);
        if (*index == ORIEL_NONE) {
            *index = soup.points.count;
            *ORIEL_PUSH(soup.arena, soup.points) = *corner;
        }
        if (i % 3 == 0 && oriel_polygon_area((oriel_polygon){corner, 3}) > 0) {
            *ORIEL_PUSH(soup.arena, soup.triangles) = (oriel_polygon){corner, 3};
        }
    }
    return soup;
}

static void refuse(const importer *in, uint32_t index, const char *text, const char *fix) {
    const oriel_diagnostic problem = {ORIEL_ERROR, "bad-marked-mesh", in->names[index], .fix = fix,
                                      .place = in->model->place};
    oriel_report(in->diagnostics, problem, "the node \"%s\" %s", in->file->nodes.items[index].name,
                 text);
}

/* As in Godot 3, a room with no mesh of its own is its `-bound` child, or else its contents. */
static oriel_shape cell_shape(const importer *in, uint32_t index) {
    const uint32_t end = in->file->nodes.items[index].end;
    oriel_soup soup = gather(in, index, index + 1, ORIEL_MARK_CELL);
    soup = soup.triangles.count ? soup : gather(in, index, end, ORIEL_MARK_BOUND);
    const bool scenery = !soup.triangles.count;
    soup = scenery ? gather(in, index, end, ORIEL_MARK_OBJECT) : soup;
    if (!soup.triangles.count) {
        refuse(in, index, "is a cell with no faces",
               "give it a mesh, or the property exterior = 1");
        return (oriel_shape){.kind = ORIEL_SHAPE_NONE};
    }
    const oriel_shape shape = oriel_soup_volume(&soup, scenery);
    if (shape.kind == ORIEL_SHAPE_NONE) {
        refuse(in, index,
               oriel_arena_format(soup.arena, "is concave, and past the limit of %d triangles",
                                  ORIEL_MOST_CONCAVE_TRIANGLES),
               "model the room's space more coarsely");
    }
    return shape;
}

/* A portal may err large. What hides things must not. */
static oriel_shape sheet_shape(const importer *in, uint32_t index) {
    const oriel_mark mark = in->file->nodes.items[index].mark;
    const oriel_soup soup = gather(in, index, index + 1, mark);
    if (!soup.triangles.count) {
        return (oriel_shape){.kind = ORIEL_SHAPE_NONE};
    }
    const oriel_shape outline = oriel_soup_outline(&soup);
    if (outline.kind != ORIEL_SHAPE_NONE) {
        return outline;
    }
    if (mark == ORIEL_MARK_PORTAL) {
        return oriel_soup_section(&soup);
    }
    const oriel_shape solid = oriel_soup_convex(&soup);
    if (solid.kind == ORIEL_SHAPE_NONE || !oriel_soup_is_closed(&soup)) {
        refuse(in, index, "is neither one flat outline nor a closed convex solid",
               "split it into several nodes");
    }
    return mark == ORIEL_MARK_MIRROR ? oriel_soup_section(&soup) : solid;
}

static oriel_point direction_of(const oriel_mesh_node *node, int axis, double sign) {
    return oriel_round_point(oriel_scale(oriel_normalize(node->world.axes[axis]), sign),
                             DIRECTION_STEP);
}

static void write_light(const importer *in, const oriel_mesh_node *node, cJSON *json) {
    oriel_model_light light = {.position = oriel_round_point(node->world.origin, in->step),
                               .angle = oriel_round_decimal(node->light->angle, ANGLE_STEP),
                               .layers = ORIEL_ALL_LAYERS,
                               .shadows = true};
    if (node->light->sun || light.angle > 0) {
        light.direction = direction_of(node, 2, -1);
    }
    if (!node->light->sun) {
        const double everywhere = oriel_bounds_span(oriel_bounds_add(in->bounds, light.position));
        light.radius = node->light->range > 0 ? node->light->range : fmax(ceil(everywhere), 1);
    }
    oriel_json_write_light(json, &light);
}

static void write_camera(const importer *in, const oriel_mesh_node *node, cJSON *json) {
    oriel_model_camera camera = oriel_model_default_camera(UP_AXIS);
    oriel_look *look = &camera.look;
    const oriel_look *lens = node->lens;
    look->fov = lens->fov > 0 ? (float)oriel_round_decimal(lens->fov, ANGLE_STEP) : look->fov;
    look->aspect = lens->aspect > 0 ? lens->aspect : look->aspect;
    look->near_distance = lens->near_distance > 0 ? lens->near_distance : look->near_distance;
    look->far_distance = fmaxf(lens->far_distance, 0);
    look->ortho = lens->ortho;
    const oriel_point eye = oriel_round_point(node->world.origin, in->step);
    const oriel_point target = oriel_along(eye, direction_of(node, 2, -1), TARGET_DISTANCE);
    for (int axis = 0; axis < 3; axis++) {
        look->eye[axis] = eye.at[axis];
        look->target[axis] = oriel_round_decimal(target.at[axis], DIRECTION_STEP);
        look->up[axis] = (float)direction_of(node, 1, 1).at[axis];
    }
    oriel_json_write_camera(json, in->model, &camera);
}

static bool gives_shape(const cJSON *keys) {
    bool given = cJSON_IsTrue(cJSON_GetObjectItem(keys, oriel_json_keys[ORIEL_KEY_EXTERIOR].name));
    for (oriel_key key = ORIEL_FIRST_SHAPE_KEY; key <= ORIEL_LAST_SHAPE_KEY; key++) {
        given |= cJSON_HasObjectItem(keys, oriel_json_keys[key].name);
    }
    return given;
}

static void write_node(importer *in, uint32_t index, cJSON *json, bool has_shape) {
    const oriel_mesh_node *node = &in->file->nodes.items[index];
    oriel_shape shape = {.kind = ORIEL_SHAPE_NONE};
    oriel_json_put_text(json, ORIEL_KEY_NAME, in->names[index]);
    if (in->lists[index] == ORIEL_IN_OBJECT) {
        /* The box holds the place of the triangles. */
        shape.kind = has_shape ? ORIEL_SHAPE_NONE : ORIEL_SHAPE_BOX;
        *ORIEL_PUSH(in->file->arena, in->drawn) = has_shape ? ORIEL_NONE : index;
        oriel_json_put_flag(json, ORIEL_KEY_MOVING, node->moving, false);
    } else if (in->lists[index] == ORIEL_IN_LIGHT) {
        write_light(in, node, json);
    } else if (in->lists[index] == ORIEL_IN_CAMERA) {
        write_camera(in, node, json);
    } else if (!has_shape) {
        shape = node->mark == ORIEL_MARK_CELL ? cell_shape(in, index) : sheet_shape(in, index);
    }
    oriel_json_write_shape(json, &shape, UP_AXIS);
}

/* Within a collection that is placed several times, a cell's name means that copy's own. */
static void localise(const importer *in, uint32_t index, cJSON *name) {
    const oriel_mesh_node *nodes = in->file->nodes.items;
    for (uint32_t at = index; cJSON_IsString(name) && at != ORIEL_NONE; at = nodes[at].parent) {
        const char *local =
            oriel_arena_format(in->file->arena, "%s/%s", in->names[at], name->valuestring);
        if (oriel_lookup_find_name(&in->cells, local) != ORIEL_NONE) {
            cJSON_SetValuestring(name, local);
            return;
        }
    }
}

static cJSON *write_element(importer *in, uint32_t index) {
    cJSON *json = oriel_extras_keys(in->file->nodes.items[index].extras, in->lists[index]);
    const cJSON *cells = cJSON_GetObjectItem(json, oriel_json_keys[ORIEL_KEY_PORTAL_CELLS].name);
    for (cJSON *name = cells ? cells->child : nullptr; name; name = name->next) {
        localise(in, index, name);
    }
    localise(in, index, cJSON_GetObjectItem(json, oriel_json_keys[ORIEL_KEY_CELL].name));
    cJSON *own = cJSON_CreateObject();
    write_node(in, index, own, gives_shape(json));
    while (own->child) {
        cJSON *value = cJSON_DetachItemViaPointer(own, own->child);
        if (cJSON_HasObjectItem(json, value->string)) {
            cJSON_Delete(value);
        } else {
            oriel_json_append(json, value);
        }
    }
    cJSON_Delete(own);
    return json;
}

static const char *write_level(importer *in) {
    cJSON *root = cJSON_CreateObject();
    oriel_json_put(root, ORIEL_KEY_VERSION, oriel_json_number(ORIEL_JSON_VERSION));
    for (oriel_json_context list = ORIEL_IN_CELL; list <= ORIEL_IN_CAMERA; list++) {
        cJSON *elements = oriel_json_put(root, oriel_json_list_key(list), cJSON_CreateArray());
        for (uint32_t i = 0; i < in->file->nodes.count; i++) {
            if (in->lists[i] == list) {
                oriel_json_append(elements, write_element(in, i));
            }
        }
    }
    const char *text = oriel_json_text(in->file->arena, root);
    cJSON_Delete(root);
    return text;
}

static bool read_level(importer *in, const char *path) {
    const uint32_t errors_before = in->diagnostics->error_count;
    survey(in);
    oriel_source *source = ORIEL_NEW(in->model->arena, oriel_source, 1);
    *source = (oriel_source){path, .text = write_level(in)};
    source->size = strlen(source->text);
    const bool sound = in->diagnostics->error_count == errors_before &&
                       oriel_json_read(in->model, source, in->diagnostics);
    /* The designer has no such text, so its lines would mean nothing. */
    source->text = nullptr;
    const oriel_transform identity = oriel_transform_identity();
    for (uint32_t i = 0; sound && i < in->drawn.count; i++) {
        const uint32_t node = in->drawn.items[i];
        if (node != ORIEL_NONE) {
            in->model->objects.items[i].element.shape =
                oriel_mesh_place(in->model, in->file, node, node + 1, &identity);
        }
    }
    return sound;
}

bool oriel_mesh_read_level(oriel_model *model, const oriel_source *source,
                           oriel_diagnostics *diagnostics) {
    oriel_arena scratch = {.on_failure = model->arena->on_failure};
    model->place = oriel_file_place(model->arena, source->path);
    importer in = {model, diagnostics, oriel_mesh_read(&scratch, source, model->place, diagnostics),
                   .bounds = oriel_bounds_empty()};
    const bool sound = in.file && read_level(&in, source->path);
    oriel_arena_clear(&scratch);
    return sound;
}
