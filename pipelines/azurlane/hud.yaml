# Where the game's interface covers the map.
format: 1
inputs: {screenshot: image}
stages:
  hud:
    use: preprocess.regions
    in: {image: screenshot}
    with:
      reference: [1280, 720]
      regions:
        side bar: {x: [0, 123], y: [0, 720], down: both, outside: true}
        title bar: {x: [0, 1280], y: [0, 55], across: both}
        fleet bar: {x: [123, 884], y: [62, 108]}
        effects: {x: [123, 390], y: [108, 160]}
        mission tab: {x: [1230, 1280], y: [100, 220], across: right}
        strategy tab: {x: [1180, 1280], y: [404, 532], across: right, down: bottom}
        buttons: {x: [740, 1280], y: [628, 720], across: right, down: bottom}
