audit_lib = static_library(
  'oriel-audit',
  files('carve.c', 'doors.c', 'doorways.c', 'expect.c', 'neighbours.c', 'timing.c', 'walls.c'),
  c_args: tools_args,
  include_directories: tools_include,
  dependencies: [model_dep],
)
audit_dep = declare_dependency(
  link_with: audit_lib,
  include_directories: tools_include,
  dependencies: [model_dep],
)
