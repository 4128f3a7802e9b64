#include "bench/ogre_trial.h"

#ifdef BENCH_OGRE_PLUGINS

#include "bench/ogre.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

constexpr int MOST_CPU_SECONDS = 6;

bool bench_ogre_trial(bench_world *world, const bench_graph *graph, double seconds,
                      bench_runner *runner) {
    int ends[2];
    bench_require(pipe(ends) == 0, "no pipe could be made");
    const pid_t child = fork();
    bench_require(child >= 0, "no process could be started");
    if (child == 0) {
        setrlimit(RLIMIT_CPU, &(struct rlimit){MOST_CPU_SECONDS, MOST_CPU_SECONDS});
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        *runner = (bench_runner){bench_ogre_cull,
                                 bench_ogre_create(graph, world->cameras, world->camera_count),
                                 .jobs = world->camera_count};
        bench_race(runner, 1, seconds);
        bench_time_each(&world->loaded.arena, runner, seconds / 2);
        _exit(write(ends[1], runner, sizeof *runner) < 0);
    }
    close(ends[1]);
    const bool finished = read(ends[0], runner, sizeof *runner) == sizeof *runner;
    close(ends[0]);
    waitpid(child, nullptr, 0);
    return finished;
}

#else

bool bench_ogre_trial([[maybe_unused]] bench_world *world,
                      [[maybe_unused]] const bench_graph *graph, [[maybe_unused]] double seconds,
                      [[maybe_unused]] bench_runner *runner) {
    return false;
}

#endif
