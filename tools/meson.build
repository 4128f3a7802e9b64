cjson_dep = dependency('libcjson', required: get_option('tools'), disabler: true)
qhull_dep = dependency('qhull_r', required: get_option('tools'), disabler: true)

tools_include = include_directories('.')
tools_args = strict_args + ['-D_XOPEN_SOURCE=700']

# Without OpenMP its pragmas are ignored, and the work is done on one core.
# Meson 1.0's dependency('openmp') refuses a version newer than it knows, such as GCC 16's.
has_openmp = cc.has_header('omp.h', args: '-fopenmp', required: get_option('openmp'))
openmp_link_args = has_openmp ? ['-fopenmp'] : []
openmp_dep = declare_dependency(
  compile_args: has_openmp ? '-fopenmp' : '-Wno-unknown-pragmas',
  link_args: openmp_link_args,
)

# Each floor is a static library, and declares NAME_dep for the floors above it.
subdir('model')
subdir('compiler')
subdir('library')
subdir('partition')
subdir('formats')
subdir('audit')
subdir('viewer')
subdir('cli')
subdir('bench')
