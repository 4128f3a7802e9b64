support_dep = declare_dependency(
  link_with: static_library(
    'support',
    files('main.c', 'program.c', 'shared.c'),
    c_args: test_args,
    include_directories: test_include,
    dependencies: check_dep,
  ),
  include_directories: test_include,
  dependencies: [check_dep, math_dep],
)
