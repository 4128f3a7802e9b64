/* Every tolerance of the runtime, with its unit and the direction in which it errs. */
#ifndef ORIEL_GEOMETRY_TOLERANCE_H
#define ORIEL_GEOMETRY_TOLERANCE_H

/* A share of a portal edge's distance from the eye. The plane through the edge is moved outward by
 * this much, which is many times its rounding error, so a beam errs wide. */
#define ORIEL_EDGE_SLACK 0x1p-20F

#endif
