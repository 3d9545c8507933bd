# yaml-language-server: $schema=../schema.json
# A board seen from straight above, with red and blue discs on it: the stages of azurlane/auto.yaml on another game.
# Their defaults are those of such a view. Try it on samples/topdown/board.png.
format: 1
inputs: {picture: image}
stages:
  grey: {use: preprocess.quick_grey, in: {image: picture}}
  seams: {use: lines.seams, in: {grey: grey}}
  lattice: {use: fit.lattice, in: {image: picture, seams: seams, previous: lattice}}
  cells: {use: crop.cells, in: {image: picture, lattice: lattice}}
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
    use: classify.fuse
    in: {cells: cells}
    with:
      rules:
        red disc: {code: Rd, all: {red: 0.6}}
        blue disc: {code: Bl, all: {blue: 0.6}}
outputs: {view: view}
