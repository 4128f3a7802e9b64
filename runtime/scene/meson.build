runtime_sources += files(
  'antiportals.c',
  'elements.c',
  'filing.c',
  'hull.c',
  'lights.c',
  'objects.c',
  'roster.c',
  'scene.c',
)
