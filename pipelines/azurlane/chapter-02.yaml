# yaml-language-server: $schema=../schema.json
# Chapter 2 of the campaign. Choose a map with --map 2-1; docs/reference/board.md explains the codes and keys.
format: 1
extends: campaign.yaml

maps:
  2-1:
    board:
      layout: |
        -- SP ME -- ME --
        SP -- ++ ++ ME MM
        ++ -- ME -- ME ME
        ++ ++ ++ MB -- ++
      spawns:
        - {battle: 0, enemy: 2, mystery: 1}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 2, boss: 1}
      ambush: true

  2-2:
    board:
      layout: |
        ++ ++ ++ MB ++ ++ ++
        ++ ++ ++ ME MA ++ ++
        -- ME -- ME -- -- ME
        SP -- ME -- -- ME ME
        -- ME -- -- SP ME MM
      spawns:
        - {battle: 0, enemy: 2, mystery: 1}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 1}
        - {battle: 3, enemy: 2, boss: 1}
      ambush: true

  2-3:
    board:
      layout: |
        SP -- ME -- MB ++
        -- ME -- ME ++ ++
        -- -- ME -- -- ++
        SP -- -- ME ME --
        ++ ++ ++ -- ME MM
      spawns:
        - {battle: 0, enemy: 2, mystery: 1}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 1}
        - {battle: 3, enemy: 2, boss: 1}
      ambush: true

  2-4:
    board:
      layout: |
        -- ++ ++ ++ ME ME MB
        SP -- ME -- -- ME --
        -- -- ME -- ME ++ ++
        -- ME -- SP -- MA ++
      spawns:
        - {battle: 0, enemy: 2}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 1}
        - {battle: 3, enemy: 2, boss: 1}
      ambush: true
