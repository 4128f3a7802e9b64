/* What people and JSON call the flags of a result. */
#ifndef ORIEL_AUDIT_FLAGS_H
#define ORIEL_AUDIT_FLAGS_H

#include <oriel/query.h>

static const struct {
    uint32_t bit;
    const char *name;
} oriel_flag_names[] = {
    {ORIEL_FLAG_OUTSIDE, "outside"},
    {ORIEL_FLAG_WIDENED, "widened"},
    {ORIEL_FLAG_MIRROR_DEPTH, "mirror_depth"},
    {ORIEL_FLAG_MAX_VIEWS, "max_views"},
};

constexpr int ORIEL_FLAG_NAME_COUNT = sizeof oriel_flag_names / sizeof *oriel_flag_names;

#endif
