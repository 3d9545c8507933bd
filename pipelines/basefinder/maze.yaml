# yaml-language-server: $schema=../schema.json
# A fragment: from the input `maze`, a picture or a Moving AI .map, to the pixels that can be walked on.
format: 1
needs: {maze: file}
stages:
  read: {use: basefinder.read, in: {file: maze}}
  mask: {use: basefinder.mask, in: {picture: read.picture, given: read.open}}
names:
  colour: mask.colour
  tolerance: mask.tolerance
  threshold: mask.threshold
  side: mask.side
