# yaml-language-server: $schema=../schema.json
# Chapter 13 of the campaign. Choose a map with --map 13-1; docs/reference/board.md explains the codes and keys.
format: 1
extends: campaign.yaml

maps:
  13-1:
    board:
      layout: |
        ME -- ME Me ++ ++ ME MB
        ++ ME -- ME -- ++ ME --
        ++ __ Me ME -- -- Me --
        ME ME ++ ME ME -- __ --
        ME -- SP SP -- -- ++ --
        ME -- Me ME Me Me ++ MB
      spawns:
        - {battle: 0, enemy: 2}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 2}
        - {battle: 3, enemy: 1}
        - {battle: 4, enemy: 1}
        - {battle: 6, boss: 1}
      ambush: true

  13-2:
    board:
      layout: |
        ++ Me ME ME ++ Me ME Me --
        ++ -- -- -- -- -- ++ ++ ++
        MB -- SP ++ ++ -- ME ME ME
        MB -- SP -- ++ -- -- __ Me
        ME __ -- -- ME -- ME -- --
        ME ME ME ++ ME -- Me ME MB
        ME -- Me Me ME ME Me ++ ++
      spawns:
        - {battle: 0, enemy: 3}
        - {battle: 1, enemy: 2}
        - {battle: 2, enemy: 2}
        - {battle: 3, enemy: 1}
        - {battle: 4, enemy: 1}
        - {battle: 6, boss: 1}
      ambush: true

  13-3:
    board:
      layout: |
        ++ ++ ++ ME ME MB -- Me ++ --
        MB Me ME ME -- ME -- -- ++ MB
        MB -- -- -- Me ++ ME __ -- --
        MB __ -- ++ ++ ME -- -- Me ME
        ME ME -- ++ ++ -- Me -- ME ++
        ++ -- ME Me SP SP Me -- -- ME
        ++ ME -- ME -- -- -- ME -- ME
      spawns:
        - {battle: 0, enemy: 3}
        - {battle: 1, enemy: 3}
        - {battle: 2, enemy: 2}
        - {battle: 3, enemy: 1}
        - {battle: 4, enemy: 1}
        - {battle: 6, boss: 1}
      ambush: true

  13-4:
    board:
      layout: |
        MB ME ME -- ME ++ ++ ++ MB MB ++
        MB __ ME ME ME -- __ MA -- Me ++
        ME -- -- Me Me -- Me Me -- Me ME
        ++ SP -- ME ++ Me -- -- -- -- ME
        ++ SP ME -- ME -- -- ME ++ ++ --
        ++ -- -- -- Me -- ME Me ++ ++ ME
        ME ME Me -- -- -- Me -- -- ME --
        -- ME Me ME -- -- ++ ++ -- ME --
      spawns:
        - {battle: 0, enemy: 3}
        - {battle: 1, enemy: 3}
        - {battle: 2, enemy: 2}
        - {battle: 3, enemy: 2}
        - {battle: 4, enemy: 1}
        - {battle: 5, enemy: 1}
        - {battle: 7, boss: 1}
      ambush: true
