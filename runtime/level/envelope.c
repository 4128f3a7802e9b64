#include "level/checksum.h"
#include "level/validate.h"

#include <string.h>

static bool host_is_little_endian() {
    const uint32_t one = 1;
    return *(const unsigned char *)&one == 1;
}

/* Sections that cannot overlap hold no more records between them than the file has room for. */
static bool sections_fit(const oriel_file_header *header) {
    uint64_t end = sizeof *header;
    for (int id = 0; id < ORIEL_SECTION_COUNT; id++) {
        const oriel_span section = header->sections[id];
        if (section.first < end || section.first % sizeof(uint32_t) != 0) {
            return false;
        }
        end = section.first +
              (uint64_t)section.count * oriel_section_record_size((oriel_section_id)id);
    }
    return end + ORIEL_FILE_PADDING <= header->size;
}

oriel_error oriel_validate_envelope(const void *bytes, size_t size) {
    const size_t magic_size = sizeof ORIEL_FILE_MAGIC - 1;
    if (!bytes && size > 0) {
        return (oriel_error){ORIEL_BAD_ARGUMENT, "the bytes are nullptr"};
    }
    if (size < magic_size || memcmp(bytes, ORIEL_FILE_MAGIC, magic_size) != 0) {
        return (oriel_error){ORIEL_NOT_A_LEVEL, "not a compiled level: make one with oriel build"};
    }
    if ((uintptr_t)bytes % sizeof(uint32_t) != 0) {
        return (oriel_error){ORIEL_BAD_ARGUMENT, "the bytes are not aligned to 4"};
    }
    if (!host_is_little_endian()) {
        return (oriel_error){ORIEL_BAD_ARGUMENT, "compiled levels need a little-endian processor"};
    }
    const oriel_file_header *header = bytes;
    /* A later version may have a header of any size. */
    if (size >= offsetof(oriel_file_header, size) && header->version > ORIEL_FILE_VERSION) {
        return (oriel_error){ORIEL_NEWER_VERSION, "the file was written by a newer Oriel"};
    }
    if (size < sizeof *header || size < header->size) {
        return (oriel_error){ORIEL_CORRUPT, "the file is cut short"};
    }
    if (size > header->size) {
        return (oriel_error){ORIEL_CORRUPT, "the file is longer than its header says"};
    }
    if (header->version != ORIEL_FILE_VERSION) {
        return (oriel_error){ORIEL_CORRUPT, "the file's version is not valid"};
    }
    if (!oriel_file_is_sealed(header, size)) {
        return (oriel_error){ORIEL_CORRUPT, "the checksum does not match: the file has changed"};
    }
    if (!sections_fit(header)) {
        return (oriel_error){ORIEL_CORRUPT, "the sections are not in order inside the file"};
    }
    return oriel_plain_error(ORIEL_OK);
}
