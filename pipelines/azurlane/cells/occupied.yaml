# yaml-language-server: $schema=../../schema.json
# The cheap test. Most cells are open water, and most detectors look only where `occupied` saw something.
format: 1
needs: {cells: cells}
stages:
  occupied:
    use: classify.texture
    in: {cells: cells}
    with: {box: {x: [-0.8, 0.7], y: [-0.6, 0.5]}, contrast: 20, threshold: 0.1}
