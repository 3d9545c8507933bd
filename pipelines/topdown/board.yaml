# yaml-language-server: $schema=../schema.json
# Red and blue discs on a board: boards/any with two detectors. Try it on samples/topdown/board.png.
format: 1
extends: boards/any
stages:
  # Upright crops, so that a disc that stands on a slanted board keeps its shape.
  cells: {use: crop.cells, in: {image: picture, lattice: grid_extent}}
  red:
    use: classify.colour
    in: {cells: cells}
    with:
      patches:
        - {box: &middle {x: [-0.4, 0.4], y: [-0.4, 0.4]}, colour: {hue: [345, 15], saturation: [0.5, 1]}}
  blue:
    use: classify.colour
    in: {cells: cells}
    with:
      patches:
        - {box: *middle, colour: {hue: [200, 240], saturation: [0.5, 1]}}
  view:
    with:
      rules:
        red disc: {code: Rd, all: {red: 0.6}}
        blue disc: {code: Bl, all: {blue: 0.6}}
