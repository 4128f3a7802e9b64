runtime_sources += files(
  'cull.c',
  'detours.c',
  'gates.c',
  'objects.c',
  'query.c',
  'report.c',
  'scissors.c',
  'shadow.c',
  'silhouette.c',
  'start.c',
)
kernel_sources += files('gather.c', 'movers.c', 'walk.c')
