#include "viewer/shaders.h"

#include <stdio.h>

enum { LOG_SIZE = 1024 };

#define GLSL "#version 330 core\n"

/* A mirror's glass is drawn several times, and must come out at the very same depth. */
static const char SURFACE_VERTEX[] = GLSL "uniform mat4 placement, projection;\n"
                                          "uniform vec4 clip_plane;\n"
                                          "uniform float unit;\n"
                                          "layout(location = 0) in vec4 position;\n"
                                          "layout(location = 1) in vec2 vertex_place;\n"
                                          "layout(location = 2) in vec2 vertex_span;\n"
                                          "layout(location = 3) in vec4 vertex_color;\n"
                                          "out vec2 place;\n"
                                          "flat out vec2 span;\n"
                                          "centroid out vec4 color;\n"
                                          "out float metres;\n"
                                          "invariant gl_Position;\n"
                                          "void main() {\n"
                                          "    gl_Position = projection * (placement * position);\n"
                                          "    gl_ClipDistance[0] = -dot(clip_plane, position);\n"
                                          "    place = vertex_place;\n"
                                          "    span = vertex_span;\n"
                                          "    color = vertex_color;\n"
                                          "    metres = gl_Position.w * unit;\n"
                                          "}\n";

/* No loops, textures or powers: it has to run on a software rasteriser. */
static const char SURFACE_FRAGMENT[] =
    GLSL "uniform float opacity;\n"
         "in vec2 place;\n"
         "flat in vec2 span;\n"
         "centroid in vec4 color;\n"
         "in float metres;\n"
         "out vec4 pixel;\n"
         "const vec3 SHADOW = vec3(0.36, 0.36, 0.31);\n"
         "const vec3 HAZE = vec3(0.62, 0.68, 0.78);\n"
         "void main() {\n"
         "    vec2 open = 1.0 - 0.3 / (0.45 + max(span - abs(place), 0.0));\n"
         "    vec3 lit = color.rgb * (1.07 - SHADOW * (1.0 - open.x * open.y));\n"
         "    vec2 width = fwidth(place) + 0.004;\n"
         "    vec2 line = max(1.0 - abs(fract(place) - 0.5) / width, 0.0);\n"
         "    line *= max(1.0 - 3.0 * width, 0.0);\n"
         "    lit *= 1.0 - 0.3 * color.a * max(line.x, line.y);\n"
         "    float far = max(metres, 0.0);\n"
         "    pixel = vec4(mix(lit, HAZE, 0.55 * far / (far + 90.0)), opacity);\n"
         "}\n";

static const char SKY_VERTEX[] =
    GLSL "uniform mat3 to_ray;\n"
         "out vec3 ray;\n"
         "void main() {\n"
         "    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;\n"
         "    gl_Position = vec4(corner, 1.0, 1.0);\n"
         "    gl_ClipDistance[0] = 1.0;\n"
         "    ray = to_ray * vec3(corner, 1.0);\n"
         "}\n";

static const char SKY_FRAGMENT[] =
    GLSL "uniform vec3 up;\n"
         "in vec3 ray;\n"
         "out vec4 pixel;\n"
         "const vec3 ZENITH = vec3(0.27, 0.50, 0.84);\n"
         "const vec3 HORIZON = vec3(0.84, 0.89, 0.93);\n"
         "const vec3 GROUND = vec3(0.42, 0.50, 0.44);\n"
         "void main() {\n"
         "    float rise = dot(normalize(ray), up);\n"
         "    float away = abs(rise) / (abs(rise) + (rise > 0.0 ? 0.35 : 0.03));\n"
         "    pixel = vec4(mix(HORIZON, rise > 0.0 ? ZENITH : GROUND, away), 1.0);\n"
         "}\n";

static const char PANEL_VERTEX[] =
    GLSL "uniform vec4 corners;\n"
         "out vec2 place;\n"
         "void main() {\n"
         "    place = vec2(gl_VertexID >> 1, gl_VertexID & 1);\n"
         "    gl_Position = vec4(mix(corners.xy, corners.zw, place), 0.0, 1.0);\n"
         "}\n";

static const char PANEL_FRAGMENT[] =
    GLSL "uniform sampler2D image;\n"
         "in vec2 place;\n"
         "out vec4 pixel;\n"
         "void main() {\n"
         "    pixel = mix(vec4(0.08, 0.09, 0.12, 0.72), vec4(1.0), texture(image, place).a);\n"
         "}\n";

static void attach(GLuint program, GLenum stage, const char *source) {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static GLuint link_program(const char *vertex, const char *fragment) {
    const GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, vertex);
    attach(program, GL_FRAGMENT_SHADER, fragment);
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked) {
        return program;
    }
    char log[LOG_SIZE] = "";
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    fprintf(stderr, "oriel view: the OpenGL driver refused a shader: %s\n", log);
    glDeleteProgram(program);
    return 0;
}

GLuint oriel_surface_program(void) {
    return link_program(SURFACE_VERTEX, SURFACE_FRAGMENT);
}

GLuint oriel_sky_program(void) {
    return link_program(SKY_VERTEX, SKY_FRAGMENT);
}

GLuint oriel_panel_program(void) {
    return link_program(PANEL_VERTEX, PANEL_FRAGMENT);
}
