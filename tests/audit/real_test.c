/* Other people's levels. Each passes, or every miss in it has a cause that is in its own file. */
#include "audit/site/spread.h"
#include "audit/verify/verify.h"
#include "formats/load.h"
#include "support/shared.h"
#include "support/suite.h"

typedef enum flaw {
    NO_FLAW,
    UNDRAWN_WALLS, /* solid space with no face on it, thin enough to see through */
    LOW_PORTAL,    /* at y = 143 it ends at z = 112, and its areas meet above that too */
} flaw;

static const struct {
    const char *path;
    flaw flaw;
} levels[] = {
    {"levels/quake/lqdm2.bsp", NO_FLAW},
    {"levels/quake/lq_e0m1.bsp", NO_FLAW},
    {"levels/quake/lq_e3m2.bsp", UNDRAWN_WALLS},
    {"levels/idtech4/drap_dm1.proc", LOW_PORTAL},
    {"levels/idtech4/drap_dm5.proc", NO_FLAW},
    {"levels/idtech4/drap_dm6.proc", NO_FLAW},
    {"levels/idtech4/lt4_12areas.proc", UNDRAWN_WALLS},
    {"levels/idtech4/lt4_33areas.proc", UNDRAWN_WALLS},
};

static bool explains(const oriel_site *site, flaw known, const oriel_finding *finding) {
    if (known == LOW_PORTAL) {
        return finding->clearest.fault != ORIEL_FAULT_MISSING_PORTAL &&
               finding->clearest.subjects[0] == 5 && fabs(finding->clearest.point.y - 143) < 0.1 &&
               finding->extent.min.z > 112;
    }
    return known == UNDRAWN_WALLS && finding->clearest.fault <= ORIEL_FAULT_MISPLACED_PORTAL &&
           oriel_site_cell_at(site, finding->clearest.point, ORIEL_NONE) == ORIEL_NONE;
}

START_TEST(only_a_level_s_own_flaws_are_found) {
    oriel_loaded loaded;
    ck_assert(oriel_load(&loaded, shared_path(levels[_i].path), nullptr));
    oriel_site site = oriel_site_open(&loaded.arena, loaded.model, loaded.level, 0);
    const oriel_model_cameras cameras =
        oriel_spread_cameras(&loaded.arena, &site, (oriel_spread){.count = 1500});
    const oriel_verdict verdict = oriel_verify(&loaded.arena, &site, cameras, 256, 0);
    ck_assert_uint_gt(cameras.count, 1400);
    for (uint32_t i = 0; i < verdict.errors; i++) {
        const oriel_finding *finding = &verdict.findings.items[i];
        ck_assert_msg(explains(&site, levels[_i].flaw, finding), "%s", finding->diagnostic.text);
    }
    oriel_site_close(&site);
    oriel_unload(&loaded);
}
END_TEST

void add_tests(TCase *tests) {
    shared_path("levels");
    tcase_add_loop_test(tests, only_a_level_s_own_flaws_are_found, 0,
                        sizeof levels / sizeof *levels);
}
