suites += {'level/space': {'sources': files('plan.c'), 'dependencies': [runtime_internal_dep]}}
foreach name : ['level/reading', 'level/damage']
  suites += {name: {'sources': files('sample.c'), 'dependencies': [compiler_dep, runtime_internal_dep]}}
endforeach
