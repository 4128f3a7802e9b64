runtime_sources += files(
  'checksum.c',
  'cover.c',
  'envelope.c',
  'format.c',
  'memory.c',
  'names.c',
  'open.c',
  'probe.c',
  'shapes.c',
  'space.c',
  'status.c',
  'validate.c',
)
