#include "geometry/tree.h"

#include <float.h>

uint64_t oriel_tree_size(uint32_t count) {
    uint64_t floats = (uint64_t)count * ORIEL_TABLE_RUNS;
    while (count > ORIEL_TREE_TOP) {
        count = (count - 1) / ORIEL_TREE_FAN + 1;
        floats += (uint64_t)count * (ORIEL_TABLE_RUNS + 1);
    }
    return floats;
}

static uint32_t group_size(uint32_t count, uint32_t first) {
    return count - first < ORIEL_TREE_FAN ? count - first : ORIEL_TREE_FAN;
}

static float twice_center(const oriel_box *box, int axis) {
    return box->min[axis] + box->max[axis];
}

static int widest_axis(const oriel_box *boxes, const uint32_t *order, uint32_t count) {
    float low[3] = {INFINITY, INFINITY, INFINITY};
    float high[3] = {-INFINITY, -INFINITY, -INFINITY};
    for (uint32_t i = 0; i < count; i++) {
        for (int axis = 0; axis < 3; axis++) {
            const float key = twice_center(&boxes[order[i]], axis);
            low[axis] = glm_min(low[axis], key);
            high[axis] = glm_max(high[axis], key);
        }
    }
    const int wider = high[1] - low[1] > high[0] - low[0] ? 1 : 0;
    return high[2] - low[2] > high[wider] - low[wider] ? 2 : wider;
}

/* Moves the `rank` lowest boxes on `axis` to the front. Pivots follow a fixed pseudo-random
 * sequence, so that the regular orders of real levels take linear time. */
static void select_lowest(const oriel_box *boxes, uint32_t *order, uint32_t count, uint32_t rank,
                          int axis) {
    uint64_t state = count;
    int64_t low = 0;
    int64_t high = (int64_t)count - 1;
    while (low < high) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        const uint64_t pick = ((state >> 32) * (uint64_t)(high - low + 1)) >> 32;
        const float pivot = twice_center(&boxes[order[low + (int64_t)pick]], axis);
        int64_t left = low;
        int64_t right = high;
        while (left <= right) {
            while (twice_center(&boxes[order[left]], axis) < pivot) {
                left++;
            }
            while (twice_center(&boxes[order[right]], axis) > pivot) {
                right--;
            }
            if (left <= right) {
                const uint32_t moved = order[left];
                order[left++] = order[right];
                order[right--] = moved;
            }
        }
        low = right < rank ? left : low;
        high = rank < left ? right : high;
    }
}

/* The split nearest to the middle that cuts none of the largest subtrees. */
static uint32_t aligned_median(uint32_t count) {
    uint32_t subtree = ORIEL_TREE_FAN;
    while ((uint64_t)subtree * ORIEL_TREE_FAN < count) {
        subtree *= ORIEL_TREE_FAN;
    }
    return ((count - 1) / subtree + 1) / 2 * subtree;
}

void oriel_tree_sort(const oriel_box *boxes, uint32_t *order, uint32_t count) {
    /* The ends of the ranges still to sort. Each split halves the subtrees in a range. */
    uint32_t ends[32];
    uint32_t pending = 1;
    uint32_t first = 0;
    ends[0] = count;
    while (pending > 0) {
        const uint32_t size = ends[pending - 1] - first;
        if (size <= ORIEL_TREE_FAN) {
            first = ends[--pending];
            continue;
        }
        const uint32_t rank = aligned_median(size);
        select_lowest(boxes, order + first, size, rank, widest_axis(boxes, order + first, size));
        ends[pending++] = first + rank;
    }
}

/* Stores an interval in the run of one axis, at `center`, and in the matching run of half-sizes. */
static void write_interval(float *center, size_t count, double low, double high) {
    const float middle = (float)((low + high) / 2);
    const double reach = high - middle > middle - low ? high - middle : middle - low;
    float half = reach < FLT_MAX ? (float)reach : INFINITY;
    if ((double)middle - half > low || (double)middle + half < high) {
        half = nextafterf(half, INFINITY);
    }
    center[0] = isfinite(half) ? middle : 0;
    center[3 * count] = half;
}

static void write_tier_above(float *above, oriel_table below) {
    const size_t count = oriel_table_above(below).count;
    for (size_t axis = 0; axis < 3; axis++) {
        const float *centers = below.runs + axis * below.count;
        const float *halves = centers + 3 * (size_t)below.count;
        for (uint32_t group = 0; group < count; group++) {
            const uint32_t first = group * ORIEL_TREE_FAN;
            double low = INFINITY;
            double high = -INFINITY;
            for (uint32_t i = first; i < first + group_size(below.count, first); i++) {
                const double from = (double)centers[i] - halves[i];
                const double to = (double)centers[i] + halves[i];
                low = from < low ? from : low;
                high = to > high ? to : high;
            }
            write_interval(above + axis * count + group, count, low, high);
        }
    }
}

static void write_largest(float *largest, oriel_table below, bool upper) {
    for (uint32_t i = 0; i < below.count; i++) {
        const float own =
            upper ? oriel_tier_largest(below)[i] : glms_vec3_norm2(oriel_table_half(below, i));
        largest[i / ORIEL_TREE_FAN] =
            i % ORIEL_TREE_FAN ? glm_max(largest[i / ORIEL_TREE_FAN], own) : own;
    }
}

void oriel_tree_write(float *tree, const oriel_box *boxes, const uint32_t *order, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        const oriel_box *box = &boxes[order[i]];
        for (size_t axis = 0; axis < 3; axis++) {
            write_interval(tree + axis * count + i, count, box->min[axis], box->max[axis]);
        }
    }
    for (oriel_table tier = {tree, count}; tier.count > ORIEL_TREE_TOP;
         tier = oriel_table_above(tier)) {
        float *above = tree + (oriel_table_above(tier).runs - tree);
        write_tier_above(above, tier);
        write_largest(above - oriel_table_above(tier).count, tier, tier.runs != tree);
    }
}

/* A bit for each of `count` boxes from `first` that touches `box`. With no branch and no shift by
 * a variable, the loop becomes vector code on every instruction set. */
static uint32_t touching(oriel_table table, uint32_t first, uint32_t count, const oriel_box *box) {
    static const uint32_t bits[ORIEL_TREE_FAN] = {0x1,    0x2,    0x4,    0x8,   0x10,  0x20,
                                                  0x40,   0x80,   0x100,  0x200, 0x400, 0x800,
                                                  0x1000, 0x2000, 0x4000, 0x8000};
    const size_t n = table.count;
    const float *x = table.runs + first;
    const float *y = x + n;
    const float *z = y + n;
    uint32_t mask = 0;
    for (size_t i = 0; i < count; i++) {
        const int apart =
            (x[i] - x[i + 3 * n] > box->max[0]) | (x[i] + x[i + 3 * n] < box->min[0]) |
            (y[i] - y[i + 3 * n] > box->max[1]) | (y[i] + y[i + 3 * n] < box->min[1]) |
            (z[i] - z[i + 3 * n] > box->max[2]) | (z[i] + z[i + 3 * n] < box->min[2]);
        mask |= bits[i] & ((uint32_t)apart - 1);
    }
    return mask;
}

/* The lowest bit alone, as a float, has its place as its exponent. */
static uint32_t lowest_bit(uint32_t mask) {
    const union {
        float value;
        uint32_t bits;
    } power = {(float)(mask & (0 - mask))};
    return (power.bits >> (FLT_MANT_DIG - 1)) - (FLT_MAX_EXP - 1);
}

void oriel_tree_search(oriel_table tree, const oriel_box *box,
                       void (*found)(void *context, uint32_t place), void *context) {
    oriel_table tiers[ORIEL_TREE_TIERS];
    uint32_t top = 0;
    for (tiers[0] = tree; tiers[top].count > ORIEL_TREE_TOP; top++) {
        tiers[top + 1] = oriel_table_above(tiers[top]);
    }
    struct group {
        uint32_t tier;
        uint32_t first;
    } stack[ORIEL_TREE_TIERS * ORIEL_TREE_FAN];
    uint32_t pending = 0;
    for (uint32_t first = 0; first < tiers[top].count; first += ORIEL_TREE_FAN) {
        stack[pending++] = (struct group){top, first};
    }
    while (pending > 0) {
        const struct group group = stack[--pending];
        const oriel_table tier = tiers[group.tier];
        uint32_t mask = touching(tier, group.first, group_size(tier.count, group.first), box);
        for (; mask != 0; mask &= mask - 1) {
            const uint32_t place = group.first + lowest_bit(mask);
            if (group.tier == 0) {
                found(context, place);
            } else {
                stack[pending++] = (struct group){group.tier - 1, place * ORIEL_TREE_FAN};
            }
        }
    }
}
