cli_sources = files('bench.c', 'build.c', 'command.c', 'input.c', 'main.c', 'query.c', 'view.c')
cli_sources += files('map.c', 'sampling.c', 'verify.c', 'why.c')
cli_sources += files('import.c')
cli_sources += files('check.c', 'info.c', 'manual.c')
cli_sources += files('partition.c')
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

# The program writes these from its own tables, so they cannot fall behind it.
written = {
  'oriel.1': ['--manual', get_option('mandir') / 'man1'],
  'oriel.schema.json': ['--schema', get_option('datadir') / 'oriel'],
}
foreach name, how : meson.can_run_host_binaries() ? written : {}
  custom_target(
    name,
    output: name,
    command: [oriel_program, how[0]],
    capture: true,
    install: true,
    install_dir: how[1],
  )
endforeach

install_data('../blender/export.py', install_dir: get_option('datadir') / 'oriel' / 'blender')
