project('game', 'c', default_options: ['buildtype=plain'])
executable('minimal', 'minimal.c', dependencies: dependency('oriel'))
