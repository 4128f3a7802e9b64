#include "formats/json/schema.h"

#include "formats/json/output.h"

#include <float.h>

/* The kinds of object, and the key whose value or items each is. */
static const struct {
    const char *name;
    oriel_json_context context;
    oriel_key key;
} definitions[] = {
    {"cell", ORIEL_IN_CELL, ORIEL_KEY_CELLS},
    {"portal", ORIEL_IN_PORTAL, ORIEL_KEY_PORTALS},
    {"mirror", ORIEL_IN_MIRROR, ORIEL_KEY_MIRRORS},
    {"antiportal", ORIEL_IN_ANTIPORTAL, ORIEL_KEY_ANTIPORTALS},
    {"object", ORIEL_IN_OBJECT, ORIEL_KEY_OBJECTS},
    {"light", ORIEL_IN_LIGHT, ORIEL_KEY_LIGHTS},
    {"camera", ORIEL_IN_CAMERA, ORIEL_KEY_CAMERAS},
    {"instance", ORIEL_IN_INSTANCE, ORIEL_KEY_INSTANCES},
    {"part", ORIEL_IN_PART, ORIEL_KEY_PARTS},
    {"box", ORIEL_IN_BOX, ORIEL_KEY_BOX},
    {"sphere", ORIEL_IN_SPHERE, ORIEL_KEY_SPHERE},
    {"prism", ORIEL_IN_PRISM, ORIEL_KEY_PRISM},
    {"mesh", ORIEL_IN_MESH, ORIEL_KEY_MESH},
    {"expect", ORIEL_IN_EXPECT, ORIEL_KEY_EXPECT},
    {"exit", ORIEL_IN_EXIT, ORIEL_KEY_EXIT},
};
constexpr int DEFINITION_COUNT = sizeof definitions / sizeof *definitions;

static void set_text(cJSON *schema, const char *keyword, const char *text) {
    oriel_json_set(schema, keyword, cJSON_CreateString(text));
}

static cJSON *add_object(cJSON *schema, const char *keyword) {
    return oriel_json_set(schema, keyword, cJSON_CreateObject());
}

static void describe_number(cJSON *schema, const oriel_json_type *type) {
    const bool positive = type->low == FLT_MIN;
    oriel_json_set(schema, positive ? "exclusiveMinimum" : "minimum",
                   oriel_json_number(positive ? 0 : type->low));
    if (type->high < DBL_MAX) {
        oriel_json_set(schema, "maximum", oriel_json_number(type->high));
    }
}

static void describe_type(cJSON *schema, const oriel_json_type *type) {
    if (type->forms == cJSON_Number) {
        set_text(schema, "type", type->whole ? "integer" : "number");
        describe_number(schema, type);
    } else if (type->forms == cJSON_String) {
        set_text(schema, "type", "string");
    } else if (type->forms == (cJSON_True | cJSON_False)) {
        set_text(schema, "type", "boolean");
    } else if (type->forms == cJSON_Array || type->forms == (cJSON_Array | cJSON_Number)) {
        oriel_json_set(schema, "type",
                       type->forms == cJSON_Array
                           ? cJSON_CreateString("array")
                           : cJSON_CreateStringArray((const char *[]){"number", "array"}, 2));
        oriel_json_set(schema, "minItems", oriel_json_number(type->low));
        oriel_json_set(schema, "maxItems", oriel_json_number(type->high));
        if (type->item) {
            describe_type(add_object(schema, "items"), type->item);
        }
    }
}

/* Draft 7 ignores whatever stands beside a reference, so it goes in a list of its own. */
static void refer(cJSON *schema, const char *name) {
    char path[64];
    snprintf(path, sizeof path, "#/definitions/%s", name);
    cJSON *all = oriel_json_set(schema, "allOf", cJSON_CreateArray());
    set_text(oriel_json_append(all, cJSON_CreateObject()), "$ref", path);
}

static void describe_key(cJSON *schema, oriel_key key) {
    const oriel_json_type *type = oriel_json_keys[key].type;
    const char *description = oriel_json_descriptions[key];
    set_text(schema, "description", description ? description : type->description);
    describe_type(schema, type);
    if (key == ORIEL_KEY_UP) {
        oriel_json_set(schema, "enum", cJSON_CreateStringArray((const char *[]){"y", "z"}, 2));
    }
    for (int i = 0; i < DEFINITION_COUNT; i++) {
        if (definitions[i].key == key) {
            refer(type->forms == cJSON_Array ? add_object(schema, "items") : schema,
                  definitions[i].name);
        }
    }
}

static void describe_context(cJSON *schema, oriel_json_context context) {
    set_text(schema, "type", "object");
    cJSON *required = oriel_json_set(schema, "required", cJSON_CreateArray());
    cJSON *properties = add_object(schema, "properties");
    for (oriel_key key = 0; key < ORIEL_KEY_COUNT; key++) {
        const oriel_json_key *known = &oriel_json_keys[key];
        if (known->allowed & (1U << context)) {
            describe_key(add_object(properties, known->name), key);
        }
        if (known->required & (1U << context)) {
            oriel_json_append(required, cJSON_CreateString(known->name));
        }
    }
    oriel_json_set(schema, "additionalProperties", cJSON_CreateFalse());
}

cJSON *oriel_json_schema() {
    cJSON *schema = cJSON_CreateObject();
    set_text(schema, "$schema", "http://json-schema.org/draft-07/schema#");
    set_text(schema, "title", "Oriel level");
    set_text(schema, "description", "Rooms, the openings between them, and what is to be culled.");
    /* Visual Studio Code reads these two. */
    oriel_json_set(schema, "allowComments", cJSON_CreateTrue());
    oriel_json_set(schema, "allowTrailingCommas", cJSON_CreateTrue());
    describe_context(schema, ORIEL_IN_LEVEL);
    cJSON *all = add_object(schema, "definitions");
    for (int i = 0; i < DEFINITION_COUNT; i++) {
        describe_context(add_object(all, definitions[i].name), definitions[i].context);
    }
    return schema;
}
