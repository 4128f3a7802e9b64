/* What every test program shares. */
#ifndef ORIEL_TESTS_SUITE_H
#define ORIEL_TESTS_SUITE_H

#include <check.h>

/* Each program defines this, and adds its tests to `tests`. */
void add_tests(TCase *tests);

#endif
