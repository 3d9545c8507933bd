# yaml-language-server: $schema=../schema.json
# Chapter 6 of the campaign. Choose a map with --map 6-1; docs/reference/board.md explains the codes and keys.
format: 1
extends: campaign.yaml

maps:
  6-1:
    board:
      layout: |
        ME MB SP ME -- -- ME MM
        -- ME -- ME -- ME SP ME
        SP -- ME MM ME -- MM --
        ++ ++ ME -- -- ME ME ME
        ++ ++ MM ME MB ++ -- MB
      spawns:
        - {battle: 0, enemy: 3}
        - {battle: 1, enemy: 1}
        - {battle: 2, enemy: 2, mystery: 1}
        - {battle: 3, enemy: 2}
        - {battle: 4, enemy: 1, mystery: 1, boss: 1}
      ambush: true
      mystery_enemies: true

  6-2:
    board:
      layout: |
        -- -- ME -- ME ++ ++ ++
        SP -- -- ME ME ME SP --
        -- ME -- ++ ++ -- ME --
        -- MM ME MA ++ ME MM ME
        ME ++ ++ -- MB -- ++ MB
        -- MB -- ++ ++ ME MB ME
      spawns:
        - {battle: 0, enemy: 3}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 1, mystery: 1}
        - {battle: 3, enemy: 2}
        - {battle: 4, enemy: 1, mystery: 1, boss: 1}
      ambush: true
      mystery_enemies: true

  6-3:
    board:
      layout: |
        MB -- ME SP -- ME ME MM
        ME -- -- ++ ++ -- ME --
        -- -- ME MB ++ ME SP MB
        SP -- ME -- ME -- ME ME
        ++ ME -- ME SP ME -- MM
      spawns:
        - {battle: 0, enemy: 4}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 2, mystery: 1}
        - {battle: 3, enemy: 1}
        - {battle: 4, enemy: 1, mystery: 1, boss: 1}
      ambush: true
      mystery_enemies: true

  6-4:
    board:
      layout: |
        -- ME MB MB -- ME ++ ++
        MB SP ME -- ME MM MA ++
        -- ++ ME -- -- ME SP ME
        ME __ -- ME ME __ ME MB
        -- ME -- MB ++ ME -- ME
        MB ME -- SP -- ME -- --
      spawns:
        - {battle: 0, enemy: 4}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 2}
        - {battle: 3, enemy: 1, mystery: 1}
        - {battle: 4, enemy: 1}
        - {battle: 5, boss: 1}
      ambush: true
      mystery_enemies: true
