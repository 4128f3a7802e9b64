audit_lib = static_library(
  'oriel-audit',
  files('doors.c', 'expect.c', 'timing.c'),
  c_args: tools_args,
  include_directories: tools_include,
  dependencies: [model_dep],
)
audit_dep = declare_dependency(
  link_with: audit_lib,
  include_directories: tools_include,
  dependencies: [model_dep],
)
