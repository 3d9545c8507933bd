# yaml-language-server: $schema=../schema.json
# The two points of a maze that are farthest apart on foot.
#   mapsight run basefinder/best-pair island-paths.png --out DIR
format: 1
extends: maze.yaml
inputs:
  maze: file
  art: {type: file, optional: true}
stages:
  pair: {use: basefinder.spread, in: {mask: mask, level: read, art: art}, with: {count: 2}}
  copy: {use: basefinder.annotate, in: {file: maze, level: read, bases: pair}}
names:
  diagonals: pair.diagonals
  start: [mask.start, pair.start]
  clearance: pair.clearance
outputs: {pair: pair.bases}
files: {pair.png: pair.chart, pair.tmx: copy.tmx, pair.tmj: copy.tmj}
