# yaml-language-server: $schema=../schema.json
# Chapter 3 of the campaign. Choose a map with --map 3-1; docs/reference/board.md explains the codes and keys.
format: 1
extends: campaign.yaml

maps:
  3-1:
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
      ambush: true
      mystery_enemies: true

  3-2:
    board:
      layout: |
        SP -- -- ME -- ME ME MB
        ++ ++ ME -- ME ++ ++ ++
        -- ++ -- ME -- MA ++ ++
        SP ME -- -- ME MM -- ++
      spawns:
        - {battle: 0, enemy: 2, mystery: 1}
        - {battle: 1, enemy: 1}
        - {battle: 2, enemy: 1}
        - {battle: 3, enemy: 2, boss: 1}
      ambush: true
      mystery_enemies: true

  3-3:
    board:
      layout: |
        ++ ++ ME MM ++ ++
        ++ ++ -- ME -- SP
        -- ++ ME -- ME --
        MB ME -- ME -- --
        -- ME ME SP ME SP
      spawns:
        - {battle: 0, enemy: 2, mystery: 1}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 2}
        - {battle: 3, enemy: 1, boss: 1}
      ambush: true
      mystery_enemies: true

  3-4:
    board:
      layout: |
        SP -- -- ME -- ++ ++ ++
        SP ME -- ME -- MA ++ ++
        ++ -- ME __ ME ME -- MB
        SP ME -- ME -- -- ME MB
      spawns:
        - {battle: 0, enemy: 2}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 2}
        - {battle: 3, enemy: 1, boss: 1}
      ambush: true
