runtime_sources += files('checksum.c', 'cover.c', 'format.c', 'memory.c', 'probe.c', 'space.c', 'status.c')
