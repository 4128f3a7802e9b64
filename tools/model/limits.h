/* What a level may hold. Each limit is far above any real level; past one, a reader refuses. */
#ifndef ORIEL_MODEL_LIMITS_H
#define ORIEL_MODEL_LIMITS_H

constexpr int ORIEL_LIMIT_FILE_BYTES = 1 << 30;

/* Lists and objects within one another, and so `parts` too. */
constexpr int ORIEL_LIMIT_NESTING = 64;

constexpr int ORIEL_LIMIT_ELEMENTS = 1 << 24; /* in one list of a level */
constexpr int ORIEL_LIMIT_NAME_BYTES = 4096;
constexpr int ORIEL_LIMIT_POLYGON_POINTS = 1 << 14;
constexpr int ORIEL_LIMIT_PRISM_POINTS = 1 << 14;
constexpr int ORIEL_LIMIT_HULL_POINTS = 1 << 16;
constexpr int ORIEL_LIMIT_PLANES = 1 << 10; /* of one shape */
constexpr int ORIEL_LIMIT_PARTS = 1 << 20;  /* of one shape */

/* Cells that hold one point, as those within one another do. */
constexpr int ORIEL_LIMIT_CELL_DEPTH = 64;

constexpr int ORIEL_LIMIT_INSTANCE_DEPTH = 32;
constexpr int ORIEL_LIMIT_PLACED_ELEMENTS = 1 << 22; /* that a level's instances add, in all */
constexpr int ORIEL_LIMIT_VERTICES = 1 << 26;
constexpr int ORIEL_LIMIT_TRIANGLES = 1 << 26;
constexpr int ORIEL_LIMIT_REFRACTION = 10; /* an index, and one over it */
constexpr int ORIEL_LIMIT_BSP_DEPTH = 1 << 10;
constexpr int ORIEL_LIMIT_SET_CELLS = 1 << 15; /* in a level with precomputed sets */
constexpr int ORIEL_LIMIT_SET_GATES = 1 << 13; /* and its gates' pieces, for each cell and exit */

/* The magnitude of a coordinate or a length, in the level's units. Its fourth power fits a float.
 */
constexpr double ORIEL_LIMIT_COORDINATE = 1e9;

#endif
