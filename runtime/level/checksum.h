/* The checksum of a compiled level. */
#ifndef ORIEL_LEVEL_CHECKSUM_H
#define ORIEL_LEVEL_CHECKSUM_H

#include "level/format.h"

/* Whether the checksum matches. `size` is at least that of the header. */
bool oriel_file_is_sealed(const oriel_file_header *header, size_t size);

#endif
