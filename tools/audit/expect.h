/* Holds a result against what its camera's `expect` states. */
#ifndef ORIEL_AUDIT_EXPECT_H
#define ORIEL_AUDIT_EXPECT_H

#include "model/model.h"

#include <oriel/query.h>

bool oriel_expects_anything(const oriel_expectation *expect);

/* Reports an error at the camera, shown as `label`, for each statement that is false. True if there
 * is none. */
bool oriel_expect_check(const oriel_level *level, const oriel_model_camera *camera,
                        const char *label, const oriel_result *result,
                        oriel_diagnostics *diagnostics);

#endif
