# yaml-language-server: $schema=../../schema.json
# What all characters share, whoever they are: a tall drawn figure that hovers over its shadow. A hostile one, a
# siren, stands in a red frame; so does anything else in a submarine's hunting range.
format: 1
extends: occupied.yaml
stages:
  # Fainter edges count here than in `occupied`, for sirens in black on a dark sea.
  body:
    use: classify.texture
    in: {cells: cells}
    with: {box: {x: [-0.38, 0.38], y: [-0.52, -0.02]}, contrast: 14, threshold: 0.15}
  # Characters are drawn in ink, and scenery is painted softly.
  figure:
    use: classify.texture
    in: &figures {cells: cells, where: head}
    with: {box: {x: [-0.3, 0.3], y: [-0.7, -0.1]}, contrast: 25, threshold: 0.2}
  # A face is pale, be it pink or a siren's white. So are snow and lettering, which `skin` tells apart.
  face:
    use: classify.colour
    in: {cells: cells, where: figure}
    with:
      threshold: 0.15
      patches: [{box: {x: [-0.35, 0.35], y: [-1.15, -0.75]}, colour: {saturation: [0, 0.27], value: [0.68, 1]}}]
  skin:
    use: classify.colour
    in: {cells: cells, where: figure}
    with:
      threshold: 0.1
      patches:
        - box: {x: [-0.45, 0.45], y: [-1.25, -0.8]}
          colour: {hue: [350, 70], saturation: [0.03, 0.27], value: [0.7, 1]}
  shadow:
    use: classify.shadow
    in: *figures
    with: {box: {x: [-0.78, 0.78], y: [-0.26, 0.6]}, threshold: 0.3}
  # Ships, wrecks and islands reach the tile's near side. Under a character it is bare.
  wake:
    use: classify.texture
    in: *figures
    with: {box: {x: [-0.5, 0.5], y: [0.25, 0.55]}, threshold: 0.2}
  # Where a fleet would have its hexagon.
  shells_unseen:
    use: classify.unseen
    in: {cells: cells, where: body}
    with: {box: {x: [-1.1, -0.5], y: [-2.2, -1.45]}, threshold: 0.3}

  # In Operation Siren, known by its radar, fleets have no hexagon.
  operation_siren: {use: classify.hud, in: *figures, with: {region: radar}}

  red_frame:
    use: classify.ground_frame
    in: {cells: cells}
    with: {channel: red, against: green, threshold: 0.3}
  # A frame round bare water shows that a submarine's range is drawn, though the submarine may be out of sight.
  hunting_range:
    use: classify.ground_frame
    in: {cells: cells, where: red_frame, unless: body}
    with: {channel: red, against: green, threshold: 0.7}

  # In the 2018 interface a fleet has a round orange badge in place of the hexagon.
  old_shells:
    use: classify.shape
    in: {cells: cells, where: face}
    with:
      figure: [[[0.36, 0], [0.25, 0.25], [0, 0.36], [-0.25, 0.25], [-0.36, 0], [-0.25, -0.25], [0, -0.36], [0.25, -0.25]]]
      threshold: 0.6
      channel: red
      against: blue
      margin: 0.1
      colour: {hue: [10, 50], saturation: [0.4, 1]}
      places: [{origin: {x: [0.2, 0.9], y: [-2.6, -2.1]}}]
