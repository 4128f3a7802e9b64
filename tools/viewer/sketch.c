#include "viewer/sketch.h"

#include "viewer/buffers.h"
#include "viewer/shaders.h"

static void add_vertex(oriel_sketch *sketch, oriel_point point, oriel_point other_end, float side,
                       float way, oriel_ink ink) {
    oriel_stroke_vertex *vertex = ORIEL_PUSH(sketch->arena, sketch->vertices);
    *vertex =
        (oriel_stroke_vertex){.side = {side, way}, .color[3] = (uint8_t)(ink.opacity * UINT8_MAX)};
    for (int axis = 0; axis < 3; axis++) {
        vertex->position[axis] = (float)(point.at[axis] - sketch->origin.at[axis]);
        vertex->other_end[axis] = (float)(other_end.at[axis] - sketch->origin.at[axis]);
        vertex->color[axis] = oriel_channel(ink.color, axis);
    }
}

void oriel_sketch_fill(oriel_sketch *sketch, oriel_polygon convex, oriel_ink ink) {
    for (uint32_t i = 2; i < convex.count; i++) {
        add_vertex(sketch, convex.points[0], convex.points[0], 0, 0, ink);
        add_vertex(sketch, convex.points[i - 1], convex.points[0], 0, 0, ink);
        add_vertex(sketch, convex.points[i], convex.points[0], 0, 0, ink);
    }
}

void oriel_sketch_line(oriel_sketch *sketch, oriel_point from, oriel_point to, float width,
                       oriel_ink ink) {
    static const struct {
        float side, way;
    } corners[] = {{-1, 1}, {1, 1}, {1, -1}, {-1, 1}, {1, -1}, {-1, -1}};
    for (size_t i = 0; i < sizeof corners / sizeof *corners; i++) {
        const bool start = corners[i].way > 0;
        add_vertex(sketch, start ? from : to, start ? to : from, corners[i].side * width / 2,
                   corners[i].way, ink);
    }
}

void oriel_sketch_outline(oriel_sketch *sketch, oriel_polygon polygon, float width, oriel_ink ink) {
    for (uint32_t i = 0; i < polygon.count; i++) {
        oriel_sketch_line(sketch, polygon.points[i], polygon.points[(i + 1) % polygon.count], width,
                          ink);
    }
}

void oriel_sketch_box(oriel_sketch *sketch, oriel_bounds box, float width, oriel_ink ink) {
    for (int axis = 0; axis < 3; axis++) {
        for (int edge = 0; edge < 4; edge++) {
            oriel_point from = box.min;
            from.at[(axis + 1) % 3] = (edge & 1 ? box.max : box.min).at[(axis + 1) % 3];
            from.at[(axis + 2) % 3] = (edge & 2 ? box.max : box.min).at[(axis + 2) % 3];
            oriel_point to = from;
            to.at[axis] = box.max.at[axis];
            oriel_sketch_line(sketch, from, to, width, ink);
        }
    }
}

bool oriel_pen_open(oriel_pen *pen) {
    *pen = (oriel_pen){.program = oriel_stroke_program(), .scale = 1};
    glGenVertexArrays(1, &pen->array);
    glBindVertexArray(pen->array);
    glGenBuffers(1, &pen->buffer);
    glBindBuffer(GL_ARRAY_BUFFER, pen->buffer);
    const GLsizei stride = sizeof(oriel_stroke_vertex);
    oriel_set_attribute(0, 3, GL_FLOAT, stride, offsetof(oriel_stroke_vertex, position));
    oriel_set_attribute(1, 3, GL_FLOAT, stride, offsetof(oriel_stroke_vertex, other_end));
    oriel_set_attribute(2, 2, GL_FLOAT, stride, offsetof(oriel_stroke_vertex, side));
    oriel_set_attribute(3, 4, GL_UNSIGNED_BYTE, stride, offsetof(oriel_stroke_vertex, color));
    return pen->program != 0;
}

void oriel_pen_close(oriel_pen *pen) {
    glDeleteBuffers(1, &pen->buffer);
    glDeleteVertexArrays(1, &pen->array);
    glDeleteProgram(pen->program);
}

void oriel_pen_draw(const oriel_pen *pen, const oriel_sketch *sketch, mat4s to_clip) {
    GLfloat viewport[4];
    glGetFloatv(GL_VIEWPORT, viewport);
    glUseProgram(pen->program);
    glUniformMatrix4fv(glGetUniformLocation(pen->program, "to_clip"), 1, GL_FALSE, *to_clip.raw);
    glUniform2f(glGetUniformLocation(pen->program, "half_size"), viewport[2] / 2, viewport[3] / 2);
    glUniform1f(glGetUniformLocation(pen->program, "scale"), pen->scale);
    glBindVertexArray(pen->array);
    glBindBuffer(GL_ARRAY_BUFFER, pen->buffer);
    glBufferData(GL_ARRAY_BUFFER,
                 (GLsizeiptr)(sketch->vertices.count * sizeof(oriel_stroke_vertex)),
                 sketch->vertices.items, GL_STREAM_DRAW);
    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)sketch->vertices.count);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
}
