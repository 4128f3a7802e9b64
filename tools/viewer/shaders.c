#include "viewer/shaders.h"

#include <stdio.h>

constexpr int LOG_SIZE = 1024;

#define GLSL "#version 330 core\nconst vec3 HORIZON = vec3(0.84, 0.89, 0.93);\n"

/* A mirror's glass is drawn several times, and must come out at the very same depth. */
static const char SURFACE_VERTEX[] =
    GLSL "uniform mat4 placement, projection;\n"
         "uniform vec4 clip_plane, tint;\n"
         "uniform vec3 ahead;\n"
         "uniform float opacity;\n"
         "layout(location = 0) in vec4 position;\n"
         "layout(location = 1) in vec2 vertex_place;\n"
         "layout(location = 2) in vec2 vertex_span;\n"
         "layout(location = 3) in vec4 vertex_color;\n"
         "layout(location = 4) in vec2 finish;\n"
         "out vec2 place;\n"
         "flat out vec4 flats;\n"
         "centroid out vec3 color;\n"
         "out float depth;\n"
         "invariant gl_Position;\n"
         "void main() {\n"
         "    vec4 from_eye = placement * position;\n"
         "    gl_Position = projection * from_eye;\n"
         "    gl_ClipDistance[0] = -dot(clip_plane, position);\n"
         "    place = vertex_place;\n"
         "    flats = vec4(vertex_span, finish.y, vertex_color.a * opacity);\n"
         "    color = mix(vertex_color.rgb, tint.rgb * finish.x, tint.a);\n"
         "    depth = dot(from_eye.xyz, ahead);\n"
         "}\n";

/* No loops, textures or powers: it has to run on a software rasteriser. */
static const char SURFACE_FRAGMENT[] =
    GLSL "uniform float haze, fog;\n"
         "in vec2 place;\n"
         "flat in vec4 flats;\n"
         "centroid in vec3 color;\n"
         "in float depth;\n"
         "out vec4 pixel;\n"
         "const vec3 SHADOW = vec3(0.40, 0.40, 0.34);\n"
         "const vec3 HAZE = vec3(0.30, 0.36, 0.48);\n"
         "void main() {\n"
         "    vec2 open = 1.0 - 0.3 / (0.45 + max(flats.xy - abs(place), 0.0));\n"
         "    vec3 lit = color * (1.1 - SHADOW * (1.0 - open.x * open.y));\n"
         "    vec2 width = fwidth(place) + 0.004;\n"
         "    vec2 line = max(1.0 - abs(fract(place) - 0.5) / width, 0.0);\n"
         "    line *= max(1.0 - 3.0 * width, 0.0);\n"
         "    lit *= 1.0 - 0.3 * flats.z * max(line.x, line.y);\n"
         "    float metres = max(depth * haze, 0.0);\n"
         "    lit = mix(lit, HAZE, 0.6 * metres / (metres + 45.0));\n"
         "    pixel = vec4(mix(lit, HORIZON, smoothstep(0.5, 1.0, depth * fog)), flats.w);\n"
         "}\n";

/* A line is a quad, spread on the screen once its ends are in front of the near plane. */
static const char STROKE_VERTEX[] =
    GLSL "uniform mat4 to_clip;\n"
         "uniform vec2 half_size;\n"
         "uniform float scale;\n"
         "layout(location = 0) in vec4 position;\n"
         "layout(location = 1) in vec4 other_end;\n"
         "layout(location = 2) in vec2 side;\n"
         "layout(location = 3) in vec4 vertex_color;\n"
         "flat out vec4 color;\n"
         "out vec3 across;\n"
         "vec4 in_front(vec4 a, vec4 b) {\n"
         "    float here = a.z + a.w, there = b.z + b.w;\n"
         "    return here < 0.0 && there > 0.0 ? mix(a, b, here / (here - there)) : a;\n"
         "}\n"
         "void main() {\n"
         "    vec4 a = to_clip * position, b = to_clip * other_end;\n"
         "    gl_Position = a;\n"
         "    gl_ClipDistance[0] = 1.0;\n"
         "    color = vertex_color;\n"
         "    across = vec3(0.0, 1.0, 1.0);\n"
         "    if (side.y != 0.0) {\n"
         "        vec4 here = in_front(a, b), there = in_front(b, a);\n"
         "        vec2 way = (there.xy / there.w - here.xy / here.w) * half_size * side.y;\n"
         "        way /= max(length(way), 1e-6);\n"
         "        float reach = abs(side.x) * scale + 0.5;\n"
         "        vec2 spread = vec2(-way.y, way.x) * sign(side.x) * reach;\n"
         "        gl_Position = here + vec4(spread / half_size * here.w, 0.0, 0.0);\n"
         "        across = vec3(sign(side.x) * reach, reach, 1.0) * here.w;\n"
         "    }\n"
         "}\n";

static const char STROKE_FRAGMENT[] =
    GLSL "flat in vec4 color;\n"
         "in vec3 across;\n"
         "out vec4 pixel;\n"
         "void main() {\n"
         "    float cover = clamp((across.y - abs(across.x)) / across.z, 0.0, 1.0);\n"
         "    pixel = vec4(color.rgb, color.a * cover);\n"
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
         "uniform float radius;\n"
         "in vec2 place;\n"
         "out vec4 pixel;\n"
         "void main() {\n"
         "    vec2 size = vec2(textureSize(image, 0));\n"
         "    vec2 past = max((abs(place - 0.5) - 0.5) * size + radius, 0.0);\n"
         "    pixel = texture(image, place);\n"
         "    pixel.a *= clamp(radius + 0.5 - length(past), 0.0, 1.0);\n"
         "}\n";

static void attach(GLuint program, GLenum stage, const char *source) {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, nullptr);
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
    glGetProgramInfoLog(program, sizeof log, nullptr, log);
    fprintf(stderr, "oriel view: the OpenGL driver refused a shader: %s\n", log);
    glDeleteProgram(program);
    return 0;
}

GLuint oriel_surface_program() {
    return link_program(SURFACE_VERTEX, SURFACE_FRAGMENT);
}

GLuint oriel_stroke_program() {
    return link_program(STROKE_VERTEX, STROKE_FRAGMENT);
}

GLuint oriel_sky_program() {
    return link_program(SKY_VERTEX, SKY_FRAGMENT);
}

GLuint oriel_panel_program() {
    return link_program(PANEL_VERTEX, PANEL_FRAGMENT);
}
