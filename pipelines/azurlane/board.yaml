# yaml-language-server: $schema=../schema.json
# Places each view on the chosen map, and keeps the board from frame to frame. See docs/reference/board.md.
format: 1
needs: {view: view, hud: regions}
stages:
  board:
    use: board.merge
    in: {view: view, hud: hud, previous: board}
    with: {gain: [0.92, 0.92]}   # devices range from 0.75 to 1.1
names:
  clear: board.clear        # --set clear=true for clear mode
  fleets: board.fleets
  boss_fleet: board.boss_fleet
  time: board.time          # these five may be passed with each frame
  swipe: board.swipe
  moved: board.moved
  battles: board.battles
  centre: board.centre
outputs: {view: view, board: board}
files: {view.png: view, board.png: board, board.json: board}
