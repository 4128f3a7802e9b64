/* All that assimp reads but triangles: names, materials, extras, lights and motion. */
#include "formats/json/output.h"
#include "formats/mesh/assimp.h"
#include "formats/palette.h"
#include "model/limits.h"

#include <assimp/material.h>
#include <string.h>

constexpr double DEGREES_PER_RADIAN = 180 / M_PI;
constexpr float OBJ_DEFAULT_GREY = 0.6F;

const char *oriel_assimp_name(oriel_arena *arena, const struct aiString *name) {
    return oriel_printable_copy(arena, name->data, strlen(name->data));
}

static float number_or(const struct aiMaterial *material, const char *key, float otherwise) {
    float value = otherwise;
    aiGetMaterialFloatArray(material, key, 0, 0, &value, nullptr);
    return isfinite(value) ? value : otherwise;
}

static bool is_see_through(const struct aiMaterial *material) {
    struct aiString mode;
    const bool has_mode =
        aiGetMaterialString(material, "$mat.gltf.alphaMode", 0, 0, &mode) == aiReturn_SUCCESS;
    return (has_mode && strcmp(mode.data, "OPAQUE") != 0) ||
           number_or(material, "$mat.opacity", 1) < 1 ||
           number_or(material, "$mat.transmission.factor", 0) > 0 ||
           aiGetMaterialTextureCount(material, aiTextureType_OPACITY) > 0;
}

oriel_material oriel_assimp_material(oriel_arena *arena, const struct aiMaterial *material,
                                     bool gltf) {
    struct aiString name = {};
    aiGetMaterialString(material, AI_MATKEY_NAME, &name);
    const bool named = name.length > 0 && strcmp(name.data, AI_DEFAULT_MATERIAL_NAME) != 0;
    oriel_material result =
        oriel_material_named(named ? oriel_assimp_name(arena, &name) : "default");
    struct aiColor4D color = {};
    aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &color);
    /* Textures are not read, and an OBJ's library is often missing. */
    const bool unknown = aiGetMaterialTextureCount(material, aiTextureType_DIFFUSE) > 0 ||
                         (!gltf && color.r == OBJ_DEFAULT_GREY);
    if (!unknown && isfinite(color.r + color.g + color.b)) {
        memcpy(result.color, (float[]){color.r, color.g, color.b}, 3 * sizeof(float));
    }
    result.color[3] = fminf(fmaxf(number_or(material, "$mat.opacity", 1), 0), 1);
    result.see_through = is_see_through(material);
    int two_sided = 1;
    aiGetMaterialIntegerArray(material, AI_MATKEY_TWOSIDED, &two_sided, nullptr);
    result.one_sided = gltf && !two_sided;
    return result;
}

static cJSON *json_of_metadata(const struct aiMetadata *metadata, bool may_be_list, int depth);

static cJSON *json_of_entry(struct aiMetadataEntry entry, int depth) {
    switch (entry.mData && depth < ORIEL_LIMIT_NESTING ? entry.mType : AI_META_MAX) {
    case AI_BOOL:
        return cJSON_CreateBool(*(const bool *)entry.mData);
    case AI_INT32:
        return cJSON_CreateNumber(*(const int32_t *)entry.mData);
    case AI_UINT64:
        return cJSON_CreateNumber((double)*(const uint64_t *)entry.mData);
    case AI_FLOAT:
        return cJSON_CreateNumber(*(const float *)entry.mData);
    case AI_DOUBLE:
        return cJSON_CreateNumber(*(const double *)entry.mData);
    case AI_AISTRING:
        return cJSON_CreateString(((const struct aiString *)entry.mData)->data);
    case AI_AIMETADATA:
        return json_of_metadata(entry.mData, true, depth + 1);
    default:
        return cJSON_CreateNull();
    }
}

/* A list arrives as an object whose keys are all the same. */
static cJSON *json_of_metadata(const struct aiMetadata *metadata, bool may_be_list, int depth) {
    const struct aiString *keys = metadata->mKeys;
    const bool list =
        may_be_list && metadata->mNumProperties > 1 && strcmp(keys[0].data, keys[1].data) == 0;
    cJSON *json = list ? cJSON_CreateArray() : cJSON_CreateObject();
    for (uint32_t i = 0; i < metadata->mNumProperties; i++) {
        oriel_json_set(json, keys[i].data, json_of_entry(metadata->mValues[i], depth));
    }
    return json;
}

/* Lights and animations each name a node. */
typedef struct {
    oriel_mesh_file *file;
    const struct aiScene *scene;
    oriel_lookup lights;
    oriel_lookup animated;
} details;

static void index_names(details *work) {
    oriel_arena *arena = work->file->arena;
    const struct aiScene *scene = work->scene;
    for (uint32_t i = 0; i < scene->mNumLights; i++) {
        *oriel_lookup_at_name(arena, &work->lights, scene->mLights[i]->mName.data) = i;
    }
    for (uint32_t i = 0; i < scene->mNumAnimations; i++) {
        const struct aiAnimation *animation = scene->mAnimations[i];
        for (uint32_t j = 0; j < animation->mNumChannels; j++) {
            *oriel_lookup_at_name(arena, &work->animated, animation->mChannels[j]->mNodeName.data) =
                i;
        }
    }
}

/* The node's light, as numbered in the file, and its range; ORIEL_NONE if it has none. */
static uint32_t read_metadata(oriel_mesh_file *file, oriel_mesh_node *node,
                              const struct aiMetadata *metadata, double *range) {
    cJSON *json = json_of_metadata(metadata, false, 0);
    const cJSON *light = cJSON_GetObjectItemCaseSensitive(
        cJSON_GetObjectItemCaseSensitive(cJSON_GetObjectItemCaseSensitive(json, "extensions"),
                                         "KHR_lights_punctual"),
        "light");
    const uint32_t number = cJSON_IsNumber(light) ? (uint32_t)light->valueint : ORIEL_NONE;
    *range = fmax(cJSON_GetNumberValue(cJSON_GetObjectItem(json, "PBR_LightRange")), 0);
    node->extras = oriel_json_text(file->arena, json);
    cJSON_Delete(json);
    return number;
}

static const oriel_mesh_light *light_of(oriel_arena *arena, const struct aiLight *light,
                                        double range) {
    oriel_mesh_light *result = ORIEL_NEW(arena, oriel_mesh_light, 1);
    *result = (oriel_mesh_light){light->mType == aiLightSource_DIRECTIONAL, range, 0};
    if (light->mType == aiLightSource_SPOT) {
        result->angle = 2 * light->mAngleOuterCone * DEGREES_PER_RADIAN;
    }
    return result;
}

void oriel_assimp_details(oriel_mesh_file *file, const struct aiScene *scene,
                          const oriel_assimp_origin *origins) {
    oriel_arena *arena = file->arena;
    details work = {file, .scene = scene};
    index_names(&work);
    uint32_t *numbers = ORIEL_NEW(arena, uint32_t, file->nodes.count);
    double *ranges = ORIEL_NEW(arena, double, file->nodes.count);
    /* A light that several nodes share bears the name of only one. */
    oriel_lookup numbered = {};
    for (uint32_t i = 0; i < file->nodes.count; i++) {
        oriel_mesh_node *node = &file->nodes.items[i];
        const char *name = origins[i].node->mName.data;
        const struct aiMetadata *metadata = origins[i].node->mMetaData;
        const uint32_t light = oriel_lookup_find_name(&work.lights, name);
        numbers[i] = metadata ? read_metadata(file, node, metadata, &ranges[i]) : ORIEL_NONE;
        node->moving = oriel_lookup_find_name(&work.animated, name) != ORIEL_NONE;
        if (light != ORIEL_NONE && numbers[i] != ORIEL_NONE) {
            *oriel_lookup_at(arena, &numbered, &numbers[i], sizeof *numbers) = light;
        }
    }
    for (uint32_t i = 0; i < file->nodes.count; i++) {
        const uint32_t light = oriel_lookup_find(&numbered, &numbers[i], sizeof *numbers);
        if (light != ORIEL_NONE) {
            file->nodes.items[i].light = light_of(arena, scene->mLights[light], ranges[i]);
        }
    }
}
