public_include = include_directories('include')
runtime_include = include_directories('.', 'include')
cglm_headers = dependency('cglm').partial_dependency(compile_args: true, includes: true)

# Under -O2, as packagers build, GCC would otherwise leave the kernels' short loops rolled up.
runtime_args = strict_args + cc.get_supported_arguments('-fno-math-errno', '-fpeel-loops')

# Each floor adds its files, from the bottom up.
runtime_sources = []
kernel_sources = []
subdir('geometry')
subdir('toolbox')
subdir('level')
subdir('scene')
subdir('query')

kernel_objects = []
foreach name, flags : instruction_sets
  kernel_objects += static_library(
    'oriel-' + name,
    kernel_sources,
    c_args: [runtime_args, flags, '-DORIEL_LANES="geometry/lanes/@0@.h"'.format(name)],
    include_directories: runtime_include,
    dependencies: cglm_headers,
    gnu_symbol_visibility: 'hidden',
  ).extract_all_objects(recursive: false)
endforeach

runtime_lib = static_library(
  'oriel',
  runtime_sources,
  objects: kernel_objects,
  c_args: runtime_args,
  include_directories: runtime_include,
  dependencies: [cglm_headers, math_dep],
  gnu_symbol_visibility: 'hidden',
  install: standalone,
)

# The runtime as an engine sees it.
oriel_dep = declare_dependency(
  link_with: runtime_lib,
  include_directories: public_include,
  dependencies: math_dep,
)

# With its private headers, for the compiler and the tests.
runtime_internal_dep = declare_dependency(
  include_directories: runtime_include,
  dependencies: [oriel_dep, cglm_headers],
)

meson.override_dependency('oriel', oriel_dep)
if standalone
  subdir('install')
endif
