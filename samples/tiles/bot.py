"""A bot that walks to the exit of the cave. For a real game, change the two places that are marked DEVICE."""

from cave import Cave

import mapsight

game = Cave()
settings = {"from": "He", "walls": ["Wa"], "costs": {"Sw": 4}}
eyes = mapsight.Pipeline("reader/pipeline.yaml", settings=settings).sequence()

while not game.won:
    shot = game.screenshot()  # DEVICE 1
    route = eyes.run(shot, to="Ex").route
    if not route.reachable:  # explore until a way is known
        route = eyes.run(shot, to="..").route
    if not route.reachable:
        raise SystemExit(route.reason)
    game.press(route.directions[0])  # DEVICE 2

print(f"out in {game.turns} turns")
