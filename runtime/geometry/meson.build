runtime_sources += files('polytope.c', 'tree.c')
runtime_sources += files()
