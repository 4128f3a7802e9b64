#include "level/format.h"

size_t oriel_section_record_size(oriel_section_id section) {
    /* A section that is not named here is made of 4-byte words. */
    static const uint8_t sizes[ORIEL_SECTION_COUNT] = {
        [ORIEL_SECTION_CELLS] = sizeof(oriel_file_cell),
        [ORIEL_SECTION_LINKS] = sizeof(oriel_file_link),
        [ORIEL_SECTION_EDGES] = sizeof(oriel_file_edges),
        [ORIEL_SECTION_REGIONS] = sizeof(oriel_file_region),
        [ORIEL_SECTION_VOLUMES] = sizeof(oriel_file_volume),
        [ORIEL_SECTION_PLANES] = sizeof(oriel_plane),
        [ORIEL_SECTION_PORTALS] = sizeof(oriel_file_portal),
        [ORIEL_SECTION_GATES] = sizeof(oriel_file_gate),
        [ORIEL_SECTION_ANTIPORTALS] = sizeof(oriel_file_antiportal),
        [ORIEL_SECTION_HULLS] = sizeof(oriel_file_hull),
        [ORIEL_SECTION_RIDGES] = sizeof(oriel_file_ridge),
        [ORIEL_SECTION_LIGHTS] = sizeof(oriel_file_light),
        [ORIEL_SECTION_POINTS] = sizeof(float[3]),
        [ORIEL_SECTION_REFINEMENTS] = sizeof(oriel_file_refinement),
        [ORIEL_SECTION_CORNERS] = sizeof(oriel_file_corners),
        [ORIEL_SECTION_CLUSTERS] = sizeof(oriel_file_cluster),
        [ORIEL_SECTION_SETS] = sizeof(oriel_span),
        [ORIEL_SECTION_SET_RUNS] = sizeof(oriel_file_set_run),
        [ORIEL_SECTION_TEXT] = sizeof(char),
    };
    return sizes[section] ? sizes[section] : sizeof(uint32_t);
}
