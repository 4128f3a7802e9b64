#include "bench/race.h"
#include "bench/settings.h"
#include "bench/table.h"
#include "bench/world.h"
#include "formats/file.h"
#include "formats/save.h"

#include <cJSON.h>
#include <fcntl.h>
#include <ftw.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

constexpr int MOST_WORDS = 8;
constexpr int MOST_RUNS = 5;
constexpr int OPEN_FOLDERS = 4;

typedef struct command {
    const char *name;
    const char *input;
    const char *words[MOST_WORDS]; /* with none, cJSON parses the level */
    bench_building building;
} command;

#define FURNISHED {.seed = 401, .side = 19, .floors = 1, .open_share = 0.9, .objects = 28}
#define WALLED \
    {.seed = 402, .side = 12, .floors = 1, .open_share = 0.9, .objects = 7, .walls = true}
#define BARE {.seed = 403, .side = 19, .floors = 1, .open_share = 0.9, .walls = true}

static const command commands[] = {
    {"oriel --version", "None", {"--version"}, {.side = 1, .floors = 1}},
    {"cJSON's parse alone", "10,000 objects", {nullptr}, FURNISHED},
    {"oriel build", "10,000 objects", {"build", "in.json", "-o", "out.oriel"}, FURNISHED},
    {"oriel build --pvs", "360 rooms", {"build", "in.json", "--pvs", "-o", "out.oriel"}, FURNISHED},
    {"oriel check", "10,000 objects", {"check", "in.json"}, FURNISHED},
    {"oriel view --screenshot",
     "10,000 objects",
     {"view", "in.json", "--screenshot", "out.png"},
     FURNISHED},
    {"oriel verify", "144 rooms", {"verify", "in.json"}, WALLED},
    {"oriel map", "144 rooms", {"map", "in.json", "-o", "out.svg"}, WALLED},
    {"oriel import", "360 rooms", {"import", "in.json", "-o", "out.json"}, BARE},
    {"oriel partition", "360 rooms", {"partition", "in.mesh.glb", "-o", "out.json"}, BARE},
};

static double children_ns() {
    struct rusage used;
    getrusage(RUSAGE_CHILDREN, &used);
    return 1e9 * (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
           1e3 * (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec);
}

/* CPU time, over all of its threads. NaN if it fails, as one that this build lacks does. */
static double run_program(char *const *words) {
    posix_spawn_file_actions_t silence;
    posix_spawn_file_actions_init(&silence);
    posix_spawn_file_actions_addopen(&silence, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&silence, STDOUT_FILENO, STDERR_FILENO);
    const double start = children_ns();
    pid_t child = 0;
    int status = 0;
    const bool ran = posix_spawn(&child, words[0], &silence, nullptr, words, environ) == 0 &&
                     waitpid(child, &status, 0) == child;
    posix_spawn_file_actions_destroy(&silence);
    if (!ran || status != 0) {
        fprintf(stderr, "oriel-bench: %s %s failed\n", words[0], words[1]);
        return NAN;
    }
    return children_ns() - start;
}

static double time_program(oriel_arena *arena, const command *row, const char *folder,
                           const bench_settings *settings) {
    char *words[MOST_WORDS + 2] = {oriel_arena_string(arena, settings->program)};
    for (int i = 0; i < MOST_WORDS && row->words[i]; i++) {
        const bool is_file = strchr(row->words[i], '.') != nullptr;
        words[i + 1] = is_file ? oriel_arena_format(arena, "%s/%s", folder, row->words[i])
                               : oriel_arena_string(arena, row->words[i]);
    }
    double best = run_program(words);
    for (int run = 1; run < MOST_RUNS && run * best < 5e9 * settings->seconds; run++) {
        best = fmin(best, run_program(words));
    }
    return best;
}

static uint32_t parse(void *source, uint32_t repeat) {
    cJSON *tree = cJSON_Parse(((oriel_source *)source)->text);
    bench_require(tree != nullptr, "cJSON could not parse a level");
    cJSON_Delete(tree);
    return repeat;
}

static int remove_entry(const char *path, [[maybe_unused]] const struct stat *status,
                        [[maybe_unused]] int type, [[maybe_unused]] struct FTW *place) {
    return remove(path);
}

static double measure(const command *row, uint32_t side, const bench_settings *settings) {
    oriel_arena arena = {};
    oriel_diagnostics diagnostics = {.arena = &arena};
    const char *temporary = getenv("TMPDIR");
    const char *folder =
        mkdtemp(oriel_arena_format(&arena, "%s/oriel-XXXXXX", temporary ? temporary : "/tmp"));
    bench_require(folder != nullptr, "no temporary folder could be made");
    const char *path = oriel_arena_format(&arena, "%s/in.json", folder);
    oriel_model *model = oriel_model_create(&arena);
    bench_building building = row->building;
    building.side = side;
    bench_build(model, &building);
    bench_require(oriel_save(model, path, nullptr, &diagnostics), "a level could not be saved");

    bench_runner runner = {parse, nullptr, .jobs = 1};
    if (row->words[0]) {
        runner.mean_ns = time_program(&arena, row, folder, settings);
    } else {
        runner.context = oriel_file_read(&arena, path, &diagnostics);
        bench_require(runner.context != nullptr, "a level could not be read");
        bench_race(&runner, 1, settings->seconds);
    }
    nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    oriel_arena_clear(&arena);
    return runner.mean_ns;
}

void bench_commands(const bench_settings *settings) {
    bench_table_begin("commands", "Command | Small input | Time | Ten times that input | Ratio");
    for (const command *row = commands; row < commands + sizeof commands / sizeof *row; row++) {
        if (settings->program && bench_wanted(settings, row->name)) {
            const uint32_t side = settings->quick ? 1 : row->building.side;
            const double small = measure(row, side, settings);
            const bool has_input = row->building.side > 1;
            bench_row_of_times(row->name, row->input, small,
                               has_input ? measure(row, bench_tenfold_side(side), settings) : NAN);
        }
    }
    bench_table_end();
}
