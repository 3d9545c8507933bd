# yaml-language-server: $schema=../../schema.json
# Seas, with the tile and the trees that go with them.
format: 1
needs: {scene: file}
stages:
  draw:
    use: render.board
    in: {scene: scene}
    with:
      themes:
        ocean: &ocean
          sea: [[22, 62, 128], [24, 84, 152], [30, 110, 172], [52, 146, 196]]
          backdrop: [[8, 14, 28], [14, 26, 44], [22, 44, 62]]
          land: [[40, 150, 190], [48, 170, 200], [64, 194, 206], [96, 212, 208], [214, 244, 232], [240, 224, 170],
                 [228, 204, 144], [120, 182, 88], [92, 166, 82], [76, 152, 78], [62, 138, 74], [52, 124, 70],
                 [46, 112, 68], [62, 116, 76], [124, 140, 116], [168, 168, 152]]
          glint: [200, 240, 255]
          slab: [[156, 158, 164], [92, 94, 102]]
          tile: tile
          scatter: [palm, bush, bush]
        night:
          <<: *ocean
          sea: [[50, 36, 88], [44, 40, 80], [58, 56, 112], [100, 100, 168]]
          backdrop: [[8, 10, 14], [22, 30, 40], [40, 56, 62]]
          land: [[70, 56, 130], [78, 62, 136], [90, 76, 146], [150, 140, 170], [130, 124, 156], [76, 140, 126],
                 [60, 122, 116], [52, 106, 104], [46, 92, 92], [96, 110, 140]]
          glint: [130, 200, 230]
        lagoon:
          <<: *ocean
          sea: [[20, 140, 190], [30, 176, 210], [90, 210, 222]]
          backdrop: [[20, 44, 60], [34, 70, 88], [60, 100, 110]]
          glint: [255, 255, 255]
        ice:
          <<: *ocean
          sea: [[30, 84, 140], [90, 150, 204], [176, 212, 238]]
          land: [[120, 190, 230], [170, 220, 244], [240, 248, 255], [200, 220, 240], [250, 252, 255]]
          glint: [255, 255, 255]
          scatter: []
        dusk:
          <<: *ocean
          sea: [[150, 66, 66], [186, 88, 74], [216, 124, 92]]
          backdrop: [[20, 8, 10], [52, 22, 18], [92, 42, 26]]
          land: [[210, 130, 110], [226, 170, 140], [170, 120, 84], [120, 78, 56], [150, 104, 70], [196, 164, 136]]
          glint: [255, 214, 170]
          scatter: []
        storm:
          <<: *ocean
          sea: [[36, 48, 64], [56, 74, 96], [88, 108, 128]]
          backdrop: [[10, 10, 14], [28, 28, 34], [56, 54, 62]]
          land: [[80, 104, 124], [150, 166, 176], [96, 90, 92], [66, 72, 68], [84, 92, 80], [130, 126, 124]]
          scatter: [bush]
      sprites:
        # A seam darkens the sea by a quarter over 2% of a tile. The pale lines beside and across it mislead line finders.
        tile:
          layer: ground
          figures:
            - {box: [-1, -1, 1, 1], stroke: [0, 0, 8], width: 0.044, opacity: 0.3}
            - {box: [-0.945, -0.945, 0.945, 0.945], stroke: &pale [235, 240, 255], width: 0.014, opacity: 0.14}
            - {line: [-0.94, -0.94, 0.94, 0.94], mirror: true, stroke: *pale, width: 0.012, opacity: 0.07}
            - {line: [-0.94, 0, 0.94, 0], stroke: *pale, width: 0.012, opacity: 0.05}
            - {line: [0, -0.94, 0, 0.94], stroke: *pale, width: 0.012, opacity: 0.05}
            - {line: [0.78, -0.78, 0.88, -0.88], mirror: true, stroke: *pale, width: 0.025, opacity: 0.25}
            - {line: [0.78, 0.78, 0.88, 0.88], mirror: true, stroke: *pale, width: 0.025, opacity: 0.25}
        palm:
          figures:
            - {ellipse: [0.08, 0.02, 0.17, 0.05], fill: [10, 40, 30], opacity: 0.4, blur: 0.015}
            - {line: [0.03, 0, 0.06, -0.2, 0, -0.38], smooth: true, stroke: [128, 92, 56], width: 0.04}
            - &frond {polygon: [0, -0.38, 0.12, -0.42, 0.22, -0.34, 0.24, -0.2, 0.14, -0.32], mirror: true, fill: [40, 120, 66]}
            - {<<: *frond, polygon: [0, -0.38, 0.1, -0.5, 0.21, -0.49, 0.29, -0.4, 0.15, -0.42], fill: [96, 186, 92]}
            - {<<: *frond, polygon: [0, -0.38, 0.02, -0.52, 0.13, -0.6, 0.08, -0.48], fill: [132, 206, 104]}
        bush:
          figures:
            - {ellipse: [0.04, 0.04, 0.17, 0.06], fill: [10, 40, 30], opacity: 0.4, blur: 0.015}
            - {ellipse: [0, -0.04, 0.08, 0.07], copies: [[0, -0.06], [-0.07, 0], [0.06, 0.02]], fill: [104, 180, 92], fade: [30, 92, 58]}
