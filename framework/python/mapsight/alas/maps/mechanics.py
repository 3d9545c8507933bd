"""The rarer rules of a map, and the choice of its targets."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mapsight.alas.maps.fields import Fields, flag, many, mapping, pair, refusal, text, whole
from mapsight.alas.maps.report import Loss, MapReport
from mapsight.alas.maps.script import Script
from mapsight.alas.maps.tables import cells_with, named_cell, table_of, walls_of

if TYPE_CHECKING:
    Parameters = dict[str, object]

_SIREN_PRIORITY = 400  # after a mystery, before any enemy, and not worth a fight on the way
_FLAGS = {"MAP_MYSTERY_HAS_CARRIER": "mystery_enemies", "MAP_HAS_DECOY_ENEMY": "decoys", "POOR_MAP_DATA": "poor_data"}
_HULLS = {"Light": "L", "Main": "M", "Carrier": "C", "Treasure": "T", "Enemy": "E"}
_THINGS = {"is_siren": "SI", "is_boss": "BO", "is_mystery": "MY", "is_ammo": "AM", "is_submarine": "ss"}
_LACKING = {
    "mob_move": "moving an enemy with the support fleet",
    "air_strike": "air strikes",
    "pick_up_flare": "flares",
    "pick_up_light_house": "lighthouses",
}
# By the name of the mask that a script swaps in. They are in pixels of a 1280x720 screen.
_PANELS: dict[str, Parameters] = {
    "MASK_MAP_UI_SUPPORT": {
        "support panel": {"x": [123, 248], "y": [371, 720], "down": "bottom"},
        "support effects": {"x": [123, 537], "y": [108, 160]},
    },
    "MASK_MAP_UI_20211125": {"event panel": {"x": [123, 412], "y": [564, 686], "down": "bottom"}},
}


def barriers_of(data: Fields, config: Fields, script: Script) -> Parameters:
    """Alas heeds each only where a setting turns it on. Where none does, the data stays unread and is reported."""
    found: Parameters = {}
    if config.get("MAP_HAS_WALL", flag):
        found["walls"] = data.get("wall_data", walls_of)
    if config.get("MAP_HAS_PORTAL", flag):
        found["portals"] = data.get("portal_data", many(pair(named_cell)))
    has_fortress = config.get("MAP_HAS_FORTRESS", flag) or script.turns_on("MAP_HAS_FORTRESS")
    fortress = data.get("fortress_data", pair(many(named_cell))) if has_fortress else None
    if fortress:
        guards, shut = fortress
        found["fortresses"] = guards
        found["gates"] = [{"cells": shut, "opened_by": guards}] if guards and shut else None
    if config.get("MAP_HAS_LAND_BASED", flag):
        batteries = data.get("land_based_data", many(pair(text))) or []
        found["batteries"] = [{"cell": cell, "facing": facing} for cell, facing in batteries]
    if config.get("MAP_HAS_MAZE", flag):
        found["maze"] = data.get("maze_data", many(many(named_cell)))
    return found


def hostiles_of(data: Fields, config: Fields, script: Script) -> Parameters:
    found: Parameters = {key: config.get(name, flag) for name, key in _FLAGS.items()}
    reach = config.get("MOVABLE_ENEMY_FLEET_STEP", whole) or 2
    found["siren_moves"] = _moves(config, "MAP_HAS_MOVABLE_ENEMY", "MOVABLE_ENEMY_TURN", 2, reach)
    found["enemy_moves"] = _moves(config, "MAP_HAS_MOVABLE_NORMAL_ENEMY", "MOVABLE_NORMAL_ENEMY_TURN", 1, 1)
    if config.get("MAP_HAS_BOUNCING_ENEMY", flag):
        found["patrols"] = data.get("bouncing_enemy_data", many(many(named_cell)))
    if all(map(Script(data.peek("grid_class")).mentions, ("is_boss", "may_siren"))):
        found["boss_stages"] = data.get("grid_class", lambda _: True)
    found["enemy_cells"] = cells_with(table_of(script.enemy_layout()), "ME")
    found["covered"] = data.get("map_covered", many(named_cell))
    ignored = data.get("ignore_prediction", many(_false_readings)) or []
    found["false_readings"] = [reading for readings in ignored for reading in readings]
    return found


def other_stages(board: Parameters, config: Fields, script: Script, report: MapReport) -> dict[str, Parameters]:
    """The parameters of the stages `policy` and `hud`. What the script uses and mapsight lacks is reported."""
    for call, what in _LACKING.items():
        if script.calls(call):
            report.add(Loss.RULE, what)
    has_missiles = config.get("MAP_HAS_MISSILE_ATTACK", flag)
    if script.turns_on("MAP_HAS_MISSILE_ATTACK", default=bool(has_missiles)):
        report.add(Loss.RULE, "missile marks, which hide what is on a cell")
    order, preserve = script.enemy_order()
    if order and (board.get("poor_data") or config.get("MAP_HAS_MOVABLE_NORMAL_ENEMY", flag)):
        report.add(Loss.DATA, "ENEMY_FILTER: Alas ignores it too, unless in clear mode")
        order = []
    spawns = board.get("spawns")
    listed = isinstance(spawns, list) and any(spawn.get("siren") for spawn in spawns)
    sirens_first = bool(config.get("MAP_HAS_SIREN", flag)) or listed or "sirens" in board or "fortresses" in board
    policy = {"siren": _SIREN_PRIORITY * sirens_first, "order": order, "preserve": preserve if order else 0}
    regions = {name: box for mask, panel in _PANELS.items() if script.mentions(mask) for name, box in panel.items()}
    stages: dict[str, Parameters] = {
        "policy": {key: value for key, value in policy.items() if value},
        "hud": {"regions": regions} if regions else {},
    }
    return {name: parameters for name, parameters in stages.items() if parameters}


def _moves(config: Fields, switch: str, turns: str, usual_turn: int, reach: int) -> Parameters | None:
    every = config.get(turns, many(whole))
    if not config.get(switch, flag):
        return None
    # A 0 is a kind that stays put.
    periods = sorted({turn for turn in ([usual_turn] if every is None else every) if turn > 0})
    return {"every": periods, "reach": reach} if periods else None


def _false_readings(value: object) -> list[dict[str, str]]:
    given = dict(mapping(value))
    cell = named_cell(given.pop("cell", None))
    codes = _codes_with(given)
    if codes:
        return [{"cell": cell, "code": code} for code in codes]
    raise refusal(value, "a reading that mapsight can ignore")


def _codes_with(properties: dict[object, object]) -> list[str]:
    """Alas ignores a reading only if it has every one of the properties."""
    for name, code in {**_THINGS, "is_enemy": "0E"}.items():
        if properties == {name: True}:
            return [code]
    codes = []
    for size in range(4):
        for genre, hull in _HULLS.items():
            enemy = {"is_enemy": True, "enemy_scale": size, "enemy_genre": genre}
            if properties and all(item in enemy.items() for item in properties.items()):
                codes.append(f"{size}{hull}")
    return [code for code in codes if code != "0E"]  # which would stand for any enemy
