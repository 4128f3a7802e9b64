foreach name : ['portals', 'elements']
  suites += {
    'compiler' / name: {
      'sources': files('fixture.c'),
      'dependencies': [compiler_dep, runtime_internal_dep],
    },
  }
endforeach
suites += {'compiler/sets_real': {'dependencies': [formats_dep]}}
