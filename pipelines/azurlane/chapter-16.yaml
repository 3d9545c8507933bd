# yaml-language-server: $schema=../schema.json
# Chapter 16 of the campaign. Choose a map with --map 16-1; docs/reference/board.md explains the codes and keys.
format: 1
extends: campaign-support.yaml

maps:
  16-1:
    board:
      layout: |
        ++ ME -- -- ME -- -- ME --
        ME -- -- ME ++ ME -- -- ME
        -- -- ME -- ME -- -- ME ++
        -- ME ++ ME -- ME -- ME Me
        -- -- ME -- Me ++ __ -- --
        -- ME -- __ ME -- -- -- MB
        -- ++ Me -- -- -- Me ++ ++
        -- ME -- -- -- -- -- ++ ++
        -- -- -- -- SP SP ++ ++ --
      spawns:
        - {battle: 0, enemy: 2}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 2}
        - {battle: 3, enemy: 1}
        - {battle: 4, enemy: 1}
        - {battle: 5, boss: 1}
      ambush: true

  16-2:
    board:
      layout: |
        MB ++ -- ME -- -- -- -- -- --
        -- Me ME -- ME ++ ME -- -- --
        -- __ -- -- -- -- -- ME ++ ++
        ME -- ME ME ME -- ME -- ++ --
        Me -- -- Me ++ -- Me -- -- --
        ++ ME -- ME ME -- ME ++ ++ --
        -- -- -- -- -- Me -- -- ++ --
        -- SP SP -- ++ ++ ++ -- -- --
      spawns:
        - {battle: 0, enemy: 3}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 2}
        - {battle: 3, enemy: 1}
        - {battle: 4, enemy: 1}
        - {battle: 5, boss: 1}
      ambush: true

  16-3:
    board:
      layout: |
        -- -- ++ ++ ++ -- -- ME ++ -- MB
        -- ME -- ++ -- ME -- -- ++ -- --
        -- -- ME ME -- ME ++ ME ++ -- --
        -- -- -- ++ ++ __ ME ME -- -- --
        SP -- -- ++ -- ME ++ -- -- -- --
        SP -- -- ME ME -- ++ -- -- -- ++
      spawns:
        - {battle: 0, enemy: 3}
        - {battle: 1, enemy: 6}
        - {battle: 2, enemy: 3}
        - {battle: 7, boss: 1}
      ambush: true
      when_clear:
        spawns:
          - {battle: 0, enemy: 3}
          - {battle: 1, enemy: 6}
          - {battle: 2, enemy: 3}
          - {battle: 5, boss: 1}

  16-4:
    board:
      layout: |
        -- -- ++ -- -- -- ++ ME -- -- MB
        ME ++ ++ ++ -- -- ME ++ -- -- --
        -- -- ME -- -- ++ ++ ME -- -- --
        -- -- -- ME ++ -- ME -- ++ ++ --
        -- -- -- ME -- ME ++ -- ME ++ --
        -- __ -- ++ ++ -- ++ ME ME -- --
        SP -- -- ME -- -- -- ++ -- ++ ++
        SP -- -- -- ++ -- ++ ++ -- -- ++
      spawns:
        - {battle: 0, enemy: 5}
        - {battle: 1, enemy: 3}
        - {battle: 2, enemy: 5}
        - {battle: 8, boss: 1}
      ambush: true
      when_clear:
        spawns:
          - {battle: 0, enemy: 5}
          - {battle: 1, enemy: 3}
          - {battle: 2, enemy: 5}
          - {battle: 4, boss: 1}
