#include "level/checksum.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

static uint64_t checksum(const void *bytes, size_t size) {
    const size_t start = offsetof(oriel_file_header, checksum) + sizeof(uint64_t);
    return XXH3_64bits((const char *)bytes + start, size - start);
}

void oriel_file_seal(void *bytes, size_t size) {
    oriel_file_header *header = bytes;
    const uint64_t sum = checksum(bytes, size);
    header->checksum[0] = (uint32_t)sum;
    header->checksum[1] = (uint32_t)(sum >> 32);
}

bool oriel_file_is_sealed(const oriel_file_header *header, size_t size) {
    return checksum(header, size) == ((uint64_t)header->checksum[1] << 32 | header->checksum[0]);
}
