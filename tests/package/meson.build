suites += {
  'package/compiler': {'dependencies': [library_dep]},
  'package/pinned': {'dependencies': [oriel_dep]},
  'package/sets': {'dependencies': [library_dep]},
}
