format: 1
layout: |
  -- -- -- -- -- -- --
  -- -- -- -- -- -- --
  -- -- -- -- -- -- --
  -- -- -- -- -- -- --
  -- -- -- -- -- -- --
state: |
  Sh Sh Sh Tr Sh Tr --
  -- Tr Sh Tr -- -- --
  -- -- -- -- -- Tr Sh
  -- Sh -- Sh -- -- Wf
  -- -- Tr Wf -- Tr --
camera: {centre: [3.5, 2.5], pitch: [108, 108], vanishing_y: null}
size: [426, 320]
tint: [0.8, 0.85, 1]
clutter: 0
