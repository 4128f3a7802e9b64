foreach name : ['query/camera', 'query/lights', 'query/listener', 'query/refine', 'query/transform', 'query/walk']
  suites += {name: {'sources': files('stage.c'), 'dependencies': [formats_dep, runtime_internal_dep]}}
endforeach
