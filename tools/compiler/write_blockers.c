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
        oriel_level_point(&draft->frame, ridge->from, record->from);
        oriel_level_point(&draft->frame, ridge->to, record->to);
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
    ridge_list ridges = {0};
    uint32_t next = 0;
    for (; next < draft->plane_count; next++) {
        planes[next] = draft->space.planes[next];
    }
    for (uint32_t i = 0; i < draft->hulls.count; i++) {
        const oriel_solid hull = draft->hulls.items[i];
        const uint32_t first = ridges.count;
        add_ridges(draft, hull, &ridges);
        hulls[i] = (oriel_file_hull){oriel_level_box(&draft->frame, hull.bounds),
                                     {next, hull.face_count},
                                     {first, ridges.count - first}};
        for (uint32_t face = 0; face < hull.face_count; face++) {
            planes[next++] = oriel_level_plane(&draft->frame, hull.faces[face].plane);
        }
    }
    writer->sections[ORIEL_SECTION_RIDGES] = (oriel_records){ridges.items, ridges.count};
}

static void write_reflection(const oriel_frame *frame, oriel_halfspace plane, float rows[3][4]) {
    const double offset = oriel_side(plane, frame->origin);
    for (int row = 0; row < 3; row++) {
        const double twice = 2 * plane.normal.at[row];
        for (int column = 0; column < 3; column++) {
            rows[row][column] = (float)((row == column) - twice * plane.normal.at[column]);
        }
        rows[row][3] = (float)(-twice * offset);
    }
}

static void write_gates(oriel_writer *writer) {
    const oriel_draft *draft = writer->draft;
    const uint32_t count = draft->model->mirrors.count;
    oriel_file_gate *gates = oriel_start_section(writer, ORIEL_SECTION_GATES, count);
    ORIEL_LIST(vec3s) points = {0};
    oriel_indices cells = {0};
    for (uint32_t i = 0; i < count; i++) {
        const oriel_draft_mirror *mirror = &draft->mirrors[i];
        gates[i] = (oriel_file_gate){
            .plane = oriel_level_plane(&draft->frame, mirror->plane),
            .edges = oriel_edge_span(writer, mirror->pieces),
            .outline = {points.count, mirror->outline.count},
            .cells = {cells.count, mirror->cells.count},
            .hulls = mirror->hulls,
        };
        write_reflection(&draft->frame, mirror->plane, gates[i].transform);
        for (uint32_t j = 0; j < mirror->outline.count; j++) {
            vec3s *point = ORIEL_PUSH(draft->arena, points);
            oriel_level_point(&draft->frame, mirror->outline.points[j], point->raw);
        }
        for (uint32_t j = 0; j < mirror->cells.count; j++) {
            *ORIEL_PUSH(draft->arena, cells) = mirror->cells.items[j];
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
