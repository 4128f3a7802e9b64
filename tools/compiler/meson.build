compiler_lib = static_library(
  'oriel-compiler',
  files(),
  c_args: tools_args,
  include_directories: tools_include,
  dependencies: [model_dep, runtime_internal_dep],
)
compiler_dep = declare_dependency(
  link_with: compiler_lib,
  include_directories: tools_include,
  dependencies: [model_dep],
)
