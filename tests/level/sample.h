/* A small compiled level, far from zero, with something in every section. */
#ifndef ORIEL_TESTS_LEVEL_SAMPLE_H
#define ORIEL_TESTS_LEVEL_SAMPLE_H

#include <oriel/level.h>

enum { GARDEN, HALL, WING, CLOSET, SAMPLE_CELLS };
enum { DOOR, WINDOW, SAMPLE_PORTALS };
enum { CRATE, LEAF, SKY, SAMPLE_OBJECTS = 70 };

/* Where the level's x begins. */
constexpr float SAMPLE_X = 50000.0F;

/* Its bytes are the caller's to free, and are allocated exactly, so that a sanitizer guards them.
 */
typedef struct {
    unsigned char *bytes;
    size_t size;
} sample_file;

sample_file sample_compile();

#endif
