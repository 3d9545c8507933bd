# Every kind of thing that can be on a cell.
format: 1
layout: |
  -- -- -- -- -- -- -- ++
  -- -- -- -- -- -- -- --
  -- -- -- -- -- -- -- --
  -- -- -- -- -- -- -- --
  -- -- -- -- -- -- ++ ++
state: |
  -- 1L -- 2M -- 3C -- ++
  -- -- -- -- -- -- -- 1T
  MY -- AM -- -- SI -- --
  -- -- -- -- -- -- BO --
  ss Fl == FL -- 2E ++ ++
marks: {range: [A4]}
camera: {centre: [3.5, 2.35]}
theme: night
