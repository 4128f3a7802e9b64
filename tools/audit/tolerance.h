/* Every tolerance of verifying and mapping, with its unit and the direction in which it errs. */
#ifndef ORIEL_AUDIT_TOLERANCE_H
#define ORIEL_AUDIT_TOLERANCE_H

/* In metres, and as a share of the farthest coordinate; the larger counts. A ray that comes this
 * close to a triangle is stopped by it, so that the cracks which rounding leaves in a mesh show
 * nothing. It errs toward finding no miss. */
constexpr double ORIEL_CRACK_METRES = 1e-4;
constexpr double ORIEL_CRACK_SHARE = 0x1p-20;

/* A cosine. The tolerance counts for more along a slanting ray, but for no more than this makes it.
 */
constexpr double ORIEL_FLATTEST_SLANT = 0x1p-10;

/* In metres: the thickest wall, which is as far as a portal looks for its cells. A ray that is in
 * no cell for longer has leaked. A larger one errs toward errors, a smaller toward warnings. */
constexpr double ORIEL_THICKEST_WALL = 0.5;

/* Shares of the level's span, between which a march through its cells keeps its steps. A cell that
 * a ray leaves and enters again within a step is taken never to have been left. */
constexpr double ORIEL_SHORTEST_STEP = 0x1p-12;
constexpr double ORIEL_LONGEST_STEP = 0x1p-6;

/* A share of half the picture: how far inside its edge a ray is put, to leave out a portal that is
 * right beside it. A gap that looks narrower than this is found only from nearer by. */
constexpr double ORIEL_PICTURE_MARGIN = 2e-4;

/* The cosine of the steepest slope that is a floor. */
constexpr double ORIEL_STEEPEST_FLOOR = 0.7;

/* Tolerances. A front this little behind a back is the other side of the same wall, and is judged.
 * It is far above a double's rounding, so it errs toward a finding. */
constexpr double ORIEL_SAME_DEPTH = 0x1p-10;

#endif
