/* A finding's words, and the camera that shows it. */
#include "audit/phrases.h"
#include "audit/site/spread.h"
#include "audit/verify/inspection.h"

static const struct {
    const char *id;
    oriel_kind subject;
    const char *fix;
} faults[] = {
    [ORIEL_FAULT_MISSING_PORTAL] = {"missing-portal", ORIEL_CELL,
                                    "add a portal there, or close the hole in the mesh"},
    [ORIEL_FAULT_SMALL_PORTAL] = {"portal-too-small", ORIEL_PORTAL,
                                  "enlarge it until it covers its opening"},
    [ORIEL_FAULT_MISPLACED_PORTAL] = {"misplaced-portal", ORIEL_PORTAL,
                                      "move or enlarge it until it covers the opening"},
    [ORIEL_FAULT_MISFILED_OBJECT] = {"misfiled-object", ORIEL_OBJECT,
                                     "add that cell to its \"cells\", or enlarge the cell"},
    [ORIEL_FAULT_LARGE_ANTIPORTAL] = {"antiportal-too-large", ORIEL_ANTIPORTAL,
                                      "shrink it until it lies within what is opaque"},
    [ORIEL_FAULT_CULLED_IN_SIGHT] = {"culled-in-sight", ORIEL_CELL,
                                     "check a mirror's \"cell\"; for an object, report it as a "
                                     "fault of Oriel"},
    [ORIEL_FAULT_LEAK] = {"leak", ORIEL_CELL,
                          "close the hole in the mesh, or add a cell behind it"},
    [ORIEL_FAULT_BACK_FACE] = {"back-face-leak", ORIEL_OBJECT,
                               "close the mesh, turn the face over, or make it two-sided"},
};

static bool lists(oriel_query *query, const oriel_model_camera *camera, uint32_t object) {
    const oriel_camera runtime = oriel_model_runtime_camera(camera);
    const oriel_result *result = oriel_cull(query, &runtime);
    for (uint32_t view = 0; view < result->view_count; view++) {
        for (uint32_t i = 0; i < result->views[view].object_count; i++) {
            if (result->views[view].objects[i] == object) {
                return true;
            }
        }
    }
    return false;
}

/* It looks straight at the fault, unless that brings another part of the object into sight. */
static oriel_model_camera witness(oriel_arena *arena, const oriel_site *site, oriel_query *query,
                                  const oriel_evidence *evidence) {
    const double *eye = evidence->look.eye;
    oriel_model_camera camera =
        oriel_camera_facing(site, oriel_xyz(eye[0], eye[1], eye[2]),
                            oriel_scale(evidence->aim, fmax(1, evidence->distance)));
    if (evidence->look.ortho > 0 || lists(query, &camera, evidence->object)) {
        camera.look = evidence->look;
    }
    oriel_camera_open_doors(arena, site, query, &camera);
    if (oriel_level_name(site->level, ORIEL_OBJECT, evidence->object)) {
        oriel_expectation *expect = &camera.expect;
        *ORIEL_PUSH(arena, *(evidence->reflected ? &expect->reflected : &expect->visible)) =
            evidence->object;
    }
    return camera;
}

static const char *sentence(oriel_arena *arena, const oriel_site *site,
                            const oriel_finding *finding) {
    const oriel_evidence *ray = &finding->clearest;
    const oriel_level *level = site->level;
    const char *subject =
        oriel_phrase_element(arena, level, faults[ray->fault].subject, ray->subjects[0]);
    const char *cell = oriel_phrase_element(arena, level, ORIEL_CELL, ray->cell);
    const char *point = oriel_phrase_point(arena, ray->point);
    const char *culled = finding->objects.count
                             ? oriel_phrase_elements(arena, level, ORIEL_OBJECT, finding->objects)
                             : "a mirror";
    switch (ray->fault) {
    case ORIEL_FAULT_MISSING_PORTAL:
        return oriel_arena_format(
            arena, "sight passes from %s into %s at %s, where there is no portal, to the culled %s",
            cell,
            oriel_phrase_element(arena, level, ORIEL_CELL,
                                 ray->subjects[ray->subjects[0] == ray->cell]),
            point, culled);
    case ORIEL_FAULT_SMALL_PORTAL:
    case ORIEL_FAULT_MISPLACED_PORTAL:
        return oriel_arena_format(arena, "sight leaves %s beside %s, at %s, to the culled %s", cell,
                                  subject, point, culled);
    case ORIEL_FAULT_MISFILED_OBJECT:
        return oriel_arena_format(
            arena, "%s is seen from %s, at %s, but filed in %s", subject, cell, point,
            oriel_phrase_elements(arena, level, ORIEL_CELL, site->atlas.homes[ray->subjects[0]]));
    case ORIEL_FAULT_LARGE_ANTIPORTAL:
        return oriel_arena_format(arena, "sight passes through %s at %s, to the culled %s", subject,
                                  point, culled);
    case ORIEL_FAULT_CULLED_IN_SIGHT:
        return oriel_arena_format(arena, "portals carry sight into %s, to the culled %s at %s",
                                  subject, culled, point);
    case ORIEL_FAULT_LEAK:
        return oriel_arena_format(arena, "sight leaks out of %s at %s", subject, point);
    default:
        return oriel_arena_format(arena, "the back of one-sided %s is seen from %s, at %s", subject,
                                  cell, point);
    }
}

void oriel_finding_describe(oriel_arena *arena, const oriel_site *site, oriel_query *query,
                            oriel_finding *finding) {
    const oriel_evidence *ray = &finding->clearest;
    const oriel_kind kind = faults[ray->fault].subject;
    const uint32_t subject =
        ray->fault == ORIEL_FAULT_MISSING_PORTAL ? ray->cell : ray->subjects[0];
    finding->camera = witness(arena, site, query, ray);
    finding->diagnostic = (oriel_diagnostic){
        .severity = ray->fault < ORIEL_FAULT_LEAK ? ORIEL_ERROR : ORIEL_WARNING,
        .id = faults[ray->fault].id,
        .element = oriel_phrase_label(arena, site->level, kind, subject),
        .text = sentence(arena, site, finding),
        .fix = faults[ray->fault].fix,
        .place = oriel_model_element(site->model, kind, subject)->place,
    };
}
