/* The sections that the walk reads: edges, portals, cells and their contents. */
#include "compiler/writer.h"

#include <string.h>

enum { RECORD_EDGES = 4, PLANE_RUNS = 4 };

static void write_piece(const oriel_frame *frame, oriel_polygon polygon, oriel_file_edges *record) {
    for (uint32_t first = 0; first < polygon.count; first += RECORD_EDGES, record++) {
        for (uint32_t i = 0; i <= RECORD_EDGES; i++) {
            float point[3];
            oriel_level_point(frame, polygon.points[first + i < polygon.count ? first + i : 0],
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

static void write_links(const oriel_writer *writer, const oriel_box *boxes, oriel_span span,
                        void *contents) {
    const oriel_draft *draft = writer->draft;
    const size_t count = span.count;
    uint32_t *order = draft->cell_links.items + span.first;
    float *planes = contents;
    oriel_file_link *links = (oriel_file_link *)(planes + PLANE_RUNS * count);
    oriel_tree_sort(boxes, order, span.count);
    for (size_t i = 0; i < count; i++) {
        const oriel_link *link = &draft->links.items[order[i]];
        const oriel_plane plane = oriel_level_plane(&draft->frame, oriel_link_plane(draft, link));
        for (size_t axis = 0; axis < 3; axis++) {
            planes[axis * count + i] = plane.normal[axis];
        }
        planes[3 * count + i] = plane.offset;
        links[i] = (oriel_file_link){link->to, link->portal,
                                     2 * writer->piece_records[link->piece] + link->against};
    }
    oriel_tree_write((float *)(links + count), boxes, order, span.count);
}

static void write_objects(const oriel_draft *draft, oriel_span span, uint32_t *contents) {
    memcpy(contents, draft->cell_objects.items + span.first, span.count * sizeof *contents);
    oriel_tree_sort(draft->object_boxes, contents, span.count);
    oriel_tree_write((float *)(contents + span.count), draft->object_boxes, contents, span.count);
}

/* Returns the number of words that the contents take. */
static uint64_t lay_out_cells(const oriel_draft *draft, oriel_file_cell *cells, uint32_t count) {
    uint64_t words = 0;
    uint32_t groups = 0;
    for (uint32_t i = 0; i < count; i++) {
        oriel_file_cell *cell = &cells[i];
        cell->link_count = oriel_group_span(draft->cell_links, i).count;
        cell->object_count = oriel_group_span(draft->cell_objects, i).count;
        cell->links = (uint32_t)words;
        words += (uint64_t)cell->link_count * ORIEL_LINK_WORDS + oriel_tree_size(cell->link_count);
        cell->objects = (uint32_t)words;
        words += cell->object_count + oriel_tree_size(cell->object_count);
        cell->first_group = groups;
        groups += (cell->object_count + ORIEL_TREE_FAN - 1) / ORIEL_TREE_FAN;
        cell->flags = draft->cells[i].flags;
        cell->volumes = draft->cells[i].parts;
    }
    return words;
}

static void write_cells(oriel_writer *writer) {
    const oriel_draft *draft = writer->draft;
    const uint32_t count = draft->model->cells.count + 1;
    oriel_file_cell *cells = oriel_start_section(writer, ORIEL_SECTION_CELLS, count);
    uint32_t *contents =
        oriel_start_section(writer, ORIEL_SECTION_CONTENTS, lay_out_cells(draft, cells, count));
    oriel_box *link_boxes = ORIEL_NEW(draft->arena, oriel_box, draft->links.count);
    for (uint32_t i = 0; i < draft->links.count; i++) {
        const oriel_polygon polygon = draft->pieces.items[draft->links.items[i].piece].polygon;
        link_boxes[i] = oriel_level_box(&draft->frame, oriel_polygon_bounds(polygon));
    }
    for (uint32_t i = 0; i < count; i++) {
        write_links(writer, link_boxes, oriel_group_span(draft->cell_links, i),
                    contents + cells[i].links);
        write_objects(draft, oriel_group_span(draft->cell_objects, i), contents + cells[i].objects);
    }
}

void oriel_write_graph(oriel_writer *writer) {
    write_edges(writer);
    write_portals(writer);
    write_cells(writer);
}
