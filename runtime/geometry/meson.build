runtime_sources += files('camera.c', 'polytope.c', 'processor.c', 'sight.c', 'tree.c', 'window.c')
runtime_sources += files('glow.c', 'shaft.c')

# Left to itself, the compiler packs the kernels' indices into vectors, which slows them.
by_hand = ['-fno-tree-vectorize']

# The kernels are compiled once for each of these, with its flags. It matches processor.h.
instruction_sets = {'plain': []}
if host_machine.cpu_family() == 'x86_64'
  avx2_flags = by_hand + ['-mavx2', '-mfma', '-mbmi', '-mbmi2']
  instruction_sets += {
    'sse2': by_hand,
    'avx2': avx2_flags,
    'avx512': avx2_flags + ['-mavx512dq', '-mavx512vl', '-mavx512bw'],
  }
  runtime_args += '-DORIEL_BUILD_X86_64'
elif host_machine.cpu_family() == 'aarch64'
  instruction_sets += {'neon': by_hand}
  runtime_args += '-DORIEL_BUILD_AARCH64'
endif
