# yaml-language-server: $schema=../schema.json
# What every chapter shares: find the grid, read the cells, place them on the map, plan, and play. A chapter adds its `maps`.
format: 1
extends: [grid/lattice.yaml, cells.yaml, board.yaml, planner.yaml, pilot.yaml]
