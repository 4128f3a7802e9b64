#include "partition/price.h"

#include "partition/lines.h"

/* A border is kept if it hides more than the sum of these: lines for each that passes; as many more
 * for each share of the smaller group's surface that it opens; and for each portal, the lines from
 * the eyes on this many scales squared of floor. */
constexpr double HIDDEN_PER_PASSED = 0.015;
constexpr double HIDDEN_IF_OPEN = 0.2;
constexpr double HIDDEN_PER_PORTAL = 0.002;

/* Two rooms stay apart, however few lines say so, if each has this many scales squared of surface,
 * and few portals open at most this share of it. */
constexpr double ROOM_SURFACE = 3.0;
constexpr double ROOM_OPEN_SHARE = 0.1;
constexpr int MOST_ROOM_PORTALS = 4;

/* A doorway leads to at most two groups, and has less wall than this many scales squared, and than
 * this many times its opening. */
constexpr double DOORWAY_WALL = 0.5;
constexpr double DOORWAY_DEPTH = 2.0;
/* A nook is more open than a room, and has fewer triangles and scales squared than these. */
constexpr double NOOK_TRIANGLES = 24.0;
constexpr double NOOK_SURFACE = 8.0;
/* Neither is worth a cell, whatever it hides. */
constexpr double SLIGHT_PRICE = 0.9;

/* `ways` is the number of borders that the smaller group has. */
static double find_price(const oriel_job *job, const oriel_border *border, const oriel_tally *tally,
                         uint32_t ways) {
    const oriel_group *group = &job->groups.items[oriel_smaller_group(job, border)];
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
    const bool doorway =
        ways <= 2 && group->walled < fmin(DOORWAY_WALL * patch, DOORWAY_DEPTH * border->area);
    const bool nook = group->triangles < NOOK_TRIANGLES && open_share > ROOM_OPEN_SHARE &&
                      group->surface < NOOK_SURFACE * patch;
    const double price =
        fmin((double)tally->hidden / gain, doorway || nook ? SLIGHT_PRICE : HUGE_VAL);
    /* Where no line tells two borders apart, the more open goes first. */
    return price + ORIEL_FIRST_PRICE * (1 - open_share) / 2;
}

const double *oriel_price_borders(oriel_arena *arena, const oriel_job *job, oriel_borders borders) {
    const oriel_tally *tallies = oriel_tally_borders(arena, job, borders);
    uint32_t *ways = ORIEL_NEW(arena, uint32_t, job->groups.count);
    for (uint32_t i = 0; i < borders.count; i++) {
        ways[borders.items[i].groups[0]]++;
        ways[borders.items[i].groups[1]]++;
    }
    double *prices = ORIEL_NEW(arena, double, borders.count);
    for (uint32_t i = 0; i < borders.count; i++) {
        const oriel_border *border = &borders.items[i];
        prices[i] = find_price(job, border, &tallies[i], ways[oriel_smaller_group(job, border)]);
    }
    return prices;
}
