# yaml-language-server: $schema=../../schema.json
# The signs that say what is on a cell. Their places, sizes and colours are the game's.
format: 1
needs: {scene: file}
stages:
  draw:
    use: render.board
    in: {scene: scene}
    with:
      sprites:
        hostile frame: &hostile
          layer: ground
          figures:
            - &wash {box: [-0.95, -0.95, 0.95, 0.95], fill: [190, 16, 44], opacity: 0.62}
            - &frame {box: [-0.94, -0.94, 0.94, 0.94], stroke: &red [255, 32, 58], width: 0.055}
            - &far {line: [0.45, -0.45, 0.76, -0.76], mirror: true, stroke: *red, width: 0.07}
            - &near {line: [0.45, 0.45, 0.76, 0.76], mirror: true, stroke: *red, width: 0.07}
        range: *hostile                       # where a submarine hunts
        prize frame:
          layer: ground
          figures:
            - {<<: *wash, fill: [190, 170, 10], opacity: 0.45}
            - {<<: *frame, stroke: &yellow [232, 222, 16], width: 0.08}
            - {<<: *far, stroke: *yellow}
            - {<<: *near, stroke: *yellow}
        step:                                 # within a fleet's reach
          layer: ground
          figures: [{<<: *wash, fill: &white [255, 255, 255], stroke: *white, opacity: 0.25}]
        level:
          figures:
            - &label {polygon: [0, 0.32, 0.11, 0.32, 0.11, 0.64, 0.18, 0.64, 0.18, 0.74, 0, 0.74], fill: *white, stroke: &ink [24, 24, 32]}
            - {<<: *label, polygon: [0.18, 0.39, 0.28, 0.39, 0.3, 0.58, 0.32, 0.39, 0.42, 0.39, 0.37, 0.74, 0.23, 0.74]}
            - {<<: *label, polygon: [0.41, 0.64, 0.5, 0.64, 0.5, 0.74, 0.41, 0.74]}
            - {text: "64", box: [0.53, 0.33, 0.99, 0.73], fill: *white, stroke: *ink, width: 0.035}
        size 1:
          layer: overlay
          figures:
            - &badge {box: [-1.1, -1.305, -0.43, -0.635], round: 0.04, fill: [24, 22, 26], stroke: [165, 160, 170], width: 0.035}
            - {polygon: [-0.765, -1.15, -0.6, -0.81, -0.93, -0.81], fill: &gold [255, 235, 156]}
        size 2:
          layer: overlay
          figures:
            - *badge
            - {polygon: [0, -1.09, 0.125, -0.85, -0.125, -0.85], copies: [[-0.895, 0], [-0.635, 0]], fill: *gold}
        size 3:
          layer: overlay
          figures:
            - *badge
            - {ellipse: [-0.765, -0.97, 0.25, 0.25], stroke: &pink [255, 130, 132], width: 0.015, opacity: 0.6}
            - {polygon: [0, -0.21, 0.115, 0, -0.115, 0], copies: [[-0.765, -1.02], [-0.89, -0.8], [-0.64, -0.8]], fill: *pink}
        boss emblem:
          figures:
            - {ellipse: [0, -0.17, 0.74, 0.68], fill: [255, 24, 48], opacity: 0.85, blur: 0.08}
            - polygon: [0, -0.86, 0.18, -0.62, 0.5, -0.86, 0.5, -0.52, 0.64, -0.22, 0.6, 0.2, 0.3, 0.46, -0.3, 0.46,
                        -0.6, 0.2, -0.64, -0.22, -0.5, -0.52, -0.5, -0.86, -0.18, -0.62]
              fill: [44, 20, 28]
              fade: [16, 10, 16]
            - {polygon: [0.1, 0.08, 0.53, -0.2, 0.49, 0, 0.4, 0.1, 0.24, 0.14], mirror: true, fill: [255, 77, 82]}
        ammunition:                           # over every fleet
          layer: overlay
          figures:
            - &hexagon
              polygon: [-0.43, 0, -0.215, -0.38, 0.215, -0.38, 0.43, 0, 0.215, 0.38, -0.215, 0.38]
              copies: [[-0.77, -1.73]]
              fill: [26, 24, 34]
              stroke: [190, 190, 200]
              width: 0.025
            - &shells
              polygon: [-0.15, -0.22, -0.02, -0.14, 0.15, 0.13, 0.06, 0.19, -0.12, -0.08]
              copies: [[-0.87, -1.65], [-0.765, -1.715], [-0.66, -1.78]]
              fill: *white
            - &stock {box: [-0.33, -2.1, 0.3, -1.74], fill: [26, 24, 34], stroke: [190, 190, 200], opacity: 0.8}
            - &count {text: /5, box: [-0.02, -2.06, 0.26, -1.76], fill: *white}
        in action:                            # by an enemy, in place of the fleet that is fighting it
          layer: overlay
          figures:
            - {<<: *hexagon, copies: [[0.78, -1.16]]}
            - {<<: *shells, copies: [[0.68, -1.08], [0.785, -1.145], [0.89, -1.21]]}
            - {<<: *stock, copies: &beside [[1.55, 0.57]]}
            - {<<: *count, copies: *beside}
            - {box: [-0.48, -0.62, 0.86, -0.2], round: 0.06, fill: [226, 78, 72], stroke: *ink}
            - {text: In action, box: [-0.36, -0.52, 0.74, -0.3], fill: *white}
        submarine signs:                      # lower than a fleet's: a submarine sits in the water
          layer: overlay
          figures:
            - {<<: *hexagon, copies: [[-0.62, -0.48]]}
            - {<<: *shells, copies: [[-0.72, -0.4], [-0.615, -0.465], [-0.51, -0.53]]}
            - {<<: *stock, copies: [[0.15, 1.25]]}
            - {<<: *count, text: 6/6, box: [-0.26, -2.05, 0.23, -1.79], copies: [[0.15, 1.25]]}
            - {<<: *hexagon, polygon: [-0.37, 0, -0.185, -0.32, 0.185, -0.32, 0.37, 0, 0.185, 0.32, -0.185, 0.32], copies: [[-0.61, 0.33]]}
            - {ellipse: [-0.6, 0.37, 0.21, 0.11], fill: &boat [255, 243, 156]}
            - {polygon: [-0.67, 0.3, -0.65, 0.19, -0.61, 0.19, -0.61, 0.11, -0.54, 0.11, -0.54, 0.3], fill: *boat}
            - {polygon: [-0.76, 0.37, -0.85, 0.28, -0.85, 0.46], fill: *boat}
            - {ellipse: [0, 0.37, 0.022, 0.022], copies: [[-0.68, 0], [-0.59, 0], [-0.5, 0]], fill: [120, 84, 30]}
        arrow:
          layer: overlay
          figures:
            - &chevron {polygon: [0, -2.88, 0.68, -3.28, 0, -2.52, -0.68, -3.28], fill: [16, 170, 74], stroke: &pine [8, 70, 36]}
            - &lit {polygon: [0, -2.8, 0.62, -3.22, 0, -2.54], mirror: true, fill: [24, 255, 107]}
            - &gem {polygon: [0, -3.72, 0.33, -3.25, 0, -3.06, -0.33, -3.25], fill: [16, 170, 74], stroke: *pine}
            - &facet {polygon: [0, -3.69, 0.31, -3.25, 0, -3.08], fill: [24, 255, 107]}
        low arrow:
          layer: overlay
          figures:
            - {<<: *chevron, copies: &low [[0, 1.44]]}
            - {<<: *lit, copies: *low}
            - {<<: *gem, copies: *low}
            - {<<: *facet, copies: *low}
        destination:
          layer: overlay
          busy: sailing
          figures:
            - {<<: *chevron, copies: &lower [[0, 2]]}
            - {<<: *lit, copies: *lower}
            - {<<: *gem, copies: *lower}
            - {<<: *facet, copies: *lower}
        bubble:
          figures:
            - {box: [-0.7, -1.56, 0.74, -0.52], round: 0.14, fill: [0, 0, 10], opacity: 0.45, blur: 0.03}
            - {box: [-0.72, -1.62, 0.72, -0.58], round: 0.14, fill: [255, 255, 255], fade: [222, 222, 230]}
            - {polygon: [-0.12, -0.6, 0.18, -0.6, -0.1, -0.22], fill: [222, 222, 230]}
        question mark:
          figures:
            - &hook {line: [-0.18, -1.64, -0.17, -1.86, 0.2, -1.86, 0.21, -1.56, 0, -1.46, 0, -1.31], smooth: true, stroke: [30, 62, 78], width: 0.21}
            - {<<: *hook, stroke: &cyan [148, 255, 247], width: 0.14}
            - {ellipse: [0, -1.06, 0.115, 0.105], fill: *cyan, stroke: [30, 62, 78], width: 0.035}
        gold shells:
          figures:
            - polygon: [-0.2, -0.26, 0.01, -0.38, 0.38, 0.24, 0.17, 0.36]
              copies: &three [[0.16, -1.56], [-0.05, -1.44], [-0.26, -1.32]]
              fill: [255, 214, 120]
              fade: [222, 146, 50]
              stroke: [110, 62, 24]
              width: 0.03
            - {polygon: [-0.2, -0.26, -0.25, -0.56, 0.01, -0.38], copies: *three, fill: [190, 190, 200], stroke: [70, 66, 76]}
        # The first digit of a fleet's ammunition, in strokes of our own.
        ammo 0:
          layer: overlay
          figures:
            - &digit
              stroke: [255, 255, 255]
              width: 0.055
              line: [-0.22, -2.01, -0.18, -2.03, -0.13, -2.03, -0.1, -2.01, -0.1, -1.81, -0.13, -1.78, -0.18, -1.78, -0.22, -1.81, -0.22, -2.01]
        ammo 1:
          layer: overlay
          figures:
            - <<: *digit
              line: [-0.21, -2, -0.13, -2.03, -0.13, -1.78]
        ammo 2:
          layer: overlay
          figures:
            - <<: *digit
              line: [-0.22, -1.97, -0.22, -2.01, -0.18, -2.03, -0.13, -2.03, -0.1, -2.01, -0.1, -1.96, -0.22, -1.8, -0.22, -1.78, -0.1, -1.78]
        ammo 3:
          layer: overlay
          figures:
            - <<: *digit
              line: [-0.22, -1.98, -0.22, -2.01, -0.18, -2.03, -0.13, -2.03, -0.1, -2.01, -0.1, -1.95, -0.16, -1.92, -0.1, -1.9, -0.1, -1.8, -0.13, -1.78, -0.18, -1.78, -0.22, -1.8, -0.22, -1.86]
        ammo 4:
          layer: overlay
          figures:
            - <<: *digit
              line: [-0.13, -1.78, -0.13, -2.03, -0.16, -2.03, -0.22, -1.85, -0.1, -1.85]
        ammo 5:
          layer: overlay
          figures:
            - <<: *digit
              line: [-0.1, -2.03, -0.22, -2.03, -0.22, -1.93, -0.16, -1.95, -0.1, -1.93, -0.1, -1.8, -0.13, -1.78, -0.18, -1.78, -0.22, -1.8, -0.22, -1.84]
        ammo 6:
          layer: overlay
          figures:
            - <<: *digit
              line: [-0.1, -1.99, -0.1, -2.02, -0.13, -2.04, -0.18, -2.04, -0.22, -2.02, -0.22, -1.81, -0.18, -1.79, -0.13, -1.79, -0.1, -1.81, -0.1, -1.91, -0.13, -1.93, -0.22, -1.92]
