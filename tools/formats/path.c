#include "formats/path.h"

#include <string.h>
#include <strings.h>

const char *oriel_path_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static const char *extension_of(const char *path) {
    const char *dot = strrchr(oriel_path_file_name(path), '.');
    return dot ? dot : path + strlen(path);
}

bool oriel_path_has_extension(const char *path, const char *extension) {
    return strcasecmp(extension_of(path), extension) == 0;
}

char *oriel_path_with_extension(oriel_arena *arena, const char *path, const char *extension) {
    return oriel_arena_format(arena, "%.*s%s", (int)(extension_of(path) - path), path, extension);
}

char *oriel_path_beside(oriel_arena *arena, const char *path, const char *name) {
    const int folder_length = name[0] == '/' ? 0 : (int)(oriel_path_file_name(path) - path);
    return oriel_arena_format(arena, "%.*s%s", folder_length, path, name);
}
