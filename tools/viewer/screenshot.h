/* Drawing to a PNG file. */
#ifndef ORIEL_VIEWER_SCREENSHOT_H
#define ORIEL_VIEWER_SCREENSHOT_H

#include "model/arena.h"

#include <epoxy/gl.h>

typedef struct oriel_screenshot {
    int width;
    int height;
    GLuint framebuffers[2]; /* multisampled, then resolved */
    GLuint renderbuffers[3];
} oriel_screenshot;

/* Sends drawing to a new image. False after a message. End it either way. */
bool oriel_screenshot_begin(oriel_screenshot *shot, int width, int height);
void oriel_screenshot_end(oriel_screenshot *shot);

/* What has been drawn, as red, green and blue bytes, bottom row first. */
uint8_t *oriel_screenshot_pixels(const oriel_screenshot *shot, oriel_arena *arena);

/* Writes what has been drawn, but never over the file `input`. False after a message. */
bool oriel_screenshot_save(const oriel_screenshot *shot, const char *path, const char *input);

#endif
