assimp_dep = dependency('assimp', required: get_option('meshes'), include_type: 'system')
has_meshes = assimp_dep.found()
mesh_decoder = files('mesh/absent.c')
if has_meshes
  mesh_decoder = files('mesh/assimp_details.c', 'mesh/assimp_files.c', 'mesh/assimp_nodes.c')
  mesh_decoder += files('mesh/lenses.c')
endif

formats_lib = static_library(
  'oriel-formats',
  files(
    'bsp.c',
    'file.c',
    'json/bends.c',
    'json/cameras.c',
    'json/descriptions.c',
    'json/document.c',
    'json/elements.c',
    'json/fields.c',
    'json/instances.c',
    'json/keys.c',
    'json/mesh.c',
    'json/names.c',
    'json/output.c',
    'json/paths.c',
    'json/put.c',
    'json/read.c',
    'json/report.c',
    'json/scanner.c',
    'json/schema.c',
    'json/shapes.c',
    'json/tokens.c',
    'json/write.c',
    'json/write_level.c',
    'json/write_shapes.c',
    'lexer.c',
    'load.c',
    'mesh/extras.c',
    'mesh/file.c',
    'mesh/glb.c',
    'mesh/marks.c',
    'mesh/outline.c',
    'mesh/scene.c',
    'mesh/volume.c',
    'nearest.c',
    'palette.c',
    'path.c',
    'proc.c',
    'quake/clusters.c',
    'quake/entities.c',
    'quake/faces.c',
    'quake/lumps.c',
    'quake/quake.c',
    'save.c',
    'settle.c',
  ) + mesh_decoder,
  c_args: tools_args,
  include_directories: tools_include,
  dependencies: [compiler_dep, partition_dep, cjson_dep, assimp_dep],
)
formats_dep = declare_dependency(
  link_with: formats_lib,
  include_directories: tools_include,
  dependencies: [compiler_dep, partition_dep, cjson_dep],
)
