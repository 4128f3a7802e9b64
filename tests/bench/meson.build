suites += {'bench/peers': {'dependencies': [bench_dep]}}

test(
  'bench-quick',
  bench_program,
  args: '--quick',
  env: {'ORIEL_PROGRAM': meson.project_build_root() / 'tools/cli/oriel'},
  depends: oriel_program,
  suite: 'bench',
  timeout: 600,
)
