#include "support/program.h"

#include <check.h>
#include <ftw.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

constexpr int MOST_ARGUMENTS = 32;
constexpr int MOST_OPEN_FOLDERS = 8;

extern char **environ;

static const char scratch_pattern[] = "/tmp/oriel-test-XXXXXX";
static char scratch[sizeof scratch_pattern];

static char *read_and_close(FILE *stream, size_t *size) {
    ck_assert_ptr_nonnull(stream);
    ck_assert_int_eq(fseek(stream, 0, SEEK_END), 0);
    const long end = ftell(stream);
    ck_assert(end >= 0 && !fseek(stream, 0, SEEK_SET));
    const size_t length = (size_t)end;
    char *bytes = calloc(length + 1, 1);
    ck_assert_uint_eq(fread(bytes, 1, length, stream), length);
    fclose(stream);
    if (size) {
        *size = length;
    }
    return bytes;
}

char *read_bytes(const char *path, size_t *size) {
    return read_and_close(fopen(path, "rb"), size);
}

void write_text(const char *path, const char *text) {
    FILE *stream = fopen(path, "wb");
    ck_assert_ptr_nonnull(stream);
    fputs(text, stream);
    ck_assert_int_eq(fclose(stream), 0);
}

static int spawn_and_wait(char *const *words, FILE *output, FILE *errors) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(output), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(errors), STDERR_FILENO);
    pid_t child = 0;
    ck_assert_int_eq(posix_spawn(&child, words[0], &actions, nullptr, words, environ), 0);
    posix_spawn_file_actions_destroy(&actions);
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    return status;
}

program_result program_run(const char *const *arguments, const char *output_path) {
    static char *output_text;
    static char *error_text;
    char *words[MOST_ARGUMENTS + 2] = {getenv("ORIEL_PROGRAM")};
    ck_assert_msg(words[0], "ORIEL_PROGRAM is not set");
    for (int i = 0; arguments[i]; i++) {
        ck_assert_int_lt(i, MOST_ARGUMENTS);
        words[i + 1] = (char *)arguments[i];
    }
    FILE *output = output_path ? fopen(output_path, "wb") : tmpfile();
    FILE *errors = tmpfile();
    ck_assert(output && errors);
    const int status = spawn_and_wait(words, output, errors);
    free(error_text);
    error_text = read_and_close(errors, nullptr);
    if (output_path) {
        fclose(output);
    } else {
        free(output_text);
        output_text = read_and_close(output, nullptr);
    }
    /* A sanitizer exits with 1, as a refusal does. */
    ck_assert_msg(WIFEXITED(status) && !strstr(error_text, "Sanitizer") &&
                      !strstr(error_text, "runtime error"),
                  "oriel crashed: %.1000s", error_text);
    return (program_result){WEXITSTATUS(status), output_path ? "" : output_text, error_text};
}

void scratch_enter() {
    memcpy(scratch, scratch_pattern, sizeof scratch);
    ck_assert_ptr_nonnull(mkdtemp(scratch));
    ck_assert_int_eq(chdir(scratch), 0);
}

static int remove_entry(const char *path, [[maybe_unused]] const struct stat *status,
                        [[maybe_unused]] int kind, [[maybe_unused]] struct FTW *walk) {
    return remove(path);
}

void scratch_leave() {
    ck_assert_int_eq(nftw(scratch, remove_entry, MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS), 0);
}
