/* What the parts of the JSON reader share. */
#ifndef ORIEL_FORMATS_JSON_READER_H
#define ORIEL_FORMATS_JSON_READER_H

#include "formats/json/document.h"
#include "formats/json/keys.h"
#include "model/lookup.h"
#include "model/placing.h"

#include <oriel/level.h>

/* Letters compared for one file's suggestions. Past it, further typos get none, so that thousands
 * of them among thousands of names take no quadratic time. */
constexpr int ORIEL_JSON_SUGGESTION_BUDGET = 50'000'000;

/* The names of one list. */
typedef struct oriel_json_names {
    oriel_lookup indices;
    ORIEL_LIST(const char *) all;
} oriel_json_names;

/* One JSON object, checked against the table of keys. */
typedef struct oriel_json_fields {
    const cJSON *object;
    const cJSON *values[ORIEL_KEY_COUNT]; /* nullptr if absent or faulty */
    bool given[ORIEL_KEY_COUNT];
    bool faulty; /* some value is, or a required one is missing */
} oriel_json_fields;

typedef struct oriel_json_file {
    struct oriel_json_reader *reader;
} oriel_json_file;

/* The files that a level is made of, each of which is read once. */
typedef struct oriel_json_library {
    oriel_arena scratch;
    oriel_diagnostics *diagnostics;
    oriel_lookup identities; /* to places in `files` */
    ORIEL_LIST(oriel_json_file) files;
    ORIEL_LIST(oriel_json_file) inner_first;
    bool unfit; /* a limit was passed, so the level is not worth compiling */
} oriel_json_library;

typedef struct oriel_json_instance {
    const char *name;
    oriel_place place;
    const struct oriel_json_reader *file;
    oriel_placing placing;
} oriel_json_instance;

typedef struct oriel_json_reader {
    oriel_json_document document;
    oriel_arena *arena; /* for what is kept */
    oriel_diagnostics *diagnostics;
    oriel_model *model;       /* nullptr when only cameras are read */
    const oriel_level *level; /* in that case, where names are looked up */
    oriel_model_cameras *cameras;
    uint32_t up_axis;
    oriel_json_names names[ORIEL_IN_INSTANCE + 1];
    struct oriel_json_meshes *meshes; /* the files read so far */
    size_t suggestion_work;
    uint32_t doubts; /* faults that leave the geometry of an element unknown */

    /* Of a level's file, once it is open. */
    oriel_json_library *library;
    const struct oriel_json_reader *opener; /* the first file to place it */
    oriel_json_fields root;
    bool opening; /* its instances are still being opened */
    bool sound;   /* its syntax and settings are */
    ORIEL_LIST(oriel_json_instance) instances;
    uint32_t depth; /* of the instances within it */
    uint64_t own_elements;
    uint64_t placed_elements;
    uint64_t whole_bytes; /* with its instances written out */

    /* The element being read, which messages name; ORIEL_IN_LEVEL for none. */
    oriel_json_context list;
    uint32_t index;
    const char *name;
} oriel_json_reader;

/* report.c. The text is put after the name of the element being read. */
void oriel_json_report(oriel_json_reader *reader, oriel_diagnostic problem, const char *text);
[[gnu::format(printf, 5, 6)]]
void oriel_json_error(oriel_json_reader *reader, const cJSON *node, const char *id, const char *fix,
                      const char *format, ...);
const char *oriel_json_list_name(oriel_json_context list);

/* `did you mean "NEAREST"?`, or `otherwise` if that is nullptr. */
const char *oriel_json_suggest(oriel_json_reader *reader, const char *nearest,
                               const char *otherwise);

/* fields.c. Reports unknown, repeated, missing and faulty keys. False if it is not an object. */
bool oriel_json_read_fields(oriel_json_reader *reader, const cJSON *object,
                            oriel_json_context context, oriel_json_fields *fields);

/* Reports the key if it is absent, where only some uses need it. True if it has a sound value. */
bool oriel_json_require(oriel_json_reader *reader, const oriel_json_fields *fields, oriel_key key);

/* Values that have been checked. nullptr gives the default, or a point of zeros. */
static inline double oriel_json_number_or(const cJSON *node, double otherwise) {
    return node ? node->valuedouble : otherwise;
}

static inline uint32_t oriel_json_whole_or(const cJSON *node, uint32_t otherwise) {
    return node ? (uint32_t)node->valuedouble : otherwise;
}

static inline bool oriel_json_flag_or(const cJSON *node, bool otherwise) {
    return node ? cJSON_IsTrue(node) : otherwise;
}

static inline oriel_point oriel_json_point(const cJSON *node) {
    oriel_point point = {};
    const cJSON *item = node ? node->child : nullptr;
    for (int axis = 0; axis < 3 && item; axis++, item = item->next) {
        point.at[axis] = item->valuedouble;
    }
    return point;
}

/* read.c. Reads a file's settings, and opens those of its instances. `opener` may be nullptr. */
oriel_json_reader *oriel_json_open_level(oriel_json_library *library, oriel_model *model,
                                         const oriel_source *source,
                                         const oriel_json_reader *opener);

/* Of the list being read, so far. */
uint32_t oriel_json_count(const oriel_json_reader *reader);
const oriel_element *oriel_json_element(const oriel_json_reader *reader, uint32_t index);

/* instances.c. The second appends their elements to the list being read. */
void oriel_json_open_instances(oriel_json_reader *reader, const cJSON *list);
void oriel_json_place_instances(oriel_json_reader *reader);

/* paths.c. The identity of the file that `name` leads to, and its path. nullptr after an error. */
const char *oriel_json_locate(oriel_json_reader *reader, const cJSON *name, const char **path);

/* From "scale", then "rotation", then "position". */
oriel_transform oriel_json_placement(const cJSON *const *values);

/* names.c. For messages, before an element's keys have been checked. */
const char *oriel_json_peek_name(const cJSON *element);

/* Where an element's name is written; without one, where the element is. */
oriel_place oriel_json_name_place(const oriel_json_reader *reader, const oriel_json_fields *fields);

/* Adds a name, which is not copied, to the list being read. False after reporting a repeat. */
bool oriel_json_add_name(oriel_json_reader *reader, const char *name, uint32_t index,
                         oriel_place place);

/* The elements that a name, or a list of names, refers to. Unknown ones are reported, and are
 * ORIEL_NONE or left out. nullptr refers to none. */
uint32_t oriel_json_refer(oriel_json_reader *reader, const cJSON *node, oriel_kind kind);
oriel_indices oriel_json_refer_all(oriel_json_reader *reader, const cJSON *list, oriel_kind kind);

/* shapes.c. Reports more than one shape, and none unless it is `optional`. */
oriel_shape oriel_json_read_shape(oriel_json_reader *reader, const oriel_json_fields *fields,
                                  oriel_json_context context, bool optional);

/* bends.c. How the portal being read transforms, if it does. */
oriel_bend oriel_json_read_bend(oriel_json_reader *reader, const oriel_json_fields *fields);

/* mesh.c. The shape of the object being read, which moves if any of its nodes does. */
oriel_shape oriel_json_read_mesh(oriel_json_reader *reader, const cJSON *node);

/* elements.c and cameras.c. Each appends an element to the list being read, from all of the fields
 * but its name and id. */
oriel_element *oriel_json_read_element(oriel_json_reader *reader, const oriel_json_fields *fields);
oriel_element *oriel_json_read_camera(oriel_json_reader *reader, const oriel_json_fields *fields);

#endif
