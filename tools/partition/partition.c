#include "partition/job.h"
#include "partition/tolerance.h"

oriel_partition_summary oriel_partition(oriel_model *model, const oriel_partition_options *options,
                                        oriel_diagnostics *diagnostics) {
    oriel_arena arena = {};
    oriel_job job = {.arena = &arena, .model = model, .diagnostics = diagnostics};
    job.options = options ? *options : job.options;
    if (job.options.piece_triangles == 0) {
        job.options.piece_triangles = ORIEL_DEFAULT_PIECE_TRIANGLES;
    }
    job.workers = oriel_workers_create(&arena, job.options.threads);

    oriel_gather_blockers(&job);
    oriel_share_planes(&job);
    oriel_split_space(&job);
    oriel_find_leaf_contacts(&job);

    oriel_place_eyes(&job);
    oriel_group_leaves(&job);
    oriel_mark_solids(&job);
    oriel_merge_scraps(&job);
    oriel_cast_lines(&job);
    oriel_merge_groups(&job);
    oriel_smooth_groups(&job);
    oriel_hang_doors(&job);
    oriel_settle_solids(&job);

    oriel_make_cells(&job);
    oriel_make_portals(&job);
    oriel_make_pieces(&job);
    oriel_make_views(&job);

    const oriel_partition_summary summary = {ORIEL_WIDEST_GAP * job.tolerance, job.kept_portals,
                                             job.blocking, job.views};
    oriel_workers_clear(job.workers);
    oriel_arena_clear(&arena);
    return summary;
}
