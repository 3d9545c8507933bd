# yaml-language-server: $schema=../schema.json
# Fails if bases are cut off from each other or from an objective, or if a level is less fair than the limits allow.
#   mapsight run basefinder/check levels/ --set bases=spawn --set objectives=mine --set territory=0.05 --set race=4
format: 1
extends: maze.yaml
inputs:
  maze:
    type: file
    in_folders: {.tmx: "", .tmj: "", .ldtk: "", .json: '"tilelayer"', .xml: "<map ", .map: type octile}
  art: {type: file, optional: true}
stages:
  read: {with: {every_level: true}}
  check: {use: basefinder.check, in: {mask: mask, level: read, art: art}}
names:
  diagonals: check.diagonals
  bases: [mask.bases, check.bases]
  objectives: check.objectives
  narrowing: check.narrowing
  min_obstacle: check.min_obstacle
  territory: check.territory
  race: check.race
outputs: {check: check.check}
files: {check.png: check.chart}
