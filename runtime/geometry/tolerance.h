/* Every tolerance of the runtime, with its unit and the direction in which it errs. */
#ifndef ORIEL_GEOMETRY_TOLERANCE_H
#define ORIEL_GEOMETRY_TOLERANCE_H

/* An angle in radians, at the limit of what floats resolve. A piece of a cone thinner than this is
 * not cut off, so antiportals that share an edge have no crack between them. */
constexpr double ORIEL_SLIVER = 0x1p-22;

/* A share of the range of clip-space depth, and of the far distance. A float matrix places its far
 * plane only this well, so the far plane errs far. */
constexpr double ORIEL_DEPTH_SLACK = 0x1p-21;

/* The sine of the angle under which a camera looks along its `up`, and takes another. */
constexpr double ORIEL_ALONG_UP = 1e-6;

/* In normalised device coordinates, a fiftieth of a pixel at 4K. Scissor rectangles err large. */
constexpr float ORIEL_SCISSOR_MARGIN = 1e-5F;

/* An angle in radians, and a share of a distance: several times the rounding of a test against a
 * toolbox frustum or an apex map. Both err large. */
constexpr float ORIEL_FRUSTUM_SLACK = 0x1p-20F;

/* A share of the size of a determinant's terms, above its rounding in double precision. A triangle
 * that is edge-on within this is kept. */
constexpr double ORIEL_DETERMINANT_SLACK = 0x1p-48;

/* In samples: how far a rasteriser may snap a corner, 1/256 of a pixel of 8. Triangles err large.
 */
constexpr double ORIEL_SNAP_MARGIN = 8.0 / 256;

/* A share of a probe's size, which with the level's tolerance makes the probe's *slack*: more than
 * the rounding of any test on it. A probe touches what is within one slack, so it errs large. */
constexpr float ORIEL_PROBE_SLACK = 0x1p-21F;

/* In slacks. To ask whether cells cover a probe, the probe grows by the first and each cell by the
 * second. That seals the seam between cells which abut, while a probe that is flush with an outer
 * face still sticks out, so the answer errs toward "not covered". */
constexpr float ORIEL_COVER_PROBE_GROWTH = 2.0F;
constexpr float ORIEL_COVER_CELL_GROWTH = 0.75F;

/* In slacks: less than this beyond a grown cell is the rounding of a face that two cells share. It
 * errs toward "covered", by far less than the probe has grown. */
constexpr float ORIEL_COVER_THINNEST_SCRAP = 0.25F;

/* In slacks: how deep a probe must lie in a cell to be in no other. Errs toward a full search. */
constexpr float ORIEL_HOLD_MARGIN = 3.0F;

/* A share of its size: how far a polygon that an engine gives may be from flat and convex. It is
 * flattened, and a dent errs toward hiding less. */
constexpr float ORIEL_POLYGON_SLACK = 1e-4F;

/* A share of a path's length: a gain below this is not pursued, so the length errs long. */
constexpr float ORIEL_PATH_SLACK = 1e-5F;

/* In tolerances of the level. A light shines from anywhere this near its lamp, and onto anything
 * this near its beams, so it errs bright. */
constexpr float ORIEL_LIGHT_SLACK = 4.0F;

/* An angle in radians, added to half of a spot's cone. It errs wide. */
constexpr float ORIEL_CONE_SLACK = 1e-4F;

/* A share of a receiver's distance from its light: more than the rounding of all the cuts that
 * make it. Receivers and their shafts err large. */
constexpr float ORIEL_RECEIVER_SLACK = 0x1p-18F;

/* The slope at which the sides of a sun's shaft open toward the sun, so that rounding cannot close
 * them however far it runs. */
constexpr float ORIEL_SHAFT_FLARE = 0x1p-16F;

/* In tolerances: a gate no deeper than this past the one that a view starts from is in its plane,
 * and is not met. A face that near hides nothing either. */
constexpr float ORIEL_GATE_DEPTH = 4.0F;

#endif
