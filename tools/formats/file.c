#include "formats/file.h"

#include "formats/path.h"
#include "model/limits.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

constexpr int FIRST_PIPE_CAPACITY = 1 << 16;
constexpr int MOST_LINKS = 40;
constexpr int PERMISSION_BITS = 0777;
constexpr int NEW_FILE = 0666;

oriel_place oriel_file_place(oriel_arena *arena, const char *path) {
    oriel_source *source = ORIEL_NEW(arena, oriel_source, 1);
    source->path = oriel_arena_string(arena, path);
    return (oriel_place){source, 0};
}

void oriel_file_report(oriel_diagnostics *diagnostics, const char *path, const char *id,
                       const char *text, const char *fix) {
    const oriel_diagnostic problem = {ORIEL_ERROR, id, .fix = fix,
                                      .place = oriel_file_place(diagnostics->arena, path)};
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
    while (!feof(stream) && !ferror(stream) && size <= ORIEL_LIMIT_FILE_BYTES) {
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
        oriel_file_report(diagnostics, path, "limit",
                          oriel_arena_format(arena, "the file is larger than the limit of %u MiB",
                                             (unsigned)(ORIEL_LIMIT_FILE_BYTES >> 20)),
                          "split the level");
    } else if (error) {
        oriel_file_report(diagnostics, path, "cannot-read",
                          oriel_arena_format(arena, "cannot read the file: %s", strerror(error)),
                          "check the path and its permissions");
    }
    return error ? nullptr : source;
}

const char *oriel_file_identify(oriel_arena *arena, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return nullptr;
    }
    if (!S_ISREG(status.st_mode)) {
        errno = S_ISDIR(status.st_mode) ? EISDIR : ENOTSUP;
        return nullptr;
    }
    return oriel_arena_format(arena, "%ju:%ju", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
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

/* Unlike realpath, this also follows a link to a file that is yet to be made. */
static const char *follow_links(oriel_arena *arena, const char *path) {
    char target[PATH_MAX];
    for (int i = 0; i < MOST_LINKS; i++) {
        const ssize_t length = readlink(path, target, sizeof target - 1);
        if (length < 0) {
            break;
        }
        target[length] = '\0';
        path = oriel_path_beside(arena, path, target);
    }
    return path;
}

/* A file that is written in full, and has yet to take its place. */
typedef struct {
    const char *temporary; /* nullptr if there is none */
    const char *path;
} staged;

static int stage(oriel_arena *arena, oriel_output output, mode_t mode, staged *file) {
    file->path = follow_links(arena, output.path);
    char *temporary = oriel_path_beside(arena, file->path, ".oriel-XXXXXX");
    const int descriptor = mkstemp(temporary);
    if (descriptor < 0) {
        return errno;
    }
    file->temporary = temporary;
    /* Some file systems have no permissions, which is no reason to fail. */
    (void)fchmod(descriptor, mode);
    return write_and_close(descriptor, output.bytes, output.size);
}

static bool same_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static int write_or_stage(oriel_arena *arena, oriel_output output, staged *file) {
    struct stat old;
    if (stat(output.path, &old) != 0) {
        if (errno != ENOENT) {
            return errno;
        }
        const mode_t mask = umask(0);
        umask(mask);
        return stage(arena, output, NEW_FILE & ~mask, file);
    }
    struct stat standard;
    const bool is_standard = fstat(STDOUT_FILENO, &standard) == 0 && same_file(&old, &standard);
    if (is_standard || !S_ISREG(old.st_mode)) {
        const int descriptor = is_standard ? dup(STDOUT_FILENO) : open(output.path, O_WRONLY);
        return descriptor < 0 ? errno : write_and_close(descriptor, output.bytes, output.size);
    }
    if (access(output.path, W_OK) != 0) {
        return errno;
    }
    return stage(arena, output, old.st_mode & PERMISSION_BITS, file);
}

static bool is_same_path(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return a && stat(a, &first) == 0 && stat(b, &second) == 0 && same_file(&first, &second);
}

static bool spares_inputs(const char *path, const char *input, oriel_diagnostics *diagnostics) {
    bool clash = is_same_path(input, path);
    for (uint32_t i = 0; i < diagnostics->files.count; i++) {
        clash |= is_same_path(diagnostics->files.items[i], path);
    }
    if (clash) {
        oriel_file_report(diagnostics, path, "output-is-input",
                          "the output would replace the input", "choose another output file");
    }
    return !clash;
}

static bool succeeds(int error, const char *path, oriel_diagnostics *diagnostics) {
    if (error) {
        oriel_file_report(
            diagnostics, path, "cannot-write",
            oriel_arena_format(diagnostics->arena, "cannot write the file: %s", strerror(error)),
            "check that its folder exists, may be written to and has room");
    }
    return !error;
}

bool oriel_file_write_all(const oriel_output *outputs, uint32_t count, const char *input,
                          oriel_diagnostics *diagnostics) {
    staged *files = ORIEL_NEW(diagnostics->arena, staged, count);
    bool sound = true;
    for (uint32_t i = 0; i < count && sound; i++) {
        sound = spares_inputs(outputs[i].path, input, diagnostics) &&
                succeeds(write_or_stage(diagnostics->arena, outputs[i], &files[i]), outputs[i].path,
                         diagnostics);
    }
    for (uint32_t i = count; i-- > 0;) {
        if (files[i].temporary) {
            sound = sound && succeeds(rename(files[i].temporary, files[i].path) ? errno : 0,
                                      outputs[i].path, diagnostics);
            if (!sound) {
                unlink(files[i].temporary);
            }
        }
    }
    return sound;
}

bool oriel_file_write(const char *path, const void *bytes, size_t size, const char *input,
                      oriel_diagnostics *diagnostics) {
    return oriel_file_write_all(&(oriel_output){path, bytes, size}, 1, input, diagnostics);
}
