# Nothing here knows of Tarski.
project('sum', 'c')

ring = static_library('ring', 'ring.c', c_args: '-DSIZE=8')
executable('sum', 'main.c', link_with: ring)
