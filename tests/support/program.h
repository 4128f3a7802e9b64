/* Runs the real oriel program, which $ORIEL_PROGRAM names. Whatever goes wrong fails the test. */
#ifndef ORIEL_TESTS_PROGRAM_H
#define ORIEL_TESTS_PROGRAM_H

#include <stddef.h>

/* The texts are valid until the next run. */
typedef struct program_result {
    int status;
    const char *output;
    const char *errors;
} program_result;

/* `arguments` ends in nullptr. Standard output goes to `output_path`, or is captured if that is
 * nullptr.
 */
program_result program_run(const char *const *arguments, const char *output_path);
#define RUN_ORIEL(...) program_run((const char *const[]){__VA_ARGS__, nullptr}, nullptr)

/* A checked fixture: the test works in a new folder, which is removed afterwards. */
void scratch_enter();
void scratch_leave();

void write_text(const char *path, const char *text);

/* The file's bytes and a zero byte, for the caller to free. `size` may be nullptr. */
char *read_bytes(const char *path, size_t *size);

#endif
