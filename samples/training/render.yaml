# The art of the game in docs/guides/another-game.md: sheep, wolves and trees on a meadow.
format: 1
inputs: {scene: file}
stages:
  draw:
    use: render.board
    in: {scene: scene}
    with:
      themes:
        meadow:
          sea: [[150, 190, 120], [150, 190, 120], [150, 190, 120]]
          backdrop: [[70, 56, 44], [70, 56, 44], [70, 56, 44]]
          glint: [120, 165, 95]
          rim: [40, 50, 30]
          tile: square
      sprites:
        square:
          layer: ground
          figures: [{box: [-1, -1, 1, 1], stroke: [50, 80, 40], width: 0.06, opacity: 0.7}]
        sheep:
          figures:
            - &leg {box: [-0.35, 0.2, -0.22, 0.62], fill: [50, 44, 44]}
            - &other_leg {<<: *leg, box: [0.15, 0.2, 0.28, 0.62]}
            - {ellipse: [-0.05, 0, 0.55, 0.4], fill: [245, 243, 235]}
            - {ellipse: [0.48, -0.2, 0.2, 0.17], fill: [50, 44, 44]}
        wolf:
          figures:
            - *leg
            - *other_leg
            - {ellipse: [0, 0.08, 0.55, 0.25], fill: [105, 105, 115]}
            - {ellipse: [-0.45, -0.2, 0.27, 0.16], fill: [105, 105, 115]}
            - {box: [-0.4, -0.55, -0.28, -0.25], fill: [70, 70, 80]}
        tree:
          figures:
            - {box: [-0.09, 0.1, 0.09, 0.68], fill: [105, 70, 40]}
            - {ellipse: [0, -0.2, 0.48, 0.48], fill: [40, 105, 55]}
      codes:
        Sh: {sprites: [sheep]}
        Wf: {sprites: [wolf]}
        Tr: {sprites: [tree]}
outputs: {truth: draw.truth}
files: {board.png: draw.picture}
