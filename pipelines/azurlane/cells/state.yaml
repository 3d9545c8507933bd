# yaml-language-server: $schema=../../schema.json
# What the game is doing, and the numbers that it prints.
format: 1
extends: fleets.yaml
stages:
  banner: {use: classify.banner, in: {cells: cells}}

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
      busy: {banner: {banner: 1}, sailing: {destination: 0.62, next_destination: 0.62}}
      rules:
        under_banner: {code: "--", all: {banner: 1}, hidden: true}
