/* Merges groups in rounds, cheapest first, until every border earns its portals. */
#include "model/progress.h"
#include "partition/price.h"

constexpr int MOST_SCRAP_ROUNDS = 12;
constexpr int MOST_ROUNDS = 40;

/* Scales squared. A group with less surface is too small for sight lines to judge. */
constexpr double SCRAP_SURFACE = 0.05;
/* Open ground has eyes on it, and this share of its surface is open to the sky. It joins the
 * exterior whatever that costs, if it has no more than this many triangles to hide. */
constexpr double OPEN_GROUND_TRIANGLES = 400.0;
constexpr double OPEN_GROUND_SHARE = 0.35;
/* The highest price that a round pays rises by this factor, up to 1. */
constexpr double PRICE_RISE = 1.43;
/* The price waits while a round merges more than one group in this many. */
constexpr double BUSY_ROUND = 8.0;

/* A group's best way to be merged. */
typedef struct offer {
    double price;
    uint32_t group;
    uint32_t border;
} offer;

/* What has become of a group in this round. */
typedef struct standing {
    double taken; /* the surface that has joined it */
    bool gone;
    bool has_door;
    bool changed;
} standing;

typedef struct merging {
    oriel_job *job;
    oriel_arena arena;
    oriel_borders borders;
    ORIEL_LIST(offer) offers; /* at first, one for each group */
    standing *standings;
} merging;

static merging begin_round(oriel_job *job) {
    merging round = {.job = job};
    round.borders = oriel_find_borders(&round.arena, job);
    round.standings = ORIEL_NEW(&round.arena, standing, job->groups.count);
    for (uint32_t i = 0; i < job->groups.count; i++) {
        *ORIEL_PUSH(&round.arena, round.offers) = (offer){HUGE_VAL, i, ORIEL_NONE};
    }
    for (uint32_t i = 0; i < round.borders.count; i++) {
        const oriel_border *border = &round.borders.items[i];
        for (int side = 0; side < 2; side++) {
            round.standings[border->groups[side]].has_door |= border->door;
        }
    }
    return round;
}

static void end_round(merging *round) {
    oriel_regroup(round->job);
    oriel_arena_clear(&round->arena);
}

static void make_offer(const merging *round, uint32_t group, uint32_t border, double price) {
    offer *best = &round->offers.items[group];
    if (price < best->price && !round->borders.items[border].door) {
        *best = (offer){price, group, border};
    }
}

/* Borders tell which groups a door parts only as of the round's start. */
static bool join(const merging *round, const oriel_border *border) {
    const oriel_job *job = round->job;
    standing *a = &round->standings[oriel_leader(job, border->groups[0])];
    standing *b = &round->standings[oriel_leader(job, border->groups[1])];
    if (a == b || (a->has_door && b->has_door && (a->changed || b->changed))) {
        return false;
    }
    a->has_door = b->has_door = a->has_door || b->has_door;
    a->changed = b->changed = true;
    oriel_join_groups(job, border->groups[0], border->groups[1]);
    return true;
}

/* Each scrap joins the one neighbour that it is most open to, so no two larger groups meet. */
static bool merge_scraps_once(oriel_job *job) {
    merging round = begin_round(job);
    for (uint32_t i = 0; i < round.borders.count; i++) {
        const oriel_border *border = &round.borders.items[i];
        for (int side = 0; side < 2; side++) {
            const uint32_t group = border->groups[side];
            if (job->groups.items[group].surface < SCRAP_SURFACE * job->scale * job->scale) {
                make_offer(&round, group, i, -border->area);
            }
        }
    }
    bool merged = false;
    for (uint32_t i = 0; i < round.offers.count; i++) {
        const uint32_t border = round.offers.items[i].border;
        merged |= border != ORIEL_NONE && join(&round, &round.borders.items[border]);
    }
    end_round(&round);
    return merged;
}

void oriel_merge_scraps(oriel_job *job) {
    for (int i = 0; i < MOST_SCRAP_ROUNDS && merge_scraps_once(job); i++) {
    }
}

static int cheaper_first(const void *first, const void *second) {
    const offer *a = first;
    const offer *b = second;
    const int order = ORIEL_ORDER(a->price, b->price);
    return order ? order : ORIEL_ORDER(a->group, b->group);
}

/* Prices hold only for the groups as they were, so a group may take in no more than its own size,
 * and one that has done so stays where it is. */
static bool accept(const merging *round, offer chosen) {
    const oriel_border *border = &round->borders.items[chosen.border];
    const uint32_t other = border->groups[border->groups[0] == chosen.group];
    const oriel_group *groups = round->job->groups.items;
    standing *guest = &round->standings[chosen.group];
    standing *host = &round->standings[other];
    if (guest->taken > 0 || host->gone ||
        (host->taken > 0 && host->taken + groups[chosen.group].surface > groups[other].surface) ||
        !join(round, border)) {
        return false;
    }
    guest->gone = true;
    host->taken += fmax(groups[chosen.group].surface, 0);
    return true;
}

static uint32_t merge_once(oriel_job *job, double highest_price, bool with_exterior) {
    merging round = begin_round(job);
    const double *prices = oriel_price_borders(&round.arena, job, round.borders);
    for (uint32_t i = 0; i < round.borders.count; i++) {
        const oriel_border *border = &round.borders.items[i];
        if (border->groups[0] == ORIEL_EXTERIOR_GROUP && !with_exterior) {
            continue;
        }
        make_offer(&round, border->groups[0], i, prices[i]);
        make_offer(&round, border->groups[1], i, prices[i]);
    }
    ORIEL_SORT(round.offers, cheaper_first);
    uint32_t merged = 0;
    for (uint32_t i = 0; i < round.offers.count && round.offers.items[i].price < highest_price;
         i++) {
        const offer chosen = round.offers.items[i];
        const oriel_border *border = &round.borders.items[chosen.border];
        merged += oriel_smaller_group(job, border) == chosen.group && accept(&round, chosen);
    }
    end_round(&round);
    return merged;
}

static void merge_rounds(oriel_job *job, double price, bool with_exterior) {
    oriel_progress progress;
    oriel_progress_begin(&progress, with_exterior ? "Merging the exterior" : "Merging cells",
                         MOST_ROUNDS);
    for (int i = 0; i < MOST_ROUNDS; i++) {
        const uint32_t merged = merge_once(job, price, with_exterior);
        if (merged == 0 && price == 1) {
            break;
        }
        if (merged <= job->groups.count / BUSY_ROUND) {
            price = fmin(price * PRICE_RISE, 1);
        }
        oriel_progress_advance(&progress, 1);
    }
    oriel_progress_end(&progress);
}

static void merge_open_ground(oriel_job *job) {
    merging round = begin_round(job);
    for (uint32_t i = 0; i < round.borders.count; i++) {
        const oriel_border *border = &round.borders.items[i];
        const oriel_group *group = &job->groups.items[border->groups[1]];
        if (border->groups[0] == ORIEL_EXTERIOR_GROUP && !border->door && group->eyes > 0 &&
            border->area > OPEN_GROUND_SHARE * group->surface &&
            group->triangles <= OPEN_GROUND_TRIANGLES) {
            join(&round, border);
        }
    }
    end_round(&round);
}

/* The exterior waits for the open ground. Until it has eyes in it, the void behind the walls could
 * join it for nothing, and bring the backs of all those walls. */
void oriel_merge_groups(oriel_job *job) {
    merge_rounds(job, ORIEL_FIRST_PRICE, false);
    merge_open_ground(job);
    merge_rounds(job, 1, true);
    job->lines.count = 0;
}
