suites += {'viewer/walls': {'dependencies': [audit_dep, compiler_dep]}}
suites += {'viewer/levels': {'dependencies': [audit_dep, formats_dep]}}

if has_viewer
  # Mesa keeps a few kilobytes at exit.
  without_leak_check = {'LSAN_OPTIONS': 'detect_leaks=0'}
  suites += {
    'viewer/screenshot': {
      'sources': files('picture.c'),
      'dependencies': [dependency('stb', include_type: 'system')],
      'depends': [oriel_program],
    },
    'viewer/pixels': {
      'sources': files('building.c', 'picture.c'),
      'dependencies': [viewer_dep],
      'env': without_leak_check,
    },
    'viewer/session': {'sources': files('picture.c'), 'dependencies': [viewer_dep]},
    'viewer/window': {'depends': [oriel_program], 'env': without_leak_check},
  }
  benchmark(
    'viewer-frame',
    executable(
      'viewer-frame',
      files('building.c', 'frame_bench.c'),
      c_args: test_args,
      include_directories: test_include,
      dependencies: viewer_dep,
    ),
    timeout: 600,
  )
endif
