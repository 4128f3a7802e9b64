/* A good plane is mostly wall where it crosses the region, and has about as much on each side. */
#include "partition/splitter.h"

#include "partition/cut.h"

constexpr int MOST_CANDIDATES = 24;
constexpr int MOST_SAMPLES = 96; /* of fragments, to judge a plane's balance by */
constexpr int FEW_FRAGMENTS = 32;

/* What a plane with everything on one side is worth, against 1 for an even split. */
constexpr double LOPSIDED_WORTH = 0.3;
/* A plane that cuts every fragment is worth this many times less, and one more. */
constexpr double CUT_COST = 8.0;
/* Below this score, halving the region is better. The facets of a dome would otherwise be peeled
 * off one at a time. */
constexpr double LEAST_SCORE = 0.002;
/* The same from this depth on, which a tree reaches by such peeling. */
constexpr double DEEP_DEPTH = 36.0;
constexpr double LEAST_DEEP_SCORE = 0.1;

typedef struct candidate {
    uint32_t plane;
    double area;
} candidate;

/* Fills `best` with the planes that have the most area, most first. Returns how many. */
static uint32_t find_candidates(const oriel_tree_region *region, candidate best[MOST_CANDIDATES]) {
    const oriel_fragment *fragment = region->fragments.items;
    const oriel_fragment *end = fragment + region->fragments.count;
    uint32_t count = 0;
    while (fragment < end) {
        candidate next = {fragment->plane, 0};
        for (; fragment < end && fragment->plane == next.plane; fragment++) {
            next.area += fragment->area;
        }
        if (count == MOST_CANDIDATES && next.area <= best[count - 1].area) {
            continue;
        }
        count += count < MOST_CANDIDATES;
        uint32_t place = count - 1;
        for (; place > 0 && best[place - 1].area < next.area; place--) {
            best[place] = best[place - 1];
        }
        best[place] = next;
    }
    return count;
}

static uint32_t sample_stride(const oriel_tree_region *region) {
    return region->fragments.count / MOST_SAMPLES + 1;
}

/* Up to 1 for an even split that cuts no fragment. */
static double balance(const oriel_job *job, const oriel_tree_region *region,
                      oriel_halfspace plane) {
    double sides[2] = {0, 0};
    double cut = 0;
    double total = 0;
    for (uint32_t i = 0; i < region->fragments.count; i += sample_stride(region)) {
        const oriel_range heights = oriel_polygon_range(region->fragments.items[i].polygon, plane);
        const bool behind = heights.low < -job->tolerance;
        const bool before = heights.high > job->tolerance;
        sides[ORIEL_BACK] += behind;
        sides[ORIEL_FRONT] += before;
        cut += behind && before;
        total++;
    }
    const double evenness = 2 * (fmin(sides[0], sides[1]) - cut / 2) / total;
    return (LOPSIDED_WORTH + (1 - LOPSIDED_WORTH) * evenness) / (1 + CUT_COST * cut / total);
}

/* Across the middle of the longest extent of the fragments. */
static oriel_halfspace halving_plane(const oriel_tree_region *region) {
    oriel_bounds bounds = oriel_bounds_empty();
    for (uint32_t i = 0; i < region->fragments.count; i += sample_stride(region)) {
        bounds =
            oriel_bounds_add(bounds, oriel_polygon_centroid(region->fragments.items[i].polygon));
    }
    return oriel_halving_plane(bounds);
}

oriel_splitter oriel_choose_splitter(const oriel_job *job, oriel_tree_region *region) {
    candidate candidates[MOST_CANDIDATES];
    const uint32_t count = find_candidates(region, candidates);
    uint32_t best = region->fragments.items[0].plane;
    double best_score = 0;
    for (uint32_t i = 0; i < count && count > 1; i++) {
        const candidate next = candidates[i];
        const double worth = balance(job, region, job->planes.items[next.plane]);
        if (worth <= best_score) {
            continue;
        }
        const double section = oriel_polygon_area(
            oriel_plane_section(&region->arena, job, next.plane, region->walls, region->depth));
        const double score = next.area < section ? worth * next.area / section : worth;
        if (score > best_score) {
            best = next.plane;
            best_score = score;
        }
    }
    const double least = region->depth < DEEP_DEPTH ? LEAST_SCORE : LEAST_DEEP_SCORE;
    if (count > 1 && best_score < least && region->fragments.count > FEW_FRAGMENTS) {
        const oriel_halfspace plane = halving_plane(region);
        if (balance(job, region, plane) > LOPSIDED_WORTH) {
            return (oriel_splitter){plane, ORIEL_NONE};
        }
    }
    return (oriel_splitter){job->planes.items[best], best};
}
