# yaml-language-server: $schema=../schema.json
# Chapter 7 of the campaign. Choose a map with --map 7-1; docs/reference/board.md explains the codes and keys.
format: 1
extends: campaign.yaml

maps:
  7-1:
    board:
      layout: |
        -- ME ME MM ME -- ++ ++
        SP ME ++ ++ ME ME ++ ++
        SP -- ++ ++ -- ME ME MB
      spawns:
        - {battle: 0, enemy: 3}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 2}
        - {battle: 3, enemy: 1, mystery: 1}
        - {battle: 5, boss: 1}
      ambush: true

  7-2:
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

  7-3:
    board:
      layout: |
        MB ME -- -- ME -- ME MB
        ME MM ++ ME -- ME MM ME
        -- ME -- SP -- ++ ++ ++
        ME -- ME -- SP -- ++ ++
        MM ++ ++ ++ MM ME ++ MB
        ME ME MB ++ ME -- ME ME
      spawns:
        - {battle: 0, enemy: 3}
        - {battle: 1, enemy: 2, mystery: 1}
        - {battle: 2, enemy: 2, mystery: 1}
        - {battle: 3, enemy: 2, mystery: 1}
        - {battle: 4, enemy: 1, mystery: 1}
        - {battle: 5, boss: 1}
      ambush: true

  7-4:
    board:
      layout: |
        MB ME ME -- ++ ++ ++ MB
        ME __ -- ME SP -- SP --
        -- ++ ME -- -- ME -- ME
        ME ++ ++ ++ ME -- ME --
        SP -- MA ++ ME ++ __ ME
        MM -- MM ME -- ME MB --
      spawns:
        - {battle: 0, enemy: 3}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 3, mystery: 1}
        - {battle: 3, enemy: 2, mystery: 1}
        - {battle: 4, enemy: 2}
        - {battle: 5, boss: 1}
      ambush: true
