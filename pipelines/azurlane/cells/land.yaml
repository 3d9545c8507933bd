# yaml-language-server: $schema=../../schema.json
# A small trained model, which tests/bench/fit_land.py fits. Its cues are ++ for land, == for a wreck, -- for water,
# whatever overhangs it, 0L, 0M, 0C, 0T and 0E for the hulls, and OB for any other object. Colour finds some smooth green
# islands that the model takes for water.
format: 1
extends: occupied.yaml
stages:
  terrain:
    use: trained.classifier
    in: {cells: cells, where: standing}
    with: {model: land.model, propose: false, threshold: 0.2}
  foliage:
    use: classify.colour
    in: &occupied {cells: cells, where: occupied}
    with:
      threshold: 0.15
      patches:
        - box: &middle {x: [-0.6, 0.6], y: [-0.45, 0.45]}
          colour: {hue: [75, 172], saturation: [0.15, 0.7], value: [0.25, 1]}
  # By night the same green is nearly blue, and darker than any sea of that hue.
  night_foliage:
    use: classify.colour
    in: *occupied
    with:
      threshold: 0.1
      patches: [{box: *middle, colour: {hue: [130, 198], saturation: [0.15, 0.55], value: [0.25, 0.7]}}]
  # An island may fill a tile evenly, but not nearly three in a row. Where the sea is green, green says nothing.
  green_water:
    use: classify.colour
    in: {cells: cells}
    with:
      threshold: 0.85
      patches:
        - {box: {x: [-2.6, 2.6], y: [-0.6, 0.6]}, colour: {hue: [75, 200], saturation: [0.15, 0.7], value: [0.25, 0.7]}}
