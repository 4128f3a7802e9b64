check_dep = dependency('check', required: get_option('tests'), disabler: true)

test_include = include_directories('.')
test_args = ['-D_XOPEN_SOURCE=700']

# Each folder adds to this: the suite NAME is FOLDER/NAME_test.c, with what else it needs.
# suites += {'FOLDER/NAME': {'sources': files(...), 'dependencies': [...]}}
suites = {}
subdir('support')
subdir('geometry')
subdir('level')
subdir('query')
subdir('toolbox')
subdir('scene')
subdir('model')
subdir('compiler')
subdir('partition')
subdir('formats')
subdir('portable')
subdir('properties')
subdir('viewer')
subdir('audit')
subdir('cli')
subdir('bench')
subdir('fuzz')
subdir('package')

foreach name, suite : suites
  test(
    name.replace('/', '-'),
    executable(
      name.replace('/', '-'),
      [name + '_test.c', suite.get('sources', [])],
      c_args: test_args,
      dependencies: [support_dep, suite.get('dependencies', [])],
    ),
    env: {
      'ORIEL_PROGRAM': meson.project_build_root() / 'tools/cli/oriel',
      'ORIEL_SOURCE': meson.project_source_root(),
    } + suite.get('env', {}),
    depends: suite.get('depends', []),
    suite: name.split('/')[0],
    timeout: 600,
  )
endforeach
