suites += {
  'cli/cases': {'dependencies': [audit_dep, formats_dep], 'depends': [oriel_program]},
  'cli/commands': {'dependencies': [cjson_dep], 'depends': [oriel_program]},
}
suites += {'cli/check': {'dependencies': [formats_dep], 'depends': [oriel_program]}}
suites += {'cli/manual': {'dependencies': [formats_dep], 'depends': [oriel_program]}}
suites += {'cli/transform': {'depends': [oriel_program]}}
