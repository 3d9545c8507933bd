# Red and blue discs on a board of 9 by 7, seen from straight above.
format: 1
layout: |
  -- -- -- -- -- -- -- -- --
  -- -- -- -- -- -- -- -- --
  -- -- -- -- -- -- -- -- --
  -- -- -- -- -- -- -- -- --
  -- -- -- -- -- -- -- -- --
  -- -- -- -- -- -- -- -- --
  -- -- -- -- -- -- -- -- --
state: |
  -- -- -- -- -- -- -- -- Bl
  -- -- Rd -- -- -- -- -- --
  -- -- -- Rd Bl -- Bl -- --
  -- -- Bl Bl Rd -- -- -- --
  -- -- -- Rd Bl Rd -- -- --
  -- Rd -- -- -- -- Bl -- --
  -- -- -- -- -- -- -- -- --
camera: {centre: [4.5, 3.5], pitch: [84, 84], vanishing_y: null}
size: [960, 720]
