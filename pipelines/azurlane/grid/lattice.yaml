# yaml-language-server: $schema=../../schema.json
# The grid with no tuning: the whole lattice is fitted at once. The ranges hold every camera that the game is known to
# use, on screens from 4:3 to 21:9, with room for an emulator's window round it.
format: 1
extends: [grey.yaml, capture.yaml]
stages:
  seams:
    use: lines.seams
    in: {grey: grey, ignore: bars}
    with: {convergence: 0.353}     # the vanishing point is 2.84 heights above the centre
  tiling:
    use: fit.lattice
    in: {image: upright.image, seams: seams, previous: tiling}
    with:
      convergence: [0.18, 0.54]
      lean: 0.04
      pitch: [0.086, 0.25]         # 0.179 in the campaign, 0.142 in Operation Siren
      aspect: [0.29, 1.3]          # not double the usual, which a sea with every other seam hidden would fit
      usual_aspect: 0.708          # a square, seen from 45 degrees
      rim: [1, 1, 0.35, 1]         # the far rim is thin, and sprites stand in front of it
      rim_offset: 0.002
  untorn: {use: fit.refuse_tears, in: {lattice: tiling, seams: seams}}
  lattice: {use: fit.refuse_dialogs, in: {lattice: untorn, seams: seams, capture: upright}}
  capture: {use: preprocess.unstretch, in: {capture: upright, lattice: lattice}, with: {aspect: 0.708}}
  cells: {use: crop.cells, in: {image: screenshot, lattice: lattice, hud: hud, capture: capture}}
