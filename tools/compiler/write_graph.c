/* The sections that the walk reads: edges, portals, and cells with their links and objects. */
#include "compiler/writer.h"

#include <string.h>

constexpr int RECORD_EDGES = 4;
constexpr int PLANE_RUNS = 4;

static void write_piece(const oriel_level_frame *frame, oriel_polygon polygon,
                        oriel_file_edges *record) {
    for (uint32_t first = 0; first < polygon.count; first += RECORD_EDGES, record++) {
        for (uint32_t i = 0; i <= RECORD_EDGES; i++) {
            float point[3];
            oriel_stored_point(frame, polygon.points[first + i < polygon.count ? first + i : 0],
                               point);
            record->x[i] = point[0];
            record->y[i] = point[1];
            record->z[i] = point[2];
        }
        record->corner_count = polygon.count;
    }
}

static void write_edges(oriel_writer *writer) {
    const oriel_draft *draft = writer->draft;
    const uint32_t count = draft->pieces.count;
    uint32_t *records = ORIEL_NEW(draft->arena, uint32_t, (size_t)count + 1);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t corners = draft->pieces.items[i].polygon.count;
        records[i + 1] = records[i] + (corners + RECORD_EDGES - 1) / RECORD_EDGES;
    }
    oriel_file_edges *edges = oriel_start_section(writer, ORIEL_SECTION_EDGES, records[count]);
    for (uint32_t i = 0; i < count; i++) {
        write_piece(&draft->frame, draft->pieces.items[i].polygon, edges + records[i]);
    }
    writer->piece_records = records;
}

static void write_portals(oriel_writer *writer) {
    const oriel_draft *draft = writer->draft;
    const uint32_t count = draft->model->portals.count;
    oriel_file_portal *portals = oriel_start_section(writer, ORIEL_SECTION_PORTALS, count);
    for (uint32_t i = 0; i < count; i++) {
        const oriel_model_portal *source = &draft->model->portals.items[i];
        const oriel_draft_portal *portal = &draft->portals[i];
        portals[i] = (oriel_file_portal){
            .cells = {portal->cells[0], portal->cells[1]},
            .edges = oriel_edge_span(writer, portal->pieces),
            .layers = source->layers,
            .flags = (source->open ? ORIEL_PORTAL_STARTS_OPEN : 0U) |
                     (portal->one_way ? ORIEL_PORTAL_ONE_WAY : 0U),
        };
    }
}

/* The sections that hold what is in the cells. */
typedef struct {
    oriel_file_link *links;
    float *link_planes;
    uint32_t *slots;
    float *boxes;
} contents;

static void write_links(const oriel_writer *writer, const oriel_box *bounds,
                        const oriel_file_cell *cell, const contents *out) {
    const oriel_draft *draft = writer->draft;
    const size_t count = cell->link_count;
    uint32_t *order = draft->cell_links.items + cell->links;
    if (count > ORIEL_MANY_LINKS) {
        oriel_tree_sort(bounds, order, cell->link_count);
        oriel_tree_write(out->boxes + cell->boxes + oriel_tree_size(cell->object_count), bounds,
                         order, cell->link_count);
    }
    float *planes = out->link_planes + PLANE_RUNS * (size_t)cell->links;
    for (size_t i = 0; i < count; i++) {
        const oriel_link *link = &draft->links.items[order[i]];
        const oriel_plane plane = oriel_stored_plane(&draft->frame, oriel_link_plane(draft, link));
        for (size_t axis = 0; axis < 3; axis++) {
            planes[axis * count + i] = plane.normal[axis];
        }
        planes[3 * count + i] = plane.offset;
        out->links[cell->links + i] = (oriel_file_link){
            link->to, link->portal, 2 * writer->piece_records[link->piece] + link->against};
    }
}

static void write_objects(const oriel_draft *draft, const oriel_file_cell *cell,
                          const contents *out) {
    uint32_t *slots = out->slots + cell->objects;
    memcpy(slots, draft->cell_objects.items + cell->objects, cell->object_count * sizeof *slots);
    oriel_tree_sort(draft->object_boxes, slots, cell->object_count);
    oriel_tree_write(out->boxes + cell->boxes, draft->object_boxes, slots, cell->object_count);
}

static contents lay_out_cells(oriel_writer *writer, oriel_file_cell *cells, uint32_t count) {
    const oriel_draft *draft = writer->draft;
    uint64_t boxes = 0;
    for (uint32_t i = 0; i < count; i++) {
        const oriel_span links = oriel_group_span(draft->cell_links, i);
        const oriel_span objects = oriel_group_span(draft->cell_objects, i);
        cells[i] = (oriel_file_cell){links.first,          links.count,     objects.first,
                                     objects.count,        (uint32_t)boxes, draft->cells[i].flags,
                                     draft->cells[i].parts};
        boxes += oriel_cell_tree_size(cells + i);
    }
    const oriel_file_cell *last = cells + count - 1;
    return (contents){
        oriel_start_section(writer, ORIEL_SECTION_LINKS, draft->links.count),
        oriel_start_section(writer, ORIEL_SECTION_LINK_PLANES,
                            PLANE_RUNS * (uint64_t)draft->links.count),
        oriel_start_section(writer, ORIEL_SECTION_SLOTS, last->objects + last->object_count),
        oriel_start_section(writer, ORIEL_SECTION_BOXES, boxes),
    };
}

static void write_cells(oriel_writer *writer) {
    const oriel_draft *draft = writer->draft;
    const uint32_t count = draft->model->cells.count + 1;
    oriel_file_cell *cells = oriel_start_section(writer, ORIEL_SECTION_CELLS, count);
    const contents out = lay_out_cells(writer, cells, count);
    oriel_box *link_bounds = ORIEL_NEW(draft->arena, oriel_box, draft->links.count);
    for (uint32_t i = 0; i < draft->links.count; i++) {
        const oriel_polygon polygon = draft->pieces.items[draft->links.items[i].piece].polygon;
        link_bounds[i] = oriel_stored_box(&draft->frame, oriel_polygon_bounds(polygon));
    }
    for (uint32_t i = 0; i < count; i++) {
        write_links(writer, link_bounds, cells + i, &out);
        write_objects(draft, cells + i, &out);
    }
}

void oriel_write_graph(oriel_writer *writer) {
    write_edges(writer);
    write_portals(writer);
    write_cells(writer);
}
