# yaml-language-server: $schema=../schema.json
# Where the game's interface covers the map.
format: 1
inputs: {screenshot: image}
stages:
  screen:
    use: preprocess.screen
    in: {image: screenshot}
    with: {painted: [0.171, 0, 0.077, 0]}    # Alas paints the side bar and the title bar black

  # The parts that hide seams, or whose own edges would pass for the map's.
  bars:
    use: preprocess.regions
    in: {image: screenshot, screen: screen, windows: hud}
    with:
      reference: [1280, 720]
      mark_missing: true
      regions: &bars
        side bar: {x: [0, 123], y: [0, 720], down: both, outside: true}
        title bar: {x: [0, 1280], y: [0, 55], across: both}
        buttons: {x: [740, 1280], y: [628, 720], across: right, down: bottom}
        # Operation Siren has a yellow button where the campaign has a blue one.
        radar:
          x: [1010, 1280]
          y: [100, 360]
          across: right
          when: &siren {x: [925, 1020], y: [642, 694], across: right, down: bottom, colour: [240, 200, 120], tolerance: 60}

  hud:
    use: preprocess.regions
    in: {image: screenshot, screen: screen}
    with:
      reference: [1280, 720]
      mark_missing: true
      mark_windows: true
      regions:
        <<: *bars
        fleet bar: {x: [123, 640], y: [74, 108]}
        effects: {x: [123, 440], y: [108, 160]}
        mission tab: {x: [1226, 1280], y: [100, 220], across: right}
        strategy tab: {x: [1180, 1280], y: [404, 582], across: right, down: bottom}
        auto-search tab: {x: [1180, 1280], y: [538, 578], across: right, down: bottom}
        switch button: {x: [932, 1090], y: [652, 706], across: right, down: bottom}
        help button: {x: [660, 722], y: [654, 702], across: right, down: bottom}
        fleet button: {x: [136, 348], y: [632, 706], down: bottom, when: *siren}
        side tab: {x: [123, 165], y: [300, 460], down: centre, when: *siren}
        more effects: {x: [123, 240], y: [160, 188], when: *siren}
        search tab: {x: [1180, 1280], y: [582, 618], across: right, down: bottom, when: *siren}
