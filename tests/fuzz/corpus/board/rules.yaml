layout: |
  SP ME -- MS --
  ++ MM -- ME MB
  -- -- MA -- MB
state: ["FL 2M -- SI --", "++ MY Fl 3C ??", "-- == AM -- BO"]
ambush: true
step_limit: 2
battles: 1
spawns: [{battle: 0, enemy: 2, siren: 1, mystery: 1}, {battle: 2, boss: 1}]
siren_moves: {every: [2], reach: 2}
walls: [[C1, C2]]
portals: [[C3, E1]]
gates: [{cells: [D3], opened_by: [D2]}]
weights: |
  1 1 1 1 1
  1 5 1 2 1
  1 1 1 1 1
