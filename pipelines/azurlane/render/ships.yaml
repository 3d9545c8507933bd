# yaml-language-server: $schema=../../schema.json
# Ships, as solids raised from a plan in which the bow points along y.
format: 1
needs: {scene: file}
stages:
  draw:
    use: render.board
    in: {scene: scene}
    with:
      sprites:
        wake:
          plan: &heading [0.74, -0.76, 0.4, 0.44]
          figures:
            - &foam
              polygon: [0, 1.35, 0.44, 0.5, 0.46, -0.6, 0.3, -1.05, -0.3, -1.05, -0.46, -0.6, -0.44, 0.5]
              smooth: true
              raise: [-0.12, -0.12]
              fill: [235, 245, 255]
              opacity: 0.6
              blur: 0.025
        light:
          plan: *heading
          figures:
            - &hull
              polygon: [0, 1.12, 0.2, 0.74, 0.31, 0.25, 0.31, -0.55, 0.2, -0.88, -0.2, -0.88, -0.31, -0.55, -0.31, 0.25, -0.2, 0.74]
              raise: [-0.12, 0.14]
              taper: 0.88
              fill: &pale [214, 218, 226]
              stroke: &seam [40, 42, 52]
              width: 0.012
            - &deck
              polygon: [0, 1.0, 0.16, 0.7, 0.26, 0.24, 0.26, -0.53, 0.17, -0.82, -0.17, -0.82, -0.26, -0.53, -0.26, 0.24, -0.16, 0.7]
              raise: [0.14, 0.14]
              fill: [150, 156, 168]
            - &block {box: [-0.1, -0.74, 0.1, -0.54], raise: [0.14, 0.24], fill: *pale, stroke: *seam, width: 0.012}
            - {<<: *block, box: [-0.18, -0.44, 0.18, 0.28], raise: [0.14, 0.3]}
            - &funnel {ellipse: [0, -0.26, 0.08, 0.11], raise: [0.3, 0.56], fill: *pale}
            - {<<: *funnel, raise: [0.56, 0.61], fill: [64, 66, 76]}
            - &mast {ellipse: [0, -0.03, 0.014, 0.014], raise: [0.3, 0.86], fill: *pale}
            - {line: [-0.14, -0.03, 0.14, -0.03], raise: [0.74, 0.74], stroke: *pale}
            - {<<: *block, box: [-0.13, 0.02, 0.13, 0.24], raise: [0.3, 0.43]}
            - {<<: *block, box: [-0.13, 0.02, 0.13, 0.24], raise: [0.43, 0.49], fill: [50, 70, 96]}
            - {<<: *block, box: [-0.15, 0, 0.15, 0.26], raise: [0.49, 0.52]}
            - {<<: *block, box: [-0.09, 0.42, 0.09, 0.6], raise: [0.14, 0.26], taper: 1.25}
            - &gun {line: [0, 0.6, 0, 0.86], raise: [0.22, 0.22], stroke: *seam, width: 0.035}
        main:
          plan: &broad [0.98, -0.8, 0.5, 0.48]
          figures:
            - {<<: *hull, raise: [-0.12, 0.18], fill: &steel [104, 106, 114], stroke: &black [16, 16, 22]}
            - {<<: *deck, raise: [0.18, 0.18], fill: [66, 66, 72]}
            - &armour {<<: *block, box: [-0.12, -0.78, 0.12, -0.56], raise: [0.18, 0.32], taper: 1.15, fill: *steel, stroke: *black}
            - {<<: *armour, box: [-0.19, -0.48, 0.19, 0.16], raise: [0.18, 0.4], taper: 1.1}
            - {<<: *funnel, ellipse: [0, -0.33, 0.09, 0.11], raise: [0.4, 0.72], fill: *steel}
            - {<<: *funnel, ellipse: [0, -0.33, 0.09, 0.11], raise: [0.72, 0.78], fill: [36, 36, 42]}
            - {<<: *armour, box: [-0.11, -0.14, 0.11, 0.1], raise: [0.4, 0.68]}
            - {<<: *armour, box: [-0.12, -0.14, 0.12, 0.11], raise: [0.68, 0.74], taper: 1, fill: [190, 70, 60]}
            - {<<: *armour, box: [-0.14, -0.16, 0.14, 0.13], raise: [0.74, 0.79], taper: 1}
            - {<<: *armour, box: [-0.06, -0.09, 0.06, 0.04], raise: [0.79, 0.96]}
            - {<<: *mast, raise: [0.96, 1.3], fill: *steel}
            - {line: [-0.15, -0.03, 0.15, -0.03], raise: [1.14, 1.14], stroke: [70, 72, 80], width: 0.03}
            - {<<: *armour, box: [-0.11, 0.2, 0.11, 0.4], raise: [0.18, 0.44]}
            - {<<: *armour, box: [-0.11, 0.5, 0.11, 0.68], raise: [0.18, 0.3]}
            - {<<: *gun, line: [0.05, 0.4, 0.05, 0.68], mirror: true, raise: [0.39, 0.39], stroke: *black}
            - {<<: *gun, line: [0.05, 0.68, 0.05, 0.96], mirror: true, raise: [0.26, 0.26], stroke: *black}
        carrier:
          plan: *broad
          figures:
            - {<<: *hull, fill: *steel}
            - {<<: *block, box: null, polygon: [0.2, 1, 0.33, 0.6, 0.33, -0.9, -0.33, -0.9, -0.33, 0.6, -0.2, 1], raise: [0.18, 0.26], fill: [140, 142, 146]}
            - {box: [-0.3, -0.7, 0.3, 0.3], raise: [0.26, 0.26], fill: [222, 196, 130]}
            - {line: [0, 0.36, 0, 0.46], copies: [[0, 0], [0, 0.22], [0, 0.44]], raise: [0.26, 0.26], stroke: [250, 250, 250], width: 0.025}
            - polygon: [0, 0.13, 0.03, 0.06, 0.15, 0.03, 0.15, -0.01, 0.02, -0.02, 0.06, -0.14, -0.06, -0.14, -0.02, -0.02, -0.15, -0.01, -0.15, 0.03, -0.03, 0.06]
              copies: [[0.08, -0.45], [0.08, -0.05]]
              raise: [0.29, 0.29]
              fill: [40, 104, 80]
            - {<<: *armour, box: [-0.33, -0.35, -0.21, 0.02], raise: [0.26, 0.5]}
            - {<<: *mast, ellipse: [-0.27, -0.15, 0.014, 0.014], raise: [0.5, 0.8], fill: *steel}
        treasure:
          plan: *broad
          figures:
            - {<<: *hull, fill: [92, 84, 84]}
            - {<<: *deck, fill: [52, 46, 48]}
            - {<<: *armour, box: [-0.2, -0.78, 0.2, -0.46], raise: [0.14, 0.46], taper: 1}
            - {<<: *armour, box: [-0.22, -0.8, 0.22, -0.44], raise: [0.46, 0.5], taper: 1, fill: [176, 60, 56]}
            - &ingots
              box: [-0.09, -0.09, 0.09, 0.09]
              copies: [[-0.12, -0.24], [0.12, -0.24], [-0.12, 0], [0.12, 0], [-0.12, 0.24], [0.12, 0.24], [0, 0.5]]
              raise: [0.14, 0.27]
              taper: 1.25
              fill: [255, 208, 84]
              stroke: [170, 110, 30]
              width: 0.012
            - {<<: *ingots, copies: [[0, -0.12], [0, 0.14]], raise: [0.27, 0.4]}
        raider:                               # a hull of no known class, broad and nearly black as those of events are
          plan: [1.25, -0.8, 0.7, 0.46]
          figures:
            - {<<: *hull, fill: &tar [24, 27, 28], stroke: &edge [62, 68, 72]}
            - {<<: *armour, box: null, polygon: [0, 0.6, 0.14, 0.1, 0.12, -0.55, -0.12, -0.55, -0.14, 0.1], raise: [0.14, 0.38], taper: 1.4, fill: *tar, stroke: *edge}
            - {<<: *armour, box: null, polygon: [0, 0.05, 0.05, -0.35, -0.05, -0.35], raise: [0.38, 0.72], taper: 1.9, fill: *tar, stroke: *edge}
            - {line: [0.25, -0.5, 0.25, 0.25, 0.03, 0.95], mirror: true, raise: [0.14, 0.14], stroke: [96, 170, 70]}
        wreck:
          plan: [0.4, -0.72, 0.5, 0.14]
          figures:
            - {ellipse: [0, 0.16, 0.82, 0.34], fill: [10, 16, 30], stroke: [220, 235, 250], width: 0.03, opacity: 0.4, blur: 0.012}
            - &rust {<<: *block, box: null, polygon: [0.3, -0.1, 0.3, -0.8, -0.3, -0.8, -0.3, -0.25, 0, -0.05], raise: [-0.16, 0.02], fill: [96, 88, 88]}
            - {<<: *funnel, ellipse: [0, -0.45, 0.13, 0.13], raise: [0.02, 0.3], fill: [70, 66, 70]}
            - {<<: *rust, polygon: [0, 1, 0.3, 0.4, 0.28, 0.12, 0, 0.26, -0.3, 0.1, -0.26, 0.5], raise: [-0.16, 0.1], taper: 0.8}
            - {ellipse: [0.3, -0.5, 0.11, 0.11], copies: [[0, 0], [0.08, -0.17]], fill: [20, 20, 26], opacity: 0.5, blur: 0.05}
        submarine:
          figures:
            - {ellipse: [0.2, 0.26, 0.72, 0.2], fill: [235, 245, 255], opacity: 0.5, blur: 0.025}
            - {box: [0.2, -0.26, 0.5, 0.1], round: 0.07, fill: [120, 136, 160], fade: [70, 82, 104], stroke: *black}
            - {line: [0.4, -0.26, 0.4, -0.42, 0.5, -0.42], stroke: *pale, width: 0.03}
            - {box: [-0.4, 0, 0.85, 0.32], round: 0.16, fill: [110, 126, 150], fade: [34, 42, 60], stroke: *black}
