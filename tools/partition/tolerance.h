/* Every tolerance of the partitioner, with its unit and the direction in which it errs. What only
 * trades portals against culling is named where it is used. */
#ifndef ORIEL_PARTITION_TOLERANCE_H
#define ORIEL_PARTITION_TOLERANCE_H

/* A share of the largest coordinate: 4 to 8 float steps. This is the *tolerance*. A triangle this
 * close to a plane lies on it, and shuts what is this close to it, so it errs toward blocking. */
constexpr double ORIEL_BLOCKING_SHARE = 0x1p-21;

/* Tolerances. The widest gap that may be shut, from both of its sides. */
constexpr double ORIEL_WIDEST_GAP = 2.0;

/* Tolerances. A model that is flatter than this gets this much room on each side. */
constexpr double ORIEL_FLATTEST_MODEL = 1024.0;

/* Tolerances. What is written is this fine: numbers round to it, thinner parts are left out, and
 * outlines are found on a grid of it. It errs either way, by far less than a float's step. */
constexpr double ORIEL_GRAIN = 1.0 / 32;

/* Tolerances. A portal loses a corner that is this close to the line between its neighbours. It
 * errs small, by less than a float's step. */
constexpr double ORIEL_STRAIGHT = 0.125;

/* Tolerances. A narrower portal grows to this width, so that it survives rounding. */
constexpr double ORIEL_NARROWEST_PORTAL = 4.0;

/* Tolerances. A sampled ray starts this far off its triangle. It decides nothing but quality. */
constexpr double ORIEL_RAY_LIFT = 8.0;

#endif
