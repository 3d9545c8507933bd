# yaml-language-server: $schema=../../schema.json
# Tall figures, which cover the cell above them as the game's characters do.
format: 1
needs: {scene: file}
stages:
  draw:
    use: render.board
    in: {scene: scene}
    with:
      sprites:
        captain:
          figures:
            - &shadow {ellipse: [0, 0.22, 0.62, 0.2], fill: [4, 10, 30], opacity: 0.45, blur: 0.04}
            - &ripple {ellipse: [0, 0.22, 0.7, 0.24], stroke: [225, 242, 255], width: 0.025, opacity: 0.6}
            - &hair {box: [-0.56, -1.72, 0.56, -0.62], round: 0.4, fill: &copper [226, 132, 66], fade: [176, 84, 50], stroke: &ink [36, 28, 44]}
            - &boots {box: [0.04, -0.12, 0.21, 0.26], round: 0.06, mirror: true, fill: [44, 44, 64], stroke: *ink}
            - &hands {ellipse: [0.46, -0.27, 0.075, 0.075], mirror: true, fill: &skin [255, 226, 200], stroke: *ink}
            - &sleeves {polygon: [0.16, -0.8, 0.3, -0.74, 0.52, -0.36, 0.37, -0.28], mirror: true, fill: [232, 236, 246], stroke: *ink}
            - &coat {polygon: [-0.2, -0.82, 0.2, -0.82, 0.37, -0.04, 0, 0.01, -0.37, -0.04], fill: [250, 250, 255], fade: [200, 208, 228], stroke: *ink}
            - &collar {polygon: [-0.26, -0.78, 0.26, -0.78, 0, -0.48], fill: &navy [38, 62, 128]}
            - &buttons {ellipse: [0.08, 0, 0.028, 0.028], mirror: true, copies: [[0, -0.38], [0, -0.22]], fill: &brass [226, 172, 60]}
            - &face {ellipse: [0, -1.18, 0.47, 0.43], fill: *skin, stroke: *ink}
            - &fringe {polygon: [-0.5, -1.1, -0.5, -1.56, 0.5, -1.56, 0.5, -1.1, 0.34, -1.38, 0.12, -1.3, 0.06, -1.42, -0.14, -1.3, -0.34, -1.4], fill: *copper}
            - &eyes {ellipse: [0.19, -1.12, 0.062, 0.095], mirror: true, fill: *ink, fade: [50, 90, 160]}
            - &sparkle {ellipse: [0, -1.155, 0.022, 0.026], copies: [[-0.21, 0], [0.17, 0]], fill: [255, 255, 255]}
            - &cheeks {ellipse: [0.3, -0.98, 0.07, 0.04], mirror: true, fill: [255, 160, 150], opacity: 0.6}
            - &smile {line: [-0.07, -0.95, 0, -0.88, 0.07, -0.95], smooth: true, stroke: [150, 70, 66]}
            - &cap {polygon: [-0.5, -1.5, -0.74, -1.8, -0.3, -2, 0.3, -2, 0.74, -1.8, 0.5, -1.5], smooth: true, fill: [240, 242, 250], fade: [196, 204, 226], stroke: *ink}
            - &band {box: [-0.5, -1.62, 0.5, -1.46], round: 0.06, fill: *navy, stroke: *ink}
            - &crest {ellipse: [0, -1.58, 0.07, 0.07], fill: *brass}
        sailor:
          figures:
            - *shadow
            - *ripple
            - {<<: *hair, box: [-0.54, -1.72, 0.54, -0.86], fill: &plum [92, 70, 128], fade: [60, 44, 92]}
            - *boots
            - *hands
            - {<<: *sleeves, fill: [58, 84, 150]}
            - {<<: *coat, fill: [66, 96, 168], fade: *navy}
            - {<<: *collar, fill: [240, 242, 250]}
            - *buttons
            - *face
            - {<<: *fringe, fill: *plum}
            - *eyes
            - *sparkle
            - *cheeks
            - *smile
            - {<<: *cap, fill: [66, 96, 168], fade: *navy}
            - {<<: *band, fill: [226, 230, 242]}
            - *crest
        siren:
          figures:
            - *shadow
            - {polygon: [0.2, -0.9, 0.7, -1.4, 1.05, -0.9, 0.98, -0.1, 0.8, -0.7, 0.62, -0.2, 0.5, -0.6], mirror: true, fill: [62, 70, 88], fade: [26, 28, 40], stroke: *ink}
            - {ellipse: [0.74, -1.02, 0.09, 0.09], mirror: true, stroke: &amber [244, 196, 70], width: 0.035}
            - {<<: *hair, box: [-0.54, -1.74, 0.54, -0.5], fill: &silver [206, 208, 226], fade: [140, 142, 176]}
            - {<<: *boots, box: [0.03, -0.2, 0.17, 0.16], fill: *silver}
            - {<<: *hands, fill: [236, 230, 238]}
            - {<<: *sleeves, fill: *silver}
            - {<<: *coat, fill: [56, 58, 78], fade: [20, 20, 30], stroke: *silver}
            - {line: [-0.2, -0.6, 0, -0.46, 0.2, -0.6], copies: [[0, 0], [0, 0.17], [0, 0.34]], stroke: *amber, width: 0.04}
            - {<<: *face, fill: [236, 230, 238]}
            - {<<: *fringe, fill: *silver}
            - {polygon: [0.08, -1.08, 0.32, -1.2, 0.28, -1.03, 0.14, -1.01], mirror: true, fill: *amber, stroke: *ink}
            - {polygon: [0.22, -1.66, 0.56, -2.02, 0.46, -1.5], mirror: true, fill: [40, 42, 58], stroke: *ink}
