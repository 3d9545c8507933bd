# yaml-language-server: $schema=../schema.json
# Chapter 1 of the campaign. Choose a map with --map 1-1; docs/reference/board.md explains the codes and keys.
format: 1
extends: campaign.yaml

maps:
  1-1:
    board:
      layout: |
        SP -- -- -- -- ME MB
      spawns:
        - {battle: 0, enemy: 1}
        - {battle: 1, boss: 1}
      ambush: true

  1-2:
    board:
      layout: |
        SP -- ME Me MB
        -- ++ -- -- ++
        -- -- ME MM ++
      spawns:
        - {battle: 0, enemy: 1, mystery: 1}
        - {battle: 1, enemy: 1}
        - {battle: 2, boss: 1}
      ambush: true

  1-3:
    board:
      layout: |
        ++ ++ ++ -- MB --
        -- ME -- ME -- --
        SP -- ++ -- -- MM
      spawns:
        - {battle: 0, enemy: 1, mystery: 1}
        - {battle: 1, enemy: 1}
        - {battle: 2, boss: 1}
      ambush: true

  1-4:
    board:
      layout: |
        SP -- ME -- ++ ++ ++
        ++ ++ ME -- MA ++ ++
        ++ ++ ++ ME -- ME MB
      spawns:
        - {battle: 0, enemy: 2}
        - {battle: 1, enemy: 1}
        - {battle: 3, boss: 1}
      ambush: true
