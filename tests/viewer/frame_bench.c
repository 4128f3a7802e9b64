/* Times whole frames of a building of 102,400 objects, with portals and with the frustum alone. */
#include "viewer/building.h"

enum { SIDE = 32, OBJECTS_PER_ROOM = 100, CAMERAS = 24, PASSES = 2, WIDTH = 640, HEIGHT = 360 };

static double mean_seconds(studio *place, oriel_session *session) {
    double best = HUGE_VAL;
    for (int pass = 0; pass < PASSES; pass++) {
        random_source random = random_seed(1);
        const double start = oriel_seconds();
        for (int i = 0; i < CAMERAS; i++) {
            wander(session, &random);
            oriel_paint_session(&place->painter, session, WIDTH, HEIGHT);
        }
        best = fmin(best, (oriel_seconds() - start) / CAMERAS);
    }
    return best;
}

int main(void) {
    oriel_session session;
    studio place;
    if (!building_open(&session, 1, SIDE, OBJECTS_PER_ROOM) ||
        !studio_open(&place, &session, WIDTH, HEIGHT)) {
        return EXIT_FAILURE;
    }
    const double portals = mean_seconds(&place, &session);
    session.settings.modes &= ~(uint32_t)ORIEL_VIEWER_PORTALS;
    const double frustum = mean_seconds(&place, &session);
    printf("%s, %dx%d: %.1f ms a frame with portals, %.1f ms with the frustum alone: %.1f times\n",
           (const char *)glGetString(GL_RENDERER), WIDTH, HEIGHT, 1e3 * portals, 1e3 * frustum,
           frustum / portals);
    studio_close(&place);
    oriel_session_close(&session);
    return EXIT_SUCCESS;
}
