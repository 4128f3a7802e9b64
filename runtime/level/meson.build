runtime_sources += files('memory.c')
