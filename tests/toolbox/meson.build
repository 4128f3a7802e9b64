foreach name : ['toolbox/frustum', 'toolbox/triangles']
  suites += {name: {'dependencies': [model_dep, runtime_internal_dep]}}
endforeach
