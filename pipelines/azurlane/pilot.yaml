# yaml-language-server: $schema=../schema.json
# With play=true, each frame gives the next gesture, and the board is told of it. See docs/guides/bot.md.
format: 1
extends: [board.yaml, planner.yaml]
stages:
  pilot:
    use: pilot.play
    when: play
    in: {view: view, hud: hud, board: board, plan: plan, last: pilot, previous: pilot}
    with: {play: false}
  board: {in: {gesture: pilot}}
  journal:   # runs only for a recording or a timeline. See docs/reference/recording.md.
    use: pilot.journal
    in: {hud: hud, board: board, plan: plan, action: pilot, previous: journal}
    with: {secret: [[title bar, fleet bar], [side bar]]}
names:
  play: [pilot.play, plan.piloted]
  patience: board.patience
outputs: {action: pilot.action}
