# yaml-language-server: $schema=../schema.json
# Hides a maze in a base picture, and finds the point of it that is farthest from a start.
#   mapsight run basefinder/find-base island.png --input maze=island-paths.png --set start=[x,y] --out DIR
format: 1
extends: maze.yaml
inputs:
  base: {type: image, alpha: true}
  maze: file
stages:
  distances: {use: basefinder.distances, in: {mask: mask, within: base, level: read}}
  farthest: {use: basefinder.farthest, in: {distances: distances}}
  greyed: {use: basefinder.grey, in: {image: base, distances: distances}}
  embedded: {use: basefinder.embed, in: {image: base, distances: distances}}
  # The solution is drawn from the embedded picture alone, so it shows what decode.yaml will find.
  decoded: {use: basefinder.decode, in: {image: embedded}, with: {min_distance: 0}}
  path: {use: basefinder.path, in: {distances: decoded}}
  solution: {use: basefinder.draw, in: {image: embedded, path: path}}
names:
  start: [mask.start, distances.start, decoded.start]
  compatible: embedded.compatible
outputs: {base: farthest}
files: {embedded.png: embedded, greyed.png: greyed, solution.png: solution}
