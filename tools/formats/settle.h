/* What instances leave to the compiler, in terms that one flat file can hold. */
#ifndef ORIEL_FORMATS_SETTLE_H
#define ORIEL_FORMATS_SETTLE_H

#include "model/model.h"

#include <oriel/level.h>

/* A portal or object that named its instance's exterior means "whichever cell lies there", which
 * no key says. This gives it the answer that `level`, the model as compiled, has. */
void oriel_settle(oriel_model *model, const oriel_level *level);

#endif
