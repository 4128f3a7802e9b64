/* Other people's levels, which are no part of the project, for the suites that can use them. */
#ifndef ORIEL_TESTS_SHARED_H
#define ORIEL_TESTS_SHARED_H

/* The path of `name` under $ORIEL_SHARED (by default `shared` beside the source root), valid until
   the next call. If nothing is there the program exits with 77, "skipped": so call this first from
   add_tests, and give such tests a suite of their own. */
const char *shared_path(const char *name);

#endif
