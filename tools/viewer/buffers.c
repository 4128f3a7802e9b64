#include "viewer/buffers.h"

constexpr int RUNS_PER_CALL = 256;

/* OpenGL takes offsets into a buffer as pointers. */
static const void *offset_pointer(size_t offset) {
    return (const void *)offset; /* NOLINT(performance-no-int-to-ptr): as OpenGL requires */
}

void oriel_set_attribute(GLuint index, GLint size, GLenum type, GLsizei stride, size_t offset) {
    glEnableVertexAttribArray(index);
    glVertexAttribPointer(index, size, type, type != GL_FLOAT, stride, offset_pointer(offset));
}

static GLuint upload(GLenum target, const void *items, size_t size) {
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
    glBufferData(target, (GLsizeiptr)size, items, GL_STATIC_DRAW);
    return buffer;
}

oriel_buffers oriel_buffers_create(const oriel_mesh *mesh) {
    oriel_buffers buffers = {};
    glGenVertexArrays(1, &buffers.array);
    glBindVertexArray(buffers.array);
    buffers.vertices =
        upload(GL_ARRAY_BUFFER, mesh->vertices.items, mesh->vertices.count * sizeof(oriel_vertex));
    buffers.indices = upload(GL_ELEMENT_ARRAY_BUFFER, mesh->indices.items,
                             mesh->indices.count * sizeof(uint32_t));
    const GLsizei stride = sizeof(oriel_vertex);
    oriel_set_attribute(0, 3, GL_FLOAT, stride, offsetof(oriel_vertex, position));
    oriel_set_attribute(1, 2, GL_FLOAT, stride, offsetof(oriel_vertex, place));
    oriel_set_attribute(2, 2, GL_FLOAT, stride, offsetof(oriel_vertex, span));
    oriel_set_attribute(3, 4, GL_UNSIGNED_BYTE, stride, offsetof(oriel_vertex, color));
    oriel_set_attribute(4, 2, GL_UNSIGNED_BYTE, stride, offsetof(oriel_vertex, finish));
    return buffers;
}

void oriel_buffers_destroy(oriel_buffers *buffers) {
    glDeleteVertexArrays(1, &buffers->array);
    glDeleteBuffers(1, &buffers->vertices);
    glDeleteBuffers(1, &buffers->indices);
    *buffers = (oriel_buffers){};
}

void oriel_buffers_draw(const oriel_buffers *buffers, const oriel_run *runs, oriel_indices chosen) {
    GLsizei counts[RUNS_PER_CALL];
    const void *offsets[RUNS_PER_CALL];
    GLsizei waiting = 0;
    glBindVertexArray(buffers->array);
    for (uint32_t i = 0; i < chosen.count;) {
        oriel_run joined = runs[chosen.items[i++]];
        while (i < chosen.count && runs[chosen.items[i]].first == joined.first + joined.count) {
            joined.count += runs[chosen.items[i++]].count;
        }
        counts[waiting] = (GLsizei)joined.count;
        offsets[waiting++] = offset_pointer(joined.first * sizeof(uint32_t));
        if (waiting == RUNS_PER_CALL || i == chosen.count) {
            glMultiDrawElements(GL_TRIANGLES, counts, GL_UNSIGNED_INT, offsets, waiting);
            waiting = 0;
        }
    }
}
