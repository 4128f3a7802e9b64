suites += {'geometry/tree': {'dependencies': [runtime_internal_dep]}}
