# yaml-language-server: $schema=../schema.json
# Chapter 11 of the campaign. Choose a map with --map 11-1; docs/reference/board.md explains the codes and keys.
format: 1
extends: campaign.yaml

maps:
  11-1:
    board:
      layout: |
        -- -- ME -- ME -- -- MB
        MB ME __ ME -- ++ ++ --
        ++ Me -- ++ ME MB ++ ME
        -- -- ++ ++ __ ME ME --
        SP -- -- -- Me ME -- ++
        ++ SP -- -- ++ -- MB ++
      spawns:
        - {battle: 0, enemy: 2}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 1}
        - {battle: 3, enemy: 1}
        - {battle: 4, enemy: 1}
        - {battle: 6, boss: 1}
      ambush: true

  11-2:
    board:
      layout: |
        ++ ++ ++ -- -- ++ -- ME -- Me --
        -- -- -- Me -- __ Me ++ ++ ME --
        SP -- ++ -- -- ME ME MM ++ -- ME
        SP -- ++ -- ME -- ++ ME -- MB MB
        -- ++ ++ ++ __ ME ME -- ++ ++ ++
        -- -- ME -- -- ++ -- ME -- -- MB
      spawns:
        - {battle: 0, enemy: 3}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 1}
        - {battle: 3, enemy: 1}
        - {battle: 4, enemy: 1}
        - {battle: 6, boss: 1}
      ambush: true

  11-3:
    board:
      layout: |
        ++ -- -- ME -- Me ++ ++ ++
        __ ME ME -- Me -- ME -- __
        -- -- ME -- -- ME -- ME --
        MB ++ ++ -- ++ ++ ++ -- ME
        ++ ++ ++ MB -- ME __ ME --
        SP -- -- Me -- ME ++ ME --
        SP -- -- -- ++ -- ME -- MB
      spawns:
        - {battle: 0, enemy: 3}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 1}
        - {battle: 3, enemy: 1}
        - {battle: 4, enemy: 1}
        - {battle: 6, boss: 1}
      ambush: true

  11-4:
    board:
      layout: |
        MB MB ++ -- -- -- ++ MB -- --
        -- -- ++ ME -- Me ++ -- -- ME
        ME __ ME -- ++ -- __ -- ME --
        -- ++ -- -- SP SP -- Me -- --
        MB -- ME -- -- -- -- ++ ++ ++
        ++ ++ ++ -- Me -- Me __ -- ME
        -- -- ME __ -- ++ -- ++ ME --
        MB -- -- ME -- ++ -- ME -- MB
      spawns:
        - {battle: 0, enemy: 2}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 2}
        - {battle: 3, enemy: 1}
        - {battle: 4, enemy: 1}
        - {battle: 6, boss: 1}
      ambush: true
