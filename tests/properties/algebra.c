#include "properties/algebra.h"

frame frame_facing(vec origin, vec normal, vec up) {
    const vec third = unit(normal);
    const vec first = unit(cross(up, third));
    return (frame){origin, {first, cross(third, first), third}};
}

matrix matrix_identity() {
    return (matrix){{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};
}

matrix matrix_product(const matrix *left, const matrix *right) {
    matrix product = {};
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 4; j++) {
            for (int k = 0; k < 4; k++) {
                product.row[i][j] += left->row[i][k] * right->row[k][j];
            }
        }
    }
    return product;
}

static void add_row(matrix *m, int to, int from, double factor) {
    for (int j = 0; j < 4; j++) {
        m->row[to][j] += factor * m->row[from][j];
    }
}

/* Gauss-Jordan. Adding each lower row with the pivot's sign keeps the pivot large, as swaps do. */
matrix matrix_inverse(const matrix *m) {
    matrix rest = *m;
    matrix inverse = matrix_identity();
    for (int pivot = 0; pivot < 4; pivot++) {
        for (int i = 0; i < 4; i++) {
            if (i > pivot && fabs(rest.row[i][pivot]) > fabs(rest.row[pivot][pivot])) {
                const double sign = copysign(1, rest.row[i][pivot] * rest.row[pivot][pivot]);
                add_row(&rest, pivot, i, sign);
                add_row(&inverse, pivot, i, sign);
            }
        }
        const double size = rest.row[pivot][pivot];
        for (int j = 0; j < 4; j++) {
            rest.row[pivot][j] /= size;
            inverse.row[pivot][j] /= size;
        }
        for (int i = 0; i < 4; i++) {
            const double factor = i == pivot ? 0 : -rest.row[i][pivot];
            add_row(&rest, i, pivot, factor);
            add_row(&inverse, i, pivot, factor);
        }
    }
    return inverse;
}

static double apply_row(const double row[4], vec point) {
    return dot(xyz(row[0], row[1], row[2]), point) + row[3];
}

vec matrix_apply(const matrix *m, vec point, double *w) {
    if (w) {
        *w = apply_row(m->row[3], point);
    }
    return xyz(apply_row(m->row[0], point), apply_row(m->row[1], point),
               apply_row(m->row[2], point));
}

matrix matrix_out_of(const frame *f, double scale) {
    matrix m = matrix_identity();
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
            m.row[i][j] = scale * f->axes[j].at[i];
        }
        m.row[i][3] = f->origin.at[i];
    }
    return m;
}

matrix matrix_reflection(const frame *f) {
    const vec normal = f->axes[2];
    matrix m = matrix_identity();
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
            m.row[i][j] -= 2 * normal.at[i] * normal.at[j];
        }
        m.row[i][3] = 2 * normal.at[i] * dot(normal, f->origin);
    }
    return m;
}

vec random_point(random_source *random, vec low, vec high) {
    vec point;
    for (int axis = 0; axis < 3; axis++) {
        point.at[axis] = random_between(random, low.at[axis], high.at[axis]);
    }
    return point;
}

vec random_direction(random_source *random) {
    const double height = random_between(random, -1, 1);
    const double turn = random_between(random, 0, 2 * M_PI);
    const double radius = sqrt(1 - height * height);
    return xyz(radius * cos(turn), height, radius * sin(turn));
}

frame random_frame(random_source *random, vec origin) {
    const vec normal = random_direction(random);
    return frame_facing(origin, normal, random_direction(random));
}
