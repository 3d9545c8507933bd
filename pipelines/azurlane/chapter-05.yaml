# yaml-language-server: $schema=../schema.json
# Chapter 5 of the campaign. Choose a map with --map 5-1; docs/reference/board.md explains the codes and keys.
format: 1
extends: campaign.yaml

maps:
  5-1:
    board:
      layout: |
        MB MM ME ++ ++ ++ ++ ++
        SP -- -- -- ME -- -- MB
        -- -- ME ME -- -- SP ME
        -- ME -- ME -- ME ME MB
        SP -- ME -- -- -- ++ ++
        MB ME -- ME -- MA ++ ++
      spawns:
        - {battle: 0, enemy: 3, mystery: 1}
        - {battle: 1, enemy: 1}
        - {battle: 2, enemy: 1}
        - {battle: 3, enemy: 1}
        - {battle: 4, enemy: 1, boss: 1}
      ambush: true
      mystery_enemies: true

  5-2:
    board:
      layout: |
        ++ ++ ++ -- MB -- ME SP
        SP -- ME -- ++ ++ -- ME
        -- ME -- -- MB ++ MB --
        -- -- ME -- ME -- -- ME
        ME -- SP ME -- ME ME MM
      spawns:
        - {battle: 0, enemy: 2, mystery: 1}
        - {battle: 1, enemy: 1}
        - {battle: 2, enemy: 2}
        - {battle: 3, enemy: 1}
        - {battle: 4, enemy: 1, boss: 1}
      ambush: true
      mystery_enemies: true

  5-3:
    board:
      layout: |
        ++ MB ME SP ME MB ME
        ++ ME -- ME -- -- --
        ++ ME ++ MM ME -- ME
        ++ -- -- ME MB ME --
        SP ME -- -- ME -- SP
      spawns:
        - {battle: 0, enemy: 3, mystery: 1}
        - {battle: 1, enemy: 1}
        - {battle: 2, enemy: 2}
        - {battle: 3, enemy: 1}
        - {battle: 4, enemy: 1, boss: 1}
      ambush: true
      mystery_enemies: true

  5-4:
    board:
      layout: |
        ++ ++ ++ SP MB ME -- MB
        SP -- ME -- ME -- ME SP
        -- -- -- ++ ++ ME __ ME
        ME MB ME MA ++ -- ME --
        ++ ++ ME -- MB ME -- MB
      spawns:
        - {battle: 0, enemy: 3}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 1}
        - {battle: 3, enemy: 2}
        - {battle: 4, enemy: 1, boss: 1}
      ambush: true
