runtime_sources += files(
  'cells.c',
  'changes.c',
  'clusters.c',
  'cull.c',
  'detours.c',
  'errand.c',
  'gates.c',
  'objects.c',
  'order.c',
  'paths.c',
  'piece.c',
  'query.c',
  'report.c',
  'scissors.c',
  'shadow.c',
  'sightline.c',
  'silhouette.c',
  'spread.c',
  'start.c',
)
kernel_sources += files('gather.c', 'movers.c', 'walk.c')
runtime_sources += files('lamps.c', 'lights.c', 'receivers.c', 'rooms.c')
