# yaml-language-server: $schema=../schema.json
# Several bases, as far from each other as can be found, each with room round it.
#   mapsight run basefinder/spread island-paths.png --set count=4 --set clearance=12 --out DIR
format: 1
extends: maze.yaml
inputs:
  maze: file
  art: {type: file, optional: true}
stages:
  spread: {use: basefinder.spread, in: {mask: mask, level: read, art: art}, with: {count: 4}}
  copy: {use: basefinder.annotate, in: {file: maze, level: read, bases: spread}}
names:
  diagonals: spread.diagonals
  start: [mask.start, spread.start]
  count: spread.count
  clearance: spread.clearance
  attempts: spread.attempts
outputs: {bases: spread.bases}
files: {bases.png: spread.chart, bases.tmx: copy.tmx, bases.tmj: copy.tmj}
