# yaml-language-server: $schema=../../schema.json
# Enemy ships and bosses.
format: 1
extends: land.yaml
stages:
  # Size badges: triangles on a dark square. Campaign maps draw one above the tile's far left corner (lower in
  # older clients), and Operation Siren draws a smaller one left of the level. Every cell is searched, since a
  # badge may be in sight when its ship is below the picture or dimmed by the HUD.
  size_1:
    use: classify.shape
    in: {cells: cells}
    with: &badge
      code: 1_
      threshold: 0.5
      figure: [[[-0.17, 0.15], [0, -0.18], [0.17, 0.15]]]
      plate: [[[-0.305, -0.305], [0.305, -0.305], [0.305, 0.305], [-0.305, 0.305]]]
      channel: red
      margin: 0.045
      colour: {hue: [22, 110], saturation: [0.08, 0.8]}
      places:
        - &campaign_badge {origin: {x: [-0.9, -0.65], y: [-1.12, -0.64]}}
        - {origin: &operation_badge {x: [-0.74, -0.6], y: [0.47, 0.61]}, scale: 0.72}
  size_2:
    use: classify.shape
    in: {cells: cells}
    with: &two_triangles
      <<: *badge
      code: 2_
      figure:
        - [[-0.25, 0.115], [-0.135, -0.12], [-0.02, 0.115]]
        - [[0.02, 0.115], [0.135, -0.12], [0.25, 0.115]]
  size_3:
    use: classify.shape
    in: {cells: cells}
    with:
      <<: *badge
      code: 3_
      colour: {hue: [325, 25], saturation: [0.15, 0.8]}
      figure:
        - [[-0.115, -0.04], [0, -0.27], [0.115, -0.04]]
        - [[-0.25, 0.185], [-0.135, -0.045], [-0.02, 0.185]]
        - [[0.02, 0.185], [0.135, -0.045], [0.25, 0.185]]
      places:
        - *campaign_badge
        - {origin: *operation_badge, scale: 0.8}

  # A badge in the colour that it has once red and blue are swapped.
  swapped_badge:
    use: classify.shape
    in: {cells: cells, where: level}
    with: {<<: *two_triangles, code: "", channel: green, colour: {hue: [165, 220], saturation: [0.25, 0.6], value: [0.8, 1]}}

  grey_picture:
    use: classify.colour
    in: {cells: cells, where: level}
    with:
      threshold: 0.95
      patches: [{box: {x: [-2, 2], y: [-1, 1]}, colour: {saturation: [0, 0], value: [0.02, 1]}}]

  # The letters "Lv", which every hostile ship has. The label is set flush right, so they move with its digits.
  level:
    use: classify.shape
    in: &occupied {cells: cells, where: occupied}
    with:
      threshold: 0.5
      figure:
        - [[-0.18, -0.21], [-0.08, -0.21], [-0.08, 0.13], [-0.01, 0.13], [-0.01, 0.21], [-0.18, 0.21]]
        - [[0, -0.13], [0.22, -0.13], [0.17, 0.21], [0.05, 0.21]]
      margin: 0.04
      contrast: 30
      colour: {saturation: [0, 0.25]}
      places: [{origin: {x: [-0.26, 0.55], y: [0.44, 0.62]}}]

  # The model that reads land knows the hulls too. One of which it is not sure stays E.
  hull:
    use: classify.propose
    in: {from: terrain}
    with: {codes: {0L: _L, 0M: _M, 0C: _C, 0T: _T}, threshold: 0.7}

  # The boss emblem's slanted eyes. They stay lighter than the face even inside the glow of its arrival.
  boss_eyes:
    use: classify.shape
    in: *occupied
    with: &emblem_eyes
      figure: &eyes
        - [[-0.55, -0.17], [-0.11, 0.11], [-0.25, 0.17], [-0.43, 0.12], [-0.53, 0]]
        - &right_eye [[0.55, -0.17], [0.11, 0.11], [0.25, 0.17], [0.43, 0.12], [0.53, 0]]
      threshold: 0.6
      margin: 0.06
      contrast: 12
      colour: {hue: [330, 20], value: [0.4, 1]}
      places:
        - {origin: &emblem {x: [-0.17, 0.07], y: [-0.25, 0.08]}}
        - {origin: *emblem, scale: 0.8}
  # The badge of a ship in front may cover the left eye. One red stroke says little, unless the brow over it is dark.
  boss_eye:
    use: classify.shape
    in: {cells: cells, where: boss_brow}
    with: {<<: *emblem_eyes, figure: [*right_eye]}
  boss_brow:
    use: classify.colour
    in: *occupied
    with:
      threshold: 0.7
      patches: [{box: {x: [-0.3, 0.25], y: [-0.5, -0.25]}, colour: {value: [0, 0.3]}}]
  emblem_unseen:
    use: classify.unseen
    in: {cells: cells, where: level}
    with: {box: {x: [-0.6, 0.5], y: [-0.35, 0.15]}, threshold: 0.1}
  # A boss that is a character wears the emblem small. In orange, the same badge marks a siren.
  boss_badge:
    use: classify.shape
    in: *occupied
    with: &small_emblem
      figure: *eyes
      threshold: 0.6
      channel: red
      margin: 0.07
      contrast: 40
      colour: {hue: [335, 14], saturation: [0.45, 1], value: [0.6, 1]}
      places:
        - {origin: &badge_place {x: [0.23, 0.43], y: [-0.17, 0.1]}, scale: 0.6}
        - {origin: *badge_place, scale: 0.46}
  siren_badge:
    use: classify.shape
    in: *occupied
    with:
      <<: *small_emblem
      colour: {hue: [18, 48], saturation: [0.6, 1], value: [0.6, 1]}
