foreach name : ['scene/edits', 'scene/gameplay', 'scene/memory']
  suites += {name: {'sources': files('../query/stage.c', 'rooms.c'), 'dependencies': [formats_dep]}}
endforeach
