# The peers are built for this very processor, which Oriel is not.
native_args = meson.is_cross_build() ? [] : cc.get_supported_arguments('-march=native')
textbook_lib = static_library(
  'oriel-textbook',
  'textbook.c',
  c_args: [tools_args, native_args, '-ffinite-math-only', '-ffp-contract=fast'],
  dependencies: model_dep,
  build_by_default: false,
)

bench_lib = static_library(
  'oriel-bench',
  files('building.c', 'cameras.c', 'graph.c', 'race.c', 'scenes.c', 'table.c', 'world.c'),
  c_args: tools_args,
  dependencies: formats_dep,
  build_by_default: false,
)
bench_dep = declare_dependency(link_with: [bench_lib, textbook_lib], dependencies: formats_dep)

bench_program = executable(
  'oriel-bench',
  files('compare.c', 'main.c'),
  c_args: tools_args,
  dependencies: bench_dep,
  build_by_default: false,
)
