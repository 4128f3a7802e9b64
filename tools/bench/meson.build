# The peers are built for this very processor, which Oriel is not.
native_args = meson.is_cross_build() ? [] : cc.get_supported_arguments('-march=native')
peers_lib = static_library(
  'oriel-peers',
  files('plain.c', 'textbook.c'),
  c_args: [tools_args, native_args, '-ffinite-math-only', '-ffp-contract=fast'],
  dependencies: [model_dep, cglm_headers],
)

bench_lib = static_library(
  'oriel-scenes',
  files('building.c', 'cameras.c', 'graph.c', 'scenes.c', 'world.c'),
  c_args: tools_args,
  dependencies: formats_dep,
)
bench_dep = declare_dependency(link_with: [bench_lib, peers_lib], dependencies: formats_dep)

ogre_dep = dependency('OGRE-PCZ', required: get_option('ogre'), include_type: 'system')
if ogre_dep.found() and add_languages('cpp', native: false, required: get_option('ogre'))
  ogre_dep = declare_dependency(
    sources: 'ogre.cpp',
    compile_args: '-DBENCH_OGRE_PLUGINS="@0@"'.format(dependency('OGRE').get_variable('plugindir')),
    dependencies: ogre_dep,
  )
endif

bench_program = executable(
  'oriel-bench',
  files('baselines.c', 'commands.c', 'compare.c', 'crowd.c', 'features.c', 'main.c'),
  files('ogre_trial.c', 'race.c', 'table.c'),
  c_args: tools_args,
  # Meson 1.0 has no name for this standard.
  cpp_args: '-std=c++23',
  dependencies: [bench_dep, ogre_dep, dependency('threads')],
)
