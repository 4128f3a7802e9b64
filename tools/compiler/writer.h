/* The sections of a file, gathered one by one before they are joined. */
#ifndef ORIEL_COMPILER_WRITER_H
#define ORIEL_COMPILER_WRITER_H

#include "compiler/draft.h"

typedef struct oriel_records {
    const void *items;
    uint64_t count;
} oriel_records;

typedef struct oriel_writer {
    oriel_draft *draft;
    oriel_file_header header;
    oriel_records sections[ORIEL_SECTION_COUNT];
    uint32_t *piece_records; /* each piece's first record among the edges, then their number */
} oriel_writer;

/* Gives a section `count` zeroed records, for the caller to fill. */
void *oriel_start_section(oriel_writer *writer, oriel_section_id section, uint64_t count);

/* Fine bounds and clusters. It flags cells, so it comes before the graph. */
void oriel_write_refinements(oriel_writer *writer);

/* The edges of pieces, the portals, and the cells with their contents. */
void oriel_write_graph(oriel_writer *writer);

/* Gates, antiportals and their hulls, and the planes, which volumes share. Follows the graph. */
void oriel_write_blockers(oriel_writer *writer);

/* The text, and each kind's names and ids. */
void oriel_write_columns(oriel_writer *writer, const char *notes);

/* The records among the edges that a run of pieces takes. */
static inline oriel_span oriel_edge_span(const oriel_writer *writer, oriel_span pieces) {
    const uint32_t first = writer->piece_records[pieces.first];
    return (oriel_span){first, writer->piece_records[pieces.first + pieces.count] - first};
}

#endif
