/* Surveys: which cells lie before and behind a convex piece.
 *
 * The walls nearby cut the piece into patches, over each of which the answer is the same. One line
 * along the normal then answers for a whole patch, so no opening is too small to be found.
 */
#ifndef ORIEL_COMPILER_SURVEY_H
#define ORIEL_COMPILER_SURVEY_H

#include "compiler/convex.h"
#include "compiler/draft.h"

enum { ORIEL_BEHIND, ORIEL_BEFORE };

/* Where a line along the normal is in one cell. Depths are distances before the piece's plane. */
typedef struct oriel_stretch {
    uint32_t cell;
    double ends[2];           /* ascending */
    oriel_halfspace walls[2]; /* at those ends */
} oriel_stretch;

typedef ORIEL_LIST(oriel_stretch) oriel_stretches;

typedef struct oriel_survey {
    const oriel_draft *draft;
    oriel_face piece;
    double range; /* how far it looks on each side */
    oriel_indices parts;
    oriel_stretches stretches; /* along the last line */
} oriel_survey;

/* Looks at the two `cells`, or with nullptr at all. */
oriel_survey oriel_survey_start(const oriel_draft *draft, oriel_face piece, double range,
                                const uint32_t *cells);

typedef ORIEL_LIST(oriel_survey) oriel_surveys;

/* The same, as surveys of few parts each that cover the piece between them. */
oriel_surveys oriel_survey_tiles(const oriel_draft *draft, oriel_face piece, double range,
                                 const uint32_t *cells);

oriel_polygons oriel_survey_patches(const oriel_survey *survey);

/* Sets the stretches to those within range on the line through `point`. */
void oriel_survey_line(oriel_survey *survey, oriel_point point);

/* The side of the piece on which most of the stretch lies. */
static inline int oriel_stretch_side(const oriel_stretch *stretch) {
    return stretch->ends[0] + stretch->ends[1] > 0 ? ORIEL_BEFORE : ORIEL_BEHIND;
}

/* How far from the piece the nearer wall is. */
static inline double oriel_stretch_distance(const oriel_stretch *stretch) {
    return fmin(fabs(stretch->ends[0]), fabs(stretch->ends[1]));
}

/* A patch, and the cells that meet there. */
typedef struct oriel_opening {
    oriel_polygon patch;
    uint32_t cells[2];    /* behind and before; ORIEL_NONE where there is none */
    oriel_range walls[2]; /* the depths, over the patch, at which each cell begins */
    bool firm;            /* both cells were found, and their walls show which is on which side */
} oriel_opening;

typedef ORIEL_LIST(oriel_opening) oriel_openings;

/* Appends an opening for each patch that has a cell on both sides: the nearest ones. */
void oriel_find_openings(const oriel_draft *draft, oriel_face piece, double range,
                         oriel_openings *openings);

/* Appends an opening for each patch that has at least one of the two `cells` on a side. */
void oriel_find_named_openings(const oriel_draft *draft, oriel_face piece, double range,
                               const uint32_t cells[2], oriel_openings *openings);

#endif
