suites += {'formats/json': {'dependencies': [formats_dep]}}
suites += {'formats/proc': {'dependencies': [formats_dep]}}
suites += {'formats/proc_real': {'dependencies': [formats_dep]}}
suites += {'formats/instances': {'dependencies': [formats_dep], 'depends': [oriel_program]}}
quake_pvs_sources = files('quake_pvs.c')
suites += {'formats/quake': {'dependencies': [formats_dep]}}
suites += {'formats/quake_real': {'sources': quake_pvs_sources, 'dependencies': [formats_dep]}}
suites += {'compiler/sets_real': {'sources': quake_pvs_sources, 'dependencies': [formats_dep]}}
if has_meshes
  suites += {'formats/mesh': {'dependencies': [formats_dep], 'depends': [oriel_program]}}
endif
