/* Merges groups in rounds, cheapest first, until every border earns its portals. */
#include "model/progress.h"
#include "partition/lines.h"

#include <stdlib.h>

enum { MOST_SCRAP_ROUNDS = 12, MOST_ROUNDS = 40 };

/* Scales squared. A group with less surface is too small for sight lines to judge. */
#define SCRAP_SURFACE 0.05
/* A border is kept if it hides this many lines for each that passes, and for each portal the lines
 * from the eyes on this many scales squared of floor. */
#define HIDDEN_PER_PASSED 0.03
#define HIDDEN_IF_OPEN 0.3
#define HIDDEN_PER_PORTAL 0.003
/* Open ground has eyes on it, and this share of its surface is open to the sky. It joins the
 * exterior whatever that costs, if it has no more than this many triangles to hide. */
#define OPEN_GROUND_TRIANGLES 400.0
#define OPEN_GROUND_SHARE 0.35
/* A doorway is no room. It leads to at most two others, and has less wall than this many scales
 * squared and this many times its opening. It is merged at no more than the last price. */
#define DOORWAY_WALL 0.5
#define DOORWAY_DEPTH 2.0
#define DOORWAY_PRICE 0.9
/* Nor is a nook that is more open than a room, with fewer triangles and scales squared than these.
 */
#define NOOK_TRIANGLES 24.0
#define NOOK_SURFACE 8.0
/* The share of the final price that the first round pays, and how it rises. */
#define FIRST_PRICE 0.02
#define PRICE_RISE 1.43
/* The price waits while a round merges more than one group in this many. */
#define BUSY_ROUND 8.0
/* Two rooms stay apart, whatever the samples say, if each has this many scales squared of surface,
 * and few portals open at most this share of it. */
#define ROOM_SURFACE 3.0
#define ROOM_OPEN_SHARE 0.1
enum { MOST_ROOM_PORTALS = 4 };

/* A group's best way to be merged. */
typedef struct offer {
    double price;
    uint32_t group;
    uint32_t border;
} offer;

/* What has become of a group in this round. */
typedef struct standing {
    double taken; /* the surface that has joined it */
    uint32_t borders;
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
            round.standings[border->groups[side]].borders++;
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

static int smaller_side(const oriel_job *job, const oriel_border *border) {
    return job->groups.items[border->groups[1]].surface <=
           job->groups.items[border->groups[0]].surface;
}

/* Under 1 if the border is not worth keeping. */
static double find_price(const merging *round, const oriel_border *border,
                         const oriel_tally *tally) {
    const oriel_job *job = round->job;
    const uint32_t smaller = border->groups[smaller_side(job, border)];
    const oriel_group *group = &job->groups.items[smaller];
    const double patch = job->scale * job->scale;
    const double open_share = group->surface > 0 ? fmin(border->area / group->surface, 1) : 1;
    if (group->surface > ROOM_SURFACE * patch && open_share < ROOM_OPEN_SHARE &&
        border->portals <= MOST_ROOM_PORTALS && tally->hidden > 0) {
        return HUGE_VAL;
    }
    const double per_portal =
        HIDDEN_PER_PORTAL * job->eye_density * ORIEL_LINES_PER_EYE * ORIEL_LINE_WORTH;
    const double gain = (HIDDEN_PER_PASSED + HIDDEN_IF_OPEN * open_share) * (double)tally->passed +
                        per_portal * border->portals + 1;
    const bool doorway = round->standings[smaller].borders <= 2 &&
                         group->walled < fmin(DOORWAY_WALL * patch, DOORWAY_DEPTH * border->area);
    const bool nook = group->triangles < NOOK_TRIANGLES && open_share > ROOM_OPEN_SHARE &&
                      group->surface < NOOK_SURFACE * patch;
    const double price =
        fmin((double)tally->hidden / gain, doorway || nook ? DOORWAY_PRICE : HUGE_VAL);
    /* Where no line tells two borders apart, the more open goes first. */
    return price + FIRST_PRICE * (1 - open_share) / 2;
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
    const oriel_tally *tallies = oriel_tally_borders(&round.arena, job, round.borders);
    for (uint32_t i = 0; i < round.borders.count; i++) {
        const oriel_border *border = &round.borders.items[i];
        if (border->groups[0] == ORIEL_EXTERIOR_GROUP && !with_exterior) {
            continue;
        }
        const double price = find_price(&round, border, &tallies[i]);
        make_offer(&round, border->groups[0], i, price);
        make_offer(&round, border->groups[1], i, price);
    }
    ORIEL_SORT(round.offers, cheaper_first);
    uint32_t merged = 0;
    for (uint32_t i = 0; i < round.offers.count && round.offers.items[i].price < highest_price;
         i++) {
        const offer chosen = round.offers.items[i];
        const oriel_border *border = &round.borders.items[chosen.border];
        merged +=
            border->groups[smaller_side(job, border)] == chosen.group && accept(&round, chosen);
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
    merge_rounds(job, FIRST_PRICE, false);
    merge_open_ground(job);
    merge_rounds(job, 1, true);
    job->lines.count = 0;
}
