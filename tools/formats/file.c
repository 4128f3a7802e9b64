#include "formats/file.h"

#include "model/limits.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FIRST_PIPE_CAPACITY = 1 << 16, MOST_LINKS = 40, PERMISSION_BITS = 0777, NEW_FILE = 0666 };

static void report(oriel_diagnostics *diagnostics, const char *path, const char *id,
                   const char *text, const char *fix) {
    oriel_source *source = ORIEL_NEW(diagnostics->arena, oriel_source, 1);
    source->path = oriel_arena_string(diagnostics->arena, path);
    const oriel_diagnostic problem = {ORIEL_ERROR, id, .fix = fix, .place = {source, 0}};
    oriel_report(diagnostics, problem, "%s", text);
}

/* Returns an errno value, which is EFBIG past the limit. */
static int read_stream(oriel_arena *arena, FILE *stream, oriel_source *source) {
    struct stat status;
    if (fstat(fileno(stream), &status) != 0) {
        return errno;
    }
    if ((uint64_t)status.st_size > ORIEL_LIMIT_FILE_BYTES) {
        return EFBIG;
    }
    size_t capacity = status.st_size > 0 ? (size_t)status.st_size + 1 : FIRST_PIPE_CAPACITY;
    char *text = ORIEL_NEW(arena, char, capacity);
    size_t size = fread(text, 1, capacity, stream);
    while (size == capacity && size <= ORIEL_LIMIT_FILE_BYTES) {
        capacity =
            2 * size > ORIEL_LIMIT_FILE_BYTES ? (size_t)ORIEL_LIMIT_FILE_BYTES + 1 : 2 * size;
        text = memcpy(ORIEL_NEW(arena, char, capacity), text, size);
        size += fread(text + size, 1, capacity - size, stream);
    }
    if (ferror(stream)) {
        return errno;
    }
    source->text = text;
    source->size = size;
    return size > ORIEL_LIMIT_FILE_BYTES ? EFBIG : 0;
}

oriel_source *oriel_file_read(oriel_arena *arena, const char *path,
                              oriel_diagnostics *diagnostics) {
    oriel_source *source = ORIEL_NEW(arena, oriel_source, 1);
    source->path = oriel_arena_string(arena, path);
    *ORIEL_PUSH(diagnostics->arena, diagnostics->files) =
        oriel_arena_string(diagnostics->arena, path);
    FILE *stream = fopen(path, "rb");
    const int error = stream ? read_stream(arena, stream, source) : errno;
    if (stream) {
        fclose(stream);
    }
    if (error == EFBIG) {
        report(diagnostics, path, "limit",
               oriel_arena_format(arena, "the file is larger than the limit of %u MiB",
                                  (unsigned)(ORIEL_LIMIT_FILE_BYTES >> 20)),
               "split the level");
    } else if (error) {
        report(diagnostics, path, "cannot-read",
               oriel_arena_format(arena, "cannot read the file: %s", strerror(error)),
               "check the path and its permissions");
    }
    return error ? NULL : source;
}

/* Closes the descriptor, and returns an errno value. */
static int write_and_close(int descriptor, const char *bytes, size_t size) {
    int error = 0;
    while (size > 0 && !error) {
        const ssize_t written = write(descriptor, bytes, size);
        if (written >= 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (errno != EINTR) {
            error = errno;
        }
    }
    return close(descriptor) != 0 && !error ? errno : error;
}

/* `name` in the folder that holds `path`. */
static char *beside(oriel_arena *arena, const char *path, const char *name) {
    const char *slash = strrchr(path, '/');
    const int folder_length = slash && name[0] != '/' ? (int)(slash + 1 - path) : 0;
    return oriel_arena_format(arena, "%.*s%s", folder_length, path, name);
}

/* Unlike realpath, this also follows a link to a file that is yet to be made. */
static const char *follow_links(oriel_arena *arena, const char *path) {
    char target[PATH_MAX];
    for (int i = 0; i < MOST_LINKS; i++) {
        const ssize_t length = readlink(path, target, sizeof target - 1);
        if (length < 0) {
            break;
        }
        target[length] = '\0';
        path = beside(arena, path, target);
    }
    return path;
}

static int replace(oriel_arena *arena, const char *path, mode_t mode, const void *bytes,
                   size_t size) {
    char *temporary = beside(arena, path, ".oriel-XXXXXX");
    const int descriptor = mkstemp(temporary);
    if (descriptor < 0) {
        return errno;
    }
    /* Some file systems have no permissions, which is no reason to fail. */
    (void)fchmod(descriptor, mode);
    int error = write_and_close(descriptor, bytes, size);
    if (!error && rename(temporary, path) != 0) {
        error = errno;
    }
    if (error) {
        unlink(temporary);
    }
    return error;
}

static bool same_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static int write_file(oriel_arena *arena, const char *path, const void *bytes, size_t size) {
    struct stat old;
    if (stat(path, &old) != 0) {
        if (errno != ENOENT) {
            return errno;
        }
        const mode_t mask = umask(0);
        umask(mask);
        return replace(arena, follow_links(arena, path), NEW_FILE & ~mask, bytes, size);
    }
    struct stat output;
    const bool is_output = fstat(STDOUT_FILENO, &output) == 0 && same_file(&old, &output);
    if (is_output || !S_ISREG(old.st_mode)) {
        const int descriptor = is_output ? dup(STDOUT_FILENO) : open(path, O_WRONLY);
        return descriptor < 0 ? errno : write_and_close(descriptor, bytes, size);
    }
    if (access(path, W_OK) != 0) {
        return errno;
    }
    return replace(arena, follow_links(arena, path), old.st_mode & PERMISSION_BITS, bytes, size);
}

bool oriel_file_write(const char *path, const void *bytes, size_t size, const char *input,
                      oriel_diagnostics *diagnostics) {
    struct stat from;
    struct stat to;
    if (input && stat(input, &from) == 0 && stat(path, &to) == 0 && same_file(&from, &to)) {
        report(diagnostics, path, "output-is-input", "the output would replace the input",
               "choose another output file");
        return false;
    }
    oriel_arena *arena = diagnostics->arena;
    const int error = write_file(arena, path, bytes, size);
    if (error) {
        report(diagnostics, path, "cannot-write",
               oriel_arena_format(arena, "cannot write the file: %s", strerror(error)),
               "check that its folder exists, may be written to and has room");
    }
    return !error;
}
