meshoptimizer_dep = cc.find_library('meshoptimizer', has_headers: 'meshoptimizer.h', required: get_option('clusters'))
clusters_dep = declare_dependency(
  compile_args: meshoptimizer_dep.found() ? '-DORIEL_WITH_CLUSTERS' : [],
  dependencies: meshoptimizer_dep,
)

compiler_lib = static_library(
  'oriel-compiler',
  files(
    'antiportals.c',
    'cells.c',
    'compiler.c',
    'contact.c',
    'convex.c',
    'draft.c',
    'fine_bounds.c',
    'frame.c',
    'hulls.c',
    'mirrors.c',
    'named_portals.c',
    'objects.c',
    'openings.c',
    'passage.c',
    'portals.c',
    'review.c',
    'sheet.c',
    'shortcuts.c',
    'survey.c',
    'twins.c',
    'unnamed_portals.c',
    'volumes.c',
    'wall_advice.c',
    'write_blockers.c',
    'write_columns.c',
    'write_graph.c',
    'write_refinements.c',
    'writer.c',
  ),
  meshoptimizer_dep.found() ? files('clusters.c') : [],
  c_args: tools_args,
  include_directories: tools_include,
  dependencies: [model_dep, runtime_internal_dep, clusters_dep],
)
compiler_dep = declare_dependency(
  link_with: compiler_lib,
  include_directories: tools_include,
  dependencies: [model_dep, clusters_dep],
)
