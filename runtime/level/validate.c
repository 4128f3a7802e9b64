/* A new section or field needs a row in one of the three tables here, or else a new check. */
#include "level/validate.h"

#include "level/sets.h"

#include <string.h>

/* In these rules, `offset` is that of a field in each record of `section`. */
typedef struct {
    oriel_section_id section;
    uint32_t offset;
    oriel_section_id target;
} span_rule;

typedef struct {
    oriel_section_id section;
    uint32_t offset;
    oriel_kind kind;
    bool may_be_none;
} index_rule;

typedef struct {
    oriel_section_id section;
    oriel_kind kind;
    uint32_t extra;
    bool may_be_empty;
} count_rule;

#define LENGTH(array) (sizeof(array) / sizeof *(array))

/* Sections with a record for each element of a kind. */
static const count_rule count_rules[] = {
    {ORIEL_SECTION_CELLS, ORIEL_CELL, 1, false},
    {ORIEL_SECTION_REGIONS, ORIEL_CELL, 0, false},
    {ORIEL_SECTION_PORTALS, ORIEL_PORTAL, 0, false},
    {ORIEL_SECTION_ANTIPORTALS, ORIEL_ANTIPORTAL, 0, false},
    {ORIEL_SECTION_LIGHTS, ORIEL_LIGHT, 0, false},
    {ORIEL_SECTION_OBJECT_LAYERS, ORIEL_OBJECT, 0, true},
    {ORIEL_SECTION_OBJECT_REFINEMENTS, ORIEL_OBJECT, 0, true},
    {ORIEL_SECTION_SETS, ORIEL_CELL, 0, true},
};

/* Fields that hold the index of an element. */
static const index_rule index_rules[] = {
    {ORIEL_SECTION_REGIONS, offsetof(oriel_file_region, parent), ORIEL_CELL, true},
    {ORIEL_SECTION_VOLUMES, offsetof(oriel_file_volume, cells[0]), ORIEL_CELL, false},
    {ORIEL_SECTION_VOLUMES, offsetof(oriel_file_volume, cells[1]), ORIEL_CELL, true},
    {ORIEL_SECTION_PORTALS, offsetof(oriel_file_portal, cells[0]), ORIEL_CELL, false},
    {ORIEL_SECTION_PORTALS, offsetof(oriel_file_portal, cells[1]), ORIEL_CELL, false},
    {ORIEL_SECTION_GATES, offsetof(oriel_file_gate, portal), ORIEL_PORTAL, true},
    {ORIEL_SECTION_CELL_LISTS, 0, ORIEL_CELL, false},
    {ORIEL_SECTION_ALWAYS, 0, ORIEL_OBJECT, false},
};

/* Fields that hold a span of another section. */
static const span_rule span_rules[] = {
    {ORIEL_SECTION_CELLS, offsetof(oriel_file_cell, volumes), ORIEL_SECTION_VOLUMES},
    {ORIEL_SECTION_VOLUMES, offsetof(oriel_file_volume, planes), ORIEL_SECTION_PLANES},
    {ORIEL_SECTION_PORTALS, offsetof(oriel_file_portal, edges), ORIEL_SECTION_EDGES},
    {ORIEL_SECTION_GATES, offsetof(oriel_file_gate, edges), ORIEL_SECTION_EDGES},
    {ORIEL_SECTION_GATES, offsetof(oriel_file_gate, outline), ORIEL_SECTION_POINTS},
    {ORIEL_SECTION_GATES, offsetof(oriel_file_gate, cells), ORIEL_SECTION_CELL_LISTS},
    {ORIEL_SECTION_GATES, offsetof(oriel_file_gate, exits), ORIEL_SECTION_CELL_LISTS},
    {ORIEL_SECTION_GATES, offsetof(oriel_file_gate, hulls), ORIEL_SECTION_HULLS},
    {ORIEL_SECTION_ANTIPORTALS, offsetof(oriel_file_antiportal, hulls), ORIEL_SECTION_HULLS},
    {ORIEL_SECTION_HULLS, offsetof(oriel_file_hull, planes), ORIEL_SECTION_PLANES},
    {ORIEL_SECTION_HULLS, offsetof(oriel_file_hull, ridges), ORIEL_SECTION_RIDGES},
    {ORIEL_SECTION_REFINEMENTS, offsetof(oriel_file_refinement, corners), ORIEL_SECTION_CORNERS},
    {ORIEL_SECTION_REFINEMENTS, offsetof(oriel_file_refinement, clusters), ORIEL_SECTION_CLUSTERS},
    {ORIEL_SECTION_CLUSTERS, offsetof(oriel_file_cluster, triangles), ORIEL_SECTION_TRIANGLES},
    {ORIEL_SECTION_SETS, 0, ORIEL_SECTION_SET_RUNS},
};

/* Whether every `stride`th word is below `limit`, or is ORIEL_NONE if that is allowed. */
static bool all_below(const uint32_t *words, uint32_t count, size_t stride, uint32_t limit,
                      bool may_be_none) {
    const uint32_t excused = may_be_none ? ORIEL_NONE : 0;
    uint32_t wrong = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t word = words[i * stride];
        wrong |= (uint32_t)(word >= limit) & (uint32_t)((word & excused) != ORIEL_NONE);
    }
    return wrong == 0;
}

static const void *field_at(const oriel_level *level, oriel_section_id section, uint32_t offset) {
    return (const char *)oriel_section(level, section) + offset;
}

static size_t record_words(oriel_section_id section) {
    return oriel_section_record_size(section) / sizeof(uint32_t);
}

static bool check_settings(const oriel_level *level) {
    const oriel_file_header *header = level->header;
    return isfinite(header->origin[0]) && isfinite(header->origin[1]) &&
           isfinite(header->origin[2]) && isfinite(header->unit) && header->unit > 0 &&
           isfinite(header->wall) && header->wall >= 0 && isfinite(header->tolerance) &&
           header->tolerance >= 0 && (header->up_axis == 1 || header->up_axis == 2) &&
           all_below(&header->exterior, 1, 1, header->counts[ORIEL_CELL], true);
}

static bool check_counts(const oriel_level *level) {
    for (size_t i = 0; i < LENGTH(count_rules); i++) {
        const count_rule rule = count_rules[i];
        const uint32_t count = oriel_section_count(level, rule.section);
        if (count != (uint64_t)level->header->counts[rule.kind] + rule.extra &&
            !(rule.may_be_empty && count == 0)) {
            return false;
        }
    }
    const uint32_t volumes = oriel_section_count(level, ORIEL_SECTION_VOLUMES);
    return oriel_section_count(level, ORIEL_SECTION_VOLUME_ORDER) == volumes &&
           oriel_section_count(level, ORIEL_SECTION_VOLUME_TREE) == oriel_tree_size(volumes) &&
           level->header->counts[ORIEL_OBJECT] <= oriel_section_count(level, ORIEL_SECTION_SLOTS);
}

static bool check_indices(const oriel_level *level) {
    for (size_t i = 0; i < LENGTH(index_rules); i++) {
        const index_rule rule = index_rules[i];
        if (!all_below(field_at(level, rule.section, rule.offset),
                       oriel_section_count(level, rule.section), record_words(rule.section),
                       level->header->counts[rule.kind], rule.may_be_none)) {
            return false;
        }
    }
    return true;
}

/* The spans into a section may not add up to more than it holds, so that a pass over all of them,
 * here or in a query, is linear in the file. */
static bool check_spans(const oriel_level *level) {
    uint64_t claimed[ORIEL_SECTION_COUNT] = {};
    for (size_t i = 0; i < LENGTH(span_rules); i++) {
        const span_rule rule = span_rules[i];
        const uint32_t *words = field_at(level, rule.section, rule.offset);
        const size_t stride = record_words(rule.section);
        const uint32_t limit = oriel_section_count(level, rule.target);
        for (size_t record = 0; record < oriel_section_count(level, rule.section); record++) {
            const oriel_span span = {words[record * stride], words[record * stride + 1]};
            claimed[rule.target] += span.count;
            if ((uint64_t)span.first + span.count > limit || claimed[rule.target] > limit) {
                return false;
            }
        }
    }
    return true;
}

static bool check_text(const oriel_level *level) {
    const char *text = oriel_section(level, ORIEL_SECTION_TEXT);
    const uint32_t size = oriel_section_count(level, ORIEL_SECTION_TEXT);
    return (size == 0 || text[size - 1] == 0) &&
           all_below(&level->header->name, 1, 1, size, true) &&
           all_below(&level->header->notes, 1, 1, size, true);
}

static bool check_column(const oriel_level *level, oriel_kind kind, oriel_column values,
                         oriel_column order) {
    const uint32_t elements = level->header->counts[kind];
    const uint32_t count = oriel_section_count(level, oriel_column_section(kind, values));
    const oriel_section_id sorted = oriel_column_section(kind, order);
    return (count == 0 || count == elements) && oriel_section_count(level, sorted) == count &&
           all_below(oriel_section(level, sorted), count, 1, elements, false);
}

static bool check_columns(const oriel_level *level) {
    for (oriel_kind kind = 0; kind < ORIEL_KIND_COUNT; kind++) {
        const oriel_section_id names = oriel_column_section(kind, ORIEL_COLUMN_NAMES);
        if (!check_column(level, kind, ORIEL_COLUMN_NAMES, ORIEL_COLUMN_NAME_ORDER) ||
            !check_column(level, kind, ORIEL_COLUMN_IDS, ORIEL_COLUMN_ID_ORDER) ||
            !all_below(oriel_section(level, names), oriel_section_count(level, names), 1,
                       oriel_section_count(level, ORIEL_SECTION_TEXT), true)) {
            return false;
        }
    }
    return true;
}

/* Whether a whole piece starts at record `first` and ends by `end`. */
static bool is_piece(const oriel_level *level, uint32_t first, uint32_t end) {
    const oriel_file_edges *edges = oriel_section(level, ORIEL_SECTION_EDGES);
    return first < end && edges[first].corner_count >= 3 &&
           edges[first].corner_count <= ORIEL_PIECE_CORNERS &&
           oriel_piece_records(&edges[first]) <= end - first;
}

static bool check_pieces(const oriel_level *level) {
    const oriel_file_edges *edges = oriel_section(level, ORIEL_SECTION_EDGES);
    for (size_t i = 0; i < LENGTH(span_rules); i++) {
        const span_rule rule = span_rules[i];
        const uint32_t *words = field_at(level, rule.section, rule.offset);
        const size_t stride = record_words(rule.section);
        const uint32_t count =
            rule.target == ORIEL_SECTION_EDGES ? oriel_section_count(level, rule.section) : 0;
        for (size_t record = 0; record < count; record++) {
            uint32_t at = words[record * stride];
            const uint32_t end = at + words[record * stride + 1];
            while (is_piece(level, at, end)) {
                at += oriel_piece_records(&edges[at]);
            }
            if (at != end) {
                return false;
            }
        }
    }
    return true;
}

static bool check_gates(const oriel_level *level) {
    const uint32_t count = oriel_section_count(level, ORIEL_SECTION_GATES);
    const uint32_t mirrors = level->header->counts[ORIEL_MIRROR];
    for (uint32_t i = 0; i < count; i++) {
        const oriel_file_gate *gate = oriel_gate_at(level, i);
        if ((gate->portal == ORIEL_NONE) != (i < mirrors) ||
            (i > mirrors && gate->portal < gate[-1].portal)) {
            return false;
        }
    }
    return count >= mirrors;
}

static bool check_hulls(const oriel_level *level) {
    const oriel_file_hull *hulls = oriel_section(level, ORIEL_SECTION_HULLS);
    const oriel_file_ridge *ridges = oriel_section(level, ORIEL_SECTION_RIDGES);
    bool valid = true;
    for (uint32_t i = 0; i < oriel_section_count(level, ORIEL_SECTION_HULLS); i++) {
        const uint32_t faces = hulls[i].planes.count;
        valid &= faces >= 2;
        for (uint32_t k = 0; k < hulls[i].ridges.count; k++) {
            const oriel_file_ridge *ridge = &ridges[hulls[i].ridges.first + k];
            valid &= ridge->faces[0] < faces && ridge->faces[1] < faces;
        }
    }
    return valid;
}

static bool check_always(const oriel_level *level) {
    const uint32_t *objects = oriel_section(level, ORIEL_SECTION_ALWAYS);
    bool ascending = true;
    for (uint32_t i = 1; i < oriel_section_count(level, ORIEL_SECTION_ALWAYS); i++) {
        ascending &= objects[i - 1] < objects[i];
    }
    return ascending;
}

/* Whether each cell's links and objects follow those of the cell before. */
static bool check_cells(const oriel_level *level) {
    uint64_t links = 0;
    uint64_t slots = 0;
    uint64_t boxes = 0;
    for (const oriel_file_cell *cell = level->cells; cell <= level->cells + oriel_loose_cell(level);
         cell++) {
        if (cell->links != links || cell->objects != slots || cell->boxes != boxes) {
            return false;
        }
        links += cell->link_count;
        slots += cell->object_count;
        boxes += oriel_cell_tree_size(cell);
    }
    return links == oriel_section_count(level, ORIEL_SECTION_LINKS) &&
           4 * links == oriel_section_count(level, ORIEL_SECTION_LINK_PLANES) &&
           slots == oriel_section_count(level, ORIEL_SECTION_SLOTS) &&
           boxes == oriel_section_count(level, ORIEL_SECTION_BOXES) &&
           level->cells[oriel_loose_cell(level)].link_count == 0;
}

/* No two objects share a record, so a view's work on them stays linear in the file. */
static bool check_refinements(const oriel_level *level) {
    const uint32_t *numbers = oriel_section(level, ORIEL_SECTION_OBJECT_REFINEMENTS);
    const oriel_file_refinement *records = oriel_section(level, ORIEL_SECTION_REFINEMENTS);
    const oriel_file_cluster *clusters = oriel_section(level, ORIEL_SECTION_CLUSTERS);
    uint32_t next = 0;
    bool sound = true;
    for (uint32_t i = 0; i < oriel_section_count(level, ORIEL_SECTION_OBJECT_REFINEMENTS); i++) {
        sound &= numbers[i] == ORIEL_NONE || numbers[i] == next++;
    }
    for (uint32_t i = 0; i < oriel_section_count(level, ORIEL_SECTION_REFINEMENTS); i++) {
        sound &= records[i].corners.count <= ORIEL_MOST_CORNER_RECORDS &&
                 records[i].boxes + oriel_tree_size(records[i].clusters.count) <=
                     oriel_section_count(level, ORIEL_SECTION_CLUSTER_BOXES);
    }
    for (uint32_t i = 0; i < oriel_section_count(level, ORIEL_SECTION_CLUSTERS); i++) {
        sound &= clusters[i].triangles.count - 1 < ORIEL_CLUSTER_TRIANGLES;
    }
    return sound && next == oriel_section_count(level, ORIEL_SECTION_REFINEMENTS);
}

static bool check_links(const oriel_level *level) {
    const uint32_t *counts = level->header->counts;
    const uint32_t records = oriel_section_count(level, ORIEL_SECTION_EDGES);
    for (uint32_t i = 0; i < counts[ORIEL_CELL]; i++) {
        const oriel_file_link *links = oriel_cell_links(level, &level->cells[i]);
        for (uint32_t k = 0; k < level->cells[i].link_count; k++) {
            if (links[k].cell >= counts[ORIEL_CELL] || links[k].portal >= counts[ORIEL_PORTAL] ||
                !is_piece(level, links[k].edges / 2, records)) {
                return false;
            }
        }
    }
    return true;
}

/* Each climb marks the cells on its way and stops at the first mark: its own means a cycle. */
static bool check_nesting(const oriel_level *level, uint32_t *marks) {
    const oriel_file_region *regions = oriel_section(level, ORIEL_SECTION_REGIONS);
    for (uint32_t start = 0; start < level->header->counts[ORIEL_CELL]; start++) {
        uint32_t cell = start;
        for (; cell != ORIEL_NONE && marks[cell] == 0; cell = regions[cell].parent) {
            marks[cell] = start + 1;
        }
        if (cell != ORIEL_NONE && marks[cell] == start + 1) {
            return false;
        }
    }
    return true;
}

static bool check_volume_order(const oriel_level *level, uint32_t *marks) {
    const uint32_t *order = oriel_section(level, ORIEL_SECTION_VOLUME_ORDER);
    const uint32_t count = oriel_section_count(level, ORIEL_SECTION_VOLUMES);
    for (uint32_t place = 0; place < count; place++) {
        if (order[place] >= count || marks[order[place]]++ != 0) {
            return false;
        }
    }
    return true;
}

/* The walk takes on trust that a cell lists an object once, and that no other cell lists it unless
 * both say that they share. An object's mark is the last cell to list it, plus one. */
static bool check_objects(const oriel_level *level, uint32_t *marks) {
    const uint32_t count = level->header->counts[ORIEL_OBJECT];
    uint32_t filed = 0;
    for (uint32_t i = 0; i <= oriel_loose_cell(level); i++) {
        const oriel_file_cell cell = level->cells[i];
        const uint32_t *objects = oriel_cell_objects(level, &cell);
        if (!all_below(objects, cell.object_count, 1, count, false)) {
            return false;
        }
        for (uint32_t k = 0; k < cell.object_count; k++) {
            const uint32_t mark = marks[objects[k]];
            if (mark != 0 && (mark == i + 1 || !(cell.flags & level->cells[mark - 1].flags &
                                                 ORIEL_CELL_SHARES_OBJECTS))) {
                return false;
            }
            filed += mark == 0;
            marks[objects[k]] = i + 1;
        }
    }
    return filed == count;
}

/* In order: each check relies on those before it. */
static const struct {
    bool (*passes)(const oriel_level *level);
    const char *fault;
} checks[] = {
    {check_settings, "a setting in the header is out of range"},
    {check_counts, "a section has the wrong number of records"},
    {check_indices, "a record refers to an element that does not exist"},
    {check_spans, "records claim more of a section than it holds"},
    {check_text, "the text is not ended, or the header points outside it"},
    {check_columns, "a column of names or ids is not valid"},
    {check_pieces, "a piece of a portal or mirror is not valid"},
    {check_gates, "the gates are not the mirrors and then the portals, in order"},
    {check_hulls, "a hull lacks a face that it needs"},
    {check_always, "the always-visible objects are not in order"},
    {check_cells, "the cells' links and objects are not in sequence"},
    {check_refinements, "an object's fine bounds or clusters are not valid"},
    {check_links, "a link between cells is not valid"},
    {oriel_sets_are_sound, "a precomputed set is not valid"},
};

/* These get a zeroed word for each cell, volume or object, whichever are most. */
static const struct {
    bool (*passes)(const oriel_level *level, uint32_t *marks);
    const char *fault;
} marking_checks[] = {
    {check_nesting, "a cell encloses itself"},
    {check_volume_order, "the volume tree does not hold each volume once"},
    {check_objects, "an object is missing, repeated or unknown"},
};

static size_t mark_count(const oriel_level *level) {
    const uint32_t *counts = level->header->counts;
    const uint32_t volumes = oriel_section_count(level, ORIEL_SECTION_VOLUMES);
    const uint32_t most = counts[ORIEL_CELL] > volumes ? counts[ORIEL_CELL] : volumes;
    return counts[ORIEL_OBJECT] > most ? counts[ORIEL_OBJECT] : most;
}

oriel_error oriel_validate_records(const oriel_level *level) {
    for (size_t i = 0; i < LENGTH(checks); i++) {
        if (!checks[i].passes(level)) {
            return (oriel_error){ORIEL_CORRUPT, checks[i].fault};
        }
    }
    uint32_t *marks = oriel_allocate(&level->allocator, mark_count(level), sizeof *marks);
    if (!marks) {
        return oriel_plain_error(ORIEL_OUT_OF_MEMORY);
    }
    oriel_error error = oriel_plain_error(ORIEL_OK);
    for (size_t i = 0; i < LENGTH(marking_checks) && error.status == ORIEL_OK; i++) {
        memset(marks, 0, mark_count(level) * sizeof *marks);
        if (!marking_checks[i].passes(level, marks)) {
            error = (oriel_error){ORIEL_CORRUPT, marking_checks[i].fault};
        }
    }
    oriel_release(&level->allocator, marks);
    return error;
}
