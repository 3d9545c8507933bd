# Built from views. Spawn cells are only those where something was seen, and land only that which
# was plain: check both, and the rules, against the game.
# Never seen, and written as sea: F3 F4 D5 A7 B7 A8 B8 C8
format: 1
extends: azurlane/campaign

maps:
  D1:
    board:
      layout: |
        -- -- ++ -- -- -- ++ -- -- --
        -- -- ++ -- -- -- ++ -- -- --
        ME -- -- -- ++ -- -- -- -- --
        -- ++ -- -- -- -- -- ME -- --
        -- -- ME -- -- SP -- ++ ++ ++
        ++ -- ++ SP -- -- -- -- -- --
        -- -- -- -- -- ++ -- ++ -- --
        -- -- -- ME -- ++ -- -- -- --
      spawns:
        - {battle: 0, enemy: 4}
      ambush: false
