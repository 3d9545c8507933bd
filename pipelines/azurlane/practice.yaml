# yaml-language-server: $schema=../schema.json
# A stand-in for the game, in our own art, for trying a bot with no device. See docs/guides/bot.md.
# Run it as a sequence: each run takes the gestures since the last, and gives the next screenshot.
format: 1
extends: [render/themes.yaml, render/codes.yaml, render/hud.yaml]
inputs: {board: file}
needs: {scene: null}   # it comes from the stage `practice`
stages:
  loaded: {use: board.load, in: {file: board}}
  practice:
    use: pilot.practice
    in: {board: loaded, previous: practice, shown: draw.truth}
    with:
      hud:   # where render/hud.yaml draws it
        - [0, 0, 123, 720]
        - [0, 0, 1280, 55]
        - [123, 74, 640, 108]
        - [140, 110, 245, 160]
        - [1226, 100, 1280, 220]
        - [1195, 404, 1280, 480]
        - [740, 640, 1280, 720]
      switch_button: [932, 652, 1090, 706]
  draw: {in: {scene: practice.scene}}
names:
  seed: practice.seed
  fleets: practice.fleets
  lost_taps: practice.lost_taps
  lost_swipes: practice.lost_swipes
  lost_battles: practice.lost_battles
  rate: practice.rate
  gestures: practice.gestures   # passed with each frame
outputs: {game: practice.game}
files: {screenshot.png: draw.picture}
