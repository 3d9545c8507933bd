# yaml-language-server: $schema=../schema.json
# Chapter 14 of the campaign. Choose a map with --map 14-1; docs/reference/board.md explains the codes and keys.
format: 1
extends: campaign.yaml

maps:
  14-1:
    board:
      layout: |
        MB ++ ++ ME Me -- ME ME
        MB ME ++ ME __ ME -- --
        -- ME Me -- -- -- ME ++
        -- __ -- Me ME ME Me ++
        -- ++ MM -- ME Me -- --
        -- ME ME -- -- -- Me ME
        MB ME -- ++ ++ SP SP ME
      spawns:
        - {battle: 0, enemy: 2}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 2}
        - {battle: 3, enemy: 1}
        - {battle: 4, enemy: 1}
        - {battle: 6, boss: 1}
      ambush: true

  14-2:
    board:
      layout: |
        MB MB ++ -- ME -- ME ++ ++
        -- ME ++ ME -- Me -- SP SP
        -- -- Me Me Me -- -- ME ME
        ME __ -- Me -- ME -- -- ME
        MM ME -- -- Me -- -- ME ++
        ++ ++ ++ -- ++ -- ME ME ME
        Me MB ME __ -- -- Me MM ME
        ME -- -- -- ME ME ++ ++ ME
      spawns:
        - {battle: 0, enemy: 3}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 2}
        - {battle: 3, enemy: 1}
        - {battle: 4, enemy: 1}
        - {battle: 6, boss: 1}
      ambush: true

  14-3:
    board:
      layout: |
        ME ++ ++ ++ -- ME ++ ++ ME ME
        -- Me ME -- ME -- ++ ++ ME --
        MB -- ME ME -- -- SP SP ME Me
        -- __ -- ++ -- ME Me -- ME --
        MB -- Me MM -- ME -- Me ++ ++
        ME -- Me ME -- Me ME ME ME ++
        ++ -- ME __ ME Me ++ Me ME --
        MB -- MB MB -- ++ ++ -- ME --
      spawns:
        - {battle: 0, enemy: 4}
        - {battle: 1, enemy: 3}
        - {battle: 2, enemy: 2}
        - {battle: 3, enemy: 1}
        - {battle: 4, enemy: 1}
        - {battle: 6, boss: 1}
      ambush: true
      when_clear:
        spawns:
          - {battle: 0, enemy: 3}
          - {battle: 1, enemy: 3}
          - {battle: 2, enemy: 2}
          - {battle: 3, enemy: 1}
          - {battle: 4, enemy: 1}
          - {battle: 6, boss: 1}

  14-4:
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
      ambush: true
      enemy_cells: [A1, G1, B2, C2, F2, H2, D3, D4, G4, K4, C5, D5, F5, K5, B6, C6, G6, C7, I7, B8, E8, G8, H8, I8, J9]
      when_clear:
        spawns:
          - {battle: 0, enemy: 2}
          - {battle: 1, enemy: 3}
          - {battle: 2, enemy: 2}
          - {battle: 3, enemy: 2}
          - {battle: 4, enemy: 1}
          - {battle: 5, enemy: 1}
          - {battle: 7, boss: 1}
