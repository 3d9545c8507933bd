# Every kind of thing that can be on a cell.
format: 1
layout: |
  -- -- -- -- -- -- -- -- --
  -- -- -- -- -- -- -- -- --
  -- -- -- -- -- -- -- -- --
  -- -- -- -- -- -- -- -- ++
  -- -- -- -- -- -- -- ++ ++
state: |
  -- 1L -- 2M -- 3C -- 1T --
  -- -- -- -- -- -- -- -- 2E
  MY -- AM -- -- SI -- BO --
  -- -- -- -- -- -- -- -- ++
  ss -- Fl == FL -- 3M ++ ++
marks: {range: [A4, B5]}
camera: {centre: [4.25, 2.0], pitch: [106, 75]}
theme: night
