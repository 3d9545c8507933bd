# yaml-language-server: $schema=../schema.json
# For the back end of docs/reference/alas.md. Alas paints the HUD black before a back end sees the screenshot, and the edge of a
# black box would pass for the map's rim.
format: 1
extends: auto.yaml
stages:
  bars:
    with:
      regions:
        black fleet bar: {x: [123, 888], y: [76, 112]}
        black effects: {x: [123, 442], y: [108, 164]}
        black mission tab: {x: [1226, 1280], y: [96, 222], across: right}
        black strategy tab: {x: [1176, 1280], y: [402, 584], across: right, down: bottom}
        black help button: {x: [660, 706], y: [658, 704], across: right, down: bottom}
        black buttons: {x: [736, 1280], y: [624, 720], across: right, down: bottom}
