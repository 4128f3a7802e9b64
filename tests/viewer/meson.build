suites += {'viewer/walls': {'dependencies': [audit_dep, compiler_dep]}}
suites += {'viewer/levels': {'dependencies': [audit_dep, formats_dep]}}

if has_viewer
  suites += {
    'viewer/screenshot': {
      'sources': files('picture.c'),
      'dependencies': [dependency('stb', include_type: 'system')],
      'depends': [oriel_program],
    },
  }
endif
