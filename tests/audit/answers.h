/* The JSON that the real program prints. */
#ifndef ORIEL_TESTS_AUDIT_ANSWERS_H
#define ORIEL_TESTS_AUDIT_ANSWERS_H

#include "support/program.h"

#include <cJSON.h>
#include <check.h>

/* For the caller to delete. */
static inline cJSON *answer_of(program_result result, int status) {
    ck_assert_msg(result.status == status, "exit %d: %.900s%.900s", result.status, result.errors,
                  result.output);
    cJSON *answer = cJSON_Parse(result.output);
    ck_assert_ptr_nonnull(answer);
    return answer;
}

static inline const cJSON *item_at(const cJSON *object, const char *key) {
    const cJSON *item = cJSON_GetObjectItemCaseSensitive(object, key);
    ck_assert_msg(item != nullptr, "no \"%s\"", key);
    return item;
}

static inline const char *text_at(const cJSON *object, const char *key) {
    return cJSON_GetStringValue(item_at(object, key));
}

static inline double number_at(const cJSON *object, const char *key) {
    return cJSON_GetNumberValue(item_at(object, key));
}

static inline void assert_json(const cJSON *item, const char *expected) {
    char *text = cJSON_PrintUnformatted(item);
    ck_assert_str_eq(text, expected);
    cJSON_free(text);
}

/* Writes a file for --cameras that holds one camera. */
static inline void write_camera(const char *path, const cJSON *camera) {
    cJSON *file = cJSON_CreateObject();
    cJSON_AddItemToArray(cJSON_AddArrayToObject(file, "cameras"), cJSON_Duplicate(camera, 1));
    char *text = cJSON_Print(file);
    write_text(path, text);
    cJSON_free(text);
    cJSON_Delete(file);
}

#endif
