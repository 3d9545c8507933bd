# yaml-language-server: $schema=../schema.json
# Chapter 10 of the campaign. Choose a map with --map 10-1; docs/reference/board.md explains the codes and keys.
format: 1
extends: campaign.yaml

maps:
  10-1:
    board:
      layout: |
        SP -- ++ -- ME ME --
        -- -- ++ Me ME ME ME
        -- Me ME ME ++ ++ MB
        -- ME Me ME ME ++ MB
        -- -- ++ -- Me ME ME
        SP -- ++ ++ -- -- ++
      spawns:
        - {battle: 0, enemy: 4}
        - {battle: 1, enemy: 1}
        - {battle: 2, enemy: 1}
        - {battle: 3, enemy: 1}
        - {battle: 4, enemy: 1}
        - {battle: 6, boss: 1}
      ambush: true

  10-2:
    board:
      layout: |
        Me -- ME ME -- ++ ME MB
        -- ++ ++ -- ME ++ ME ME
        -- SP ++ ++ __ ME Me ++
        -- SP ++ ++ -- ME Me ++
        -- ++ ++ -- ME ++ ME ME
        -- Me ME ME -- ++ ME MB
      spawns:
        - {battle: 0, enemy: 4}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 1}
        - {battle: 3, enemy: 1}
        - {battle: 4, enemy: 1}
        - {battle: 6, boss: 1}
      ambush: true

  10-3:
    board:
      layout: |
        Me -- ME -- ME MB ++ -- MM
        -- ++ ++ ++ ME MB ++ -- --
        -- Me -- ME ME ME __ ME --
        -- -- ++ ++ MB ME ME Me ++
        -- -- SP SP ++ ++ ++ ME MB
        ++ -- -- -- Me -- ME ME ME
      spawns:
        - {battle: 0, enemy: 4}
        - {battle: 1, enemy: 2, mystery: 1}
        - {battle: 2, enemy: 1}
        - {battle: 3, enemy: 1}
        - {battle: 4, enemy: 1}
        - {battle: 6, boss: 1}
      ambush: true

  10-4:
    board:
      layout: |
        MB ME ME -- ++ MB -- ++ ++
        ME ME ++ ME ++ -- Me -- ++
        -- __ ME Me ME ++ ME ME --
        ++ ++ ++ -- ME -- Me ++ ME
        SP -- -- Me -- ++ __ ME --
        SP -- -- -- Me ++ ME -- MB
      spawns:
        - {battle: 0, enemy: 4}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 2}
        - {battle: 3, enemy: 1}
        - {battle: 4, enemy: 1}
        - {battle: 6, boss: 1}
      ambush: true
