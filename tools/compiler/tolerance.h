/* Every tolerance of the compiler, with its unit and the direction in which it errs. */
#ifndef ORIEL_COMPILER_TOLERANCE_H
#define ORIEL_COMPILER_TOLERANCE_H

/* A share of the largest coordinate in level space: 8 to 16 float steps. Closer things touch. */
constexpr double ORIEL_TOUCH_SHARE = 0x1p-20;

/* A share of the tolerance: less than one float step. The precomputed sets take sight lines that
 * clear an edge by no more than this to be stopped by it. */
constexpr double ORIEL_GRAZE_SHARE = 0x1p-5;

/* A multiple of the model's own rounding. The tolerance is no less, however small and distant the
 * level, so that the thinnest doorway is still a solid. */
constexpr double ORIEL_LEAST_ROUNDINGS = 2.0;

/* Metres. How far a portal or mirror looks for a cell, and cells for each other. */
constexpr double ORIEL_GAP_METRES = 0.5;

/* Metres. A polygon this close to a plane is flat, and a thing this close to a wall is on it. */
constexpr double ORIEL_FLAT_METRES = 0.01;

/* A share of a cell's volume. A cell that is no larger than another by this much does not enclose
 * it: they overlap, and a point is in both. */
constexpr double ORIEL_SAME_VOLUME_SHARE = 1e-6;

/* A share of the smaller of two cells or portals. Having more in common than this gets a warning.
 */
constexpr double ORIEL_MOSTLY_SHARE = 0.5;

/* Metres. The "wall" that is suggested where no doorway shows one. It errs thin. */
constexpr double ORIEL_USUAL_WALL_METRES = 0.1;

/* Tolerances. A piece narrower than this grows by the second, which is more than its rounding. */
constexpr double ORIEL_SLIVER_WIDTH = 256.0;
constexpr double ORIEL_SLIVER_GROWTH = 0.25;

/* A multiple of a polygon's bend. Flattened, it grows by this much, so that it errs wide. */
constexpr double ORIEL_BEND_GROWTH = 2.0;

/* Cosines. Planes are parallel within 5 degrees, face each other within a little over 45, and a
 * direction lies along a plane within 0.06 degrees. */
constexpr double ORIEL_PARALLEL_COSINE = 0.996;
constexpr double ORIEL_FACING_COSINE = 0.7;
constexpr double ORIEL_EDGE_ON_COSINE = 1e-3;

/* A cosine. Normals this close are the same but for rounding. */
constexpr double ORIEL_SAME_COSINE = 1 - 1e-12;

/* The sine of the least angle between two lines from which a turned box takes its axes. Any axes
 * give a box that holds the object; this keeps them at right angles to within rounding. */
constexpr double ORIEL_LEAST_AXIS_SINE = 1e-3;

/* A slope added to a triangle's, against the rounding of the choice of a cube's face. It errs
 * toward "may face the eye". */
constexpr double ORIEL_FACING_SLACK = 1e-4;

/* The most that a portal's transform, or its inverse, may lengthen an axis. It magnifies rounding
 * as much, and past this that would outgrow the level's tolerance. */
constexpr double ORIEL_MOST_STRETCH = 16.001;

#endif
