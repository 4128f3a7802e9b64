audit_lib = static_library(
  'oriel-audit',
  files('atlas.c', 'census.c', 'doors.c', 'elements.c', 'expect.c'),
  files('neighbours.c', 'phrases.c', 'ray.c', 'timing.c'),
  files('walls/carve.c', 'walls/doorways.c', 'walls/walls.c'),
  files('why/inquiry.c', 'why/portals.c', 'why/text.c', 'why/why.c'),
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
  files('map/map.c', 'map/plan.c', 'map/sheet.c', 'map/spots.c'),
  files('site/site.c', 'site/spread.c', 'site/surface.c', 'site/surfaces.c'),
  files('verify/aim.c', 'verify/diagnose.c', 'verify/findings.c'),
  files('verify/inspect.c', 'verify/verify.c'),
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
