/* The precomputed sets: for each cell, the cells that any sight line from it may reach. */
#include "compiler/sets/flow.h"
#include "compiler/stages.h"
#include "model/limits.h"
#include "model/progress.h"

#include <string.h>

#ifdef _OPENMP
#include <omp.h>
#endif

/* Cells are finished so many at a time, and tighten those of later batches alone. What a thread
 * reads therefore never depends on what another has got done. */
constexpr int BATCH = ORIEL_ROW_BITS;

/* The ways that all sources together may try, and the least that each of them may. */
constexpr int WORK_IN_ALL = 200'000'000;
constexpr int LEAST_WORK = 1024;

typedef struct {
    oriel_ways ways;
    oriel_progress progress;
    int64_t share; /* of the work, for each source */
    int64_t saved; /* by the batches so far, out of their shares */
    int thread_count;
    oriel_flow **flows;    /* for each thread */
    oriel_row_word *found; /* for each thread, a row for each cell of the batch */
    size_t cell_words;
    size_t row_words;
    oriel_row_word *gate_rows; /* what is seen through each way that transforms */
    /* For each cell, `cell_words` that hold all that it may see. They start full and end as its
     * set.
     */
    oriel_row_word *sets;
    oriel_row_word *taken; /* a row of the gates whose own rows have been added */
} work;

static int thread_limit() {
#ifdef _OPENMP
    return omp_get_max_threads();
#else
    return 1;
#endif
}

static int thread_number() {
#ifdef _OPENMP
    return omp_get_thread_num();
#else
    return 0;
#endif
}

static oriel_row_word *set_of(const work *job, uint32_t cell) {
    return job->sets + cell * job->cell_words;
}

static oriel_row_word *found_by(const work *job, int thread, uint32_t cell) {
    return job->found + ((size_t)thread * BATCH + cell % BATCH) * job->row_words;
}

static void add_row(const work *job, oriel_row_word *row, const oriel_row_word *more) {
    for (size_t i = 0; i < job->row_words; i++) {
        row[i] |= more[i];
    }
}

static uint32_t usual_share(const oriel_ways *ways) {
    const uint32_t share = WORK_IN_ALL / (ways->count + 1);
    return share > LEAST_WORK ? share : LEAST_WORK;
}

/* Threads take nothing from the arena, so that running out of memory is met in one place. */
static void prepare(work *job, oriel_arena *arena) {
    const oriel_ways *ways = &job->ways;
    job->thread_count = thread_limit();
    job->flows = ORIEL_NEW(arena, oriel_flow *, (size_t)job->thread_count);
    for (int i = 0; i < job->thread_count; i++) {
        job->flows[i] = oriel_flow_create(arena, ways);
    }
    job->cell_words = oriel_row_words(ways->cell_count);
    job->row_words = job->cell_words + oriel_row_words(ways->gates.count);
    job->found =
        ORIEL_NEW(arena, oriel_row_word, (size_t)job->thread_count * BATCH * job->row_words);
    job->gate_rows = ORIEL_NEW(arena, oriel_row_word, ways->gates.count * job->row_words);
    job->taken = ORIEL_NEW(arena, oriel_row_word, job->row_words);
    job->sets = ORIEL_NEW(arena, oriel_row_word, ways->cell_count * job->cell_words);
    memset(job->sets, UINT8_MAX, ways->cell_count * job->cell_words * sizeof *job->sets);
}

/* No cell is finished yet, so the first one's set is a row in which every cell is open. */
static void look_through_gates(work *job) {
#pragma omp parallel for schedule(dynamic) num_threads(job->thread_count)
    for (uint32_t gate = 0; gate < job->ways.gates.count; gate++) {
        oriel_flow_from(job->flows[thread_number()], job->ways.gates.items[gate].way, job->share,
                        set_of(job, 0), job->gate_rows + gate * job->row_words);
        oriel_progress_advance(&job->progress, 1);
    }
}

static void look_from_cells(work *job, uint32_t first, uint32_t end) {
    const oriel_ways *ways = &job->ways;
    memset(job->found, 0, (size_t)job->thread_count * BATCH * job->row_words * sizeof *job->found);
    /* A line that comes back to its own cell leaves again by a way that is a source itself. */
    for (uint32_t cell = first; cell < end; cell++) {
        oriel_row_remove(set_of(job, cell), cell);
    }
    const int64_t sources = ways->starts[end] - ways->starts[first];
    const int64_t budget = job->share + (job->saved > 0 ? job->saved / (sources + 1) : 0);
    int64_t spent = 0;
#pragma omp parallel for schedule(dynamic) num_threads(job->thread_count) reduction(+ : spent)
    for (uint32_t index = ways->starts[first]; index < ways->starts[end]; index++) {
        const oriel_way *way = &ways->items[index];
        const int thread = thread_number();
        oriel_row_word *row = found_by(job, thread, way->from);
        if (way->gate == ORIEL_NONE) {
            spent +=
                oriel_flow_from(job->flows[thread], index, budget, set_of(job, way->from), row);
            oriel_progress_advance(&job->progress, 1);
        } else {
            oriel_row_add(row, oriel_gate_bit(ways, way->gate));
        }
    }
    job->saved += sources * job->share - spent;
}

/* Adds what is seen through each gate in the row, and through each that those show, at any depth.
 */
static void open_gates(const work *job, oriel_row_word *row) {
    memset(job->taken, 0, job->row_words * sizeof *job->taken);
    for (size_t word = job->cell_words; word < job->row_words;) {
        const oriel_row_word waiting = row[word] & ~job->taken[word];
        if (!waiting) {
            word++;
            continue;
        }
        const size_t gate =
            (word - job->cell_words) * ORIEL_ROW_BITS + (size_t)__builtin_ctzll(waiting);
        job->taken[word] |= waiting & -waiting;
        add_row(job, row, job->gate_rows + gate * job->row_words);
        word = job->cell_words;
    }
}

static void finish_cell(const work *job, uint32_t cell) {
    oriel_row_word *row = found_by(job, 0, cell);
    for (int thread = 1; thread < job->thread_count; thread++) {
        add_row(job, row, found_by(job, thread, cell));
    }
    open_gates(job, row);
    oriel_row_word *set = set_of(job, cell);
    for (size_t i = 0; i < job->cell_words; i++) {
        set[i] &= row[i];
    }
    oriel_row_add(set, cell);
}

/* Where every line can be reversed, what a cell does not see does not see it. Each direction errs
 * wide in its own way, so this tightens the finished cells as well as those to come. */
static void tell_unseen(const work *job, uint32_t first, uint32_t end) {
    for (uint32_t other = 0; other < job->ways.cell_count; other++) {
        oriel_row_word seen_by = 0;
        for (uint32_t cell = first; cell < end; cell++) {
            seen_by |= (oriel_row_word)oriel_row_has(set_of(job, cell), other) << (cell - first);
        }
        set_of(job, other)[first / ORIEL_ROW_BITS] &= seen_by;
    }
}

static void pack_sets(oriel_draft *draft, const work *job) {
    const uint32_t count = job->ways.cell_count;
    draft->sets = ORIEL_NEW(draft->arena, oriel_span, count);
    for (uint32_t cell = 0; cell < count; cell++) {
        const oriel_row_word *set = set_of(job, cell);
        const uint32_t first_run = draft->set_runs.count;
        uint16_t before = 0;
        for (uint32_t at = 0; at < count; at += ORIEL_SET_BLOCK) {
            const uint16_t cells = (uint16_t)(set[at / ORIEL_ROW_BITS] >> at % ORIEL_ROW_BITS);
            if (cells != before) {
                *ORIEL_PUSH(draft->arena, draft->set_runs) =
                    (oriel_file_set_run){(uint16_t)(at / ORIEL_SET_BLOCK), cells};
            }
            before = cells;
        }
        draft->sets[cell] = (oriel_span){first_run, draft->set_runs.count - first_run};
    }
}

static bool refuse_size(oriel_draft *draft, uint64_t count, uint32_t limit, const char *what) {
    if (count > limit) {
        draft->failed = true;
        oriel_report(draft->diagnostics,
                     (oriel_diagnostic){.severity = ORIEL_ERROR,
                                        .id = "too-large-for-sets",
                                        .fix = "split the level, or cull it by its portals",
                                        .place = draft->model->place},
                     "precomputed sets allow at most %u %s", limit, what);
    }
    return count > limit;
}

void oriel_compute_sets(oriel_draft *draft, uint32_t budget) {
    const uint32_t count = draft->model->cells.count;
    if (refuse_size(draft, count, ORIEL_LIMIT_SET_CELLS, "cells") ||
        refuse_size(draft, oriel_count_gate_ways(draft), ORIEL_LIMIT_SET_GATES,
                    "pieces of mirrors and of portals that transform")) {
        return;
    }
    work job = {.ways = oriel_find_ways(draft)};
    job.share = budget ? budget : usual_share(&job.ways);
    prepare(&job, draft->arena);
    oriel_progress_begin(&job.progress, "Computing sets", job.ways.count);
    look_through_gates(&job);
    for (uint32_t first = 0; first < count; first += BATCH) {
        const uint32_t end = first + BATCH < count ? first + BATCH : count;
        look_from_cells(&job, first, end);
        for (uint32_t cell = first; cell < end; cell++) {
            finish_cell(&job, cell);
        }
        if (job.ways.reversible) {
            tell_unseen(&job, first, end);
        }
    }
    oriel_progress_end(&job.progress);
    pack_sets(draft, &job);
}
