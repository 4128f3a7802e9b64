suites += {'formats/json': {'dependencies': [formats_dep]}}
