# Map 10-3 part-way through. The short way from C1 to D6 crosses nine cells with ambushes; the long way, three.
format: 1
ambush: true
layout: |
  Me -- ME -- ME MB ++ -- MM
  -- ++ ++ ++ ME MB ++ -- --
  -- Me -- ME ME ME __ ME --
  -- -- ++ ++ MB ME ME Me ++
  -- -- SP SP ++ ++ ++ ME MB
  ++ -- -- -- Me -- ME ME ME
state: |
  -- -- FL -- -- -- ++ -- --
  -- ++ ++ ++ 2M -- ++ -- --
  -- 1L -- 3C 2L -- -- -- --
  -- -- ++ ++ -- -- -- -- ++
  -- -- -- -- ++ ++ ++ -- --
  ++ -- -- -- -- -- -- -- 1M
