# yaml-language-server: $schema=../../schema.json
# The cheap tests. Most cells are open water, and most detectors look only where one of these saw something.
format: 1
needs: {cells: cells}
stages:
  occupied:
    use: classify.texture
    in: {cells: cells}
    with: {box: {x: [-0.8, 0.7], y: [-0.6, 0.5]}, contrast: 20, threshold: 0.1}
  # Above the tile, where a character has its head and a pickup its bubble. The tile itself may be nearly bare.
  head:
    use: classify.texture
    in: {cells: cells}
    with: {box: {x: [-0.5, 0.5], y: [-1.6, -0.8]}, threshold: 0.15}
  # Taken over a longer reach, soft shores count as edges too.
  standing:
    use: classify.texture
    in: {cells: cells}
    with: {box: {x: [-0.7, 0.7], y: [-0.5, 0.45]}, contrast: 20, reach: 0.1, threshold: 0.15}
  tile_unseen:
    use: classify.unseen
    in: {cells: cells, where: standing}
    with: {box: {x: [-0.8, 0.7], y: [-0.6, 0.5]}, threshold: 0.1}
