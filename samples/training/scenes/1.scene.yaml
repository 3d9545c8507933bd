format: 1
layout: |
  -- -- -- -- -- -- --
  -- -- -- -- -- -- --
  -- -- -- -- -- -- --
  -- -- -- -- -- -- --
  -- -- -- -- -- -- --
state: |
  -- -- -- Sh Sh -- --
  Wf -- -- Tr -- Wf --
  Sh -- Sh Wf -- Sh Sh
  -- Sh -- -- -- Wf --
  Sh Wf Sh Tr -- Wf --
camera: {centre: [3.5, 2.5], pitch: [99, 99], vanishing_y: null}
size: [426, 320]
tint: [1, 1, 1]
clutter: 0
