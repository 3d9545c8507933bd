format: 1
inputs: {shot: image, other: {type: file, optional: true}}
needs: {lattice: lattice}
stages:
  hud:
    use: preprocess.regions
    in: {image: shot}
    with: {regions: {bar: {x: [0, 10], y: [0, 720], down: both, outside: true}}}
  cells: {use: crop.cells, in: {image: shot, lattice: lattice, hud: hud}}
  sheet: {use: crop.sheet, in: {cells: cells}, with: {box: {x: [-1, 1.5e0], y: [-1, 0]}}}
outputs: {cells: cells}
files: {sheet.png: sheet}
