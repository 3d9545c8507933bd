# The cheap tests. Most cells are open water, and the other detectors look only where `occupied` saw something.
format: 1
needs: {cells: cells}
stages:
  occupied:
    use: classify.texture
    in: {cells: cells}
    with: {box: {x: [-0.8, 0.7], y: [-0.6, 0.5]}, contrast: 20, threshold: 0.1}

  # Islands, where they are plainly green. Rock, sand and buildings look like too many other things.
  foliage:
    use: classify.colour
    in: {cells: cells, where: occupied}
    with:
      threshold: 0.15
      patches:
        - {box: {x: [-0.7, 0.7], y: [-0.5, 0.5]}, colour: {hue: [70, 180], saturation: [0.15, 0.7], value: [0.25, 0.85]}}
