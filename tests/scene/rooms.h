/* The case "doors": cells a, b and c, each 10 long, in a row along x. The doors p and q between
 * them span z from 4 to 6. Object `in` is at x = 15 and `far` at x = 25, both in line with the
 * doors. */
#ifndef ORIEL_TESTS_SCENE_ROOMS_H
#define ORIEL_TESTS_SCENE_ROOMS_H

#include "query/stage.h"
#include "support/suite.h"

#define ASSERT_OK(call) ck_assert_int_eq(call, ORIEL_OK)
#define ASSERT_REFUSED(call) ck_assert_int_eq(call, ORIEL_BAD_ARGUMENT)
#define ASSERT_STALE(call) ck_assert_int_eq(call, ORIEL_STALE_HANDLE)

enum { CELL_A, CELL_B, CELL_C };
enum { DOOR_P, DOOR_Q };
enum { OBJECT_IN, OBJECT_OUT, OBJECT_FAR, OBJECT_COUNT };

/* The stage of the running test, once open_rooms has made it. */
extern stage rooms;

void open_rooms();
void close_rooms();

/* A small box at eye height. */
oriel_box box_at(float x, float z);

/* From the middle of a, through both doors. */
const oriel_view *look_down_the_rooms();

bool is_among(const uint32_t *list, uint32_t count, uint32_t value);
bool is_seen(uint32_t object);

#endif
