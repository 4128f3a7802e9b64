why_sources = files(
  'atlas.c',
  'inquiry.c',
  'phrases.c',
  'ray.c',
  'why.c',
  'why_portals.c',
  'why_text.c',
)

audit_lib = static_library(
  'oriel-audit',
  files('carve.c', 'doors.c', 'doorways.c', 'expect.c', 'neighbours.c', 'timing.c', 'walls.c'),
  files('census.c'),
  why_sources,
  c_args: tools_args,
  include_directories: tools_include,
  dependencies: [model_dep],
)
audit_dep = declare_dependency(
  link_with: audit_lib,
  include_directories: tools_include,
  dependencies: [model_dep],
)

embree_dep = cc.find_library(
  'embree3',
  has_headers: 'embree3/rtcore.h',
  required: get_option('rays'),
  disabler: true,
)
rays_lib = static_library(
  'oriel-rays',
  files('site.c', 'spread.c', 'surface.c', 'surfaces.c'),
  files('aim.c', 'diagnose.c', 'findings.c', 'inspect.c', 'verify.c'),
  files('map.c', 'map_plan.c', 'map_sheet.c', 'map_spots.c'),
  c_args: tools_args,
  dependencies: [audit_dep, embree_dep, openmp_dep],
)

# Empty where Embree is missing, so that the program is still built.
has_rays = not is_disabler(rays_lib)
rays_dep = declare_dependency()
if has_rays
  rays_dep = declare_dependency(
    link_with: rays_lib,
    compile_args: '-DORIEL_HAS_RAYS',
    dependencies: audit_dep,
  )
endif
