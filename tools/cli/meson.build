cli_sources = files('bench.c', 'build.c', 'command.c', 'input.c', 'main.c', 'query.c', 'view.c')
cli_sources += files('sampling.c', 'verify.c', 'why.c')
cli_sources += files('import.c')
cli_sources += files('check.c', 'info.c')
cli_args = ['-DORIEL_PROGRAM_VERSION="@0@"'.format(meson.project_version())]
cli_deps = [audit_dep, formats_dep, viewer_dep]
cli_deps += rays_dep

oriel_program = executable(
  'oriel',
  cli_sources,
  c_args: tools_args + cli_args,
  dependencies: cli_deps,
  install: true,
)
