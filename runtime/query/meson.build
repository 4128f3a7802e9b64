runtime_sources += files(
  'cells.c',
  'changes.c',
  'cull.c',
  'detours.c',
  'errand.c',
  'gates.c',
  'objects.c',
  'paths.c',
  'piece.c',
  'query.c',
  'report.c',
  'scissors.c',
  'shadow.c',
  'sightline.c',
  'silhouette.c',
  'start.c',
)
kernel_sources += files('gather.c', 'movers.c', 'walk.c')
