/* Shapes as a designer writes them. */
#ifndef ORIEL_MODEL_SHAPE_H
#define ORIEL_MODEL_SHAPE_H

#include "model/point.h"

#include <stdint.h>

typedef enum oriel_shape_kind {
    ORIEL_SHAPE_NONE,
    ORIEL_SHAPE_BOX,
    ORIEL_SHAPE_TURNED_BOX,
    ORIEL_SHAPE_SPHERE,
    ORIEL_SHAPE_PRISM,
    ORIEL_SHAPE_HULL,
    ORIEL_SHAPE_PLANES,
    ORIEL_SHAPE_PARTS,
    ORIEL_SHAPE_POLYGON,
    ORIEL_SHAPE_MESH,
} oriel_shape_kind;

typedef struct oriel_turned_box {
    oriel_point center;
    oriel_point axes[3]; /* unit length, at right angles */
    oriel_point size;
} oriel_turned_box;

typedef struct oriel_shape {
    oriel_shape_kind kind;
    uint32_t count; /* of points, planes, parts or triangles */
    union {
        oriel_bounds box;
        const oriel_turned_box *turned_box;
        struct {
            oriel_point center;
            double radius;
        } sphere;
        struct {
            const oriel_point *outline; /* the bottom face, in either order, concave or not */
            oriel_point rise;           /* from the bottom face to the top one */
        } prism;
        const oriel_point *points; /* of a hull or a polygon */
        const oriel_halfspace *planes;
        const struct oriel_shape *parts;
        struct {
            uint32_t first_triangle; /* in the model's list */
            oriel_bounds bounds;
        } mesh;
    };
} oriel_shape;

#endif
