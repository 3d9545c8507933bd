# yaml-language-server: $schema=../schema.json
# Chapter 9 of the campaign. Choose a map with --map 9-1; docs/reference/board.md explains the codes and keys.
format: 1
extends: campaign.yaml

maps:
  9-1:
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
      ambush: true

  9-2:
    board:
      layout: |
        ++ ++ ME -- MB ME -- Me --
        MM ++ ME ME MB ME ++ ME --
        ME -- Me ++ ++ ++ ++ Me ++
        -- ++ -- -- ++ SP -- ME --
        -- ME -- SP ++ SP -- -- --
      spawns:
        - {battle: 0, enemy: 3}
        - {battle: 1, enemy: 2, mystery: 1}
        - {battle: 2, enemy: 2}
        - {battle: 3, enemy: 1}
        - {battle: 4, enemy: 1}
        - {battle: 5, boss: 1}
      ambush: true

  9-3:
    board:
      layout: |
        MB -- ME -- ME -- ++ MB
        ME ++ ++ ++ MB ME ++ --
        Me __ -- SP ++ ME ME --
        -- -- ME ++ SP -- __ Me
        ++ -- Me MB ++ ++ ++ --
        ++ ++ -- ME -- ME ME MB
      spawns:
        - {battle: 0, enemy: 3}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 2}
        - {battle: 3, enemy: 1}
        - {battle: 4, enemy: 1}
        - {battle: 5, boss: 1}
      ambush: true

  9-4:
    board:
      layout: |
        MB -- ME -- ++ ++ ++ -- MB
        -- ++ __ ME -- ME Me ME --
        Me -- ME -- ME -- __ ++ --
        ME -- ++ ++ -- -- Me __ ME
        SP -- MA ++ ME -- ++ ME --
        SP -- -- ME -- ME ++ -- MB
      spawns:
        - {battle: 0, enemy: 3}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 2}
        - {battle: 3, enemy: 1}
        - {battle: 4, enemy: 2}
        - {battle: 5, boss: 1}
      ambush: true
