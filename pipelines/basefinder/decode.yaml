# yaml-language-server: $schema=../schema.json
# Finds the base from an embedded picture alone.
#   mapsight run basefinder/decode embedded.png --set start=[x,y] --out DIR
format: 1
inputs:
  embedded: {type: image, alpha: true}
stages:
  decoded: {use: basefinder.decode, in: {image: embedded}}
  farthest: {use: basefinder.farthest, in: {distances: decoded}}
  path: {use: basefinder.path, in: {distances: decoded, base: farthest}}
  solution: {use: basefinder.draw, in: {image: embedded, path: path}}
names:
  start: decoded.start
  min_distance: decoded.min_distance
outputs: {base: farthest}
files: {solution.png: solution}
