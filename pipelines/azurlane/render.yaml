# yaml-language-server: $schema=../schema.json
# Draws a scene file in our own art, which keeps the places and colours of the game's cues. See docs/reference/render.md.
format: 1
extends: [render/themes.yaml, render/codes.yaml, render/hud.yaml]
inputs: {scene: file}
outputs: {truth: draw.truth}
files:
  board.png: draw.picture
  truth.json: draw.truth
