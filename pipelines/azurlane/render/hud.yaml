# yaml-language-server: $schema=../../schema.json
# An interface of our own that covers what the game's does.
format: 1
needs: {scene: file}
stages:
  draw:
    use: render.board
    in: {scene: scene}
    with:
      hud:
        side bar:
          down: both
          outside: true
          figures:
            - {box: [0, 0, 122, 720], fill: &panel [16, 22, 38], opacity: 0.9}
            - {box: [121, 0, 122, 720], fill: &trim [120, 150, 200]}
            - box: [17, 126, 105, 212]
              copies: &cards [[0, 0], [0, 99], [0, 198], [0, 297], [0, 396], [0, 495]]
              round: 6
              fill: [62, 92, 146]
              fade: [28, 42, 78]
              stroke: *trim
              width: 1.5
            - polygon: [26, 176, 44, 176, 46, 166, 54, 166, 56, 146, 59, 146, 61, 160, 68, 160, 68, 168, 78, 168, 79, 176, 98, 174, 90, 188, 31, 188]
              copies: *cards
              fill: &pale [222, 232, 248]
              fade: [150, 174, 214]
            - {box: [25, 198, 97, 204], round: 3, copies: *cards, fill: [150, 214, 84]}
        title bar:
          across: both
          figures:
            - {box: [0, 0, 1280, 54], fill: *panel, opacity: 0.85}
            - {box: [0, 53, 1280, 54], fill: *trim, opacity: 0.5}
        title:
          figures:
            - {line: [68, 14, 54, 27, 68, 40], stroke: *pale, width: 4}
            - {text: MAPSIGHT, box: [146, 17, 300, 38], fill: *pale}
        stores:
          across: right
          figures:
            - {box: [800, 13, 940, 41], round: 14, copies: [[0, 0], [160, 0], [320, 0]], fill: [36, 50, 82]}
            - {ellipse: [816, 27, 9, 9], fill: [130, 170, 230]}
            - {ellipse: [976, 27, 9, 9], fill: [244, 196, 70]}
            - {ellipse: [1136, 27, 9, 9], fill: [236, 104, 128]}
            - {text: "8420", box: [874, 20, 926, 35], fill: *pale}
            - {text: "31075", box: [1022, 20, 1086, 35], fill: *pale}
            - {text: "260", box: [1206, 20, 1246, 35], fill: *pale}
        fleet bar:
          figures:
            - {box: [146, 72, 560, 106], round: 6, fill: *panel, opacity: 0.7}
            - {text: FLEET, box: [152, 84, 202, 97], fill: [110, 190, 255]}
            - {text: AIR POWER 1280, box: [270, 82, 424, 95], fill: *pale}
            - {text: CLEAR SKY, box: [446, 82, 546, 95], fill: [170, 220, 90]}
        fleet 1:
          fleet_number: 1
          figures:
            - &blue
              stroke: [70, 196, 255]
              width: 5
              line: [213, 81, 220, 78, 220, 100]
        fleet 2:
          fleet_number: 2
          figures:
            - <<: *blue
              line: [212, 83, 212, 80, 215, 78, 220, 78, 223, 80, 223, 85, 212, 98, 212, 100, 223, 100]
        fleet 3:
          fleet_number: 3
          figures:
            - <<: *blue
              line: [212, 82, 212, 80, 215, 78, 220, 78, 223, 80, 223, 85, 218, 88, 223, 90, 223, 98, 220, 100, 215, 100, 212, 98, 212, 93]
        fleet 4:
          fleet_number: 4
          figures:
            - <<: *blue
              line: [220, 100, 220, 78, 218, 78, 212, 94, 223, 94]
        effects:
          figures:
            - {box: [147, 115, 187, 155], round: 5, copies: [[0, 0], [49, 0]], fill: [36, 50, 82], stroke: *trim, width: 1}
            - {line: [157, 134, 167, 125, 177, 134], copies: [[0, 0], [0, 10]], stroke: *pale, width: 3}
            - {ellipse: [216, 135, 10, 10], stroke: *pale, width: 3}
        mission tab:
          across: right
          figures:
            - {box: [1238, 102, 1290, 218], round: 8, fill: *panel, opacity: 0.85}
            - polygon: [0, -12, 3.5, -4, 12, -3.5, 5.5, 2.5, 7.5, 11, 0, 6.5, -7.5, 11, -5.5, 2.5, -12, -3.5, -3.5, -4]
              copies: [[1260, 125], [1260, 160], [1260, 195]]
              fill: [250, 206, 96]
        strategy tab:
          across: right
          down: bottom
          figures:
            - {box: [1196, 408, 1290, 474], round: 8, fill: *panel, opacity: 0.85}
            - {line: [1220, 444, 1233, 426, 1245, 438, 1258, 420], stroke: *pale, width: 3}
            - {text: ROUTE, box: [1212, 454, 1268, 465], fill: *pale}
        buttons:
          across: right
          down: bottom
          figures:
            - {box: [742, 636, 1290, 730], round: 10, fill: *panel, opacity: 0.85}
            - &button {box: [756, 652, 916, 706], round: 7, fill: [214, 98, 98], fade: [170, 64, 72]}
            - {<<: *button, box: [930, 652, 1090, 706], fill: [104, 138, 204], fade: [70, 98, 164]}
            - {<<: *button, box: [1104, 652, 1264, 706], fill: [244, 186, 76], fade: [220, 140, 48]}
            - {text: RETREAT, box: [780, 670, 892, 689], fill: &white [255, 255, 255]}
            - {text: SWITCH, box: [962, 670, 1058, 689], fill: *white}
            - {text: ENGAGE, box: [1134, 670, 1234, 689], fill: *white}
        banner:
          banner: true
          across: both
          figures:
            - {box: [0, 290, 1280, 410], fill: [150, 24, 30], opacity: 0.8}
            - {text: AMBUSH, box: [500, 325, 780, 375], fill: *white}
