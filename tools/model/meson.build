model_lib = static_library(
  'oriel-model',
  files(
    'arena.c',
    'diagnostics.c',
    'hull.c',
    'lookup.c',
    'model.c',
    'plain.c',
    'polygon.c',
    'progress.c',
    'runtime_camera.c',
    'shape.c',
    'solid.c',
    'split.c',
    'triangulate.c',
  ),
  c_args: tools_args,
  include_directories: tools_include,
  dependencies: [oriel_dep, qhull_dep],
)
model_dep = declare_dependency(
  link_with: model_lib,
  include_directories: tools_include,
  dependencies: [oriel_dep],
)
