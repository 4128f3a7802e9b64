/* What lights must reach, found by lines alone.
 *
 * Sight lines give points that are in view. A line from each light to each point says whether the
 * light gets there, and which objects are in its way. */
#ifndef ORIEL_TESTS_PROPERTIES_LAMPLIGHT_H
#define ORIEL_TESTS_PROPERTIES_LAMPLIGHT_H

#include "properties/tour.h"

constexpr int LIGHTS = 12;
constexpr int MAX_SPOTS = 4000;
constexpr int NO_OBJECT = -1;

/* In the plan. */
typedef struct {
    vec position, direction;
    double radius, half_angle;
    uint32_t layers;
    bool shadows;
    oriel_handle handle;
} lamp;

/* A point in view. */
typedef struct {
    vec point;
    int cell;
    int object; /* that it is in */
} spot;

typedef struct {
    tour *tour;
    lamp lamps[LIGHTS];
    spot spots[MAX_SPOTS];
    uint32_t offered;
    reading reading;
    caster shine;
    double distance; /* of the spot along the line in hand */
    int cell;
    bool arrived;
} study;

/* What a light must have. */
typedef struct {
    bool matters;
    bool cells[MAX_CELLS];
    bool lit[MAX_OBJECTS];
    bool casters[MAX_OBJECTS];
} proof;

/* Watches a caster, and gives the study that is `context` some points of each line. */
void take_spots(void *context, const line *l, int cell, span part);

/* What the study's points show that the light must have. */
void prove(study *y, const lamp *light, proof *p);

/* Makes the light anew at random, in the study and in its scene. */
void place_lamp(study *y, lamp *light);

#endif
