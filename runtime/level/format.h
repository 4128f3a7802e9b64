/* The layout of a compiled level.
 *
 * A file is a header, then its sections in the order below, then ORIEL_FILE_PADDING zero bytes.
 * It is little-endian, every section starts at a multiple of 4, and no record has hidden padding.
 *
 * Geometry is in *level space*: world space less the header's origin. That keeps floats precise in
 * a level that lies far from zero.
 */
#ifndef ORIEL_LEVEL_FORMAT_H
#define ORIEL_LEVEL_FORMAT_H

#include "geometry/tree.h"

#define ORIEL_FILE_MAGIC "\x89ORIEL\r\n"

constexpr int ORIEL_FILE_VERSION = 1;

/* So that a vector load at the end of any run stays in the file. */
constexpr int ORIEL_FILE_PADDING = 64;

/* What each kind of element may have. A column is either empty or has one uint32_t per element. */
typedef enum oriel_column {
    ORIEL_COLUMN_NAMES,      /* offsets into the text, or ORIEL_NONE; empty if none has a name */
    ORIEL_COLUMN_NAME_ORDER, /* indices sorted by strcmp, unnamed last; empty with the names */
    ORIEL_COLUMN_IDS,        /* empty if each id is its index */
    ORIEL_COLUMN_ID_ORDER,   /* indices sorted by id, then index; empty with the ids */
    ORIEL_COLUMN_COUNT
} oriel_column;

typedef enum oriel_section_id {
    ORIEL_SECTION_CELLS,        /* oriel_file_cell: one per cell, then one for objects in no cell */
    ORIEL_SECTION_LINKS,        /* oriel_file_link: each cell's, in order */
    ORIEL_SECTION_LINK_PLANES,  /* float: four for each link */
    ORIEL_SECTION_SLOTS,        /* uint32_t: each cell's objects, in order */
    ORIEL_SECTION_BOXES,        /* float: each cell's trees, in order */
    ORIEL_SECTION_EDGES,        /* oriel_file_edges */
    ORIEL_SECTION_REGIONS,      /* oriel_file_region: one per cell */
    ORIEL_SECTION_VOLUMES,      /* oriel_file_volume: each cell's in order, then the doorways */
    ORIEL_SECTION_VOLUME_TREE,  /* float: a tree over the volumes' bounds */
    ORIEL_SECTION_VOLUME_ORDER, /* uint32_t: the volume at each place of that tree */
    ORIEL_SECTION_PLANES,       /* oriel_plane with unit normal: of volumes and hulls */
    ORIEL_SECTION_PORTALS,      /* oriel_file_portal */
    ORIEL_SECTION_GATES,        /* oriel_file_gate: the mirrors, then portals' faces */
    ORIEL_SECTION_ANTIPORTALS,  /* oriel_file_antiportal */
    ORIEL_SECTION_HULLS,        /* oriel_file_hull */
    ORIEL_SECTION_RIDGES,       /* oriel_file_ridge */
    ORIEL_SECTION_LIGHTS,       /* oriel_file_light */
    ORIEL_SECTION_POINTS,       /* float[3]: the outlines of gates */
    ORIEL_SECTION_CELL_LISTS,   /* uint32_t: the cells of gates */
    ORIEL_SECTION_ALWAYS, /* uint32_t, ascending: always-visible objects, filed as usual too */
    ORIEL_SECTION_OBJECT_LAYERS,      /* uint32_t per object; empty if all are on all layers */
    ORIEL_SECTION_OBJECT_REFINEMENTS, /* uint32_t per object, or ORIEL_NONE; empty if none has one
                                       */
    ORIEL_SECTION_REFINEMENTS,        /* oriel_file_refinement */
    ORIEL_SECTION_CORNERS,            /* oriel_file_corners */
    ORIEL_SECTION_CLUSTERS,           /* oriel_file_cluster */
    ORIEL_SECTION_CLUSTER_BOXES,      /* float: a tree for each mesh */
    ORIEL_SECTION_TRIANGLES, /* uint32_t: the numbers in its mesh of each cluster's triangles */
    ORIEL_SECTION_SETS,      /* oriel_span of runs: one per cell, or empty */
    ORIEL_SECTION_SET_RUNS,  /* oriel_file_set_run */
    ORIEL_SECTION_TEXT,      /* char: strings, each ended by a zero */
    ORIEL_SECTION_COLUMNS,   /* uint32_t: the first of ORIEL_COLUMN_COUNT for each kind */
    ORIEL_SECTION_COUNT = ORIEL_SECTION_COLUMNS + (int)ORIEL_KIND_COUNT * ORIEL_COLUMN_COUNT
} oriel_section_id;

static inline oriel_section_id oriel_column_section(oriel_kind kind, oriel_column column) {
    return (oriel_section_id)(ORIEL_SECTION_COLUMNS + (uint32_t)kind * ORIEL_COLUMN_COUNT + column);
}

/* A run of records in some section. */
typedef struct oriel_span {
    uint32_t first;
    uint32_t count;
} oriel_span;

typedef struct oriel_file_header {
    char magic[8];
    uint32_t version;
    uint32_t size;        /* of the whole file */
    uint32_t checksum[2]; /* XXH3-64 of every byte after this field, low word first */
    float origin[3];
    float unit;
    float wall;
    float tolerance;  /* a distance above the rounding of level space: closer things touch */
    oriel_box bounds; /* of every element */
    uint32_t up_axis;
    uint32_t exterior; /* a cell, or ORIEL_NONE */
    uint32_t name;     /* offsets into the text, or ORIEL_NONE */
    uint32_t notes;
    uint32_t counts[ORIEL_KIND_COUNT];
    oriel_span sections[ORIEL_SECTION_COUNT]; /* offset in bytes, and number of records */
} oriel_file_header;

/* Bits of oriel_file_cell.flags. */
enum {
    /* Something of the cell (an object, or part of a link) lies wholly behind a way into it, or two
     * of its links could be crossed in the wrong order. Beams in it carry the plane that they came
     * through. Clear for a convex cell with its portals on its faces. */
    ORIEL_CELL_CONCAVE = 1 << 0,
    ORIEL_CELL_SHARES_OBJECTS = 1 << 1, /* one of its objects is in another cell too */
    ORIEL_CELL_REFINED = 1 << 2,        /* one of its objects has a refinement */
};

/* What the walk reads of a cell.
 *
 * Its links' planes are four runs of link_count floats: x, y, z of a unit normal that points out of
 * the cell, and offset. At `boxes` is a tree over its objects' bounds and then, if it has more than
 * ORIEL_MANY_LINKS, one over its links'. Every object is in at least one cell's list.
 *
 * Floats are kept apart from integers because vectors read past the end of a run, and a small
 * integer read as a float is subnormal, which processors multiply very slowly. */
typedef struct oriel_file_cell {
    uint32_t links; /* the first */
    uint32_t link_count;
    uint32_t objects; /* the first slot */
    uint32_t object_count;
    uint32_t boxes;
    uint32_t flags;
    oriel_span volumes; /* its convex parts */
} oriel_file_cell;

/* One way out of a cell: a convex piece of a portal, in one direction. A one-way portal has links
 * in its first cell only. Where the sides are unclear, each cell has a link in each direction. */
typedef struct oriel_file_link {
    uint32_t cell; /* where it leads */
    uint32_t portal;
    uint32_t edges; /* 2 * its piece's first record, + 1 if it leads against the piece's normal */
} oriel_file_link;

/* Past this many links in a cell, testing their bounds first is quicker than testing their corners.
 */
constexpr int ORIEL_MANY_LINKS = 16;

/* The number of floats that a cell's trees take. */
static inline uint64_t oriel_cell_tree_size(const oriel_file_cell *cell) {
    return oriel_tree_size(cell->object_count) +
           (cell->link_count > ORIEL_MANY_LINKS ? oriel_tree_size(cell->link_count) : 0);
}

/* Four edges of a convex piece: edge i runs from point i to point i + 1, anticlockwise around the
 * normal. A piece of 5 to ORIEL_PIECE_CORNERS corners takes two records. Points past its last
 * corner repeat its first. */
typedef struct oriel_file_edges {
    float x[5];
    float y[5];
    float z[5];
    uint32_t corner_count; /* of the whole piece */
} oriel_file_edges;

typedef struct oriel_file_region {
    oriel_box bounds;
    uint32_t parent; /* the cell that directly encloses it, else the exterior, else ORIEL_NONE */
} oriel_file_region;

/* Bits of oriel_file_volume.flags. */
/* No other cell (but those that enclose this one), no doorway and no portal reaches deeper into
 * it than the tolerance. Whatever lies wholly inside it is in this cell alone. */
constexpr int ORIEL_VOLUME_ALONE = 1 << 0;

/* A convex part of a cell, or a doorway: a piece of a portal swept to the cell on each side. A
 * piece that lies on the faces of both of its cells needs no doorway. */
typedef struct oriel_file_volume {
    oriel_span planes;
    uint32_t cells[2]; /* the second is ORIEL_NONE unless it is a doorway */
    uint32_t flags;
} oriel_file_volume;

/* Bits of oriel_file_portal.flags. */
enum {
    ORIEL_PORTAL_STARTS_OPEN = 1 << 0,
    ORIEL_PORTAL_ONE_WAY = 1 << 1,
};

typedef struct oriel_file_portal {
    uint32_t cells[2];
    oriel_span edges; /* its pieces, whose normals point from cells[0] into cells[1] */
    uint32_t layers;
    uint32_t flags;
} oriel_file_portal;

/* A surface that ends the sight lines which meet its face, and starts them again in a new view.
 * Gate i is mirror i. After those, in the order of their portals, each portal that transforms has
 * one at its entry and, unless it is one-way, one at its exit. */
typedef struct oriel_file_gate {
    oriel_plane plane;      /* its unit normal points out of the face, as its pieces' do */
    float transform[3][4];  /* the rows that take a sight line before the gate to the one after */
    oriel_span edges;       /* its pieces */
    oriel_span outline;     /* points */
    oriel_span cells;       /* in the cell lists: those that it stands in */
    oriel_span hulls;       /* one flat hull a piece, or none if nothing is behind it to hide */
    oriel_plane exit_plane; /* where `transform` puts `plane`: sight goes on inside it */
    oriel_span exits; /* in the cell lists: where it does so; none for the cell that it came by */
    uint32_t portal;  /* ORIEL_NONE for a mirror */
} oriel_file_gate;

typedef struct oriel_file_antiportal {
    oriel_span hulls; /* one, or the convex pieces of a concave polygon */
    uint32_t enabled;
} oriel_file_antiportal;

/* A convex solid that blocks sight. A flat one has two faces; a gate's face comes first. */
typedef struct oriel_file_hull {
    oriel_box bounds;
    oriel_span planes;
    oriel_span ridges;
} oriel_file_hull;

/* An edge of a hull. It runs anticlockwise around faces[0], seen from outside. */
typedef struct oriel_file_ridge {
    float from[3];
    float to[3];
    uint32_t faces[2]; /* counted from the hull's first plane */
} oriel_file_ridge;

typedef struct oriel_file_light {
    float position[3];
    float radius;       /* zero for the sun */
    float direction[3]; /* unit length; zero for a point light */
    float angle;        /* a spot's full cone in degrees, otherwise zero */
    uint32_t layers;
    uint32_t shadows;
} oriel_file_light;

/* What may be tested of an object once its box has passed. Either span may be empty. */
typedef struct oriel_file_refinement {
    oriel_span corners; /* its fine bounds are their hull */
    oriel_span clusters;
    uint32_t boxes; /* where the tree of its clusters' bounds starts */
} oriel_file_refinement;

typedef struct oriel_file_corners {
    float x[4];
    float y[4];
    float z[4];
} oriel_file_corners;

constexpr int ORIEL_CLUSTER_TRIANGLES = 64;
constexpr int ORIEL_MOST_CORNER_RECORDS = 4;

/* The half-size of a cluster's cube, in radii of its box. */
constexpr float ORIEL_CLUSTER_CUBE = 2.0F;

typedef struct oriel_file_cluster {
    oriel_span triangles;
    int8_t
        cone[4]; /* of its normals: axis, and sine of the half angle, times 127. 127 never culls */
    /* For an eye outside the cube that looks along +x, -x, +y, and so on: a bit for each triangle
     * that may face it, low word first. */
    uint32_t masks[6][2];
} oriel_file_cluster;

constexpr int ORIEL_SET_BLOCK = 16;

/* Part of a precomputed set, whose cells are taken in blocks. Every block from this one up to the
 * next run's, or to the last, holds the same bits. Those before a set's first run hold none. */
typedef struct oriel_file_set_run {
    uint16_t block;
    uint16_t cells; /* a bit for each of a block's, lowest first */
} oriel_file_set_run;

/* The size in bytes of one record of a section. */
size_t oriel_section_record_size(oriel_section_id section);

/* Sets the checksum of a file whose other bytes are final. */
void oriel_file_seal(void *bytes, size_t size);

#endif
