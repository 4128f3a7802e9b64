#include "library/intake.h"
#include "model/limits.h"

void oriel_intake_report(oriel_intake *in, oriel_diagnostic problem, const char *field,
                         const char *text) {
    problem.place = oriel_intake_place(in);
    problem.element = in->index == ORIEL_NONE
                          ? "the level"
                          : oriel_label(in->model->arena, in->name, in->kind, in->index);
    oriel_report(in->diagnostics, problem, "%s: \"%s\" %s", problem.element, field, text);
}

bool oriel_intake_refuse(oriel_intake *in, const char *id, const char *field, const char *text,
                         const char *fix) {
    oriel_intake_report(in, (oriel_diagnostic){ORIEL_ERROR, id, .fix = fix}, field, text);
    return false;
}

bool oriel_intake_numbers(oriel_intake *in, const char *field, const double *numbers, size_t count,
                          double low, double high) {
    for (size_t i = 0; i < count; i++) {
        if (!(numbers[i] >= low && numbers[i] <= high)) {
            oriel_arena *arena = in->model->arena;
            return oriel_intake_refuse(
                in, isfinite(numbers[i]) ? "out-of-range" : "not-finite", field,
                oriel_arena_format(arena, "holds %g", numbers[i]),
                oriel_arena_format(arena, "it takes numbers from %g to %g", low, high));
        }
    }
    return true;
}

bool oriel_intake_list(oriel_intake *in, const char *field, const void *items, uint32_t count,
                       uint32_t fewest, uint32_t most) {
    if (count < fewest || count > most) {
        oriel_arena *arena = in->model->arena;
        return oriel_intake_refuse(in, "wrong-length", field,
                                   oriel_arena_format(arena, "has a count of %u", count),
                                   oriel_arena_format(arena, "it takes %u to %u", fewest, most));
    }
    return items || !count ||
           oriel_intake_refuse(in, "missing-key", field, "is nullptr", "point it at the items");
}

oriel_point oriel_intake_point(oriel_intake *in, const char *field, const double *xyz) {
    return oriel_intake_numbers(in, field, xyz, 3, -ORIEL_LIMIT_COORDINATE, ORIEL_LIMIT_COORDINATE)
               ? oriel_xyz(xyz[0], xyz[1], xyz[2])
               : oriel_xyz(0, 0, 0);
}
