# yaml-language-server: $schema=../schema.json
# Reads every cell. The files under cells/ describe the cues; the rules here say what they add up to.
# A number beside a detector's name is the score from which it counts. A mark that is partly covered scores less, so
# a second rule accepts it where another cue agrees. See docs/cells.md.
format: 1
extends: [cells/enemies.yaml, cells/fleets.yaml, cells/characters.yaml, cells/pickups.yaml, cells/land.yaml]
stages:
  view:
    use: classify.fuse
    in: {cells: cells}
    with:
      hides: {FL: 2, Fl: 1, ss: 1, SI: 1, MY: 1, AM: 1}
      rules:
        # An enemy may lie over a submarine, and then it is what matters. One triangle is the easiest mark to mimic.
        enemy:
          priority: 90
          code: 0E
          refine: true
          any: {size_1: 0.8, size_2: 0.72, size_3: 0.72}
          claims: &badge [size_1, size_2, size_3]
        enemy_with_covered_badge:
          priority: 90
          code: 0E
          refine: true
          all: {red_frame: 0.3, occupied: 0.3}
          any: {size_1: 0.65, size_2: 0.62, size_3: 0.62}
          claims: *badge
          confidence: 0.8

        # The arrow alone may mark a destination, so it needs a fleet under it.
        selected_fleet:
          priority: 80
          code: FL
          all: {shells: 0.55}
          any: {arrow: 0.5, arrow_on_yellow: 0.6}
          pick: best
          claims: [shells]

        # Two red blobs are easily come by on a red sea, so an emblem also needs a sign of a hostile.
        boss: {priority: 75, code: BO, all: {boss_eyes: 0.72, level: 0.55}}
        boss_with_covered_level:
          {priority: 75, code: BO, all: {boss_eyes: 0.82}, any: {red_frame: 0.6, black_hull: 0.5}, confidence: 0.8}
        badged_boss:
          priority: 75
          code: BO
          all: {boss_badge: 0.74}
          any: &hostile {level: 0.6, red_frame: 0.4, shadow: 0.4}
          none: {shells: 0.75}
        badged_siren: {priority: 75, code: SI, all: {siren_badge: 0.74}, any: *hostile, none: {shells: 0.75}}
        unsized_enemy: {priority: 70, code: 0E, refine: true, all: {level: 0.75}}
        enemy_with_covered_level:
          {priority: 70, code: 0E, refine: true, all: {level: 0.52, red_frame: 0.4}, confidence: 0.8}

        # The submarine goes before other fleets and claims its shells, so that they are not a fleet's as well.
        submarine: {priority: 65, code: ss, all: {boat: 0.72}, claims: &both_shells [shells, dived_shells]}
        covered_submarine:
          priority: 65
          code: ss
          all: {boat: 0.45}
          any: {shells: 0.7, dived_shells: 0.7}
          claims: *both_shells
          confidence: 0.8
        # With no arrow in sight, a fleet whose arrow would be out of the picture is the likely one.
        selected_fleet_at_top:
          priority: 62
          code: FL
          all: {shells: 0.7, arrow_offscreen: 0.6}
          pick: sole
          claims: [shells]
          confidence: 0.6
        fleet: {priority: 60, code: Fl, all: {shells: 0.7, body: 0.2, head: 0.2}, claims: [shells]}

        mystery: {priority: 50, code: MY, all: {question_mark: 0.7}}
        ammo: {priority: 50, code: AM, all: {bubble: 0.7, gold: 0.35}}
        faint_mystery: {priority: 50, code: MY, all: {bubble: 0.65, cyan: 0.2}, confidence: 0.9}
        covered_ammo: {priority: 50, code: AM, all: {bubble: 0.5, yellow_frame: 0.3, gold: 0.25}, confidence: 0.8}
        covered_mystery: {priority: 50, code: MY, all: {bubble: 0.5, yellow_frame: 0.5}, confidence: 0.8}

        # Characters that show no hexagon: sirens, and fleets in Operation Siren or under the HUD.
        bare_selected_fleet:
          priority: 45
          code: FL
          all: {arrow: 0.5, body: 0.4, head: 0.3}
          any: {face: 0.15, shadow: 0.4}
          pick: best
          confidence: 0.9
        siren:
          priority: 40
          code: SI
          all: {red_frame: 0.65, head: 0.2}
          any: {body: 0.2, shadow: 0.5}
          none: {wake: 0.3}
          exposed: true
          confidence: 0.9
        covered_siren:
          priority: 40
          code: SI
          all: {red_frame: 0.65, body: 0.5, head: 0.3}
          any: {face: 0.2, shadow: 0.5}
          confidence: 0.8
        # Rigging may fill a siren's tile as a wreck does, but a wreck is framed only in a submarine's range.
        rigged_siren:
          priority: 40
          code: SI
          all: {red_frame: 0.7, body: 0.5, head: 0.4}
          nowhere: {boat: 0.7}
          exposed: true
          confidence: 0.7
        covered_fleet:
          priority: 35
          code: Fl
          all: {body: 0.5, head: 0.35, face: 0.12, shadow: 0.5}
          any: {shells: 0.5, shells_unseen: 0.4}
          confidence: 0.8
        fleet_with_covered_shells:
          {priority: 35, code: Fl, all: {shells: 0.62, body: 0.5, head: 0.35, face: 0.12}, confidence: 0.8}
        bare_fleet:
          <<: &character {all: {body: 0.55, head: 0.35, shadow: 0.6}, any: {face: 0.12, shadow: 0.8}, confidence: 0.7}
          priority: 30
          code: Fl
          nowhere: {shells: 0.7}
        operation_fleet:
          priority: 30
          code: Fl
          all: {operation_siren: 1, body: 0.5, head: 0.35}
          any: {face: 0.2, shadow: 0.5}
          confidence: 0.7
        # Where fleets have hexagons, a character with none is a siren whose frame has faded.
        frameless_siren: {<<: *character, priority: 20, code: SI}

        land:
          priority: 10
          code: "++"
          all: {occupied: 0.2, body: 0.25}
          any: {foliage: 0.22, night_foliage: 0.13}
          nowhere: {green_water: 0.95}
          exposed: true
          confidence: 0.8
