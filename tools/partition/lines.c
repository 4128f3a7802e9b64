#include "partition/lines.h"
#include "model/dice.h"

#include "partition/trace.h"

constexpr int MOST_STEPS = 96;
constexpr int MOST_WALLS = 16;  /* that a line is followed through */
constexpr int EMPTY_LINES = 32; /* that show no more triangles are worth one that does */

/* People look about more than up or down. */
constexpr double PITCH_SHARE = 0.3;
/* A line stands for more triangles the farther it has come: by this share for each scale. */
constexpr double DISTANCE_WORTH = 2.0;

static oriel_line cast_line(const oriel_job *job, oriel_arena *arena, oriel_point eye,
                            oriel_point direction) {
    oriel_step steps[MOST_STEPS];
    uint32_t count = 0;
    uint32_t walls = 0;
    oriel_leaf_trace trace;
    oriel_trace_begin(&trace, job, eye, direction);
    do {
        const uint32_t group = job->node_groups[trace.leaf];
        walls += trace.blocked;
        if (group != ORIEL_NONE && (count == 0 || steps[count - 1].group != group)) {
            const double distance =
                fmin(ORIEL_STEP_UNITS * trace.distance / job->scale, UINT16_MAX);
            steps[count++] = (oriel_step){group, (uint16_t)fmax(distance, 0), trace.blocked, false};
        } else if (count > 0) {
            steps[count - 1].meets += trace.blocked;
        }
    } while (count < MOST_STEPS && walls < MOST_WALLS && oriel_trace_next(&trace));
    return (oriel_line){oriel_arena_copy(arena, steps, count, sizeof *steps), count};
}

static void cast_from_eye(void *context, uint32_t eye, uint32_t worker) {
    const oriel_job *job = context;
    oriel_dice dice = oriel_dice_seeded(2, eye);
    for (uint32_t i = 0; i < ORIEL_LINES_PER_EYE; i++) {
        oriel_point direction = oriel_dice_direction(&dice);
        direction.at[job->model->up_axis] *= PITCH_SHARE;
        job->lines.items[eye * ORIEL_LINES_PER_EYE + i] = cast_line(
            job, &job->workers.arenas[worker], job->eyes.items[eye], oriel_normalize(direction));
    }
}

void oriel_cast_lines(oriel_job *job) {
    ORIEL_LIST_RESERVE(job->arena, job->lines, job->eyes.count * ORIEL_LINES_PER_EYE);
    job->lines.count = job->eyes.count * ORIEL_LINES_PER_EYE;
    oriel_workers_run(job->workers, "Casting sight lines", job->eyes.count, cast_from_eye, job);
}

/* A border, as one of its groups sees it. */
typedef struct way_out {
    uint32_t group;
    uint32_t border;
} way_out;

typedef struct counting {
    const oriel_job *job;
    uint32_t *firsts; /* of each group's ways, which are in ascending order */
    way_out *ways;
    uint32_t *marks; /* for each worker and group: one more than the last line that reached it */
    oriel_tally *tallies;
} counting;

static void list_ways(oriel_arena *arena, counting *state, oriel_borders borders) {
    const uint32_t count = state->job->groups.count;
    uint32_t *firsts = state->firsts = ORIEL_NEW(arena, uint32_t, (size_t)count + 1);
    state->ways = ORIEL_NEW(arena, way_out, 2 * (size_t)borders.count);
    for (uint32_t i = 0; i < borders.count; i++) {
        firsts[borders.items[i].groups[0]]++;
        firsts[borders.items[i].groups[1]]++;
    }
    for (uint32_t group = 0; group < count; group++) {
        firsts[group + 1] += firsts[group];
    }
    for (uint32_t i = borders.count; i-- > 0;) {
        const uint32_t *groups = borders.items[i].groups;
        state->ways[--firsts[groups[0]]] = (way_out){groups[1], i};
        state->ways[--firsts[groups[1]]] = (way_out){groups[0], i};
    }
}

/* nullptr if the groups have no border. */
static oriel_tally *find_tally(const counting *state, uint32_t from, uint32_t to) {
    const way_out *way = state->ways + state->firsts[from];
    uint32_t count = state->firsts[from + 1] - state->firsts[from];
    for (; count > 1; count -= count / 2) {
        way += way[count / 2].group <= to ? count / 2 : 0;
    }
    return count && way->group == to ? &state->tallies[way->border] : nullptr;
}

/* Whether a line that reached step `i` would meet a triangle that it does not draw already. */
static bool shows_more(oriel_line line, uint32_t i, const uint32_t *marks, uint32_t reached_mark) {
    for (; !line.steps[i].meets; i++) {
        if (i + 1 == line.count) {
            return line.steps[i].group != ORIEL_EXTERIOR_GROUP;
        }
        if (marks[line.steps[i + 1].group] == reached_mark) {
            return false;
        }
        if (line.steps[i + 1].blocked) {
            break;
        }
    }
    return true;
}

/* Follows a line as a query would: within a group that it has reached, no wall stops it. */
static void tally_line(void *context, uint32_t index, uint32_t worker) {
    const counting *state = context;
    const oriel_line line = state->job->lines.items[index];
    uint32_t *marks = state->marks + (size_t)worker * state->job->groups.count;
    const uint32_t reached_mark = index + 1;
    uint32_t reached[MOST_STEPS];
    uint32_t reached_count = 0;
    for (uint32_t i = 0; i < line.count; i++) {
        const oriel_step step = line.steps[i];
        if (marks[step.group] == reached_mark) {
            continue;
        }
        const double distance = (double)step.distance / ORIEL_STEP_UNITS;
        const uint64_t worth = (uint64_t)(ORIEL_LINE_WORTH * (1 + DISTANCE_WORTH * distance)) /
                               (shows_more(line, i, marks, reached_mark) ? 1 : EMPTY_LINES);
        if (i == 0 || (!step.blocked && marks[line.steps[i - 1].group] == reached_mark)) {
            oriel_tally *tally =
                i ? find_tally(state, step.group, line.steps[i - 1].group) : nullptr;
            if (tally) {
                atomic_fetch_add_explicit(&tally->passed, worth, memory_order_relaxed);
            }
            marks[step.group] = reached_mark;
            reached[reached_count++] = step.group;
        } else {
            for (uint32_t j = 0; j < reached_count; j++) {
                oriel_tally *tally = find_tally(state, step.group, reached[j]);
                if (tally) {
                    atomic_fetch_add_explicit(&tally->hidden, worth * (1U + step.meets),
                                              memory_order_relaxed);
                }
            }
        }
    }
}

const oriel_tally *oriel_tally_borders(oriel_arena *arena, const oriel_job *job,
                                       oriel_borders borders) {
    counting state = {
        .job = job,
        .marks = ORIEL_NEW(arena, uint32_t, (size_t)job->workers.count * job->groups.count),
        .tallies = ORIEL_NEW(arena, oriel_tally, borders.count),
    };
    list_ways(arena, &state, borders);
    oriel_workers_run(job->workers, nullptr, job->lines.count, tally_line, &state);
    return state.tallies;
}
