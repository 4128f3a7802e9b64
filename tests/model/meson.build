foreach name : ['arena', 'diagnostics', 'polygon', 'solid']
  suites += {'model/' + name: {'dependencies': [model_dep]}}
endforeach
