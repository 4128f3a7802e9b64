#include "formats/json/reader.h"
#include "formats/nearest.h"

#include <string.h>

/* A vector must be at least this long, squared, for a float to keep its direction. */
constexpr double least_square_length = 1e-30;

static const char *describe_form(const cJSON *node) {
    switch (node->type) {
    case cJSON_Number:
        return "a number";
    case cJSON_String:
        return "text";
    case cJSON_Array:
        return "a list";
    case cJSON_Object:
        return "an object";
    case cJSON_NULL:
        return "null";
    default:
        return cJSON_IsTrue(node) ? "true" : "false";
    }
}

/* `key` is the one that the node is under, however deep; nullptr for an element or the whole file.
 */
static bool refuse(oriel_json_reader *reader, const cJSON *node, const char *key,
                   const oriel_json_type *type, const char *id, const char *found) {
    oriel_arena *scratch = &reader->document.scratch;
    const char *fix = oriel_arena_format(scratch, "it must be %s", type->description);
    if (key) {
        oriel_json_error(reader, node, id, fix, "%s\"%s\" %s", node->string ? "" : "a value in ",
                         key, found);
    } else {
        oriel_json_error(reader, node, id, fix, "this %s", found);
    }
    return false;
}

static bool refuse_limit(oriel_json_reader *reader, const cJSON *node, const char *key,
                         const oriel_json_type *type, const char *unit) {
    oriel_json_error(reader, node, "limit", "shorten or split it",
                     "\"%s\" is past the limit of %.0f %s", key, type->high, unit);
    return false;
}

static bool check_number(oriel_json_reader *reader, const cJSON *node, const char *key,
                         const oriel_json_type *type) {
    const double value = node->valuedouble;
    if (value >= type->low && value <= type->high && (!type->whole || value == floor(value))) {
        return true;
    }
    if (!isfinite(value)) {
        return refuse(reader, node, key, type, "not-finite", "is too large to be finite");
    }
    return refuse(reader, node, key, type, "out-of-range",
                  oriel_arena_format(&reader->document.scratch, "is %.12g", value));
}

static bool check_value(oriel_json_reader *reader, const cJSON *node, const char *key,
                        const oriel_json_type *type);

static bool check_list(oriel_json_reader *reader, const cJSON *node, const char *key,
                       const oriel_json_type *type) {
    const int count = cJSON_GetArraySize(node);
    if (count > type->high && type->high > type->low) {
        return refuse_limit(reader, node, key, type, "items");
    }
    if (count < type->low || count > type->high) {
        return refuse(reader, node, key, type, "wrong-length",
                      oriel_arena_format(&reader->document.scratch, "has %d item%s", count,
                                         count == 1 ? "" : "s"));
    }
    bool sound = true;
    double square_length = 0;
    for (const cJSON *item = node->child; item && type->item; item = item->next) {
        sound = check_value(reader, item, key, type->item) && sound;
        square_length += item->valuedouble * item->valuedouble;
    }
    if (sound && type->not_zero && square_length < least_square_length) {
        return refuse(reader, node, key, type, "zero-vector", "has no length");
    }
    return sound;
}

static bool check_value(oriel_json_reader *reader, const cJSON *node, const char *key,
                        const oriel_json_type *type) {
    if (!(node->type & type->forms)) {
        return refuse(reader, node, key, type, "wrong-type",
                      oriel_arena_format(&reader->document.scratch, "is %s", describe_form(node)));
    }
    if (type->forms == (cJSON_Number | cJSON_Array)) {
        return cJSON_IsNumber(node) ? check_number(reader, node, key, type->item)
                                    : check_list(reader, node, key, type);
    }
    switch (type->forms) {
    case cJSON_Number:
        return check_number(reader, node, key, type);
    case cJSON_Array:
        return check_list(reader, node, key, type);
    case cJSON_String:
        return (double)strlen(node->valuestring) <= type->high ||
               refuse_limit(reader, node, key, type, "bytes");
    default:
        return true;
    }
}

static oriel_key find_key(const char *name, unsigned contexts) {
    oriel_key key = 0;
    for (; key < ORIEL_KEY_COUNT; key++) {
        const oriel_json_key *known = &oriel_json_keys[key];
        if ((known->allowed & contexts) && known->name[0] == name[0] &&
            strcmp(known->name, name) == 0) {
            break;
        }
    }
    return key;
}

static void report_key(oriel_json_reader *reader, const cJSON *node, oriel_diagnostic problem,
                       const char *complaint) {
    problem.place = oriel_json_key_place(&reader->document, node);
    oriel_json_report(reader, problem,
                      oriel_arena_format(&reader->document.scratch, "the key \"%s\" %s",
                                         node->string, complaint));
}

static void warn_unknown(oriel_json_reader *reader, const cJSON *node, unsigned context_bit) {
    oriel_nearest nearest = oriel_nearest_to(node->string);
    for (oriel_key key = 0; key < ORIEL_KEY_COUNT; key++) {
        if (oriel_json_keys[key].allowed & context_bit) {
            oriel_nearest_offer(&nearest, oriel_json_keys[key].name);
        }
    }
    const char *fix =
        oriel_json_suggest(reader, nearest.best, "remove it, or keep it under \"extras\"");
    const bool known_elsewhere = find_key(node->string, ~0U) != ORIEL_KEY_COUNT;
    report_key(reader, node, (oriel_diagnostic){ORIEL_WARNING, "unknown-key", .fix = fix},
               known_elsewhere ? "means nothing here" : "is unknown");
}

bool oriel_json_require(oriel_json_reader *reader, const oriel_json_fields *fields, oriel_key key) {
    const oriel_json_key *known = &oriel_json_keys[key];
    if (!fields->given[key] && cJSON_IsObject(fields->object)) {
        oriel_json_error(reader, fields->object, "missing-key",
                         oriel_arena_format(&reader->document.scratch, "add it: its value is %s",
                                            known->type->description),
                         "\"%s\" is missing", known->name);
    }
    return fields->values[key] != nullptr;
}

bool oriel_json_read_fields(oriel_json_reader *reader, const cJSON *object,
                            oriel_json_context context, oriel_json_fields *fields) {
    *fields = (oriel_json_fields){.object = object};
    if (!check_value(reader, object, nullptr, oriel_json_object_type)) {
        fields->faulty = true;
        return false;
    }
    const unsigned context_bit = 1U << context;
    for (const cJSON *node = object->child; node; node = node->next) {
        const oriel_key key = find_key(node->string, context_bit);
        if (key == ORIEL_KEY_COUNT) {
            if (context != ORIEL_IN_CAMERA_FILE) {
                warn_unknown(reader, node, context_bit);
            }
        } else if (fields->given[key]) {
            report_key(reader, node,
                       (oriel_diagnostic){ORIEL_ERROR, "duplicate-key", .fix = "keep one of them"},
                       "is repeated");
        } else {
            const bool sound = check_value(reader, node, node->string, oriel_json_keys[key].type);
            fields->given[key] = true;
            fields->values[key] = sound ? node : nullptr;
            fields->faulty |= !sound;
        }
    }
    for (oriel_key key = 0; key < ORIEL_KEY_COUNT; key++) {
        if (oriel_json_keys[key].required & context_bit) {
            fields->faulty |= !oriel_json_require(reader, fields, key);
        }
    }
    return true;
}
