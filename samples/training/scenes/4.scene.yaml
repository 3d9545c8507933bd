format: 1
layout: |
  -- -- -- -- -- -- --
  -- -- -- -- -- -- --
  -- -- -- -- -- -- --
  -- -- -- -- -- -- --
  -- -- -- -- -- -- --
state: |
  Sh Wf -- -- -- Sh --
  Sh -- Sh -- Wf Sh --
  -- Sh -- -- Wf -- Wf
  Sh Wf -- -- Wf Wf --
  -- -- Sh -- Tr -- --
camera: {centre: [3.5, 2.5], pitch: [94.5, 94.5], vanishing_y: null}
size: [426, 320]
tint: [1.15, 1.05, 1.1]
clutter: 0
