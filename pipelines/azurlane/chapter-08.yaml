# yaml-language-server: $schema=../schema.json
# Chapter 8 of the campaign. Choose a map with --map 8-1; docs/reference/board.md explains the codes and keys.
format: 1
extends: campaign.yaml

maps:
  8-1:
    board:
      layout: |
        SP -- ++ ++ ME -- ME MB ++
        SP -- ++ ++ ME -- ME -- ME
        -- ME ME -- ME ++ ME ME MB
      spawns:
        - {battle: 0, enemy: 3}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 1}
        - {battle: 3, enemy: 1}
        - {battle: 4, enemy: 1, boss: 1}
      ambush: true

  8-2:
    board:
      layout: |
        MB ME -- ++ ++ ME -- MB
        ME ME ME -- ++ ME ME --
        -- ME -- ME ME -- ME ME
        ME ++ ++ -- ME ++ ++ ME
        MM ++ ++ ME ME SP -- SP
      spawns:
        - {battle: 0, enemy: 3}
        - {battle: 1, enemy: 2, mystery: 1}
        - {battle: 2, enemy: 2}
        - {battle: 3, enemy: 1}
        - {battle: 4, enemy: 1, boss: 1}
      ambush: true

  8-3:
    board:
      layout: |
        MB -- ME ME ME ME -- MB
        -- ME MM ++ ++ __ ME --
        ME ++ ++ SP -- ME -- ME
        ME MA ++ -- SP ++ ME ME
        MM ME __ ME ++ ++ ME --
        MB -- ME ME ME ME -- MB
      spawns:
        - {battle: 0, enemy: 3}
        - {battle: 1, enemy: 2, mystery: 1}
        - {battle: 2, enemy: 2, mystery: 1}
        - {battle: 3, enemy: 1}
        - {battle: 4, enemy: 1, boss: 1}
      ambush: true

  8-4:
    board:
      layout: |
        ++ SP -- -- ME -- ME --
        SP -- -- ME -- ++ ++ --
        -- -- ME ++ ++ MM ME ME
        ++ ++ -- ++ ++ ME ME --
        MA ++ ME -- ME __ ME ++
        ME ME __ ME ++ ++ -- ME
        -- ME ME MM ME -- ME MB
      spawns:
        - {battle: 0, enemy: 3}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 2, mystery: 1}
        - {battle: 3, enemy: 1, mystery: 1}
        - {battle: 4, enemy: 2, boss: 1}
      ambush: true
