/* The sections for what stops sight lines: gates, antiportals, and the hulls of both. */
#include "compiler/hulls.h"
#include "compiler/writer.h"

typedef ORIEL_LIST(oriel_file_ridge) ridge_list;

static void add_ridges(const oriel_draft *draft, oriel_solid hull, ridge_list *ridges) {
    const oriel_ridges found = oriel_hull_ridges(draft->arena, hull);
    for (uint32_t i = 0; i < found.count; i++) {
        const oriel_ridge *ridge = &found.items[i];
        oriel_file_ridge *record = ORIEL_PUSH(draft->arena, *ridges);
        *record = (oriel_file_ridge){.faces = {ridge->faces[0], ridge->faces[1]}};
        oriel_stored_point(&draft->frame, ridge->from, record->from);
        oriel_stored_point(&draft->frame, ridge->to, record->to);
    }
}

static void write_hulls(oriel_writer *writer) {
    const oriel_draft *draft = writer->draft;
    uint64_t plane_count = draft->plane_count;
    for (uint32_t i = 0; i < draft->hulls.count; i++) {
        plane_count += draft->hulls.items[i].face_count;
    }
    oriel_plane *planes = oriel_start_section(writer, ORIEL_SECTION_PLANES, plane_count);
    oriel_file_hull *hulls = oriel_start_section(writer, ORIEL_SECTION_HULLS, draft->hulls.count);
    ridge_list ridges = {};
    uint32_t next = 0;
    for (; next < draft->plane_count; next++) {
        planes[next] = draft->space.planes[next];
    }
    for (uint32_t i = 0; i < draft->hulls.count; i++) {
        const oriel_solid hull = draft->hulls.items[i];
        const uint32_t first = ridges.count;
        add_ridges(draft, hull, &ridges);
        hulls[i] = (oriel_file_hull){oriel_stored_box(&draft->frame, hull.bounds),
                                     {next, hull.face_count},
                                     {first, ridges.count - first}};
        for (uint32_t face = 0; face < hull.face_count; face++) {
            planes[next++] = oriel_stored_plane(&draft->frame, hull.faces[face].plane);
        }
    }
    writer->sections[ORIEL_SECTION_RIDGES] = (oriel_records){ridges.items, ridges.count};
}

static void write_transform(const oriel_level_frame *frame, const oriel_transform *map,
                            float rows[3][4]) {
    const oriel_point shift =
        oriel_subtract(oriel_transform_point(map, frame->origin), frame->origin);
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            rows[row][column] = (float)map->axes[column].at[row];
        }
        rows[row][3] = (float)shift.at[row];
    }
}

static oriel_span add_cell_list(oriel_arena *arena, oriel_indices *all, oriel_indices list) {
    for (uint32_t i = 0; i < list.count; i++) {
        *ORIEL_PUSH(arena, *all) = list.items[i];
    }
    return (oriel_span){all->count - list.count, list.count};
}

static void write_gates(oriel_writer *writer) {
    const oriel_draft *draft = writer->draft;
    oriel_file_gate *gates = oriel_start_section(writer, ORIEL_SECTION_GATES, draft->gates.count);
    ORIEL_LIST(vec3s) points = {};
    oriel_indices cells = {};
    for (uint32_t i = 0; i < draft->gates.count; i++) {
        const oriel_draft_gate *gate = &draft->gates.items[i];
        gates[i] = (oriel_file_gate){
            .plane = oriel_stored_plane(&draft->frame, gate->plane),
            .exit_plane = oriel_stored_plane(&draft->frame, gate->exit_plane),
            .edges = oriel_edge_span(writer, gate->pieces),
            .outline = {points.count, gate->outline.count},
            .hulls = gate->hulls,
            .portal = gate->portal,
        };
        gates[i].cells = add_cell_list(draft->arena, &cells, gate->cells);
        gates[i].exits = add_cell_list(draft->arena, &cells, gate->exits);
        write_transform(&draft->frame, &gate->transform, gates[i].transform);
        for (uint32_t j = 0; j < gate->outline.count; j++) {
            vec3s *point = ORIEL_PUSH(draft->arena, points);
            oriel_stored_point(&draft->frame, gate->outline.points[j], point->raw);
        }
    }
    writer->sections[ORIEL_SECTION_POINTS] = (oriel_records){points.items, points.count};
    writer->sections[ORIEL_SECTION_CELL_LISTS] = (oriel_records){cells.items, cells.count};
}

void oriel_write_blockers(oriel_writer *writer) {
    const oriel_draft *draft = writer->draft;
    const uint32_t count = draft->model->antiportals.count;
    oriel_file_antiportal *antiportals =
        oriel_start_section(writer, ORIEL_SECTION_ANTIPORTALS, count);
    for (uint32_t i = 0; i < count; i++) {
        antiportals[i] = (oriel_file_antiportal){draft->antiportal_hulls[i],
                                                 draft->model->antiportals.items[i].enabled};
    }
    write_hulls(writer);
    write_gates(writer);
}
