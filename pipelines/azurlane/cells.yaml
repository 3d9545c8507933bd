# yaml-language-server: $schema=../schema.json
# Reads every cell. The files under cells/ describe the cues; the rules here say what they add up to.
# A number beside a detector's name is the score from which it counts. A mark that is partly covered scores less, so
# a rule may ask a little of it under `all`, and under `any` either much of it or another cue. See docs/reference/cells.md.
format: 1
extends:
  [cells/enemies.yaml, cells/fleets.yaml, cells/characters.yaml, cells/pickups.yaml, cells/land.yaml, cells/state.yaml]
stages:
  view:
    use: classify.fuse
    in: {cells: cells}
    with:
      hides: {FL: 2, Fl: 1, ss: 1, SI: 1, MY: 1, AM: 1}
      # A ship covers half of the frame on the tile behind it, and its masts stand on water that should be bare.
      occlusion:
        by: &ship {size_1: 0.72, size_2: 0.72, size_3: 0.72, level: 0.72}
        gains: {red_frame: 2, wake: 0.55}
      warnings:
        "the picture is grey, so hulls, sirens, pickups and the selected fleet may be misread": {grey_picture: 0.95}
        "the picture's red and blue seem to be swapped; give the right pixel format or order": {swapped_badge: 0.75}
      readings:
        fleet_number: {from: fleet_number, caption: ""}
        ammo: {from: ammo, at: FL, caption: ""}
      shared: {reading: fleet, caption: in action}
      signs: {size_1: 0.8, size_2: 0.72, size_3: 0.72, level: 0.72, shells: 0.72, arrow: 0.62, question_mark: 0.7}
      rules:
        # An enemy may lie over a submarine, and then it is what matters. Larger badges claim their marks first:
        # seen from the cell behind, one triangle of two is much like Operation Siren's badge of one.
        enemy:
          priority: 92
          code: 0E
          refine: true
          any: {size_2: 0.72, size_3: 0.72}
          claims: [size_2, size_3]
        small_enemy: {priority: 91, code: 0E, refine: true, any: {size_1: 0.8}, claims: [size_1]}
        enemy_with_covered_badge:
          priority: 90
          code: 0E
          refine: true
          all: {red_frame: 0.3, occupied: 0.3}
          any: {size_1: 0.65, size_2: 0.62, size_3: 0.62}
          claims: [size_1, size_2, size_3]
          confidence: 0.8

        # Seen from the cell in front, the marks of a fleet in action would make a fleet there.
        selected_fleet_in_action:
          priority: 86
          code: FL
          shares: true
          all: {fighting_shells: 0.62, fighting_arrow: 0.5}
          any: {action_label: 0.25, level: 0.6}
          pick: best
          claims: [fighting_shells, fighting_arrow]
        fleet_in_action:
          {priority: 85, code: Fl, shares: true, all: {fighting_shells: 0.7, action_label: 0.3}, claims: [fighting_shells]}

        # The arrow alone may mark a destination, so it needs a fleet under it.
        selected_fleet:
          priority: 80
          code: FL
          all: {shells: 0.55}
          any: {arrow: 0.5, arrow_on_yellow: 0.6}
          pick: best
          claims: [shells, arrow]

        # Two red blobs are easily come by on a red sea, so eyes that are not plain need another sign of a hostile.
        boss: {priority: 75, code: BO, all: {boss_eyes: 0.74}, any: {boss_eyes: 0.84, level: 0.5}}
        one_eyed_boss:
          priority: 75
          code: BO
          in_front: *ship
          all: {boss_eye: 0.8, boss_brow: 0.7, red_frame: 0.3}
          confidence: 0.8
        # The HUD's lettering or an arrow may cross the emblem.
        covered_boss:
          priority: 75
          code: BO
          all: {boss_eyes: 0.6, boss_eye: 0.65, boss_brow: 0.75}
          any: {level: 0.72, boss_eye: 0.85}
          confidence: 0.8
        badged_boss:
          priority: 75
          code: BO
          all: {boss_badge: 0.74}
          any: &hostile {level: 0.6, red_frame: 0.4, shadow: 0.4}
          none: {shells: 0.75}
        badged_siren: {priority: 75, code: SI, all: {siren_badge: 0.74}, any: *hostile, none: {shells: 0.75}}
        unsized_ship:
          {priority: 73, code: 0E, refine: true, all: {level: 0.72, hull: 0.9}, none: {boss_eye: 0.65, boss_eyes: 0.65}}
        # A boss has a level and no badge as well, so with its emblem covered it cannot be told from such an enemy.
        hostile_under_cover:
          priority: 72
          code: "??"
          all: {level: 0.72}
          any: {emblem_unseen: 0.3, action_label: 0.25, boss_eyes: 0.65}
          hidden: true
        hostile_behind_sprite:
          {priority: 72, code: "??", in_front: {shells: 0.7, shadow: 0.55, bubble: 0.72}, all: {level: 0.72}, hidden: true}
        unsized_enemy: {priority: 70, code: 0E, refine: true, all: {level: 0.72}, exposed: true}

        # The submarine goes before other fleets and claims its shells, so that they are not a fleet's as well.
        submarine:
          priority: 65
          code: ss
          all: {boat: 0.5}
          any: {boat: 0.72, shells: 0.7}
          claims: [shells, dived_shells]
        # With no arrow in sight, a fleet whose arrow would be out of the picture is the likely one.
        selected_fleet_at_top:
          priority: 62
          code: FL
          all: {shells: 0.7, arrow_offscreen: 0.6, body: 0.25}
          pick: sole
          claims: [shells]
          confidence: 0.6
        fleet:
          priority: 60
          code: Fl
          all: {shells: 0.62, body: 0.25}
          any: {shells: 0.7, face: 0.3, shadow: 0.48}
          none: {terrain.++: 0.9}
          claims: [shells]
        # A beach can pass for half of a boat, so a fleet in front has the better right to these shells.
        dived_submarine: {priority: 58, code: ss, all: {boat: 0.5, dived_shells: 0.7}, none: {terrain.++: 0.7}, claims: [dived_shells]}

        # After the fleets, since the strokes of a face in front can pass for half of a label.
        enemy_with_covered_level:
          priority: 55
          code: 0E
          refine: true
          all: {level: 0.52}
          any: {red_frame: 0.4, size_1: 0.62, size_2: 0.6, size_3: 0.6}
          none: {emblem_unseen: 0.3}
          exposed: true

        mystery: {priority: 50, code: MY, all: {question_mark: 0.7}}
        ammo: {priority: 50, code: AM, all: {bubble: 0.5, gold: 0.25}, any: {bubble: 0.72, yellow_frame: 0.3}}
        # A picture of few colours may lose the question mark's own. A bubble with no gold in it can be nothing else.
        covered_mystery: {priority: 50, code: MY, all: {bubble: 0.72, yellow_frame: 0.5}, none: {gold: 0.2}, confidence: 0.6}

        # What is left of the characters shows no clear hexagon. An arrow makes one a fleet, and a red frame a siren.
        bare_selected_fleet:
          priority: 45
          code: FL
          all: {arrow: 0.5, figure: 0.3, head: 0.25}
          any: {skin: 0.2, shadow: 0.42, face: 0.55}
          pick: best
          claims: [arrow]
          confidence: 0.9
        # A submarine's range frames wrecks and islands too, but they leave no bare water in front of them.
        siren:
          priority: 40
          code: SI
          all: {red_frame: 0.6, head: 0.2}
          any: {body: 0.2, shadow: 0.5}
          none: {wake: 0.3, shells_unseen: 0.4, terrain.++: 0.85}
          exposed: true
          confidence: 0.9
        # With no submarine about, then, rigging may fill the tile.
        rigged_siren:
          priority: 40
          code: SI
          all: {red_frame: 0.65, figure: 0.45, head: 0.3, face: 0.2}
          nowhere: &submarine {boat: 0.7, hunting_range: 0.7}
          exposed: true
          confidence: 0.7
        # A plain character in a frame is a siren even there, or half hidden.
        covered_siren:
          priority: 40
          code: SI
          all: {red_frame: 0.65, figure: 0.4, head: 0.3, face: 0.2}
          any: &alive {skin: 0.2, shadow: 0.42}
          none: {shells_unseen: 0.4}
          confidence: 0.8
        # Where a hexagon could not be seen, only the frame tells a siren from a fleet, and in a range it does not.
        siren_under_hud:
          priority: 40
          code: SI
          all: {red_frame: 0.45, shells_unseen: 0.4, head: 0.2}
          any: {body: 0.2, shadow: 0.5}
          none: {wake: 0.3, terrain.++: 0.85}
          nowhere: *submarine
          exposed: true
          confidence: 0.8

        # Fleets that have no plain hexagon: in Operation Siren, dimly through the HUD, and in the 2018 interface.
        operation_fleet:
          priority: 30
          code: Fl
          all: {operation_siren: 1, figure: 0.28, body: 0.45, head: 0.3}
          any: *alive
          confidence: 0.7
        fleet_with_unseen_shells:
          priority: 30
          code: Fl
          all: {shells_unseen: 0.4, shells: 0.6, figure: 0.45, head: 0.3, face: 0.2}
          any: *alive
          none: {wake: 0.35}
          confidence: 0.7
        fleet_where_none_has_shells:
          priority: 30
          code: Fl
          all: {old_shells: 0.75, figure: 0.4, face: 0.2}
          none: {shells_unseen: 0.3}
          nowhere: {shells: 0.7}
          confidence: 0.7
        # A siren's frame fades out every two seconds, and a fleet's range is lit in its place. But a character who is
        # plainly without a hexagon is no fleet.
        frameless_siren:
          priority: 20
          code: SI
          all: {figure: 0.4, head: 0.3, face: 0.2, shadow: 0.55}
          none: {wake: 0.35, shells_unseen: 0.3, old_shells: 0.72, terrain.++: 0.85}
          confidence: 0.7

        # What covers a cell is not on it.
        under_arrow: {priority: 15, code: "--", all: {arrow_green: 0.08}, hidden: true}
        behind_character: {priority: 15, code: "--", in_front: {shadow: 0.55}, any: {occupied: 0.1}, hidden: true}
        # With neither hexagon nor frame to go by, a character may be a fleet or a siren.
        face_with_unseen_shells:
          priority: 15
          code: "??"
          all: {shells_unseen: 0.3, body: 0.4}
          any: {face: 0.3, shadow: 0.55, terrain.OB: 0.7}
          none: {terrain.++: 0.8, terrain.--: 0.6, tile_unseen: 0.3}
          exposed: true
          hidden: true

        land:
          priority: 10
          code: "++"
          all: {terrain.++: 0.6}
          any: {occupied: 0.1, standing: 0.45}
          none: {yellow_frame: 0.5, tile_unseen: 0.4}
          exposed: true
          confidence: 0.8
        green_land:
          priority: 10
          code: "++"
          any: {foliage: 0.22, night_foliage: 0.13}
          none: {yellow_frame: 0.5, tile_unseen: 0.4, terrain.OB: 0.3, terrain.==: 0.3, hull: 0.7, bubble: 0.72}
          nowhere: {green_water: 0.85}
          exposed: true
          confidence: 0.8
        # A wreck is open water to a fleet, so its cell keeps the empty code.
        wreck: {code: "--", all: &wreck {terrain.==: 0.95}, ground: wreck}

        # The HUD's own edges and lettering would pass for something that stands there.
        unexplained_under_hud: {code: "--", all: {tile_unseen: 0.1}, any: {occupied: 0.15, standing: 0.3}, hidden: true}
        behind_object: {code: "--", in_front: {terrain.OB: 0.8}, all: {occupied: 0.2}, hidden: true}
        # Something stands here that no rule names. Most often it is an island of an unfamiliar style.
        unexplained:
          code: "??"
          all: {standing: 0.15}
          any: {standing: 0.35, body: 0.2}
          none: {<<: *wreck, terrain.--: 0.9}
          exposed: true
        # With this many edges, not even the model's word makes it water.
        unexplained_bulk: {code: "??", any: {occupied: 0.35, standing: 0.6}, none: *wreck, exposed: true}
        unexplained_in_frame: {code: "??", all: {red_frame: 0.6, head: 0.4, body: 0.2}, none: *wreck, exposed: true}
        unexplained_pickup: {code: "??", any: {yellow_frame: 0.5, bubble: 0.72}, exposed: true}
        unexplained_behind_ship:
          {code: "--", in_front: *ship, all: {red_frame: 0.3}, any: {occupied: 0.35, head: 0.4}, hidden: true}
