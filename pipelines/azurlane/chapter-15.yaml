# yaml-language-server: $schema=../schema.json
# Chapter 15 of the campaign. Choose a map with --map 15-1; docs/reference/board.md explains the codes and keys.
format: 1
extends: campaign-support.yaml

maps:
  15-1:
    board:
      layout: |
        Me Me ME ++ ME MB ++ ++
        ME ME Me ME Me -- MB ++
        ++ Me ME -- Me -- -- MB
        ++ ME -- -- -- __ Me --
        -- ME -- ME ME Me -- ME
        ME -- -- ME ++ -- ME --
        -- SP SP -- Me -- ME --
      spawns:
        - {battle: 0, enemy: 5}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 1}
        - {battle: 6, boss: 1}
      ambush: true

  15-2:
    board:
      layout: |
        ME -- ME ME Me -- ++ ++ ++
        ME -- -- ++ ME ME ME SP SP
        -- ME ME Me -- -- -- -- --
        -- -- -- -- -- ME ME Me --
        ME -- ++ ME Me -- ME ME --
        Me -- ME __ ME ++ ++ ++ Me
        ++ MB -- ME ME ++ Me MB --
        ++ MB ME -- ME Me -- -- ME
      spawns:
        - {battle: 0, enemy: 6}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 1}
        - {battle: 6, boss: 1}
      ambush: true

  15-3:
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
      ambush: true
      boss_stages: true
    policy: {siren: 400}   # each stage is fought as soon as it appears

  15-4:
    board:
      layout: |
        Me -- ME ME Me -- ME ++ ++ ME ME
        ME -- -- -- -- ME -- ++ ++ -- ME
        ++ -- -- MS -- -- ME SP SP ME Me
        ++ ME -- ++ ++ -- -- -- -- ME --
        -- Me ME MA ++ ME -- MS -- -- ME
        ME ME ME -- -- -- -- ++ ME -- Me
        ME -- __ -- ME ME -- ME ME -- ++
        -- -- ++ -- Me -- ME ME ME Me ME
        MB Me -- ME ME Me ++ ++ ++ -- Me
      spawns:
        - {battle: 0, enemy: 8}
        - {battle: 1, enemy: 1}
        - {battle: 2, enemy: 1}
        - {battle: 3, enemy: 1, siren: 1}
        - {battle: 4, enemy: 2}
        - {battle: 6, siren: 1}
        - {battle: 7, enemy: 1}
        - {battle: 8, boss: 1}
      ambush: true
      boss_stages: true
    policy: {siren: 400}   # each stage is fought as soon as it appears
