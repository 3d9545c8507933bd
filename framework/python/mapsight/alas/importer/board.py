"""From an Alas map and its settings to the parameters of the stage `board`."""

import functools

from mapsight.alas.importer import mechanics, tables
from mapsight.alas.importer.checkout import UnreadableError
from mapsight.alas.importer.fields import Fields, flag, many, mapping, number, pair, whole
from mapsight.alas.importer.mechanics import Parameters
from mapsight.alas.importer.options import Options
from mapsight.alas.importer.report import Loss, MapReport
from mapsight.alas.importer.script import Script
from mapsight.types.board import cell_index, cell_name

_SPAWN_KEYS = ("battle", "enemy", "siren", "mystery", "boss")
_DEFAULT_WEIGHT = "10"


def board_parameters(data: Fields, config: Fields, script: Script, options: Options, report: MapReport) -> Parameters:
    """Raises UnreadableError if the map has no layout."""

    def tell(name: str, what: str) -> None:
        report.add(Loss.DATA, f"{name}: {what}")

    rows = data.get("map_data", tables.table)
    if not rows:
        raise UnreadableError("it has no layout")
    corner = data.get("shape", tables.cell)
    col, row = cell_index(corner or tables.cell((max(map(len, rows)) - 1, len(rows) - 1)))
    size = col + 1, row + 1

    def spawns(name: str) -> list[dict[str, int]]:
        entries = data.get(name, many(_spawn)) or []
        for key in sorted({key for entry in entries for key in entry}.difference(_SPAWN_KEYS)):
            tell(name, f"{key!r} is nothing that spawns")
        return [{key: entry[key] for key in _SPAWN_KEYS if key in entry} for entry in entries]

    rows, table = tables.fit(rows, size, "--", lambda _: None), spawns("spawn_data")
    sirens = _fixed_sirens(tables.cells_with(rows, "SI"), script.fixed_sirens(), table, report)
    in_doubt = set(script.fixed_sirens()).difference(sirens)

    def ground(code: str, cell: str) -> str:
        return "MS" if code == "SI" or (code == "--" and cell in in_doubt) else code

    def layout(name: str) -> str | None:
        given, told = data.get(name, tables.table), functools.partial(tell, name)
        given = [[ground(code, cell_name(x, y)) for x, code in enumerate(row)] for y, row in enumerate(given or [])]
        return tables.block(tables.known_codes(tables.fit(given, size, "--", told), told)) if given else None

    weights = data.get("weight_data", tables.table) or []
    if weights:
        weights = tables.fit(weights, size, _DEFAULT_WEIGHT, functools.partial(tell, "weight_data"))
    in_clear_mode = {"layout": layout("map_data_loop"), "spawns": spawns("spawn_data_loop")}
    barriers = mechanics.barriers(data, config, script)
    # A script that turns fortresses on does so after clear mode has turned them off.
    lasting = {"fortresses": barriers.get("fortresses") if script.turns_on("MAP_HAS_FORTRESS") else None}
    hostiles = mechanics.hostiles(data, config, script)
    when_clear: Parameters = {key: value for key, value in (in_clear_mode | lasting).items() if value}
    # In clear mode Alas trusts a map that has a spawn table, and cells for enemies, the boss and the fleets.
    if hostiles["poor_data"] and table and all(tables.cells_with(rows, code) for code in ("ME", "MB", "SP")):
        when_clear["poor_data"] = False
    parameters = {
        "layout": layout("map_data"),
        "spawns": table,
        "weights": tables.block(weights) if len({weight for line in weights for weight in line}) > 1 else None,
        **barriers,
        **hostiles,
        "sirens": sirens,
        "when_clear": when_clear,
        "step_limit": options.step_limit if config.get("MAP_HAS_FLEET_STEP", flag) else None,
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
