suites += {'level/space': {'sources': files('plan.c'), 'dependencies': [runtime_internal_dep]}}
