/* A mesh on the graphics card. */
#ifndef ORIEL_VIEWER_BUFFERS_H
#define ORIEL_VIEWER_BUFFERS_H

#include "viewer/scenery.h"

#include <epoxy/gl.h>

typedef struct oriel_buffers {
    GLuint array;
    GLuint vertices;
    GLuint indices;
} oriel_buffers;

oriel_buffers oriel_buffers_create(const oriel_mesh *mesh);
void oriel_buffers_destroy(oriel_buffers *buffers);

/* Draws runs[i] for each i in `chosen` with the current program. */
void oriel_buffers_draw(const oriel_buffers *buffers, const oriel_run *runs, oriel_indices chosen);

/* Describes a field of the bound buffer's vertices. Bytes are read as shares of 255. */
void oriel_set_attribute(GLuint index, GLint size, GLenum type, GLsizei stride, size_t offset);

#endif
