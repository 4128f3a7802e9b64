oracle_dep = declare_dependency(
  link_with: static_library(
    'oracle',
    files(
      'algebra.c',
      'bends.c',
      'caster.c',
      'figures.c',
      'furnish.c',
      'lens.c',
      'openings.c',
      'rooms.c',
      'survey.c',
      'tour.c',
      'world.c',
      'write.c',
    ),
    c_args: test_args,
    dependencies: [trial_dep, formats_dep],
  ),
  dependencies: [trial_dep, formats_dep, math_dep],
)
executable('record', files('record.c'), c_args: test_args, dependencies: oracle_dep)

suites += {'properties/visible': {'dependencies': [oracle_dep]}}
suites += {'properties/excess': {'dependencies': [oracle_dep]}}
suites += {
  'properties/movers': {
    'sources': files('filed.c', 'stir.c'),
    'dependencies': [oracle_dep, runtime_internal_dep],
  },
  'properties/gameplay': {'sources': files('stir.c'), 'dependencies': [oracle_dep]},
}
suites += {'properties/together': {'dependencies': [oracle_dep]}}
suites += {'properties/threads': {'dependencies': [oracle_dep, dependency('threads')]}}
suites += {'properties/lights': {'sources': files('lamplight.c'), 'dependencies': [oracle_dep]}}
suites += {'properties/bends': {'dependencies': [oracle_dep]}}
suites += {'properties/sets': {'dependencies': [oracle_dep]}}
