project(
  'oriel',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['buildtype=release', 'warning_level=3'],
)

cc = meson.get_compiler('c')

oldest_version = {'gcc': '16', 'clang': '22', 'emscripten': '4'}.get(cc.get_id(), '0')
if cc.version().version_compare('<' + oldest_version)
  error(
    'Oriel is written in C23, and needs @0@ @1@ or later, not @2@. Name one in $CC.'.format(
      cc.get_id(), oldest_version, cc.version(),
    ),
  )
endif

# Not c_std, which lacks C23 in Meson 1.0, and which a parent project would set: GNU C rounds
# differently.
add_project_arguments('--std=c23', language: 'c')

# The source is held to these; tests get the warning level alone, because of Check's macros.
strict_args = cc.get_supported_arguments(
  '-Wcast-qual',
  '-Wconversion',
  '-Wformat=2',
  '-Wmissing-prototypes',
  '-Wshadow',
  '-Wundef',
  '-Wvla',
)

# MinGW's isfinite and isnan raise this for every double.
if host_machine.system() == 'windows'
  strict_args += '-Wno-float-conversion'
endif

math_dep = cc.find_library('m', required: false)

# A subproject is linked statically and installs no library.
standalone = not meson.is_subproject()
builds_shared = standalone and host_machine.system() != 'emscripten'

# Before 1.0, any minor version may change the ABI.
version_parts = meson.project_version().split('.')
abi_version = version_parts[0] == '0' ? '0.' + version_parts[1] : version_parts[0]

pkgconfig = import('pkgconfig')

subdir('runtime')

# As a subproject it is the runtime alone, unless the tools are asked for.
if standalone or get_option('tools').enabled()
  subdir('tools')
endif
if standalone
  subdir('tests')
  subdir('docs/examples')
endif
