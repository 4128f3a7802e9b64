#include "bench/settings.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

constexpr int WRONG_CALL = 2;

static const char usage[] =
    "Usage: oriel-bench [OPTION...] [LEVEL [CAMERAS.json]]\n"
    "Prints Markdown tables: for its own scenes and every feature, or for LEVEL alone.\n"
    "  --only NAME  Run the rows whose names start with NAME\n"
    "  --no-ogre    Leave out Ogre\n"
    "  --quick      Use tiny inputs, to see that everything runs\n"
    "The Quake, id Tech 4 and mesh scenes are read from $ORIEL_SHARED/levels.\n"
    "Commands are timed if $ORIEL_PROGRAM is the path of oriel.\n";

int main(int argc, char **argv) {
    static const struct option options[] = {
        {"only", required_argument, nullptr, 'o'},
        {"no-ogre", no_argument, nullptr, 'n'},
        {"quick", no_argument, nullptr, 'q'},
        {"help", no_argument, nullptr, 'h'},
        {},
    };
    bench_settings settings = {.only = "",
                               .shared = getenv("ORIEL_SHARED"),
                               .program = getenv("ORIEL_PROGRAM"),
                               .seconds = 0.15,
                               .ogre = true};
    for (int option = 0; (option = getopt_long(argc, argv, "h", options, nullptr)) != -1;) {
        if (option == 'o') {
            settings.only = optarg;
        } else if (option == 'n') {
            settings.ogre = false;
        } else if (option == 'q') {
            settings.quick = true;
            settings.seconds = 0;
        } else {
            fputs(usage, option == 'h' ? stdout : stderr);
            return option == 'h' ? EXIT_SUCCESS : WRONG_CALL;
        }
    }
    if (argc - optind > 2) {
        fputs(usage, stderr);
        return WRONG_CALL;
    }
    settings.level = argv[optind];
    settings.cameras_file = settings.level ? argv[optind + 1] : nullptr;
    bench_compare(&settings);
    if (!settings.level) {
        bench_features(&settings);
        bench_commands(&settings);
        bench_baselines(&settings);
    }
    return EXIT_SUCCESS;
}
