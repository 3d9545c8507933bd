# Map 7-2 after three battles.
format: 1
layout: |
  ME ++ ME -- ME ME -- SP
  MM ++ ++ MM -- -- ME --
  ME -- ME MB ME -- ME MM
  -- ME -- MM -- ME ++ ++
  SP -- ME ME -- ME ++ ++
state: |
  -- ++ -- -- -- 2M -- --
  MY ++ ++ MY -- -- 3C --
  == -- 1L -- -- -- -- --
  -- 2L -- -- FL -- ++ ++
  -- -- == == -- 1T ++ ++
camera: {centre: [3.58, 2.3]}
seed: 7
