# Dark tiles are walls. Try it with: python -m mapsight run samples/python/stages.yaml maze.png --set grid.columns=9
format: 1
inputs: {picture: image}
stages:
  clean: {use: stages.py:stretch, in: {picture: picture}}
  grid: {use: stages.py:grid, in: {picture: clean}, with: {columns: 4, rows: 3}}
  cells: {use: crop.cells, in: {image: clean, lattice: grid}}
  dark: {use: stages.py:dark, in: {cells: cells}}
  read: {use: classify.fuse, in: {cells: cells}, with: {rules: {wall: {code: "##", all: {dark: 0.5}}}}}
  view: {use: stages.py:mark_start, in: {view: read}}
  route: {use: stages.py:steps, in: {view: view}}
outputs: {view: view, route: route}
