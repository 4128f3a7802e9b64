/* Times whole frames of a building of 102,400 objects, with portals and with the frustum alone. */
#include "viewer/building.h"

#include <time.h>

constexpr int SIDE = 32;
constexpr int OBJECTS_PER_ROOM = 100;
constexpr int CAMERAS = 24;
constexpr int PASSES = 3;
constexpr int WIDTH = 640;
constexpr int HEIGHT = 360;

/* In seconds a frame. The processor's time is that of all threads, and suffers less from other
 * work. */
typedef struct cost {
    double elapsed;
    double processor;
} cost;

static void time_pass(studio *place, oriel_session *session, cost *best) {
    random_source random = random_seed(1);
    cost mean = {};
    for (int i = 0; i < CAMERAS; i++) {
        wander(session, &random);
        const double start = oriel_seconds();
        const clock_t ticks = clock();
        oriel_paint_session(&place->painter, session, WIDTH, HEIGHT);
        mean.elapsed += (oriel_seconds() - start) / CAMERAS;
        mean.processor += (double)(clock() - ticks) / CLOCKS_PER_SEC / CAMERAS;
    }
    *best = (cost){fmin(best->elapsed, mean.elapsed), fmin(best->processor, mean.processor)};
}

static void report(const char *name, double portals, double frustum) {
    printf("%s: %.1f ms a frame with portals, %.1f ms with the frustum alone: %.1f times\n", name,
           1e3 * portals, 1e3 * frustum, frustum / portals);
}

int main() {
    oriel_session session;
    studio place;
    if (!building_open(&session, 1, SIDE, OBJECTS_PER_ROOM) ||
        !studio_open(&place, &session, WIDTH, HEIGHT)) {
        return EXIT_FAILURE;
    }
    cost portals = {HUGE_VAL, HUGE_VAL};
    cost frustum = portals;
    for (int pass = 0; pass < 2 * PASSES; pass++) {
        time_pass(&place, &session, pass % 2 ? &frustum : &portals);
        session.settings.modes ^= ORIEL_VIEWER_PORTALS;
    }
    printf("%s, %dx%d\n", (const char *)glGetString(GL_RENDERER), WIDTH, HEIGHT);
    report("elapsed", portals.elapsed, frustum.elapsed);
    report("processor", portals.processor, frustum.processor);
    studio_close(&place);
    oriel_session_close(&session);
    return EXIT_SUCCESS;
}
