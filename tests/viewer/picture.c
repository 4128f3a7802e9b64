#include "viewer/picture.h"

#include "support/program.h"

#include <check.h>
#include <math.h>
#include <stb_image.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

constexpr int MAX_WORDS = 16;
constexpr int VISIBLE_STEP = 12;

void enter_source_without_display() {
    const char *source = getenv("ORIEL_SOURCE");
    ck_assert(source && chdir(source) == 0);
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("XDG_RUNTIME_DIR");
    /* Mesa keeps a few kilobytes at exit. */
    setenv("LSAN_OPTIONS", "detect_leaks=0", 1);
}

void take_picture(picture *shot, const char *level, const char *camera, int options) {
    char path[] = "/tmp/oriel-picture-XXXXXX";
    ck_assert_int_eq(close(mkstemp(path)), 0);
    const char *words[MAX_WORDS] = {"view", level, "--screenshot", path, "--size", "320x180"};
    int count = 6;
    if (camera) {
        words[count++] = "--camera";
        words[count++] = camera;
    }
    if (!(options & WITH_TEXT)) {
        words[count++] = "--no-hud";
    }
    if (options & NOT_CULLED) {
        words[count] = "--no-cull";
    }
    const int status = program_run(words, nullptr).status;
    int width = 0;
    int height = 0;
    uint8_t *pixels = stbi_load(path, &width, &height, nullptr, 3);
    unlink(path);
    ck_assert_int_eq(status, 0);
    ck_assert_int_eq(width, PICTURE_WIDTH);
    ck_assert_int_eq(height, PICTURE_HEIGHT);
    memcpy(shot->pixels, pixels, sizeof shot->pixels);
    stbi_image_free(pixels);
}

int differing_pixels(const picture *a, const picture *b) {
    int count = 0;
    for (int y = 0; y < PICTURE_HEIGHT; y++) {
        for (int x = 0; x < PICTURE_WIDTH; x++) {
            bool differs = false;
            for (int channel = 0; channel < 3; channel++) {
                differs |= abs(a->pixels[y][x][channel] - b->pixels[y][x][channel]) > VISIBLE_STEP;
            }
            count += differs;
        }
    }
    return count;
}

/* The angle on the colour wheel, in radians. */
static double hue_of(const uint8_t color[3]) {
    return atan2(sqrt(3) * (color[1] - color[2]), 2 * color[0] - color[1] - color[2]);
}

static bool has_hue(const uint8_t color[3]) {
    return abs(color[0] - color[1]) + abs(color[1] - color[2]) > 2 * VISIBLE_STEP;
}

bool same_hue(const uint8_t a[3], const uint8_t b[3]) {
    return has_hue(a) && has_hue(b) && cos(hue_of(a) - hue_of(b)) > cos(0.45);
}
