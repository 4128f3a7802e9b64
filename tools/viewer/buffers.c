#include "viewer/buffers.h"

/* OpenGL takes offsets into a buffer as pointers. */
static const void *offset_pointer(size_t offset) {
    return (const void *)offset; /* NOLINT(performance-no-int-to-ptr): as OpenGL requires */
}

static void set_attribute(GLuint index, GLint size, GLenum type, size_t offset) {
    glEnableVertexAttribArray(index);
    glVertexAttribPointer(index, size, type, type != GL_FLOAT, sizeof(oriel_vertex),
                          offset_pointer(offset));
}

static GLuint upload(GLenum target, const void *items, size_t size) {
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
    glBufferData(target, (GLsizeiptr)size, items, GL_STATIC_DRAW);
    return buffer;
}

oriel_buffers oriel_buffers_create(const oriel_mesh *mesh) {
    oriel_buffers buffers = {0};
    glGenVertexArrays(1, &buffers.array);
    glBindVertexArray(buffers.array);
    buffers.vertices =
        upload(GL_ARRAY_BUFFER, mesh->vertices.items, mesh->vertices.count * sizeof(oriel_vertex));
    buffers.indices = upload(GL_ELEMENT_ARRAY_BUFFER, mesh->indices.items,
                             mesh->indices.count * sizeof(uint32_t));
    set_attribute(0, 3, GL_FLOAT, offsetof(oriel_vertex, position));
    set_attribute(1, 2, GL_FLOAT, offsetof(oriel_vertex, place));
    set_attribute(2, 2, GL_FLOAT, offsetof(oriel_vertex, span));
    set_attribute(3, 4, GL_UNSIGNED_BYTE, offsetof(oriel_vertex, color));
    return buffers;
}

void oriel_buffers_destroy(oriel_buffers *buffers) {
    glDeleteVertexArrays(1, &buffers->array);
    glDeleteBuffers(1, &buffers->vertices);
    glDeleteBuffers(1, &buffers->indices);
    *buffers = (oriel_buffers){0};
}

uint64_t oriel_buffers_draw(const oriel_buffers *buffers, const oriel_run *runs,
                            oriel_indices chosen) {
    glBindVertexArray(buffers->array);
    uint64_t indices = 0;
    for (uint32_t i = 0; i < chosen.count;) {
        oriel_run joined = runs[chosen.items[i++]];
        while (i < chosen.count && runs[chosen.items[i]].first == joined.first + joined.count) {
            joined.count += runs[chosen.items[i++]].count;
        }
        glDrawElements(GL_TRIANGLES, (GLsizei)joined.count, GL_UNSIGNED_INT,
                       offset_pointer(joined.first * sizeof(uint32_t)));
        indices += joined.count;
    }
    return indices / 3;
}
