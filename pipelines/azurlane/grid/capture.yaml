# yaml-language-server: $schema=../../schema.json
# Puts a capture right, by its HUD: turned, flipped, on a desktop, or in the wrong colours. See docs/reference/captures.md.
format: 1
extends: ../hud.yaml
stages:
  upright:
    use: preprocess.upright
    in: {image: screenshot, screen: screen}
    with:
      divider: [122.5, 55]               # where the edges of the side bar and the title bar meet
      painted: [0.171, 0, 0.077, 0]
      icons:
        coin: {x: [779, 802], y: [26, 49], across: right, colour: [239, 182, 73]}
        gem: {x: [994, 1011], y: [29, 46], across: right, colour: [239, 64, 105]}
  bars: {in: {image: upright.image, capture: upright}}
  hud: {in: {capture: upright}}
names:
  orientation: upright.orientation     # --set orientation=flipped
  crop: upright.area                   # --set 'crop=[320, 180, 1280, 720]'
