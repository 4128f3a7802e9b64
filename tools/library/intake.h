/* From a caller's description to the source model, checking all that the model takes on trust. */
#ifndef ORIEL_LIBRARY_INTAKE_H
#define ORIEL_LIBRARY_INTAKE_H

#include "model/model.h"

#include <oriel/compiler.h>

typedef struct oriel_intake {
    oriel_model *model;
    oriel_diagnostics *diagnostics;
    oriel_kind kind; /* of the element being read, whose `index` is ORIEL_NONE for the level */
    uint32_t index;
    const char *name;
    uint32_t part_count; /* of its shape, at every depth */
} oriel_intake;

/* With no file to point into, a place's offset says which element it is. Zero is the level. */
static inline oriel_place oriel_intake_place(const oriel_intake *in) {
    const size_t element = (size_t)in->index * ORIEL_KIND_COUNT + (size_t)in->kind;
    return (oriel_place){.offset = in->index == ORIEL_NONE ? 0 : element + 1};
}

static inline void oriel_intake_locate(oriel_place place, oriel_message *message) {
    const size_t element = place.offset - 1;
    message->kind = place.offset ? (oriel_kind)(element % ORIEL_KIND_COUNT) : ORIEL_KIND_COUNT;
    message->index = place.offset ? (uint32_t)(element / ORIEL_KIND_COUNT) : ORIEL_NONE;
}

/* Reports on a field of the element being read. */
void oriel_intake_report(oriel_intake *in, oriel_diagnostic problem, const char *field,
                         const char *text);

/* Each of these is false once it has reported an error. */
bool oriel_intake_refuse(oriel_intake *in, const char *id, const char *field, const char *text,
                         const char *fix);
bool oriel_intake_numbers(oriel_intake *in, const char *field, const double *numbers, size_t count,
                          double low, double high);
bool oriel_intake_list(oriel_intake *in, const char *field, const void *items, uint32_t count,
                       uint32_t fewest, uint32_t most);

/* These give zero for what they have refused. */
oriel_point oriel_intake_point(oriel_intake *in, const char *field, const double *xyz);
oriel_shape oriel_intake_shape(oriel_intake *in, const oriel_shape_def *shape);

/* False if the level's settings or lists are too wrong for it to be compiled at all. */
bool oriel_intake_level(oriel_model *model, const oriel_level_def *level,
                        oriel_diagnostics *diagnostics);

#endif
