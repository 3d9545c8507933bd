# The art of a plain board game seen from above. It shares nothing with Azur Lane's but the stage.
format: 1
inputs: {scene: file}
stages:
  draw:
    use: render.board
    in: {scene: scene}
    with:
      themes:
        wood:
          sea: [[206, 168, 112], [222, 188, 132], [234, 204, 152]]
          backdrop: [[18, 48, 38], [28, 68, 52], [40, 86, 66]]
          glint: [150, 106, 60]
          rim: [44, 28, 16]
          tile: square
      sprites:
        square:
          layer: ground
          figures: [{box: [-1, -1, 1, 1], stroke: [60, 36, 16], width: 0.06, opacity: 0.7}]
        red disc:
          figures:
            - &shadow {ellipse: [0.04, 0.07, 0.68, 0.68], fill: [40, 24, 8], opacity: 0.5, blur: 0.05}
            - &disc {ellipse: [0, 0, 0.68, 0.68], fill: [226, 70, 60], fade: [170, 34, 36]}
            - &groove {ellipse: [0, 0, 0.48, 0.48], stroke: [255, 255, 255], width: 0.04, opacity: 0.25}
        blue disc:
          figures: [*shadow, {<<: *disc, fill: [70, 126, 226], fade: [34, 72, 166]}, *groove]
      codes:
        Rd: {sprites: [red disc]}
        Bl: {sprites: [blue disc]}
outputs: {truth: draw.truth}
files: {board.png: draw.picture}
