#include "support/suite.h"

#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

START_TEST(the_window_moves_freezes_explains_reloads_and_quits) {
    const char *source = getenv("ORIEL_SOURCE");
    ck_assert(source && chdir(source) == 0);
    /* A server resets when its last client leaves, and turns away any that is just arriving. */
    char *const words[] = {"xvfb-run", "--auto-servernum",
                           "--server-args=-screen 0 640x480x24 -noreset", "tests/viewer/drive",
                           nullptr};
    pid_t child = 0;
    int status = 0;
    ck_assert_int_eq(posix_spawnp(&child, words[0], nullptr, nullptr, words, environ), 0);
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert_int_eq(status, 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_window_moves_freezes_explains_reloads_and_quits);
}
