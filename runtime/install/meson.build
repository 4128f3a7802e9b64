# What an installed runtime has besides its static library.
install_subdir('../include/oriel', install_dir: get_option('includedir'))

if builds_shared
  # A DLL's functions are marked as they are compiled, and a static library's must not be.
  is_dll = host_machine.system() == 'windows'
  runtime_shared = shared_library(
    'oriel',
    is_dll ? runtime_sources : [],
    objects: is_dll ? kernel_objects : runtime_lib.extract_all_objects(recursive: true),
    c_args: [runtime_args, '-DORIEL_EXPORTS'],
    include_directories: runtime_include,
    dependencies: [cglm_headers, math_dep],
    version: meson.project_version(),
    soversion: abi_version,
    install: true,
  )
endif

pkgconfig.generate(
  name: 'oriel',
  description: 'Portal and cell occlusion culling',
  libraries: ['-L${libdir}', '-loriel'],
  libraries_private: math_dep,
)

# Paths are relative to the package's own folder, so that an installed tree can be moved.
cmake_dir = get_option('libdir') / 'cmake/oriel'
cmake_to_prefix = []
foreach part : cmake_dir.split('/')
  cmake_to_prefix += '..'
endforeach
foreach name : ['oriel-config.cmake', 'oriel-config-version.cmake']
  configure_file(
    input: name + '.in',
    output: name,
    configuration: {
      'VERSION': meson.project_version(),
      'ABI_VERSION': abi_version,
      'INCLUDE_DIR': '/'.join(cmake_to_prefix) / get_option('includedir'),
      'MATH': math_dep.found() ? 'm' : '',
    },
    install_dir: cmake_dir,
  )
endforeach
