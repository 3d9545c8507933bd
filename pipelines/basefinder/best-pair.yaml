# yaml-language-server: $schema=../schema.json
# The two points of a maze that are farthest apart on foot.
#   mapsight run basefinder/best-pair island-paths.png --out DIR
format: 1
extends: maze.yaml
inputs: {maze: file}
stages:
  pair: {use: basefinder.spread, in: {mask: mask}, with: {count: 2}}
names:
  start: [mask.start, pair.start]
  clearance: pair.clearance
outputs: {pair: pair.bases}
files: {pair.png: pair.chart}
