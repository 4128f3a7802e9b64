/* Types and conventions that every part of Oriel shares.
 *
 * Space     World space, in the level's own units, unless a declaration says otherwise.
 * Planes    Normals point outward: p is inside where dot(normal, p) + offset <= 0.
 * Matrices  16 floats, column-major, applied to column vectors: translation is in [12..14].
 * Indices   An element's index is its place in its list in the source level.
 */
#ifndef ORIEL_BASE_H
#define ORIEL_BASE_H

#if !defined(__cplusplus) && __STDC_VERSION__ < 202311L
#error "Oriel's headers are C23: compile with -std=c23"
#endif

#include <stddef.h>
#include <stdint.h>

/* The version of these headers. ORIEL_VERSION orders them: 1.2.3 is 10203. */
#define ORIEL_VERSION_MAJOR 0
#define ORIEL_VERSION_MINOR 1
#define ORIEL_VERSION_PATCH 0
#define ORIEL_VERSION \
    (ORIEL_VERSION_MAJOR * 10000 + ORIEL_VERSION_MINOR * 100 + ORIEL_VERSION_PATCH)

#if defined(_WIN32) && defined(ORIEL_EXPORTS)
#define ORIEL_VISIBLE [[gnu::dllexport]]
#elif defined(__GNUC__) && !defined(_WIN32)
#define ORIEL_VISIBLE [[gnu::visibility("default")]]
#else
#define ORIEL_VISIBLE
#endif

#ifdef __cplusplus
#define ORIEL_API extern "C" ORIEL_VISIBLE
#else
#define ORIEL_API ORIEL_VISIBLE
#endif

/* Stands for "no element" wherever an index is expected. */
#define ORIEL_NONE UINT32_MAX

/* The layer mask that shares a bit with every other. */
#define ORIEL_ALL_LAYERS UINT32_MAX

typedef enum oriel_status : uint32_t {
    ORIEL_OK,
    ORIEL_OUT_OF_MEMORY,
    ORIEL_BAD_ARGUMENT,
    ORIEL_BAD_CAMERA,    /* not finite, singular, or with an empty view volume */
    ORIEL_NOT_A_LEVEL,   /* the bytes are some other kind of file */
    ORIEL_NEWER_VERSION, /* written by a later Oriel */
    ORIEL_CORRUPT,       /* cut short, changed, or inconsistent */
    ORIEL_STALE_HANDLE,  /* its element was removed, or it never had one */
} oriel_status;

typedef struct oriel_error {
    oriel_status status;
    const char *text; /* names the cause; static storage, never nullptr */
} oriel_error;

/* A short description of `status`, in static storage. */
ORIEL_API const char *oriel_status_text(oriel_status status);

/* Where memory comes from. `allocate` returns memory aligned as malloc's is, or nullptr. Queries on
 * several threads call it concurrently. Passing nullptr for an allocator means malloc and free. */
typedef struct oriel_allocator {
    void *(*allocate)(void *context, size_t size);
    void (*release)(void *context, void *memory);
    void *context;
} oriel_allocator;

/* The lists of a level. */
typedef enum oriel_kind : uint32_t {
    ORIEL_CELL,
    ORIEL_PORTAL,
    ORIEL_MIRROR,
    ORIEL_ANTIPORTAL,
    ORIEL_OBJECT,
    ORIEL_LIGHT,
    ORIEL_KIND_COUNT
} oriel_kind;

typedef struct oriel_plane {
    float normal[3];
    float offset;
} oriel_plane;

/* An axis-aligned box. */
typedef struct oriel_box {
    float min[3];
    float max[3];
} oriel_box;

/* A rectangle in normalised device coordinates: the whole view is -1..1 on both axes. */
typedef struct oriel_rectangle {
    float min[2];
    float max[2];
} oriel_rectangle;

#endif
