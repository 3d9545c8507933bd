# yaml-language-server: $schema=../schema.json
# Chapter 12 of the campaign. Choose a map with --map 12-1; docs/reference/board.md explains the codes and keys.
format: 1
extends: campaign.yaml

maps:
  12-1:
    board:
      layout: |
        ME -- ME Me -- -- ++ ++
        ++ ME -- ++ ME ME ME ME
        ++ __ Me ++ ++ __ Me --
        -- ME -- ME ME ME -- Me
        ME ++ ++ SP SP -- ++ MB
        ME -- Me ME -- Me ++ MB
      spawns:
        - {battle: 0, enemy: 2}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 1}
        - {battle: 3, enemy: 1}
        - {battle: 4, enemy: 1}
        - {battle: 6, boss: 1}
      ambush: true

  12-2:
    board:
      layout: |
        ++ MB ME ME ++ -- ME Me --
        ++ -- Me -- Me -- Me -- ++
        MB ME ++ ME SP ME -- ME ++
        MB __ ME -- SP ++ ++ __ Me
        ++ -- -- Me ME -- ME -- ME
        -- ME ME ++ -- -- Me ME --
        ME -- Me -- ME ME -- ++ ++
      spawns:
        - {battle: 0, enemy: 3}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 1}
        - {battle: 3, enemy: 1}
        - {battle: 4, enemy: 1}
        - {battle: 6, boss: 1}
      ambush: true

  12-3:
    board:
      layout: |
        MB ++ ++ ++ ME MB -- Me -- ME
        MB -- ME -- -- ME -- -- ++ MB
        -- ME __ ++ Me -- ME ++ ++ --
        MB -- ME -- -- ME -- __ Me ME
        -- ME -- ME Me -- Me -- ME ++
        ++ -- ME Me -- ++ Me -- -- ++
        ++ ME -- ME SP SP -- ME -- ME
      spawns:
        - {battle: 0, enemy: 3}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 1}
        - {battle: 3, enemy: 1}
        - {battle: 4, enemy: 1}
        - {battle: 6, boss: 1}
      ambush: true

  12-4:
    board:
      layout: |
        MB MB ME -- ME ++ ++ ++ MB MB ++
        ME ++ -- ME -- MA ++ ++ ME Me ++
        -- ME __ Me Me -- Me Me -- Me --
        ++ -- ME ++ ++ Me ME __ ++ ++ ME
        ++ ME ME -- ME ME -- ME -- ++ --
        ++ __ Me Me -- Me ME ++ __ -- ME
        ME -- Me -- Me -- Me -- -- ME --
        -- -- -- ME SP SP ++ ++ ++ ME --
      spawns:
        - {battle: 0, enemy: 2}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 2}
        - {battle: 3, enemy: 1}
        - {battle: 4, enemy: 1}
        - {battle: 6, boss: 1}
      ambush: true
