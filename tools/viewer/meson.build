viewer_libraries = []
foreach name : ['sdl2', 'SDL2_ttf', 'epoxy', 'stb']
  viewer_libraries += dependency(
    name,
    required: get_option('viewer'),
    include_type: 'system',
    disabler: true,
  )
endforeach

viewer_deps = [audit_dep, formats_dep, cglm_headers, viewer_libraries]
viewer_lib = static_library(
  'oriel-viewer',
  files(
    'actions.c',
    'batch.c',
    'buffers.c',
    'canvas.c',
    'controls.c',
    'cutaway.c',
    'diagram.c',
    'figures.c',
    'frame.c',
    'hud.c',
    'mesh.c',
    'painter.c',
    'palette.c',
    'panel.c',
    'pose.c',
    'probe.c',
    'regions.c',
    'renderer.c',
    'scenery.c',
    'screenshot.c',
    'session.c',
    'shaders.c',
    'sketch.c',
    'stage.c',
    'start.c',
    'switches.c',
    'trace.c',
    'viewer.c',
    'walker.c',
    'watch.c',
    'window.c',
  ),
  c_args: tools_args + ['-DORIEL_FONT="@0@"'.format(get_option('font'))],
  dependencies: viewer_deps,
)

# Empty where the viewer is not built, so that the program still is.
has_viewer = not is_disabler(viewer_lib)
viewer_dep = declare_dependency()
if has_viewer
  viewer_dep = declare_dependency(
    link_with: viewer_lib,
    compile_args: '-DORIEL_HAS_VIEWER',
    dependencies: viewer_deps,
  )
endif
