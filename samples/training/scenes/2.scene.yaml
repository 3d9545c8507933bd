format: 1
layout: |
  -- -- -- -- -- -- --
  -- -- -- -- -- -- --
  -- -- -- -- -- -- --
  -- -- -- -- -- -- --
  -- -- -- -- -- -- --
state: |
  -- -- -- -- -- -- Tr
  Wf Sh -- -- -- -- --
  -- Tr Wf Wf Wf -- --
  Sh Sh Wf Wf -- Sh Sh
  -- -- -- -- Tr Wf --
camera: {centre: [3.5, 2.5], pitch: [90, 90], vanishing_y: null}
size: [426, 320]
tint: [1.1, 1, 0.8]
clutter: 0
