# The target NAME is NAME_fuzz.c. It starts from the files in NAME/, and the words in NAME.dict.
# fuzzers += {'NAME': {'dependencies': [...], 'link_args': [...]}}
fuzzers = {}
fuzzers += {'json': {'dependencies': [formats_dep], 'link_args': ['-Wl,--wrap=oriel_file_read,--wrap=oriel_file_identify']}}
fuzzers += {'json': {'dependencies': [formats_dep], 'link_args': ['-Wl,--wrap=oriel_file_read']}}
fuzzers += {'proc': {'dependencies': [formats_dep]}}
fuzzers += {'quake': {'dependencies': [formats_dep]}}
fuzzers += {'level': {'dependencies': [runtime_internal_dep]}}

# Every build compiles them, so that they keep up with the code. Linking needs libFuzzer.
foreach name, fuzzer : fuzzers
  build_target(
    'fuzz-' + name,
    name + '_fuzz.c',
    target_type: get_option('fuzz') ? 'executable' : 'static_library',
    c_args: test_args,
    include_directories: test_include,
    link_args: ['-fsanitize=fuzzer', fuzzer.get('link_args', [])],
    dependencies: fuzzer['dependencies'],
  )
endforeach
