#include "formats/nearest.h"

#include <ctype.h>
#include <string.h>

constexpr int LONGEST_WORD = 128;
constexpr int MOST_EDITS = 3;

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

static bool alike(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Insertions, deletions, changes and swaps of neighbours; case is free. It stops early, with too
 * low a figure, once that is past the distance asked for. */
static size_t count_edits(oriel_nearest *nearest, const char *other, size_t other_length) {
    const char *word = nearest->word;
    size_t rows[3][LONGEST_WORD + 1];
    for (size_t j = 0; j <= other_length; j++) {
        rows[0][j] = j;
    }
    for (size_t i = 1; i <= nearest->length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i - 1) % 3];
        size_t lowest = row[0] = i;
        for (size_t j = 1; j <= other_length; j++) {
            const size_t changed = above[j - 1] + !alike(word[i - 1], other[j - 1]);
            row[j] = least(changed, least(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && word[i - 1] == other[j - 2] && word[i - 2] == other[j - 1]) {
                row[j] = least(row[j], rows[(i - 2) % 3][j - 2] + 1);
            }
            lowest = least(lowest, row[j]);
        }
        nearest->work += other_length;
        if (lowest > nearest->distance) {
            return lowest;
        }
    }
    return rows[nearest->length % 3][other_length];
}

oriel_nearest oriel_nearest_to(const char *word) {
    const size_t length = strlen(word);
    return (oriel_nearest){word, length, .distance = least(MOST_EDITS, 1 + length / 4)};
}

void oriel_nearest_offer(oriel_nearest *nearest, const char *candidate) {
    nearest->work++;
    if (!candidate) {
        return;
    }
    const size_t length = strnlen(candidate, LONGEST_WORD + 1);
    if (length > LONGEST_WORD || length > nearest->length + nearest->distance ||
        nearest->length > length + nearest->distance) {
        return;
    }
    const size_t edits = count_edits(nearest, candidate, length);
    if (edits < nearest->distance || (edits == nearest->distance && !nearest->best)) {
        nearest->best = candidate;
        nearest->distance = edits;
    }
}
