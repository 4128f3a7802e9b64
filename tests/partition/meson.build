partition_fixture = {
  'sources': files('fixture.c', 'building.c'),
  'dependencies': [compiler_dep, partition_dep],
}
suites += {
  'partition/buildings': partition_fixture,
  'partition/elements': partition_fixture,
  'partition/soups': partition_fixture,
}
if not is_disabler(formats_dep) and has_meshes
  suites += {
    'partition/command': {'depends': [oriel_program]},
    'partition/real': {'sources': files('fixture.c'), 'dependencies': [formats_dep]},
  }
endif
