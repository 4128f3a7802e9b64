runtime_sources += files('apex.c', 'batch.c', 'fixed.c', 'frustum.c', 'triangles.c')
kernel_sources += files('batch_lanes.c')
