#include "formats/proc.h"

#include "formats/bsp.h"
#include "formats/lexer.h"
#include "formats/palette.h"
#include "model/limits.h"
#include "model/solid.h"

#include <stdlib.h>
#include <string.h>

constexpr double METRES_PER_INCH = 0.0254;

/* The fewest bytes in which each thing can be written. */
constexpr int INDEX_BYTES = 2;
constexpr int AREA_BYTES = 3;
constexpr int SURFACE_BYTES = 7;
constexpr int NODE_BYTES = 12;
constexpr int VERTEX_BYTES = 17;
constexpr int PORTAL_BYTES = 26;

constexpr int VERTEX_ATTRIBUTES = 5; /* a texture coordinate and a normal */
constexpr int LEAST_MARGIN = 4096;   /* in units, around all that is drawn */

typedef struct {
    uint32_t area;
    oriel_place place;
} area_model;

typedef struct {
    const char *material;
    uint32_t object;
} surface;

typedef struct {
    oriel_lexer lexer;
    oriel_model *model;
    oriel_arena scratch;
    ORIEL_LIST(area_model) area_models;
    ORIEL_LIST(surface) surfaces;
    oriel_bsp_nodes nodes;
    uint32_t area_count;
    oriel_place portals_place; /* nowhere until that block is read */
    oriel_place nodes_place;
    oriel_bounds bounds;
} reader;

static void read_vertices(reader *in, uint32_t count) {
    oriel_lexer *lexer = &in->lexer;
    for (uint32_t i = 0; i < count && !lexer->failed; i++) {
        oriel_lexer_expect(lexer, '(');
        const oriel_point vertex = oriel_round_to_floats(oriel_lexer_point(lexer));
        *ORIEL_PUSH(in->model->arena, in->model->vertices) = vertex;
        for (int attribute = 0; attribute < VERTEX_ATTRIBUTES; attribute++) {
            oriel_lexer_number(lexer, "a texture coordinate or a normal");
        }
        oriel_lexer_expect(lexer, ')');
    }
}

static oriel_shape read_mesh(reader *in) {
    oriel_lexer *lexer = &in->lexer;
    oriel_model *model = in->model;
    const uint32_t first_vertex = model->vertices.count;
    const uint32_t vertex_count = oriel_lexer_count(
        lexer, "the number of vertices", ORIEL_LIMIT_VERTICES - first_vertex, VERTEX_BYTES);
    const uint32_t index_count =
        oriel_lexer_count(lexer, "the number of indices",
                          3 * (ORIEL_LIMIT_TRIANGLES - model->triangles.count), INDEX_BYTES);
    if (index_count % 3) {
        oriel_lexer_fail(lexer, oriel_lexer_place(lexer), "import-bad-count",
                         "%u indices do not make whole triangles", index_count);
    }
    read_vertices(in, vertex_count);

    oriel_shape shape = {.kind = ORIEL_SHAPE_MESH,
                         .mesh = {model->triangles.count, oriel_bounds_empty()}};
    for (; shape.count < index_count / 3; shape.count++) {
        oriel_triangle triangle = {};
        /* Backwards, because the file's front faces are clockwise. */
        for (int corner = 2; corner >= 0; corner--) {
            const uint32_t vertex =
                first_vertex + oriel_lexer_index(lexer, "the number of a vertex", vertex_count);
            if (lexer->failed) {
                return shape;
            }
            triangle.corners[corner] = vertex;
            shape.mesh.bounds = oriel_bounds_add(shape.mesh.bounds, model->vertices.items[vertex]);
        }
        *ORIEL_PUSH(model->arena, model->triangles) = triangle;
    }
    return shape;
}

/* `area` is ORIEL_NONE for an entity, which is checked and then left out. */
static void read_surface(reader *in, uint32_t area, uint32_t number) {
    oriel_model *model = in->model;
    oriel_lexer_expect(&in->lexer, '{');
    const oriel_place place = oriel_lexer_place(&in->lexer);
    const char *material = oriel_lexer_string(&in->lexer, &in->scratch, "a material's name");
    const uint32_t first_vertex = model->vertices.count;
    const oriel_shape shape = read_mesh(in);
    oriel_lexer_expect(&in->lexer, '}');
    if (area == ORIEL_NONE || !shape.count) {
        model->vertices.count = first_vertex;
        model->triangles.count = shape.mesh.first_triangle;
        return;
    }
    *ORIEL_PUSH(&in->scratch, in->surfaces) = (surface){material, model->objects.count};
    const char *slash = strrchr(material, '/');
    oriel_model_object *object = oriel_model_add_object(model);
    object->element.name = oriel_arena_format(model->arena, "area%u/%s.%u", area,
                                              slash ? slash + 1 : material, number);
    object->element.place = place;
    object->element.shape = shape;
    *ORIEL_PUSH(model->arena, object->cells) = area;
    in->bounds = oriel_bounds_join(in->bounds, shape.mesh.bounds);
}

/* N for "_areaN", and ORIEL_NONE for any other name. */
static uint32_t area_named(const char *name) {
    static const char PREFIX[] = "_area";
    if (strncmp(name, PREFIX, sizeof PREFIX - 1) != 0) {
        return ORIEL_NONE;
    }
    const char *number = name + sizeof PREFIX - 1;
    if (!*number || number[strspn(number, "0123456789")]) {
        return ORIEL_NONE;
    }
    const unsigned long area = strtoul(number, nullptr, 10);
    return area < ORIEL_LIMIT_ELEMENTS ? (uint32_t)area : ORIEL_LIMIT_ELEMENTS;
}

static void read_model(reader *in) {
    oriel_lexer *lexer = &in->lexer;
    oriel_lexer_expect(lexer, '{');
    const uint32_t area = area_named(oriel_lexer_string(lexer, &in->scratch, "the model's name"));
    if (area != ORIEL_NONE) {
        *ORIEL_PUSH(&in->scratch, in->area_models) = (area_model){area, oriel_lexer_place(lexer)};
    }
    const uint32_t count =
        oriel_lexer_count(lexer, "the number of surfaces",
                          ORIEL_LIMIT_ELEMENTS - in->model->objects.count, SURFACE_BYTES);
    for (uint32_t i = 0; i < count && !lexer->failed; i++) {
        read_surface(in, area, i);
    }
    oriel_lexer_expect(lexer, '}');
}

static void open_single_block(oriel_lexer *lexer, oriel_place *place) {
    if (place->source) {
        oriel_lexer_fail(lexer, oriel_lexer_place(lexer), "import-repeated",
                         "the file already has a block of this kind");
    }
    *place = oriel_lexer_place(lexer);
    oriel_lexer_expect(lexer, '{');
}

static void read_portals(reader *in) {
    oriel_lexer *lexer = &in->lexer;
    open_single_block(lexer, &in->portals_place);
    in->area_count =
        oriel_lexer_count(lexer, "the number of areas", ORIEL_LIMIT_ELEMENTS, AREA_BYTES);
    const uint32_t count =
        oriel_lexer_count(lexer, "the number of portals", ORIEL_LIMIT_ELEMENTS, PORTAL_BYTES);
    for (uint32_t i = 0; i < count && !lexer->failed; i++) {
        const oriel_model_portal *portal = oriel_bsp_read_portal(in->model, lexer, in->area_count);
        in->bounds =
            oriel_bounds_join(in->bounds, oriel_shape_bounds(&in->scratch, &portal->element.shape));
    }
    oriel_lexer_expect(lexer, '}');
}

static oriel_bsp_child read_child(oriel_lexer *lexer) {
    const int64_t child = oriel_lexer_integer(lexer, "a node's child");
    if (child == 0) {
        return (oriel_bsp_child){.leaf = true, .index = ORIEL_NONE};
    }
    const int64_t index = child < 0 ? -1 - child : child;
    return (oriel_bsp_child){child < 0,
                             index < ORIEL_LIMIT_ELEMENTS ? (uint32_t)index : ORIEL_LIMIT_ELEMENTS};
}

static void read_nodes(reader *in) {
    oriel_lexer *lexer = &in->lexer;
    open_single_block(lexer, &in->nodes_place);
    const uint32_t count =
        oriel_lexer_count(lexer, "the number of nodes", ORIEL_LIMIT_ELEMENTS, NODE_BYTES);
    for (uint32_t i = 0; i < count && !lexer->failed; i++) {
        oriel_bsp_node *node = ORIEL_PUSH(&in->scratch, in->nodes);
        oriel_lexer_expect(lexer, '(');
        node->place = oriel_lexer_place(lexer);
        node->plane.normal = oriel_lexer_point(lexer);
        node->plane.offset = oriel_lexer_number(lexer, "a plane's distance");
        oriel_lexer_expect(lexer, ')');
        if (oriel_length(node->plane.normal) == 0) {
            oriel_lexer_fail(lexer, node->place, "import-bad-plane",
                             "the plane of node %u has no normal", i);
        }
        node->children[0] = read_child(lexer);
        node->children[1] = read_child(lexer);
    }
    oriel_lexer_expect(lexer, '}');
}

static void read_blocks(reader *in) {
    oriel_lexer *lexer = &in->lexer;
    if (!oriel_lexer_accept(lexer, "mapProcFile003")) {
        oriel_lexer_fail(lexer, oriel_lexer_place(lexer), "import-header",
                         "an id Tech 4 .proc file starts with mapProcFile003, and this does not");
    }
    while (oriel_lexer_more(lexer)) {
        if (oriel_lexer_accept(lexer, "model")) {
            read_model(in);
        } else if (oriel_lexer_accept(lexer, "interAreaPortals")) {
            read_portals(in);
        } else if (oriel_lexer_accept(lexer, "nodes")) {
            read_nodes(in);
        } else if (oriel_lexer_accept(lexer, "shadowModel")) {
            oriel_lexer_skip_block(lexer);
        } else {
            oriel_lexer_unexpected(lexer, "model, interAreaPortals, nodes or shadowModel");
        }
    }
}

/* A file that is cut short between two blocks is well formed, so this is what gives it away. */
static void check_complete(reader *in) {
    const bool has_portals = in->portals_place.source != nullptr;
    const bool several = in->area_count > 1 || (!has_portals && in->area_models.count > 1);
    const char *missing = nullptr;
    if (several && !has_portals) {
        missing = "several areas, but no interAreaPortals";
    } else if (several && !in->nodes.count) {
        missing = "several areas, but no nodes";
    } else if (!in->area_models.count && !in->nodes.count) {
        missing = "no area";
    }
    if (missing) {
        oriel_lexer_fail(&in->lexer, oriel_lexer_place(&in->lexer), "import-truncated",
                         "the file has %s", missing);
    }
}

static void add_cells(reader *in) {
    oriel_model *model = in->model;
    for (uint32_t area = 0; area < in->area_count; area++) {
        oriel_element *cell = &oriel_model_add_cell(model)->element;
        cell->name = oriel_arena_format(model->arena, "area%u", area);
        cell->place = model->place;
    }
    for (uint32_t i = 0; i < in->area_models.count; i++) {
        const area_model found = in->area_models.items[i];
        if (found.area >= in->area_count) {
            oriel_lexer_fail(&in->lexer, found.place, "import-bad-index",
                             "this model is of no area: there are %u, numbered from 0",
                             in->area_count);
        } else if (model->cells.items[found.area].element.place.offset) {
            oriel_lexer_fail(&in->lexer, found.place, "import-repeated",
                             "area%u already has a model", found.area);
        } else {
            model->cells.items[found.area].element.place = found.place;
        }
    }
}

/* Undrawn brushes seal a level, so its areas may reach well past its triangles. */
static oriel_bounds world_bounds(oriel_bounds drawn) {
    if (oriel_bounds_are_empty(drawn)) {
        drawn = (oriel_bounds){};
    }
    return oriel_bounds_grow(drawn, fmax(oriel_bounds_span(drawn), LEAST_MARGIN));
}

static bool shape_cells(reader *in) {
    const oriel_bounds world = world_bounds(in->bounds);
    if (in->nodes.count) {
        return oriel_bsp_shape_cells(in->model, in->nodes, world, in->lexer.diagnostics);
    }
    for (uint32_t i = 0; i < in->model->cells.count; i++) {
        in->model->cells.items[i].element.shape =
            (oriel_shape){.kind = ORIEL_SHAPE_BOX, .box = world};
    }
    return true;
}

static int compare_materials(const void *a, const void *b) {
    return strcmp(((const surface *)a)->material, ((const surface *)b)->material);
}

static void add_materials(reader *in) {
    oriel_model *model = in->model;
    surface *surfaces = in->surfaces.items;
    if (in->surfaces.count) {
        qsort(surfaces, in->surfaces.count, sizeof *surfaces, compare_materials);
    }
    for (uint32_t i = 0; i < in->surfaces.count; i++) {
        if (i == 0 || compare_materials(&surfaces[i - 1], &surfaces[i])) {
            oriel_material material =
                oriel_material_named(oriel_arena_string(model->arena, surfaces[i].material));
            material.one_sided = true;
            *ORIEL_PUSH(model->arena, model->materials) = material;
        }
        const oriel_shape *shape = &model->objects.items[surfaces[i].object].element.shape;
        for (uint32_t j = 0; j < shape->count; j++) {
            model->triangles.items[shape->mesh.first_triangle + j].material =
                model->materials.count - 1;
        }
    }
}

bool oriel_proc_read(oriel_model *model, const oriel_source *source,
                     oriel_diagnostics *diagnostics) {
    reader in = {.lexer = oriel_lexer_start(source, diagnostics),
                 .model = model,
                 .scratch.on_failure = model->arena->on_failure,
                 .area_count = 1,
                 .bounds = oriel_bounds_empty()};
    model->place = (oriel_place){source, 0};
    model->up_axis = 2;
    model->unit = METRES_PER_INCH;

    read_blocks(&in);
    check_complete(&in);
    add_cells(&in);
    add_materials(&in);
    const bool sound = !in.lexer.failed && shape_cells(&in);
    oriel_arena_clear(&in.scratch);
    return sound;
}
