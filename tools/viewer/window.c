#include "viewer/window.h"

#include <epoxy/gl.h>
#include <stdio.h>
#include <string.h>

constexpr int SAMPLES = 4;

static bool fail(const char *what) {
    fprintf(stderr, "oriel view: %s: %s\n", what, SDL_GetError());
    return false;
}

static void destroy(oriel_gl_window *window) {
    if (window->context) {
        SDL_GL_DeleteContext(window->context);
    }
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    *window = (oriel_gl_window){};
}

static bool create(oriel_gl_window *window, const char *title, int width, int height, int samples) {
    destroy(window);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    SDL_GL_SetAttribute(SDL_GL_STENCIL_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_MULTISAMPLEBUFFERS, samples > 0);
    SDL_GL_SetAttribute(SDL_GL_MULTISAMPLESAMPLES, samples);
    window->handle = SDL_CreateWindow(
        title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
        SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    window->context = window->handle ? SDL_GL_CreateContext(window->handle) : nullptr;
    return window->context != nullptr;
}

/* Smooth edges cost a graphics card nothing, and a software rasteriser most of its frames. */
static bool is_software() {
    return strstr((const char *)glGetString(GL_RENDERER), "llvmpipe") != nullptr;
}

bool oriel_gl_window_open(oriel_gl_window *window, const char *title, int width, int height) {
    *window = (oriel_gl_window){};
    if (!title) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    }
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return fail("cannot start SDL");
    }
    if (title && strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0) {
        fputs("oriel view: there is no display; give --screenshot OUT.png\n", stderr);
        return false;
    }
    const bool smooth = title && create(window, title, width, height, SAMPLES) && !is_software();
    if (!smooth && !create(window, title, width, height, 0)) {
        return fail("OpenGL 3.3 is not available");
    }
    if (title) {
        SDL_GL_SetSwapInterval(1);
        SDL_ShowWindow(window->handle);
    }
    return true;
}

void oriel_gl_window_close(oriel_gl_window *window) {
    destroy(window);
    SDL_Quit();
}
