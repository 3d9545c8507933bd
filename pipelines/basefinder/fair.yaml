# yaml-language-server: $schema=../schema.json
# Several bases that are far apart, with equal territories and equal races, and the unfairness that is left.
#   mapsight run basefinder/fair valley.tmx --set count=4 --set objectives=[mine] --out DIR
format: 1
extends: maze.yaml
inputs:
  maze: file
  art: {type: file, optional: true}
stages:
  fair: {use: basefinder.fair, in: {mask: mask, level: read}, with: {count: 4}}
  balance: {use: basefinder.balance, in: {mask: mask, level: read, art: art, placed: fair}}
  copy: {use: basefinder.annotate, in: {file: maze, level: read, balance: balance}}
names:
  start: [mask.start, fair.start]
  count: fair.count
  clearance: fair.clearance
  separation: fair.separation
  objectives: [fair.objectives, balance.objectives]
  diagonals: [fair.diagonals, balance.diagonals]
  narrowing: balance.narrowing
  min_obstacle: balance.min_obstacle
outputs: {bases: fair, balance: balance.balance}
files: {balance.png: balance.chart, bases.tmx: copy.tmx, bases.tmj: copy.tmj}
