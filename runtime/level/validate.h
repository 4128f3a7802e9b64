/* What stands between bytes from anywhere and code that trusts every index in them. */
#ifndef ORIEL_LEVEL_VALIDATE_H
#define ORIEL_LEVEL_VALIDATE_H

#include "level/level.h"

/* An error of which there is no more to say than its status. */
static inline oriel_error oriel_plain_error(oriel_status status) {
    return (oriel_error){status, oriel_status_text(status)};
}

/* Whether the bytes are a whole, unchanged file of this version, with its sections inside it. */
oriel_error oriel_validate_envelope(const void *bytes, size_t size);

/* Whether the records agree with each other, in time linear in the file. The envelope must be
 * valid, and the level's allocator and its pointers into the file set. Geometry is not judged: any
 * float, even NaN, gives a wrong answer at worst. */
oriel_error oriel_validate_records(const oriel_level *level);

#endif
