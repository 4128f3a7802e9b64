# These need only the runtime, so they build for targets that have neither Check nor cJSON.
trial_dep = declare_dependency(
  link_with: static_library(
    'trial',
    files('trial.c'),
    include_directories: test_include,
    dependencies: oriel_dep,
  ),
  include_directories: test_include,
  dependencies: oriel_dep,
)
replay = executable('replay', files('replay.c'), dependencies: trial_dep)

# The script `run` gives a cross build a recording, made by the host's ray caster.
if meson.is_cross_build()
  test(
    'replay',
    replay,
    args: [meson.project_build_root() / 'recording', meson.get_external_property('kernels', 'plain')],
    timeout: 1200,
  )
endif
