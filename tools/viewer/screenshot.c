#include "viewer/screenshot.h"

#include "formats/file.h"

#include <stb_image_write.h>

constexpr int SAMPLES = 4;
constexpr int CHANNELS = 3;

static void attach(const oriel_screenshot *shot, GLuint renderbuffer, GLenum attachment,
                   GLenum format, int samples) {
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, shot->width, shot->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
}

bool oriel_screenshot_begin(oriel_screenshot *shot, int width, int height) {
    *shot = (oriel_screenshot){.width = width, .height = height};
    glGenFramebuffers(2, shot->framebuffers);
    glGenRenderbuffers(3, shot->renderbuffers);
    glBindFramebuffer(GL_FRAMEBUFFER, shot->framebuffers[1]);
    attach(shot, shot->renderbuffers[0], GL_COLOR_ATTACHMENT0, GL_RGBA8, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, shot->framebuffers[0]);
    attach(shot, shot->renderbuffers[1], GL_COLOR_ATTACHMENT0, GL_RGBA8, SAMPLES);
    attach(shot, shot->renderbuffers[2], GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, SAMPLES);
    if (glGetError() != GL_NO_ERROR ||
        glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        fprintf(stderr, "oriel view: OpenGL has no room for this level at %dx%d\n", width, height);
        return false;
    }
    return true;
}

void oriel_screenshot_end(oriel_screenshot *shot) {
    glDeleteFramebuffers(2, shot->framebuffers);
    glDeleteRenderbuffers(3, shot->renderbuffers);
}

uint8_t *oriel_screenshot_pixels(const oriel_screenshot *shot, oriel_arena *arena) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, shot->framebuffers[1]);
    glBlitFramebuffer(0, 0, shot->width, shot->height, 0, 0, shot->width, shot->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, shot->framebuffers[1]);
    uint8_t *pixels =
        oriel_arena_allocate(arena, (size_t)shot->width * (size_t)shot->height, CHANNELS);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, shot->width, shot->height, GL_RGB, GL_UNSIGNED_BYTE, pixels);
    glBindFramebuffer(GL_FRAMEBUFFER, shot->framebuffers[0]);
    return pixels;
}

typedef struct destination {
    const char *path;
    const char *input;
    oriel_diagnostics diagnostics;
    bool written;
} destination;

/* stb hands over a PNG file in one piece. */
static void write_file(void *context, void *bytes, int size) {
    destination *file = context;
    file->written =
        oriel_file_write(file->path, bytes, (size_t)size, file->input, &file->diagnostics);
}

bool oriel_screenshot_save(const oriel_screenshot *shot, const char *path, const char *input) {
    oriel_arena arena = {};
    destination file = {.path = path, .input = input, .diagnostics.arena = &arena};
    stbi_flip_vertically_on_write(1);
    if (!stbi_write_png_to_func(write_file, &file, shot->width, shot->height, CHANNELS,
                                oriel_screenshot_pixels(shot, &arena), 0)) {
        fputs("oriel view: out of memory for the screenshot\n", stderr);
    }
    oriel_diagnostics_print(&file.diagnostics, stderr);
    oriel_arena_clear(&arena);
    return file.written;
}
