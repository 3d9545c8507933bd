# yaml-language-server: $schema=../schema.json
# A fragment: from the input `maze`, a picture or a .tmx, .tmj, .ldtk or .map file, to the pixels that can be walked on.
format: 1
needs: {maze: file}
stages:
  read: {use: basefinder.read, in: {file: maze}}
  mask: {use: basefinder.mask, in: {picture: read.picture, given: read.open}}
names:
  walls: read.walls
  empty_cells: read.empty_cells
  level: read.level
  terrains: read.terrains
  colour: mask.colour
  tolerance: [mask.tolerance, read.tolerance]
  threshold: mask.threshold
  side: mask.side
