why_sources = files(
  'atlas.c',
  'inquiry.c',
  'phrases.c',
  'ray.c',
  'why.c',
  'why_portals.c',
  'why_text.c',
)

audit_lib = static_library(
  'oriel-audit',
  files('carve.c', 'doors.c', 'doorways.c', 'expect.c', 'neighbours.c', 'timing.c', 'walls.c'),
  why_sources,
  c_args: tools_args,
  include_directories: tools_include,
  dependencies: [model_dep],
)
audit_dep = declare_dependency(
  link_with: audit_lib,
  include_directories: tools_include,
  dependencies: [model_dep],
)
