# yaml-language-server: $schema=../schema.json
# For a map with no known layout: under --sequence, stitches overlapping screenshots into one board.
# With --out, the last frame's map.yaml is a chapter file for it, ready to edit.
format: 1
extends: [grid/lattice.yaml, cells.yaml, pilot.yaml]
stages:
  board:
    use: board.explore
    in: {view: view, hud: hud, previous: board, gesture: pilot}
    with: {gain: [0.92, 0.92]}   # devices range from 0.75 to 1.1
  entry: {use: board.entry, in: {board: board}, with: {extends: azurlane/campaign}}
names:
  name: entry.name
  clear: null               # a map with no known layout has no clear mode
  ambush: board.ambush
  fleets: board.fleets
  boss_fleet: board.boss_fleet
  patience: board.patience
  time: board.time          # these five may be passed with each frame
  swipe: board.swipe
  moved: board.moved
  battles: board.battles
  centre: board.centre
outputs: {view: view, board: board, plan: null}   # a plan is made only for the pilot
files: {map.yaml: entry, view.png: view, board.png: board, board.json: board}
