# yaml-language-server: $schema=../schema.json
# From a board to the next move. docs/reference/planning.md explains the points; a chapter or a map may override any of them.
format: 1
needs: {board: board}
stages:
  policy:
    use: pathfind.policy
    with:
      step_cost: 1
      ambush_cost: 10
      sheltered: [ME, MB, MM, MA]

      mystery: 500      # costs no battle, so it goes before any enemy, but is not worth a fight
      resupply: 450     # the same for ammo, once the fleet would run out
      blocker: 1000
      look_ahead: 100   # for each fight expected between the boss's appearance and its own
      travel: 0.01      # so 100 of cost is worth one chance in a hundred of such a fight
  plan: {use: pathfind.plan, in: {board: board, policy: policy}}
names: {goal: plan.goal, fleet: plan.fleet}
outputs: {plan: plan}
