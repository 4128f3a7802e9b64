# Every build compiles these; tests/package/run runs them against an installed Oriel.
examples = {'minimal': oriel_dep, 'engine': oriel_dep, 'procedural': library_dep}
examples += {'threads': [oriel_dep, dependency('threads')]}
foreach name, needs : meson.is_cross_build() ? {} : examples
  executable(name, name + '.c', c_args: strict_args, dependencies: needs)
endforeach
