# A map for each mechanic, as recorded by the Alas project.
format: 1
extends: azurlane/campaign
maps:
  # Ordinary enemies that move
  event_20241219_cn-A1:
    board:
      layout: |
        -- -- ME ++ ++ ++ -- ++ ++
        ++ ME -- MS -- MS -- ++ ++
        -- -- -- -- MB -- -- Me ++
        -- ME -- -- __ -- -- Me --
        ME -- ++ SP -- SP ++ ++ ++
        -- ME ++ -- -- -- -- ME --
        -- -- Me -- Me ++ -- -- ME
        ++ -- -- -- -- ++ -- ME --
      spawns:
      - {battle: 0, enemy: 2, siren: 1}
      - {battle: 1, enemy: 1}
      - {battle: 2, enemy: 1}
      - {battle: 3, enemy: 1, boss: 1}
      - {battle: 4, enemy: 1}
      siren_moves:
        every: [2]
        reach: 2
      enemy_moves:
        every: [2]
        reach: 1
      step_limit: 2
      ambush: false
    policy: {siren: 400}

  # Sirens that move
  event_20211028_cn-A1:
    board:
      layout: |
        Me ME ++ ME ME Me ++ ++
        ME -- ME MS MS -- MB MB
        ++ SP -- ++ __ ME -- MB
        ++ SP -- -- __ ME -- Me
        ME -- ME MS MS -- -- ME
        Me ME ++ ++ ++ Me ME ++
      spawns:
      - {battle: 0, enemy: 2, siren: 1}
      - {battle: 1, enemy: 1}
      - {battle: 2, enemy: 1}
      - {battle: 3, enemy: 1, boss: 1}
      - {battle: 4, enemy: 1}
      siren_moves:
        every: [2]
        reach: 2
      step_limit: 2
      ambush: false
    policy: {siren: 400}

  # A fortress
  war_archives_20210916_cn-A2:
    board:
      layout: |
        ++ -- -- ME ++ -- -- MB
        -- -- ME -- ++ ME -- ++
        ME ++ ++ Me -- -- -- --
        -- ++ ++ __ -- MS -- Me
        ME -- MS -- Me -- ++ --
        -- ME -- -- -- Me ++ --
        -- -- -- ME MS -- -- ME
        SP SP ++ ++ ++ -- ME ++
      spawns:
      - {battle: 0, enemy: 1, siren: 1}
      - {battle: 1, enemy: 1}
      - {battle: 2, enemy: 1}
      - {battle: 3, enemy: 1}
      - {battle: 4, enemy: 1, boss: 1}
      fortresses: [F5]
      gates:
      - cells: [G1]
        opened_by: [F5]
      siren_moves:
        every: [2]
        reach: 2
      step_limit: 2
      ambush: false
    policy: {siren: 400}

  # Poor data
  event_20200423_cn-A1:
    board:
      layout: |
        -- -- -- -- -- -- -- -- --
        -- -- -- -- -- -- -- -- --
        -- -- -- ++ ++ -- ++ -- --
        -- -- -- ++ ++ -- -- -- --
        SP -- -- -- -- -- -- ++ --
        SP SP -- -- -- -- -- ++ --
      poor_data: true
      siren_moves:
        every: [2]
        reach: 2
      step_limit: 2
      ambush: false
      spawns: []
    policy: {siren: 400}

  # A boss in stages
  chapter-15-15-3:
    board:
      layout: |
        Me -- ++ ME ME ME -- ME -- ME
        -- ME ++ Me -- Me ME Me ME --
        ME Me ME ME Me -- ++ MB -- ME
        ++ -- -- ME ME Me ++ ++ __ ME
        Me ME -- ++ Me -- ME MS -- Me
        ME ME -- -- ME ME ME -- -- ME
        Me -- __ -- -- ME -- -- ++ ++
        ++ ++ ++ Me -- -- SP SP ++ ++
      spawns:
      - {battle: 0, enemy: 5}
      - {battle: 1, enemy: 2}
      - {battle: 2, enemy: 1}
      - {battle: 3, enemy: 1, siren: 1}
      - {battle: 4, enemy: 2}
      - {battle: 6, boss: 1}
      boss_stages: true
      ambush: true
    policy: {siren: 400}

  # Enemies from mysteries
  chapter-03-3-1:
    board:
      layout: |
        SP -- ME -- ME MB --
        -- ME -- ME -- ME MB
        ++ ++ ME -- ME -- --
        ++ ++ SP ME MM ++ ++
      spawns:
      - {battle: 0, enemy: 2, mystery: 1}
      - {battle: 1, enemy: 1}
      - {battle: 2, enemy: 1}
      - {battle: 3, enemy: 2, boss: 1}
      mystery_enemies: true
      ambush: true

  # Enemy cells of its own
  chapter-14-14-4:
    board:
      layout: |
        ME -- ++ ++ -- ME ME ME ++ ++ ++
        -- ME ME ME ME ME ME -- SP SP --
        MB -- __ -- -- -- -- -- ME -- --
        MB ME -- Me Me -- Me ++ ++ -- ME
        MM -- Me ME -- Me -- MA ++ -- ME
        ++ ME ME -- ++ -- ME -- ME -- --
        ++ -- ME Me Me ME -- -- -- -- ++
        -- -- -- -- -- __ -- ME ME -- ME
        -- -- ++ MB MB ++ ++ MM ME ME ME
      spawns:
      - {battle: 0, enemy: 3}
      - {battle: 1, enemy: 3}
      - {battle: 2, enemy: 2}
      - {battle: 3, enemy: 2}
      - {battle: 4, enemy: 1}
      - {battle: 5, enemy: 1}
      - {battle: 7, boss: 1}
      covered: [A4]
      ambush: true
      enemy_cells: [A1, G1, B2, C2, F2, H2, D3, D4, G4, K4, C5, D5, F5, K5, B6, C6, G6, C7, I7, B8, E8, G8, H8, I8,
        J9]

  # Ambushes and mysteries
  chapter-07-7-2:
    board:
      layout: |
        ME ++ ME -- ME ME -- SP
        MM ++ ++ MM -- -- ME --
        ME -- ME MB ME -- ME MM
        -- ME -- MM -- ME ++ ++
        SP -- ME ME -- ME ++ ++
      spawns:
      - {battle: 0, enemy: 3}
      - {battle: 1, enemy: 2, mystery: 1}
      - {battle: 2, enemy: 2, mystery: 1}
      - {battle: 3, enemy: 1, mystery: 2}
      - {battle: 4, enemy: 1}
      - {battle: 5, boss: 1}
      ambush: true

  # Walls
  event_20200521_cn-B2:
    board:
      layout: |
        -- -- -- -- ++ -- -- -- -- ++ ++
        -- -- -- -- -- -- ++ ++ -- -- --
        ++ -- -- -- -- -- ++ ++ -- -- --
        -- -- -- -- -- -- -- -- -- -- --
        -- -- -- -- -- -- -- -- -- -- --
        ++ ++ -- -- -- -- ++ ++ -- -- --
        ++ -- -- -- -- -- -- -- -- -- --
      walls:
      - [B1, C1]
      - [J2, K2]
      - [B3, C3]
      - [D3, E3]
      - [E3, F3]
      - [I3, J3]
      - [C3, C4]
      - [D3, D4]
      - [C4, D4]
      - [E4, F4]
      - [I4, J4]
      - [J4, K4]
      - [D4, D5]
      - [F4, F5]
      - [I4, I5]
      - [K4, K5]
      poor_data: true
      siren_moves:
        every: [2]
        reach: 2
      step_limit: 2
      ambush: false
      spawns: []
    policy: {siren: 400}

  # Portals
  event_20200917_cn-HT2:
    board:
      layout: |
        -- ++ -- ME -- ME ++ ++
        ME -- Me __ -- -- MB ++
        -- -- -- -- ME -- ++ ME
        ++ ME ++ ++ ++ ++ MS --
        -- ++ Me Me -- Me -- ME
        MS -- -- -- -- -- -- ++
        -- ME ++ ++ SP SP -- MS
      spawns:
      - {battle: 0, enemy: 2, siren: 2}
      - {battle: 1, enemy: 1}
      - {battle: 2, enemy: 2}
      - {battle: 3, enemy: 1}
      - {battle: 4, enemy: 1, boss: 1}
      portals:
      - [E5, E1]
      - [E1, E5]
      siren_moves:
        every: [2]
        reach: 2
      step_limit: 2
      ambush: false
    policy: {siren: 400}

  # Fixed sirens
  event_20220915_cn-SP:
    board:
      layout: |
        -- -- -- ME -- ME -- ++ ++
        ++ ++ ME -- Me -- ME ++ ++
        -- ME -- -- -- -- -- ME --
        ME -- -- -- -- -- -- -- ME
        -- Me -- -- ++ -- -- Me --
        -- -- -- -- MB -- -- -- --
        ++ ++ -- -- -- -- -- -- --
        ++ ++ ++ -- __ -- -- ++ ++
        ++ ++ -- SP -- SP -- ++ ++
      spawns:
      - {battle: 0, siren: 4}
      - {battle: 4, enemy: 11}
      - {battle: 7, boss: 1}
      sirens: [D4, D6, F4, F6]
      ambush: false
    policy: {siren: 400}

  # Covered cells
  campaign_hard-14-4:
    board:
      layout: |
        ME -- ++ ++ -- ME ME ME ++ ++ ++
        -- ME ME ME ME ME ME -- SP SP --
        MB -- __ -- -- -- -- -- ME -- --
        MB ME -- Me Me -- Me ++ ++ -- ME
        MM -- Me ME -- Me -- MA ++ -- ME
        ++ ME ME -- ++ -- ME -- ME -- --
        ++ -- ME Me Me ME -- -- -- -- ++
        -- ME -- -- -- __ -- ME ME -- ME
        -- -- ++ MB MB ++ ++ MM ME ME ME
      spawns:
      - {battle: 0, enemy: 4}
      - {battle: 1, enemy: 3}
      - {battle: 2, enemy: 2}
      - {battle: 3, enemy: 2}
      - {battle: 4, enemy: 1}
      - {battle: 5, enemy: 1}
      - {battle: 7, boss: 1}
      covered: [A4]
      ambush: true

  # False readings
  chapter-09-9-1:
    board:
      layout: |
        SP -- ++ ++ ++ Me -- MB
        ++ -- ++ ++ ++ ME ++ ++
        -- ME -- ME ME Me ++ ++
        -- -- ++ -- ME ++ ME MB
        SP SP ++ ME -- Me ME ME
      spawns:
      - {battle: 0, enemy: 3}
      - {battle: 1, enemy: 2}
      - {battle: 2, enemy: 1}
      - {battle: 3, enemy: 1}
      - {battle: 4, enemy: 1}
      - {battle: 5, boss: 1}
      false_readings:
      - {cell: D5, code: 0E}
      ambush: true

  # Decoys
  event_20220428_cn-A1:
    board:
      layout: |
        -- ++ ++ ++ -- MB MB MB
        ME -- -- MS -- Me -- ++
        -- ME ++ -- __ -- ME ++
        -- -- -- Me ME ME -- --
        ++ SP -- ME -- ++ -- --
        ++ SP -- -- Me -- MS ME
        ++ ++ Me -- ME -- Me --
      spawns:
      - {battle: 0, enemy: 4, siren: 1}
      - {battle: 1, enemy: 2}
      - {battle: 2, enemy: 2}
      - {battle: 3, enemy: 2, boss: 1}
      - {battle: 4, enemy: 2}
      decoys: true
      siren_moves:
        every: [2]
        reach: 2
      step_limit: 2
      ambush: false
    policy: {siren: 400}

  # A bouncing enemy
  event_20220224_cn-A1:
    board:
      layout: |
        ++ Me Me ++ ++ ++ ME -- ME ++
        -- -- -- ME -- -- -- -- -- --
        SP -- -- __ -- -- -- -- -- MB
        SP -- -- ME -- -- -- -- -- ME
        ++ -- -- -- ++ -- ME -- ME --
        ++ Me Me ++ ++ ME -- ++ ++ ++
      spawns:
      - {battle: 0, enemy: 1}
      - {battle: 1, enemy: 1}
      - {battle: 2, enemy: 1}
      - {battle: 3, enemy: 1, boss: 1}
      - {battle: 4, enemy: 1}
      fortresses: [E3]
      gates:
      - cells: [E2, F2, F3, E4, F4]
        opened_by: [E3]
      patrols:
      - [C2, C3, C4]
      step_limit: 2
      ambush: false
    policy: {siren: 400}

  # Shore batteries
  event_20200903_en-SP0:
    board:
      layout: |
        -- -- ++ ++ ++ ++ -- -- ++ ++
        -- ++ -- -- -- ++ -- -- -- ++
        SP -- -- -- -- -- ++ -- -- --
        SP -- -- -- -- -- -- -- -- MB
        -- -- -- -- ++ -- -- ++ -- --
        -- -- -- ++ ++ -- ++ ++ ++ --
      spawns:
      - {battle: 0, boss: 1}
      batteries:
      - {cell: D6, facing: up}
      - {cell: H5, facing: up}
      - {cell: F2, facing: down}
      - {cell: C1, facing: down}
      step_limit: 2
      ambush: false

  # A maze
  war_archives_20210422_cn-B1:
    board:
      layout: |
        -- MS ++ SP MB SP ++ MS ME --
        ME -- -- -- __ -- -- -- -- ME
        Me -- ++ MS -- MS ++ Me -- ++
        ++ -- ++ ++ -- ++ ++ ++ -- ++
        ME -- -- -- -- -- -- -- -- --
        -- Me -- ++ ++ ++ -- ++ ++ --
        ME -- -- ++ -- ME -- ME Me --
        ++ ME -- -- ME -- Me -- -- ME
      spawns:
      - {battle: 0, enemy: 2, siren: 1}
      - {battle: 1, enemy: 1}
      - {battle: 2, enemy: 2}
      - {battle: 3, enemy: 1}
      - {battle: 4, enemy: 2, boss: 1}
      - {battle: 5, enemy: 1}
      maze:
      - [D5, I4, J6]
      - [B4, E4, D8]
      - [C2, G2, G6]
      siren_moves:
        every: [2]
        reach: 2
      step_limit: 2
      ambush: false
    policy: {siren: 400}

  # Two sirens that move
  event_20220224_cn-D1:
    board:
      layout: |
        -- -- Me -- -- -- -- ++
        ME ME -- ++ ++ ME ME ++
        -- -- -- MB ++ -- -- --
        MS ME -- -- -- ME -- Me
        -- -- MS __ MS -- -- Me
        ++ ++ ++ -- -- -- ME ++
        -- ME -- SP SP -- Me --
      spawns:
      - {battle: 0, enemy: 2, siren: 2}
      - {battle: 1, enemy: 1}
      - {battle: 2, enemy: 2}
      - {battle: 3, enemy: 1}
      - {battle: 4, enemy: 2}
      - {battle: 5, enemy: 1, boss: 1}
      step_limit: 2
      siren_moves: {every: [2], reach: 2}

  # Two sirens that move
  event_20220224_cn-D3:
    board:
      layout: |
        ++ ++ ++ -- -- -- ++ ++ ++
        -- -- ME ME -- ME ME -- --
        -- ME -- -- MS -- -- ME --
        ++ -- -- ++ -- ++ -- -- ++
        ++ -- MS -- MB -- MS -- ++
        ME -- -- ++ -- ++ -- -- ME
        -- Me -- Me __ Me -- Me --
        ++ ++ -- -- -- -- -- ++ ++
        ++ ++ ++ SP -- SP ++ ++ ++
      spawns:
      - {battle: 0, enemy: 2, siren: 2}
      - {battle: 1, enemy: 1}
      - {battle: 2, enemy: 2, siren: 1}
      - {battle: 3, enemy: 1}
      - {battle: 4, enemy: 2}
      - {battle: 5, enemy: 1}
      - {battle: 6, boss: 1}
      step_limit: 2
      siren_moves: {every: [2], reach: 2}
