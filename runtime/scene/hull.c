#include "scene/hull.h"

#include "geometry/tolerance.h"

/* Anticlockwise around the normal, with no corner twice in a row. */
typedef struct {
    vec3s corners[ORIEL_ANTIPORTAL_CORNERS];
    uint32_t count;
    vec3s normal;
    float size;
} outline;

static bool read_outline(outline *shape, const float *corners, uint32_t count) {
    shape->count = 0;
    for (size_t i = 0; i < count; i++) {
        const vec3s corner = oriel_vec3(corners + 3 * i);
        if (!oriel_is_sound_point(corner.raw)) {
            return false;
        }
        if (!glms_vec3_eqv(corner, oriel_vec3(corners + 3 * ((i + 1) % count)))) {
            shape->corners[shape->count++] = corner;
        }
    }
    return shape->count >= 3;
}

/* False if it has no area. It is measured in its own size, so that no unit is too small. */
static bool find_normal(outline *shape) {
    const vec3s *corners = shape->corners;
    shape->size = 0;
    for (uint32_t i = 1; i < shape->count; i++) {
        const vec3s apart = glms_vec3_abs(glms_vec3_sub(corners[i], corners[0]));
        shape->size = glm_max(shape->size, glms_vec3_max(apart));
    }
    vec3s sum = glms_vec3_zero();
    for (uint32_t i = 2; i < shape->count; i++) {
        const vec3s from = glms_vec3_divs(glms_vec3_sub(corners[i - 1], corners[0]), shape->size);
        const vec3s to = glms_vec3_divs(glms_vec3_sub(corners[i], corners[0]), shape->size);
        sum = glms_vec3_add(sum, glms_vec3_cross(from, to));
    }
    const float area = glms_vec3_norm(sum);
    shape->normal = glms_vec3_divs(sum, area);
    return area > ORIEL_PROBE_SLACK;
}

static bool is_flat_and_convex(const outline *shape) {
    const vec3s *corners = shape->corners;
    const float margin = ORIEL_POLYGON_SLACK * shape->size +
                         ORIEL_PROBE_SLACK * glms_vec3_max(glms_vec3_abs(corners[0]));
    for (uint32_t i = 0; i < shape->count; i++) {
        const vec3s edge = glms_vec3_sub(corners[(i + 1) % shape->count], corners[i]);
        const vec3s outward = glms_vec3_cross(edge, shape->normal);
        for (uint32_t k = 0; k < shape->count; k++) {
            const vec3s apart = glms_vec3_sub(corners[k], corners[i]);
            if (glms_vec3_dot(outward, apart) > margin * glms_vec3_norm(outward) ||
                fabsf(glms_vec3_dot(shape->normal, apart)) > margin) {
                return false;
            }
        }
    }
    return true;
}

static void add_ridge(oriel_hull_form *form, vec3s from, vec3s to, uint32_t left, uint32_t right) {
    form->ridges[form->ridge_count++] =
        (oriel_file_ridge){{from.x, from.y, from.z}, {to.x, to.y, to.z}, {left, right}};
}

bool oriel_form_polygon(oriel_hull_form *form, const float *corners, uint32_t count) {
    outline shape;
    if (!corners || count > ORIEL_ANTIPORTAL_CORNERS || !read_outline(&shape, corners, count) ||
        !find_normal(&shape) || !is_flat_and_convex(&shape)) {
        return false;
    }
    const vec3s first = shape.corners[0];
    const oriel_plane face = oriel_plane_make(shape.normal, -glms_vec3_dot(shape.normal, first));
    *form = (oriel_hull_form){.planes = {face, oriel_plane_flip(face)}, .plane_count = 2};
    for (uint32_t i = 1; i < shape.count; i++) {
        const float height = glms_vec3_dot(shape.normal, glms_vec3_sub(shape.corners[i], first));
        shape.corners[i] = glms_vec3_muladds(shape.normal, -height, shape.corners[i]);
    }
    for (uint32_t i = 0; i < shape.count; i++) {
        add_ridge(form, shape.corners[i], shape.corners[(i + 1) % shape.count], 0, 1);
    }
    return true;
}

/* The corner that is high or low along `axis`, and along the two axes that follow it. */
static vec3s box_corner(const oriel_box *box, uint32_t axis, bool high, bool second, bool third) {
    const bool highs[3] = {high, second, third};
    vec3s corner;
    for (uint32_t i = 0; i < 3; i++) {
        corner.raw[(axis + i) % 3] = (highs[i] ? box->max : box->min)[(axis + i) % 3];
    }
    return corner;
}

bool oriel_form_box(oriel_hull_form *form, const oriel_box *box) {
    if (!oriel_is_sound_box(box)) {
        return false;
    }
    *form = (oriel_hull_form){.plane_count = ORIEL_BOX_FACES};
    for (uint32_t axis = 0; axis < 3; axis++) {
        if (box->min[axis] == box->max[axis]) {
            float corners[4 * 3];
            for (size_t i = 0; i < 4; i++) {
                oriel_vec3_store(corners + 3 * i, box_corner(box, axis, false, i % 3, i / 2));
            }
            return oriel_form_polygon(form, corners, 4);
        }
        oriel_plane *faces = form->planes + 2 * (size_t)axis;
        faces[0].normal[axis] = -1;
        faces[0].offset = box->min[axis];
        faces[1].normal[axis] = 1;
        faces[1].offset = -box->max[axis];
        for (uint32_t edge = 0; edge < 4; edge++) {
            const bool second = edge % 2;
            const bool third = edge / 2;
            add_ridge(form, box_corner(box, axis, second != third, second, third),
                      box_corner(box, axis, second == third, second, third),
                      2 * ((axis + 1) % 3) + second, 2 * ((axis + 2) % 3) + third);
        }
    }
    return true;
}

/* The cofactors take normals where the rows take points, but for the determinant's sign. */
static bool find_normal_rows(oriel_placement *placement) {
    double (*rows)[4] = placement->rows;
    double determinant = 0;
    double greatest = 1; /* that columns of these lengths could give */
    for (int column = 0; column < 3; column++) {
        const int b = (column + 1) % 3;
        const int c = (column + 2) % 3;
        for (int row = 0; row < 3; row++) {
            const double *second = rows[(row + 1) % 3];
            const double *third = rows[(row + 2) % 3];
            placement->normal_rows[row][column] = second[b] * third[c] - second[c] * third[b];
        }
        determinant += rows[0][column] * placement->normal_rows[0][column];
        greatest *= hypot(hypot(rows[0][column], rows[1][column]), rows[2][column]);
    }
    placement->mirrors = determinant < 0;
    return fabs(determinant) > ORIEL_PROBE_SLACK * greatest;
}

bool oriel_placement_make(oriel_placement *placement, const oriel_level *level,
                          const float *transform, vec3s zero) {
    static const float identity[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    const float *matrix = transform ? transform : identity;
    for (size_t column = 0; column < 4; column++) {
        const float *values = matrix + 4 * column;
        if (!oriel_is_sound_point(values) ||
            !(fabsf(values[3] - identity[4 * column + 3]) <= ORIEL_PROBE_SLACK)) {
            return false;
        }
    }
    for (size_t row = 0; row < 3; row++) {
        double *out = placement->rows[row];
        out[3] = (double)matrix[12 + row] - level->header->origin[row];
        for (size_t column = 0; column < 3; column++) {
            out[column] = matrix[4 * column + row];
            out[3] += out[column] * zero.raw[column];
        }
    }
    return find_normal_rows(placement);
}

static vec3s place_point(const oriel_placement *placement, const float point[3]) {
    vec3s placed;
    for (int axis = 0; axis < 3; axis++) {
        const double *row = placement->rows[axis];
        placed.raw[axis] =
            (float)(row[0] * point[0] + row[1] * point[1] + row[2] * point[2] + row[3]);
    }
    return placed;
}

bool oriel_placement_include(const oriel_placement *placement, const oriel_blocker *hull,
                             oriel_box *bounds) {
    for (uint32_t i = 0; i < 2 * hull->ridge_count; i++) {
        const oriel_file_ridge *ridge = hull->ridges + i / 2;
        oriel_box_take_in(bounds, place_point(placement, i % 2 ? ridge->to : ridge->from));
    }
    return oriel_is_sound_box(bounds);
}

static vec3s place_normal(const oriel_placement *placement, const float normal[3]) {
    double turned[3];
    for (int axis = 0; axis < 3; axis++) {
        const double *row = placement->normal_rows[axis];
        turned[axis] = row[0] * normal[0] + row[1] * normal[1] + row[2] * normal[2];
    }
    const double length = hypot(hypot(turned[0], turned[1]), turned[2]);
    const double scale = (placement->mirrors ? -1 : 1) / length;
    return (vec3s){
        {(float)(turned[0] * scale), (float)(turned[1] * scale), (float)(turned[2] * scale)}};
}

void oriel_placement_apply(const oriel_placement *placement, const oriel_blocker *hull,
                           oriel_plane *planes, oriel_file_ridge *ridges) {
    for (uint32_t i = 0; i < hull->plane_count; i++) {
        planes[i] = oriel_plane_make(place_normal(placement, hull->planes[i].normal), 0);
    }
    for (uint32_t i = 0; i < hull->ridge_count; i++) {
        const oriel_file_ridge *ridge = hull->ridges + i;
        const vec3s from = place_point(placement, ridge->from);
        oriel_vec3_store(ridges[i].from, from);
        oriel_vec3_store(ridges[i].to, place_point(placement, ridge->to));
        /* Each face takes its offset from a corner of its own, so the two agree wherever they go.
         */
        for (int side = 0; side < 2; side++) {
            oriel_plane *face = planes + ridge->faces[side];
            face->offset = -glms_vec3_dot(oriel_vec3(face->normal), from);
            ridges[i].faces[side != placement->mirrors] = ridge->faces[side];
        }
    }
}
