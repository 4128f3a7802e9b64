formats_lib = static_library(
  'oriel-formats',
  files(
    'bsp.c',
    'palette.c',
    'proc.c',
    'proc_scanner.c',
  ),
  c_args: tools_args,
  include_directories: tools_include,
  dependencies: [compiler_dep, cjson_dep],
)
formats_dep = declare_dependency(
  link_with: formats_lib,
  include_directories: tools_include,
  dependencies: [compiler_dep, cjson_dep],
)
