#include "viewer/panel.h"

#include "model/diagnostics.h"
#include "viewer/shaders.h"

#include <math.h>
#include <stdio.h>

/* In pixels, and as shares of the viewport. */
constexpr int SMALLEST_TEXT = 10;
constexpr int TEXTS_PER_HEIGHT = 55;
constexpr int TEXTS_PER_WIDTH = 80;
constexpr int PANEL_ALPHA = 224;

bool oriel_panels_open(oriel_panels *panels) {
    *panels = (oriel_panels){.program = oriel_panel_program(), .size = SMALLEST_TEXT};
    glGenVertexArrays(1, &panels->array);
    glGenTextures(1, &panels->texture);
    const char *chosen = SDL_getenv("ORIEL_FONT");
    const char *font = chosen && *chosen ? chosen : ORIEL_FONT;
    panels->font = TTF_Init() == 0 ? TTF_OpenFont(font, SMALLEST_TEXT) : nullptr;
    if (!panels->font) {
        fprintf(stderr,
                "oriel view: warning: no text is shown, for the font %s cannot be opened: %s; "
                "install fonts-dejavu-core, or set ORIEL_FONT to a TrueType file\n",
                font, TTF_GetError());
    }
    return panels->program;
}

void oriel_panels_close(oriel_panels *panels) {
    TTF_CloseFont(panels->font);
    TTF_Quit();
    glDeleteTextures(1, &panels->texture);
    glDeleteVertexArrays(1, &panels->array);
    glDeleteProgram(panels->program);
}

static Uint32 pixel_of(const SDL_Surface *sheet, uint32_t color, Uint8 alpha) {
    return SDL_MapRGBA(sheet->format, oriel_channel(color, 0), oriel_channel(color, 1),
                       oriel_channel(color, 2), alpha);
}

oriel_panel oriel_panel_begin(oriel_panels *panels, int columns) {
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    const int size = SDL_max(
        SMALLEST_TEXT, SDL_min(viewport[3] / TEXTS_PER_HEIGHT, viewport[2] / TEXTS_PER_WIDTH));
    if (size != panels->size) {
        panels->size = size;
        TTF_SetFontSize(panels->font, size);
    }
    oriel_panel panel = {.panels = panels, .top = size * 3 / 4, .bottom = size * 3 / 4};
    TTF_SizeUTF8(panels->font, "0", &panel.letter, nullptr);
    const int width = SDL_min(columns * panel.letter, viewport[2] - 4 * size);
    panel.sheet = SDL_CreateRGBSurfaceWithFormat(0, SDL_max(width, size) + 2 * size, viewport[3], 0,
                                                 SDL_PIXELFORMAT_ARGB8888);
    if (!panel.sheet) {
        oriel_arena_fail(&(oriel_arena){});
    }
    SDL_FillRect(panel.sheet, nullptr, pixel_of(panel.sheet, ORIEL_INK_PANEL, PANEL_ALPHA));
    return panel;
}

static void cover(oriel_panel *panel, SDL_Rect place) {
    panel->right = SDL_max(panel->right, place.x + place.w);
    panel->bottom = SDL_max(panel->bottom, place.y + place.h);
}

/* A name must not break a line, or hold bytes that are no letter. */
static void make_printable(char *text) {
    while (*text) {
        const size_t length = oriel_printable_length(text);
        if (length == 0) {
            *text = '?';
        }
        text += length;
    }
}

void oriel_panel_write(oriel_panel *panel, int column, uint32_t color, const char *format, ...) {
    oriel_arena arena = {};
    va_list arguments;
    va_start(arguments, format);
    char *text = oriel_arena_format_list(&arena, format, arguments);
    va_end(arguments);
    make_printable(text);
    const int left = panel->panels->size + column * panel->letter;
    const int room = SDL_max(panel->sheet->w - panel->panels->size - left, panel->letter);
    const SDL_Color ink = {oriel_channel(color, 0), oriel_channel(color, 1),
                           oriel_channel(color, 2), UINT8_MAX};
    SDL_Surface *lines =
        TTF_RenderUTF8_Blended_Wrapped(panel->panels->font, text, ink, (Uint32)room);
    if (lines) {
        SDL_Rect place = {left, panel->top, lines->w, lines->h};
        cover(panel, place);
        SDL_BlitSurface(lines, nullptr, panel->sheet, &place);
        SDL_FreeSurface(lines);
    }
    oriel_arena_clear(&arena);
}

void oriel_panel_bar(oriel_panel *panel, double column, double width, double height,
                     uint32_t color) {
    const int line = TTF_FontLineSkip(panel->panels->font);
    const int tall = (int)ceil(height * line);
    const SDL_Rect place = {panel->panels->size + (int)lround(column * panel->letter),
                            panel->top + TTF_FontAscent(panel->panels->font) - tall,
                            (int)ceil(width * panel->letter), tall};
    cover(panel, place);
    SDL_FillRect(panel->sheet, &place, pixel_of(panel->sheet, color, UINT8_MAX));
}

void oriel_panel_next(oriel_panel *panel, double gap) {
    panel->top = panel->bottom + 1 + (int)lround(gap * TTF_FontLineSkip(panel->panels->font));
}

void oriel_panel_show(oriel_panel *panel, double x, double y) {
    const oriel_panels *panels = panel->panels;
    const int width = SDL_min(panel->right + panels->size, panel->sheet->w);
    const int height = SDL_min(panel->bottom + panels->size * 3 / 4, panel->sheet->h);
    glBindTexture(GL_TEXTURE_2D, panels->texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, panel->sheet->w);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                 panel->sheet->pixels);
    SDL_FreeSurface(panel->sheet);

    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    const float across = 2 / (float)viewport[2];
    const float down = 2 / (float)viewport[3];
    const int left = panels->size + (int)(x * (viewport[2] - 2 * panels->size - width));
    const int top = panels->size + (int)(y * (viewport[3] - 2 * panels->size - height));
    glUseProgram(panels->program);
    glUniform4f(glGetUniformLocation(panels->program, "corners"), (float)left * across - 1,
                1 - (float)top * down, (float)(left + width) * across - 1,
                1 - (float)(top + height) * down);
    glUniform1f(glGetUniformLocation(panels->program, "radius"), (float)panels->size / 2);
    glBindVertexArray(panels->array);
    glEnable(GL_BLEND);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glDisable(GL_BLEND);
}
