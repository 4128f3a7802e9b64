# liboriel-compiler: the public front end, with the objects of the floors below it.
library_include = include_directories('include')
library_deps = [runtime_internal_dep, qhull_dep, clusters_dep, openmp_dep]

library_lib = static_library(
  'oriel-compiler',
  files('build.c', 'elements.c', 'shapes.c', 'values.c'),
  link_whole: [model_lib, compiler_lib],
  c_args: tools_args,
  include_directories: [tools_include, library_include],
  dependencies: library_deps,
  install: standalone,
)
library_dep = declare_dependency(
  link_with: library_lib,
  include_directories: library_include,
  dependencies: oriel_dep,
)

if not is_disabler(library_lib)
  meson.override_dependency('oriel-compiler', library_dep)
endif

if builds_shared and not is_disabler(library_lib)
  install_subdir('include/oriel', install_dir: get_option('includedir'))

  # It has a private copy of what it shares with the runtime, which liboriel does not export.
  library_exports = meson.current_source_dir() / 'exports.map'
  library_shared = shared_library(
    'oriel-compiler',
    link_whole: library_lib,
    link_args: cc.get_supported_link_arguments('-Wl,--version-script=' + library_exports),
    dependencies: library_deps,
    version: meson.project_version(),
    soversion: abi_version,
    install: true,
  )
  pkgconfig.generate(
    name: 'oriel-compiler',
    description: 'Compiles levels for Oriel from descriptions in code',
    requires: 'oriel = ' + meson.project_version(),
    libraries: ['-L${libdir}', '-loriel-compiler'],
    libraries_private: [
      meshoptimizer_dep.found() ? ['-lqhull_r', '-lmeshoptimizer'] : '-lqhull_r',
      openmp_link_args,
    ],
  )
  configure_file(
    input: 'oriel-compiler.cmake.in',
    output: 'oriel-compiler.cmake',
    configuration: {
      'CLUSTERS': meshoptimizer_dep.found() ? 'meshoptimizer' : '',
      'OPENMP': ' '.join(openmp_link_args),
    },
    install_dir: cmake_dir,
  )
endif
