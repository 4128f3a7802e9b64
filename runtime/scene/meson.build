runtime_sources += files('scene.c')
