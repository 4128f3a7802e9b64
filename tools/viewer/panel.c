#include "viewer/panel.h"

#include "viewer/shaders.h"

#include <stdio.h>

/* In pixels, and as a share of the viewport's height. */
enum { SMALLEST_TEXT = 12, TEXTS_PER_HEIGHT = 52 };

bool oriel_panels_open(oriel_panels *panels) {
    *panels = (oriel_panels){.program = oriel_panel_program()};
    glGenVertexArrays(1, &panels->array);
    glGenTextures(1, &panels->texture);
    panels->font = TTF_Init() == 0 ? TTF_OpenFont(ORIEL_FONT, SMALLEST_TEXT) : NULL;
    if (!panels->font) {
        fprintf(stderr,
                "oriel view: cannot open the font %s: %s; install it (fonts-dejavu-core), build "
                "with -Dfont=FILE, or give --no-hud\n",
                ORIEL_FONT, TTF_GetError());
    }
    return panels->font && panels->program;
}

void oriel_panels_close(oriel_panels *panels) {
    TTF_CloseFont(panels->font);
    TTF_Quit();
    glDeleteTextures(1, &panels->texture);
    glDeleteVertexArrays(1, &panels->array);
    glDeleteProgram(panels->program);
}

/* The text with a clear margin around it, as RGBA with no gaps between rows. NULL on failure. */
static SDL_Surface *typeset(TTF_Font *font, const char *text, int size, int width) {
    TTF_SetFontSize(font, size);
    const SDL_Color white = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};
    SDL_Surface *lines = TTF_RenderUTF8_Blended_Wrapped(font, text, white, 0);
    if (!lines) {
        return NULL;
    }
    SDL_Surface *sheet = SDL_CreateRGBSurfaceWithFormat(0, SDL_min(lines->w + 2 * size, width),
                                                        lines->h + size, 0, SDL_PIXELFORMAT_RGBA32);
    SDL_SetSurfaceBlendMode(lines, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(lines, NULL, sheet, &(SDL_Rect){.x = size, .y = size / 2});
    SDL_FreeSurface(lines);
    return sheet;
}

void oriel_panels_draw(const oriel_panels *panels, oriel_corner corner, const char *text) {
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    const int size = SDL_max(SMALLEST_TEXT, viewport[3] / TEXTS_PER_HEIGHT);
    SDL_Surface *sheet = typeset(panels->font, text, size, viewport[2]);
    if (!sheet) {
        return;
    }
    glBindTexture(GL_TEXTURE_2D, panels->texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, sheet->w, sheet->h, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 sheet->pixels);

    const float across = 2 / (float)viewport[2];
    const float down = 2 / (float)viewport[3];
    const int top = corner == ORIEL_TOP_LEFT ? size : viewport[3] - size - sheet->h;
    glUseProgram(panels->program);
    glUniform4f(glGetUniformLocation(panels->program, "corners"), (float)size * across - 1,
                1 - (float)top * down, (float)(size + sheet->w) * across - 1,
                1 - (float)(top + sheet->h) * down);
    glBindVertexArray(panels->array);
    glEnable(GL_BLEND);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glDisable(GL_BLEND);
    SDL_FreeSurface(sheet);
}
