/* Serves files to assimp from memory, so that each is read once and OBJ text can be tidied. */
#include "formats/file.h"
#include "formats/mesh/assimp.h"
#include "formats/path.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    oriel_arena arena;
    oriel_diagnostics *diagnostics;
    ORIEL_LIST(oriel_source) files;
    oriel_lookup paths;
} shelf;

typedef struct {
    struct aiFile file;
    oriel_source source;
    size_t at;
} stream;

/* assimp passes over a line that is indented or follows a byte order mark. It then numbers the
 * vertices wrongly, and reads past their end. */
static oriel_source tidy_lines(oriel_arena *arena, oriel_source source) {
    char *text = ORIEL_NEW(arena, char, source.size + 2);
    size_t size = 0;
    bool comment = false;
    for (size_t i = oriel_source_start(&source); i <= source.size; i++) {
        const bool ends = i == source.size || source.text[i] == '\n' || source.text[i] == '\r';
        const char *last = size ? &text[size - 1] : "\n";
        const bool after_space = *last == ' ' || *last == '\t';
        if (ends) {
            while (size && (text[size - 1] == ' ' || text[size - 1] == '\t')) {
                size--;
            }
            if (size && text[size - 1] != '\n') {
                text[size++] = '\n';
            }
            comment = false;
            continue;
        }
        const char letter = source.text[i];
        /* Exporters write names such as "Material #25". */
        comment |= letter == '#' && (*last == '\n' || (after_space && source.text[i + 1] == ' '));
        if (!comment && (*last != '\n' || (letter != ' ' && letter != '\t'))) {
            text[size++] = letter;
        }
    }
    return (oriel_source){source.path, text, size};
}

static uint32_t shelve(shelf *store, oriel_source source) {
    if (oriel_path_has_extension(source.path, ".obj") ||
        oriel_path_has_extension(source.path, ".mtl")) {
        source = tidy_lines(&store->arena, source);
    } else {
        const size_t start = oriel_source_start(&source);
        source.text += oriel_path_has_extension(source.path, ".gltf") ? start : 0;
        source.size -= oriel_path_has_extension(source.path, ".gltf") ? start : 0;
    }
    *oriel_lookup_at_name(&store->arena, &store->paths, source.path) = store->files.count;
    *ORIEL_PUSH(&store->arena, store->files) = source;
    return store->files.count - 1;
}

/* assimp tries several spellings of a path, so one that is not there is no error. */
static uint32_t find_file(shelf *store, const char *path) {
    const uint32_t index = oriel_lookup_find_name(&store->paths, path);
    struct stat status;
    if (index != ORIEL_NONE || stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return index;
    }
    const oriel_source *source = oriel_file_read(&store->arena, path, store->diagnostics);
    return source ? shelve(store, *source) : ORIEL_NONE;
}

static size_t read_stream(struct aiFile *file, char *buffer, size_t size, size_t count) {
    stream *in = (stream *)file;
    const size_t left = size ? (in->source.size - in->at) / size : 0;
    count = count < left ? count : left;
    if (count) {
        memcpy(buffer, in->source.text + in->at, size * count);
    }
    in->at += size * count;
    return count;
}

static size_t tell_stream(struct aiFile *file) {
    return ((stream *)file)->at;
}

static size_t measure_stream(struct aiFile *file) {
    return ((stream *)file)->source.size;
}

static enum aiReturn seek_stream(struct aiFile *file, size_t offset, enum aiOrigin origin) {
    stream *in = (stream *)file;
    if (origin != aiOrigin_SET) {
        offset += origin == aiOrigin_CUR ? in->at : in->source.size;
    }
    if (offset > in->source.size) {
        return aiReturn_FAILURE;
    }
    in->at = offset;
    return aiReturn_SUCCESS;
}

static struct aiFile *open_stream(struct aiFileIO *system, const char *path,
                                  [[maybe_unused]] const char *mode) {
    shelf *store = (void *)system->UserData;
    const uint32_t index = find_file(store, path);
    if (index == ORIEL_NONE) {
        return nullptr;
    }
    stream *in = ORIEL_NEW(&store->arena, stream, 1);
    in->file = (struct aiFile){.ReadProc = read_stream,
                               .TellProc = tell_stream,
                               .FileSizeProc = measure_stream,
                               .SeekProc = seek_stream};
    in->source = store->files.items[index];
    return &in->file;
}

static void close_stream([[maybe_unused]] struct aiFileIO *system,
                         [[maybe_unused]] struct aiFile *file) {}

const struct aiScene *oriel_assimp_import(const oriel_source *source,
                                          oriel_diagnostics *diagnostics) {
    shelf store = {.diagnostics = diagnostics};
    shelve(&store, *source);
    struct aiFileIO system = {open_stream, close_stream, (char *)&store};
    const struct aiScene *scene = aiImportFileEx(source->path, aiProcess_Triangulate, &system);
    oriel_arena_clear(&store.arena);
    return scene;
}
