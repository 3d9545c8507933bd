# yaml-language-server: $schema=../schema.json
# How fair a map is to given bases: territory, races to objectives, choke points, lanes and unreachable ground.
#   mapsight run basefinder/balance island-paths.png --set bases=[[x,y],[x,y]] --set objectives=[[x,y]] --out DIR
format: 1
extends: maze.yaml
inputs:
  maze: file
  art: {type: file, optional: true}
stages:
  balance: {use: basefinder.balance, in: {mask: mask, level: read, art: art}}
  copy: {use: basefinder.annotate, in: {file: maze, level: read, balance: balance}}
names:
  diagonals: balance.diagonals
  bases: [mask.bases, balance.bases]
  objectives: balance.objectives
  narrowing: balance.narrowing
  min_obstacle: balance.min_obstacle
outputs: {balance: balance.balance}
files: {balance.png: balance.chart, balance.tmx: copy.tmx, balance.tmj: copy.tmj}
