# yaml-language-server: $schema=../../schema.json
# Mysteries and ammunition: a picture in a white speech bubble, which bobs over a yellow frame.
format: 1
extends: occupied.yaml
stages:
  bubble:
    use: classify.shape
    in: &tall {cells: cells, where: head}
    with:
      figure: [[[-0.71, -0.5], [0.71, -0.5], [0.71, 0.5], [0.15, 0.5], [-0.12, 0.83], [-0.13, 0.5], [-0.71, 0.5]]]
      threshold: 0.45
      channel: red
      margin: 0.1
      colour: {saturation: [0, 0.15], value: [0.35, 1]}
      places: [{origin: {x: [-0.1, 0.1], y: [-1.25, -0.75]}}]
  question_mark:
    use: classify.shape
    in: *tall
    with:
      figure:
        - [[-0.26, -0.34], [-0.14, -0.45], [0.1, -0.46], [0.26, -0.37], [0.3, -0.18], [0.12, 0.04], [0.1, 0.14],
           [-0.1, 0.14], [-0.08, -0.02], [0.1, -0.2], [0.02, -0.3], [-0.13, -0.24]]
        - [[-0.13, 0.3], [0, 0.23], [0.14, 0.3], [0.14, 0.41], [0, 0.47], [-0.13, 0.41]]
      threshold: 0.6
      channel: green
      against: red
      margin: 0.07
      colour: {hue: [150, 200]}
      places: [{origin: {x: [-0.1, 0.1], y: [-1.65, -1.1]}}]
  gold:
    use: classify.colour
    in: &bubbles {cells: cells, where: bubble}
    with:
      threshold: 0.2
      patches:
        - {box: {x: [-0.25, 0.4], y: [-1.4, -0.8]}, colour: {hue: [10, 62], saturation: [0.3, 1], value: [0.3, 1]}}
  # Every cell is searched, since the tile under a bubble that is out of sight is nearly bare.
  yellow_frame:
    use: classify.ground_frame
    in: {cells: cells}
    with: {channel: green, against: blue, contrast: 25, width: 0.1, threshold: 0.3}
