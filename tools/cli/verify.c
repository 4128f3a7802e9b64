#include "cli/sampling.h"

enum { CAMERAS, SAMPLES, RAYS, SEED, TOLERANCE, STANDING, SAVE_CAMERAS, JSON };

#ifdef ORIEL_HAS_RAYS
#include "audit/expect.h"
#include "audit/site/spread.h"
#include "audit/verify/verify.h"
#include "formats/json/output.h"

#include <inttypes.h>

constexpr int USUAL_SAMPLES = 3000;
constexpr int USUAL_RAYS = 1024;
constexpr int MOST_SAMPLES = 10'000'000;
constexpr int MOST_RAYS = 100'000'000;
constexpr int MOST_PRINTED = 10; /* findings of one kind */

typedef struct trial {
    const oriel_call *call;
    oriel_loaded loaded;
    oriel_spread spread;
    uint32_t rays;
    double tolerance;

    uint32_t expecting; /* cameras */
    uint32_t disappointed;
    uint32_t camera_count;
    const char *skipped; /* why no rays were cast, or nullptr */
    oriel_verdict verdict;
} trial;

static void check_expectation(void *context, uint32_t index, const oriel_result *result) {
    trial *job = context;
    oriel_loaded *loaded = &job->loaded;
    const oriel_model_camera *camera = &loaded->cameras.items[index];
    if (oriel_expects_anything(&camera->expect)) {
        job->expecting++;
        job->disappointed +=
            !oriel_expect_check(loaded->level, camera, oriel_loaded_camera_label(loaded, index),
                                result, &loaded->diagnostics);
    }
}

static bool cast_rays(trial *job, const oriel_site *site) {
    oriel_arena *arena = &job->loaded.arena;
    if (!job->call->values[SAMPLES]) {
        job->spread.count = USUAL_SAMPLES + site->model->cells.count;
    }
    job->spread.eye_height = job->call->values[STANDING] ? oriel_site_eye_height(site) : 0;
    oriel_model_cameras cameras = oriel_spread_cameras(arena, site, job->spread);
    if (!oriel_save_cameras(job->call, job->call->values[SAVE_CAMERAS], site->model, cameras)) {
        return false;
    }
    if (site->walled) {
        for (uint32_t i = 0; i < job->loaded.cameras.count; i++) {
            *ORIEL_PUSH(arena, cameras) = job->loaded.cameras.items[i];
        }
        job->verdict = oriel_verify(arena, site, cameras, job->rays, job->spread.seed);
        job->camera_count = (uint32_t)(job->verdict.rays / job->rays);
        job->tolerance = site->tolerance;
        job->skipped = job->camera_count ? nullptr : "No camera could be placed in a cell";
    } else if (site->model->triangles.count) {
        job->skipped = "The level's triangles do not wall its cells in";
    }
    return true;
}

static bool verify(trial *job) {
    oriel_cull_own_cameras(&job->loaded, check_expectation, job);
    const oriel_model *model = job->loaded.model;
    const char *save_path = job->call->values[SAVE_CAMERAS];
    job->skipped = model ? "The level has no triangles" : "A compiled level has no triangles";
    if (!model && save_path) {
        fputs("oriel verify: --save-cameras needs the level's source, not a compiled file\n",
              stderr);
        return false;
    }
    if (!model || (model->triangles.count == 0 && !save_path)) {
        return true;
    }
    oriel_site site = oriel_site_open(&job->loaded.arena, model, job->loaded.level, job->tolerance);
    const bool done = cast_rays(job, &site);
    oriel_site_close(&site);
    return done;
}

static void report_finding(oriel_diagnostics *diagnostics, const oriel_finding *finding) {
    oriel_diagnostic problem = finding->diagnostic;
    problem.detail = finding;
    oriel_report(diagnostics, problem, "%s", problem.text);
}

static void print_finding(trial *job, const oriel_finding *finding) {
    oriel_diagnostics alone = {.arena = &job->loaded.arena};
    report_finding(&alone, finding);
    oriel_diagnostics_print(&alone, stderr);
    cJSON *camera = oriel_sampled_camera(job->loaded.model, &finding->camera);
    fputs("  camera: ", stderr);
    oriel_json_print_line(stderr, camera);
    cJSON_Delete(camera);
}

static void print_findings(trial *job) {
    const oriel_finding *findings = job->verdict.findings.items;
    for (uint32_t first = 0, end = 0; first < job->verdict.findings.count; first = end) {
        for (; end < job->verdict.findings.count &&
               findings[end].clearest.fault == findings[first].clearest.fault;
             end++) {
            if (end - first < MOST_PRINTED) {
                print_finding(job, &findings[end]);
            }
        }
        if (end - first > MOST_PRINTED) {
            fprintf(stderr, "and %u more of [%s]; --json lists them all\n",
                    end - first - MOST_PRINTED, findings[first].diagnostic.id);
        }
    }
}

static void print_summary(const trial *job, bool passed) {
    const oriel_verdict *verdict = &job->verdict;
    oriel_print_text(job->call->input, stdout);
    printf(": %s\n  expect: %u of %u cameras see what they expect\n", passed ? "passed" : "failed",
           job->expecting - job->disappointed, job->expecting);
    if (job->skipped) {
        printf("  %s, so no rays were cast: only \"expect\" was checked.\n", job->skipped);
        return;
    }
    printf("  rays:   %" PRIu64 " from %u cameras; cracks under %.2g are taken as closed\n",
           verdict->rays, job->camera_count, job->tolerance);
    printf("  missed: %u object%s\n", verdict->missed, verdict->missed == 1 ? "" : "s");
    printf("  leaks:  %u\n", verdict->findings.count - verdict->errors);
    printf("  excess: no ray reached %.1f of the %.1f objects returned to a camera (%.0f%%)\n",
           (double)verdict->unreached / job->camera_count,
           (double)verdict->listed / job->camera_count,
           100 * (double)verdict->unreached / fmax(1, (double)verdict->listed));
}

static void add_finding(const trial *job, const oriel_finding *finding, cJSON *entry) {
    const oriel_level *level = job->loaded.level;
    const oriel_evidence *ray = &finding->clearest;
    oriel_json_set(entry, "point", oriel_sampled_point(ray->point));
    cJSON *extent = oriel_json_set(entry, "extent", cJSON_CreateObject());
    oriel_json_set(extent, "min", oriel_sampled_point(finding->extent.min));
    oriel_json_set(extent, "max", oriel_sampled_point(finding->extent.max));
    oriel_json_set(entry, "cell", oriel_json_label(level, ORIEL_CELL, ray->cell));
    oriel_json_set(
        entry, "objects",
        oriel_json_labels(level, ORIEL_OBJECT, finding->objects.items, finding->objects.count));
    oriel_json_set(entry, "rays", oriel_json_number(finding->ray_count));
    oriel_json_set(entry, "camera", oriel_sampled_camera(job->loaded.model, &finding->camera));
}

static void print_json(trial *job, bool passed) {
    oriel_diagnostics *diagnostics = &job->loaded.diagnostics;
    const oriel_verdict *verdict = &job->verdict;
    for (uint32_t i = 0; i < verdict->findings.count; i++) {
        report_finding(diagnostics, &verdict->findings.items[i]);
    }
    cJSON *report = oriel_json_diagnostics(diagnostics, passed);
    cJSON *entry = cJSON_GetObjectItem(report, "diagnostics")->child;
    for (uint32_t i = 0; entry; i++, entry = entry->next) {
        if (diagnostics->list.items[i].detail) {
            add_finding(job, diagnostics->list.items[i].detail, entry);
        }
    }
    oriel_json_set(report, "expect_cameras", oriel_json_number(job->expecting));
    oriel_json_set(report, "cameras", oriel_json_number(job->camera_count));
    oriel_json_set(report, "rays", oriel_json_number((double)verdict->rays));
    oriel_json_set(report, "skipped",
                   job->skipped ? cJSON_CreateString(job->skipped) : cJSON_CreateNull());
    oriel_json_set(report, "tolerance", oriel_json_float((float)job->tolerance));
    oriel_json_set(report, "missed", oriel_json_number(verdict->missed));
    oriel_json_set(report, "returned", oriel_json_number((double)verdict->listed));
    oriel_json_set(report, "unreached", oriel_json_number((double)verdict->unreached));
    oriel_json_print_line(stdout, report);
    cJSON_Delete(report);
}

static int run(const oriel_call *call) {
    trial job = {.call = call, .rays = USUAL_RAYS};
    if (!oriel_call_whole(call, SAMPLES, 0, MOST_SAMPLES, &job.spread.count) ||
        !oriel_call_whole(call, RAYS, 1, MOST_RAYS, &job.rays) ||
        !oriel_call_whole(call, SEED, 0, UINT32_MAX, &job.spread.seed) ||
        !oriel_call_length(call, TOLERANCE, &job.tolerance)) {
        return ORIEL_EXIT_WRONG_CALL;
    }
    const char *cameras = call->values[CAMERAS];
    const bool done = oriel_load(&job.loaded, call->input, nullptr) &&
                      (!cameras || oriel_load_cameras(&job.loaded, cameras)) && verify(&job);
    const bool passed = done && job.disappointed == 0 && job.verdict.errors == 0;
    if (call->values[JSON]) {
        print_json(&job, passed);
    } else {
        oriel_diagnostics_print(&job.loaded.diagnostics, stderr);
        print_findings(&job);
        if (done) {
            print_summary(&job, passed);
        }
    }
    oriel_unload(&job.loaded);
    return passed ? ORIEL_EXIT_OK : ORIEL_EXIT_FAILED;
}
#endif

const oriel_command oriel_verify_command = {
    .name = "verify",
    .arguments = "LEVEL",
    .summary = "Prove with rays that nothing visible is culled",
    .flags = {{"cameras", "FILE", "Use these cameras in place of the level's own", 0},
              {"samples", "N", "Cameras to spread over the cells; default: 3000, and one a cell",
               0},
              {"rays", "N", "For each camera; default: 1024", 0},
              {"seed", "N", "Another seed tries other cameras and rays; default: 0", 0},
              {"tolerance", "LENGTH", "Narrower cracks show nothing; default: 0.1 mm", 0},
              {"standing", nullptr, "Spread the cameras at eye height only, looking level", 0},
              {"save-cameras", "FILE", "Write the spread cameras, for bench and query", 0},
              {"json", nullptr, "Print JSON", 0}},
    .examples = "  oriel verify house.json\n"
                "  oriel verify house.json --samples 50000 --seed 7 --json\n"
                "  oriel verify house.json --standing --samples 1000 --save-cameras tour.json\n",
    .run = ORIEL_WITH_RAYS(run),
};
