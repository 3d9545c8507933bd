format: 1
extends: azurlane/board
stages:
  policy: {use: pathfind.policy, with: {sizes: {3: 2.5}, sheltered: [ME]}}
  plan: {use: pathfind.plan, in: {board: board.board, policy: policy}}
names: {goal: [plan.goal]}
files: {plan.json: plan}
maps:
  a: &first
    board:
      layout: |
        SP ME -- MS
        ++ MM -- MB
      spawns: [{battle: 0, enemy: 1, siren: 1}, {battle: 1, boss: 1}]
      step_limit: 2
  b: {<<: *first, plan: {goal: "D2"}}
