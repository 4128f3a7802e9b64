viewer_libraries = []
foreach name : ['sdl2', 'SDL2_ttf', 'epoxy', 'stb']
  viewer_libraries += dependency(
    name,
    required: get_option('viewer'),
    include_type: 'system',
    disabler: true,
  )
endforeach

viewer_lib = static_library(
  'oriel-viewer',
  files(
    'batch.c',
    'buffers.c',
    'controls.c',
    'hud.c',
    'mesh.c',
    'palette.c',
    'panel.c',
    'pose.c',
    'renderer.c',
    'scenery.c',
    'screenshot.c',
    'shaders.c',
    'stage.c',
    'start.c',
    'viewer.c',
    'window.c',
  ),
  c_args: tools_args + ['-DORIEL_FONT="@0@"'.format(get_option('font'))],
  dependencies: [audit_dep, formats_dep, cglm_headers, viewer_libraries],
)

# Empty where the viewer is not built, so that the program still is.
has_viewer = not is_disabler(viewer_lib)
viewer_dep = declare_dependency()
if has_viewer
  viewer_dep = declare_dependency(link_with: viewer_lib, compile_args: '-DORIEL_HAS_VIEWER')
endif
