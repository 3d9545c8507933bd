format: 1
layout: |
  ME ++ -- SP
  MM -- ME --
state: |
  2M ++ -- FL
  MY -- == --
marks: {range: [A1], destination: [C2]}
camera: {centre: [2, 1], pitch: [128.9, 91.25], vanishing_y: -1682, vanishing_x: 0}
size: [320, 180]
theme: night
