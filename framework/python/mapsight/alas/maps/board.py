"""From an Alas map and its settings to the parameters of its stages."""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING

from mapsight.alas.maps.fields import Fields, UnreadableError, flag, many, mapping, number, pair, whole
from mapsight.alas.maps.mechanics import barriers_of, hostiles_of, other_stages
from mapsight.alas.maps.report import Loss, MapReport
from mapsight.alas.maps.script import Script
from mapsight.alas.maps.tables import block, cells_with, fit, known_codes, named_cell, table_of
from mapsight.types.cells import cell_index, cell_name

if TYPE_CHECKING:
    from mapsight.alas.maps.mechanics import Parameters

_SPAWN_KEYS = ("battle", "enemy", "siren", "mystery", "boss")
_DEFAULT_WEIGHT = "10"


def map_stages(
    data: Fields, config: Fields, script: Script, step_limit: int, report: MapReport
) -> dict[str, Parameters]:
    """An entry of a chapter's `maps`. Raises UnreadableError if the map has no layout."""
    board = _board_parameters(data, config, script, step_limit, report)
    return {"board": board, **other_stages(board, config, script, report)}


def _board_parameters(data: Fields, config: Fields, script: Script, step_limit: int, report: MapReport) -> Parameters:
    def tell(name: str, what: str) -> None:
        report.add(Loss.DATA, f"{name}: {what}")

    rows = data.get("map_data", table_of)
    if not rows:
        raise UnreadableError("it has no layout")
    corner = data.get("shape", named_cell)
    col, row = cell_index(corner or named_cell((max(map(len, rows)) - 1, len(rows) - 1)))
    size = col + 1, row + 1

    def spawns(name: str) -> list[dict[str, int]]:
        entries = data.get(name, many(_spawn)) or []
        for key in sorted({key for entry in entries for key in entry}.difference(_SPAWN_KEYS)):
            tell(name, f"{key!r} is nothing that spawns")
        return [{key: entry[key] for key in _SPAWN_KEYS if key in entry} for entry in entries]

    rows, table = fit(rows, size, "--", lambda _: None), spawns("spawn_data")
    sirens = _fixed_sirens(cells_with(rows, "SI"), script.fixed_sirens(), table, report)
    in_doubt = set(script.fixed_sirens()).difference(sirens)

    def ground(code: str, cell: str) -> str:
        return "MS" if code == "SI" or (code == "--" and cell in in_doubt) else code

    def layout(name: str) -> str | None:
        given, told = data.get(name, table_of), functools.partial(tell, name)
        given = [[ground(code, cell_name(x, y)) for x, code in enumerate(row)] for y, row in enumerate(given or [])]
        return block(known_codes(fit(given, size, "--", told), told)) if given else None

    weights = data.get("weight_data", table_of) or []
    if weights:
        weights = fit(weights, size, _DEFAULT_WEIGHT, functools.partial(tell, "weight_data"))
    in_clear_mode = {"layout": layout("map_data_loop"), "spawns": spawns("spawn_data_loop")}
    barriers = barriers_of(data, config, script)
    # A script that turns fortresses on does so after clear mode has turned them off.
    lasting = {"fortresses": barriers.get("fortresses") if script.turns_on("MAP_HAS_FORTRESS") else None}
    hostiles = hostiles_of(data, config, script)
    when_clear: Parameters = {key: value for key, value in {**in_clear_mode, **lasting}.items() if value}
    # In clear mode Alas trusts a map that has a spawn table, and cells for enemies, the boss and the fleets.
    if hostiles["poor_data"] and table and all(cells_with(rows, code) for code in ("ME", "MB", "SP")):
        when_clear["poor_data"] = False
    parameters = {
        "layout": layout("map_data"),
        "spawns": table,
        "weights": block(weights) if len({weight for line in weights for weight in line}) > 1 else None,
        **barriers,
        **hostiles,
        "sirens": sirens,
        "when_clear": when_clear,
        "step_limit": step_limit if config.get("MAP_HAS_FLEET_STEP", flag) else None,
        "gain": config.get("MAP_SWIPE_MULTIPLY", _gain),
    }
    ambush = config.get("MAP_HAS_AMBUSH", flag) is not False
    return {**{key: value for key, value in parameters.items() if value}, "ambush": ambush}


def _fixed_sirens(drawn: list[str], scripted: list[str], table: list[dict[str, int]], report: MapReport) -> list[str]:
    """The cells on which the layout, the script and the spawn table agree. Sirens may or may not be on the others."""
    cells = list(dict.fromkeys(scripted or drawn))
    if drawn and set(drawn) != set(cells):
        conflict = f"the layout has them on {' '.join(drawn)}, and the script on {' '.join(cells)}"
        report.add(Loss.DATA, f"sirens: {conflict}, so those in doubt became MS")
        cells = [cell for cell in cells if cell in drawn]
    listed = sum(row.get("siren", 0) for row in table if row.get("battle") == 0)
    if 0 < listed < len(cells):
        report.add(Loss.DATA, f"sirens: the spawn table has {listed}, and not {' '.join(cells)}, so those became MS")
        return []
    return cells


def _spawn(value: object) -> dict[str, int]:
    return {str(key): whole(count) for key, count in mapping(value).items()}


def _gain(value: object) -> list[float]:
    """Alas multiplies the map's way to get the finger's; a gain is the reverse."""
    factors = pair(number)(value if isinstance(value, tuple) else (value, value))
    if min(factors) <= 0:
        raise UnreadableError("it must be above 0")
    return [round(1 / factor, 3) for factor in factors]
