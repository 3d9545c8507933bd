# yaml-language-server: $schema=../../schema.json
# The player's fleets and submarines, by the marks that the game draws beside whichever ship leads them.
format: 1
extends: occupied.yaml
stages:
  # The white shells in the ammunition hexagon. The wide place follows a fleet that is under way; older clients
  # draw the hexagon larger and higher.
  shells:
    use: classify.shape
    in: {cells: cells, where: head}
    with: &shells
      figure:
        - [[-0.26, -0.13], [-0.15, -0.08], [-0.18, -0.21], [-0.08, -0.16], [-0.12, -0.3], [0.04, -0.2], [0.28, 0.06],
           [0.21, 0.13], [0.04, 0.31], [-0.02, 0.29], [-0.2, 0.04]]
      threshold: 0.5
      margin: 0.06
      colour: {saturation: [0, 0.25]}
      places:
        - {origin: {x: [-1.3, -0.35], y: [-2.05, -1.45]}}
        - {origin: {x: [-0.95, -0.7], y: [-2.3, -2.05]}, scale: 1.2}

  # The green arrow over the selected fleet, which bobs. That over a destination floats lower, so that seen from two
  # rows nearer it is still above this place.
  arrow:
    use: classify.shape
    in: {cells: cells}
    with: &arrow
      figure:
        - [[-0.7, -0.22], [0, 0.13], [0.7, -0.22], [0, 0.6]]
        - [[0, -0.64], [0.34, -0.2], [0, 0.01], [-0.34, -0.2]]
      threshold: 0.5
      channel: green
      against: blue
      margin: 0.1
      colour: {hue: [85, 170], saturation: [0.2, 1]}
      places: [{origin: {x: [-0.5, 0.5], y: [-3.35, -2.8]}}]
  # Against blue it is lost on sand or a yellow frame, as against red it is on a bright sea.
  arrow_on_yellow:
    use: classify.shape
    in: {cells: cells, where: shells}
    with: {<<: *arrow, against: red}
  arrow_offscreen:
    use: classify.unseen
    in: {cells: cells, where: shells}
    with: {box: {x: [-0.7, 0.7], y: [-3.4, -2.6]}, hud: false}

  # Any arrow, over whichever cell it floats. No island is so pure a green.
  arrow_green:
    use: classify.colour
    in: {cells: cells, where: standing}
    with:
      threshold: 0.05
      patches: [{box: {x: [-0.7, 0.7], y: [-0.55, 0.45]}, colour: {hue: [125, 155], saturation: [0.72, 1], value: [0.4, 1]}}]

  # While a fleet sails, a second arrow floats low over its destination.
  destination:
    use: classify.shape
    in: {cells: cells}
    with: {<<: *arrow, places: [{origin: {x: [-0.1, 0.1], y: [-1.3, -0.8]}}]}
  # Over the cell behind the fleet, that arrow overlaps the fleet's own, and would be claimed with it.
  next_destination:
    use: classify.shape
    in: {cells: cells, where: arrow}
    with: {<<: *arrow, places: [{origin: {x: [-0.15, 0.15], y: [-2.55, -2.25]}}]}

  # A fleet that is fighting is not drawn. Its hexagon and arrow sit low by its enemy, which wears a red label.
  fighting_shells:
    use: classify.shape
    in: {cells: cells, where: occupied}
    with: {<<: *shells, places: [{origin: {x: [0.66, 0.9], y: [-1.3, -1.02]}}]}
  fighting_arrow:
    use: classify.shape
    in: &fights {cells: cells, where: fighting_shells}
    with: {<<: *arrow, places: [{origin: {x: [-0.1, 0.1], y: [-1.95, -1.4]}}]}
  action_label:
    use: classify.colour
    in: *fights
    with:
      threshold: 0.2
      patches:
        - {box: {x: [-0.4, 0.8], y: [-0.6, -0.22]}, colour: {hue: [345, 15], saturation: [0.45, 0.9], value: [0.6, 1]}}

  # The yellow boat in the submarine's own hexagon.
  boat:
    use: classify.shape
    in: {cells: cells, where: occupied}
    with:
      figure:
        - [[-0.24, -0.07], [-0.15, -0.06], [-0.08, -0.1], [-0.08, -0.16], [0.09, -0.16], [0.09, -0.1], [0.18, -0.06],
           [0.22, 0.01], [0.17, 0.1], [0.02, 0.14], [-0.14, 0.1], [-0.24, 0.1]]
      threshold: 0.3
      contrast: 40
      colour: {hue: [25, 80], saturation: [0.12, 1]}
      places: [{origin: {x: [-0.68, -0.48], y: [0.25, 0.45]}}]
  # A submarine that has dived has its shells on its own tile, about where a fleet one row nearer would have them.
  dived_shells:
    use: classify.shape
    in: {cells: cells, where: boat}
    with:
      <<: *shells
      places: [{origin: {x: [-0.7, -0.52], y: [-0.58, -0.4]}}]
