# yaml-language-server: $schema=../schema.json
# Finds the board in a picture of any game, with no setting. Whatever stands on it reads as ?? until a file that extends
# this one adds detectors, as topdown/board.yaml does. See docs/reference/boards.md, and try it on samples/boards.
format: 1
extends: boards/routing
inputs: {picture: image}
stages:
  grid_seeds: {use: lines.grid_seeds, in: {image: picture, last: grid_fits}}
  grid_fits: {use: fit.grids, in: {seeds: grid_seeds}}
  grid_extent: {use: cleanse.board, in: {image: picture, grids: grid_fits}}
  cells: {use: crop.flat, in: {image: picture, lattice: grid_extent, last: cells.memory}}
  grid_pieces: {use: classify.pieces, in: {cells: cells, last: grid_pieces.memory}}
  view:
    use: classify.fuse
    in: {cells: cells}
    with:
      rules:
        unnamed_piece: {code: "??", priority: -1000, all: {grid_pieces: 0.05}}
names:
  size: grid_extent.size       # --set size=[8,8]
  points: grid_extent.points   # --set points=true for Go
files: {view.png: view}
