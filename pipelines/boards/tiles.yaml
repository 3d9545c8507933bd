# yaml-language-server: $schema=../schema.json
# Finds the tiles of any game's map, and follows it as it scrolls. All but the commonest tile read as ?? until you train
# a reader or add detectors. See docs/guides/tile-game.md, and try it on samples/tiles.
format: 1
extends: boards/routing
inputs: {picture: image}
stages:
  scroll: {use: tiles.scroll, in: {image: picture, last: scroll.scroll, last_lattice: grid}}
  grid_hints: {use: tiles.hints, in: {image: picture, scroll: scroll, last: grid}}
  grid_repeats: {use: tiles.repeats, in: {image: picture, hints: grid_hints}}
  grid_fits: {use: tiles.fit, in: {image: picture, repeats: grid_repeats, hints: grid_hints}}
  grid: {use: tiles.choose, in: {image: picture, tilings: grid_fits, hints: grid_hints}}
  cells: {use: crop.cells, in: {image: picture, lattice: grid, hud: scroll}}
  unlike: {use: tiles.unlike, in: {cells: cells, last: unlike.ground}}
  view:
    use: classify.fuse
    in: {cells: cells}
    with:
      rules:
        unnamed_tile: {code: "??", priority: -1000, all: {unlike: 0.5}}
  world: {use: tiles.world, in: {view: view, scroll: scroll, last: world}}
  route: {in: {world: world}}
  mosaic: {use: tiles.mosaic, in: {image: picture, scroll: scroll, last: mosaic}}
  tiled: {use: tiles.tiled, in: {world: world}}
names:
  steps: grid_hints.steps      # --set steps=48, or steps=[[32,16],[-32,16]]
  origin: grid_hints.origin    # --set origin=[24,24]
  shape: grid_hints.shape      # --set shape=hex
  area: scroll.area            # --set area=[0,64,640,416]
  walls: [route.walls, tiled.walls]
outputs: {world: world}
files: {view.png: view, world.png: mosaic, world.tmx: tiled}
