# yaml-language-server: $schema=../../schema.json
# What the game is doing, and the numbers that it prints.
format: 1
extends: fleets.yaml
stages:
  banner: {use: classify.banner, in: {cells: cells}}

  # The Auto-Search tab is a dark plate whose lettering and underline are pink, and blue while the game plays by itself.
  auto_search:
    use: classify.button
    in: {cells: cells}
    with:
      region: auto-search tab
      parts:
        - {box: {x: [0.3, 0.7], y: [0.96, 0.98]}, colour: {hue: [190, 225], saturation: [0.25, 0.7], value: [0.45, 1]}}
        - {box: {x: [0.3, 0.7], y: [0.8, 0.88]}, colour: &plate {hue: [205, 245], saturation: [0.2, 0.6], value: [0.25, 0.5]}}
        - {box: {x: [0.3, 0.7], y: [0.08, 0.18]}, colour: *plate}
        - {box: {x: [0.3, 0.7], y: [0.35, 0.65]}, colour: {hue: [170, 230], saturation: [0, 0.45], value: [0.6, 1]}, share: 0.2}

  # A new enemy appears in a yellow glow, and a boss in a red one. A ray of light rises from it.
  glow:
    use: classify.colour
    in: {cells: cells}
    with: {patches: [{box: {x: [-0.5, 0.5], y: [-0.5, 0.3]}, colour: {hue: [330, 70], value: [0.9, 1]}}], threshold: 0.7}
  flash: {use: classify.beam, in: {cells: cells, where: glow}, with: {box: {x: [-0.28, 0.28], y: [-3.5, -1.5]}}}

  # The first digit of "3/5", right of a fleet's hexagon. The digits are drawn after the game's bold, narrow face.
  ammo:
    use: classify.digit
    in: {cells: cells, beside: [shells, fighting_shells]}
    with:
      box: {x: [1.28, 1.56], y: [0.035, 0.46]}
      slack: 2
      digits:
        "0": ".####. ###### ##++## ##++## ##++## ##++## ##++## ##++## ###### .####."
        "1": &one "...##+ .####+ .+###+ ..+##+ ..+##+ ..+##+ ..+##+ ..+##+ ..+##+ ..+##+"
        "2": &two ".####+ ##++## ##++## ...+## ...##+ ..+##. ..##+. .##+.. +##+++ ######"
        "3": &three ".####+ ##++## ##++## ...+## ..###+ ...+## ##++## ##++## ##++## .####+"
        "4": &four "..###+ .+###+ .####+ .#+##+ +#+##+ ##+##+ ###### ###### ..+##+ ..+##+"
        "5": "###### ##++++ ##+... ###### ##++## ...+## ++++## ##++## ##++## .####+"
        "6": ".####+ ##++## ##++++ ##+++. ###### ##++## ##++## ##++## ##++## .####+"

  # The blue digit after "FLEET".
  fleet_number:
    use: classify.digit
    in: {cells: cells, beside: []}
    with:
      region: fleet bar
      box: {x: [0.166, 0.199], y: [0.045, 0.82]}
      slack: 2
      channel: blue
      digits: {"1": *one, "2": *two, "3": *three, "4": *four}

  view:
    use: classify.fuse
    in: {cells: cells}
    with:
      # The first of these that shows is the one reported.
      busy:
        auto_search: {auto_search: 1}
        banner: {banner: 1}
        spawning: {flash: 0.65}
        sailing: {destination: 0.62, next_destination: 0.62}
      rules:
        under_flash: {code: "--", all: {flash: 0.65}, hidden: true}
        under_banner: {code: "--", all: {banner: 1}, hidden: true}
