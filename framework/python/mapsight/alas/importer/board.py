"""From an Alas map and its settings to the parameters of the stage `board`."""

import functools

from mapsight.alas.importer import tables
from mapsight.alas.importer.checkout import UnreadableError
from mapsight.alas.importer.fields import Fields, flag, many, mapping, number, pair, whole
from mapsight.alas.importer.options import Options
from mapsight.alas.importer.report import Loss, MapReport
from mapsight.types.board import cell_index

Parameters = dict[str, object]

_SPAWN_KEYS = ("battle", "enemy", "siren", "mystery", "boss")
_DEFAULT_WEIGHT = "10"


def board_parameters(data: Fields, config: Fields, options: Options, report: MapReport) -> Parameters:
    """Raises UnreadableError if the map has no layout."""

    def tell(name: str, what: str) -> None:
        report.add(Loss.DATA, f"{name}: {what}")

    rows = data.get("map_data", tables.table)
    if not rows:
        raise UnreadableError("it has no layout")
    corner = data.get("shape", tables.cell)
    col, row = cell_index(corner or tables.cell((max(map(len, rows)) - 1, len(rows) - 1)))
    size = col + 1, row + 1

    def layout(name: str) -> str | None:
        given, told = data.get(name, tables.table), functools.partial(tell, name)
        return tables.block(tables.known_codes(tables.fit(given, size, "--", told), told)) if given else None

    def spawns(name: str) -> list[dict[str, int]]:
        entries = data.get(name, many(_spawn)) or []
        for key in sorted({key for entry in entries for key in entry}.difference(_SPAWN_KEYS)):
            tell(name, f"{key!r} is nothing that spawns")
        return [{key: entry[key] for key in _SPAWN_KEYS if key in entry} for entry in entries]

    weights = data.get("weight_data", tables.table) or []
    if weights:
        weights = tables.fit(weights, size, _DEFAULT_WEIGHT, functools.partial(tell, "weight_data"))
    in_clear_mode = {"layout": layout("map_data_loop"), "spawns": spawns("spawn_data_loop")}
    parameters = {
        "layout": layout("map_data"),
        "spawns": spawns("spawn_data"),
        "weights": tables.block(weights) if len({weight for line in weights for weight in line}) > 1 else None,
        **_obstacles(data, config),
        "when_clear": {key: value for key, value in in_clear_mode.items() if value},
        "step_limit": options.step_limit if config.get("MAP_HAS_FLEET_STEP", flag) else None,
        "siren_moves": _siren_moves(config),
        "gain": config.get("MAP_SWIPE_MULTIPLY", _gain),
    }
    ambush = config.get("MAP_HAS_AMBUSH", flag) is not False
    return {**{key: value for key, value in parameters.items() if value}, "ambush": ambush}


def _spawn(value: object) -> dict[str, int]:
    return {str(key): whole(count) for key, count in mapping(value).items()}


def _obstacles(data: Fields, config: Fields) -> Parameters:
    """Alas heeds each only where a setting turns it on. Where none does, the data stays unread and is reported."""
    found: Parameters = {}
    if config.get("MAP_HAS_WALL", flag):
        found["walls"] = data.get("wall_data", tables.walls)
    if config.get("MAP_HAS_PORTAL", flag):
        found["portals"] = data.get("portal_data", many(pair(tables.cell)))
    if config.get("MAP_HAS_FORTRESS", flag) and (fortress := data.get("fortress_data", pair(many(tables.cell)))):
        guards, shut = fortress
        found["gates"] = [{"cells": shut, "opened_by": guards}] if guards and shut else None
    return found


def _siren_moves(config: Fields) -> Parameters | None:
    every = config.get("MOVABLE_ENEMY_TURN", many(whole))
    reach = config.get("MOVABLE_ENEMY_FLEET_STEP", whole)
    if not config.get("MAP_HAS_MOVABLE_ENEMY", flag):
        return None
    # A 0 is a kind of siren that stays put.
    turns = sorted({turn for turn in ([2] if every is None else every) if turn > 0})
    return {"every": turns, "reach": reach or 2} if turns else None


def _gain(value: object) -> list[float]:
    """Alas multiplies the map's way to get the finger's; a gain is the reverse."""
    factors = pair(number)(value if isinstance(value, tuple) else (value, value))
    if min(factors) <= 0:
        raise UnreadableError("it must be above 0")
    return [round(1 / factor, 3) for factor in factors]
