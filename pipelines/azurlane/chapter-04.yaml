# yaml-language-server: $schema=../schema.json
# Chapter 4 of the campaign. Choose a map with --map 4-1; docs/reference/board.md explains the codes and keys.
format: 1
extends: campaign.yaml

maps:
  4-1:
    board:
      layout: |
        ME -- SP -- -- SP
        -- -- -- -- -- ME
        ME ME ++ ++ ME SP
        -- -- MB ++ -- ME
        ME -- ME MM ME --
        -- MB ++ ++ ++ ++
      spawns:
        - {battle: 0, enemy: 2, mystery: 1}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 1}
        - {battle: 3, enemy: 1, boss: 1}
      ambush: true
      mystery_enemies: true

  4-2:
    board:
      layout: |
        ++ ++ ++ ME SP --
        SP -- -- -- ME --
        -- -- ME ME -- ME
        SP -- -- -- -- MB
        ++ ++ ME ME -- ME
        ++ ++ -- MB ME MM
      spawns:
        - {battle: 0, enemy: 3, mystery: 1}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 1}
        - {battle: 3, enemy: 1, boss: 1}
      ambush: true
      mystery_enemies: true

  4-3:
    board:
      layout: |
        SP ME -- ME -- SP MB
        -- -- ME -- ME -- ME
        ++ ++ ME -- -- MB MM
        ++ ++ MB -- ME -- ME
      spawns:
        - {battle: 0, enemy: 3, mystery: 1}
        - {battle: 1, enemy: 1}
        - {battle: 2, enemy: 2}
        - {battle: 3, enemy: 1, boss: 1}
      ambush: true
      mystery_enemies: true

  4-4:
    board:
      layout: |
        ++ ++ MB ME SP -- ++ ++
        ++ ++ ME __ ME ME ++ ++
        ++ ++ -- ME -- -- -- SP
        ++ ++ -- ME ++ ME -- --
        ++ ++ ME -- ++ -- ME --
        MB ME -- ME -- ME -- SP
      spawns:
        - {battle: 0, enemy: 3}
        - {battle: 1, enemy: 1}
        - {battle: 2, enemy: 2}
        - {battle: 3, enemy: 1}
        - {battle: 4, enemy: 2, boss: 1}
      ambush: true
