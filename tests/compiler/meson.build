foreach name : ['portals', 'elements']
  suites += {
    'compiler' / name: {
      'sources': files('fixture.c'),
      'dependencies': [compiler_dep, runtime_internal_dep],
    },
  }
endforeach
