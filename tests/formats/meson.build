suites += {'formats/json': {'dependencies': [formats_dep]}}
suites += {'formats/proc': {'dependencies': [formats_dep]}}
suites += {'formats/proc_real': {'dependencies': [formats_dep]}}
suites += {'formats/instances': {'dependencies': [formats_dep]}}
