suites += {'audit/why': {'dependencies': [audit_dep, formats_dep], 'depends': [oriel_program]}}
if has_rays
  suites += {'audit/map': {'dependencies': [cjson_dep], 'depends': [oriel_program]}}
  suites += {'audit/real': {'dependencies': [rays_dep, formats_dep]}}
endif
if has_rays and has_meshes
  suites += {
    'audit/verify': {
      'sources': files('house.c'),
      'dependencies': [rays_dep, formats_dep],
      'depends': [oriel_program],
    },
  }
endif
