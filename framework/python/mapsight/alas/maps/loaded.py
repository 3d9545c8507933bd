"""From the map that Alas has entered, and its user's settings, to the pilot's stages."""

from __future__ import annotations

import ast
import inspect
import sys
import textwrap
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from mapsight.alas.maps.board import map_stages
from mapsight.alas.maps.fields import Fields
from mapsight.alas.maps.report import MapReport
from mapsight.alas.maps.script import Script
from mapsight.alas.maps.values import CampaignMap, Class
from mapsight.types.cells import cell_name

if TYPE_CHECKING:
    from mapsight.alas.maps.mechanics import Parameters

_MAP_DATA = (
    "shape", "map_data", "map_data_loop", "spawn_data", "spawn_data_loop", "weight_data", "wall_data", "portal_data",
    "land_based_data", "maze_data", "fortress_data", "bouncing_enemy_data",
)  # fmt: skip
_MAP_SETTINGS = ("MAP_", "MOVABLE_", "POOR_")
_SWIPE_SETTINGS = {"minitouch": "MAP_SWIPE_MULTIPLY_MINITOUCH", "MaaTouch": "MAP_SWIPE_MULTIPLY_MAATOUCH"}
_SIZES_IN_ORDER = {"S3_enemy_first": "321", "S1_enemy_first": "123"}
_HULLS_IN_ORDER = "LMEC"


def loaded_stages(campaign: Any, report: MapReport) -> dict[str, Parameters]:
    """`campaign` is Alas's, once it has loaded its map and before any move. Raises UnreadableError."""
    config = campaign.config
    step_limits = [config.Fleet_Fleet1Step, config.Fleet_Fleet2Step][: 2 if config.FLEET_2 else 1]
    data, settings = Fields(_map_data(campaign.map), {}, report), Fields(_map_settings(config), {}, report)
    stages = map_stages(data, settings, _LoadedScript(campaign), max(step_limits), report)

    # Alas calls the fleet that fights the mobs its first. The game, and so the pilot, may call it the second.
    boss_fleet = 3 - campaign.fleet_boss_index if campaign.fleets_reversed else campaign.fleet_boss_index
    stages["board"].update(fleets=len(step_limits), boss_fleet=boss_fleet, clear=bool(campaign.map_is_clear_mode))
    if "step_limit" in stages["board"]:
        stages["board"]["step_limits"] = step_limits
    if campaign.fleet_boss_index == 1:
        stages["plan"] = {"fleet": "selected"}
    stages["policy"] = {**stages.get("policy", {}), **_chosen_targets(config)}
    return stages


def _chosen_targets(config: Any) -> Parameters:
    """What the user's settings change in the script's choice of targets."""
    policy: Parameters = {}
    priority = config.EnemyPriority_EnemyScaleBalanceWeight
    if priority in _SIZES_IN_ORDER and not config.MAP_HAS_MOVABLE_NORMAL_ENEMY:
        policy["order"] = [size + hull for size in _SIZES_IN_ORDER[priority] for hull in _HULLS_IN_ORDER]
        if priority == "S3_enemy_first":
            policy["preserve"] = 0
    if config.MAP_CLEAR_ALL_THIS_TIME:
        policy["before_boss"] = ["enemy", "siren"]
    return policy


class _LoadedScript(Script):
    def __init__(self, campaign: Any) -> None:
        files = [sys.modules[kind.__module__] for kind in _from_map_files(type(campaign))]
        layouts = [file.OVERRIDE.map_data for file in files if hasattr(file, "OVERRIDE")]
        source = _class_of(type(campaign))
        source.attributes["ENEMY_FILTER"] = getattr(campaign, "ENEMY_FILTER", None)
        super().__init__(source, CampaignMap({"map_data": layouts[0]}) if layouts else None)
        self._sirens = [cell_name(*grid.location) for grid in campaign.map if grid.is_siren]

    def fixed_sirens(self) -> list[str]:
        """The script has run, so its conditions have been heeded."""
        return self._sirens


def _from_map_files(kind: type) -> list[type]:
    return [base for base in kind.__mro__ if base.__module__.startswith("campaign.")]


def _class_of(kind: type) -> Class:
    definitions = [
        node
        for base in reversed(_from_map_files(kind))
        for definition in ast.parse(textwrap.dedent(inspect.getsource(base))).body
        for node in ast.iter_child_nodes(definition)
        if isinstance(node, ast.FunctionDef)
    ]
    return Class(definitions=definitions)


def _map_data(loaded: Any) -> dict[str, object]:
    data = {name: _plain(getattr(loaded, name)) for name in _MAP_DATA}
    data["map_covered"] = _plain(loaded._map_covered)  # the public one adds what sprites cover just now
    data["ignore_prediction"] = tuple({"cell": _plain(cell), **looks} for cell, looks in loaded._ignore_prediction)
    data["grid_class"] = _class_of(loaded.grid_class)
    return data


def _map_settings(config: Any) -> dict[str, object]:
    settings = {name: _plain(getattr(config, name)) for name in dir(config) if name.startswith(_MAP_SETTINGS)}
    if config.DEVICE_CONTROL_METHOD in _SWIPE_SETTINGS:
        settings["MAP_SWIPE_MULTIPLY"] = settings[_SWIPE_SETTINGS[config.DEVICE_CONTROL_METHOD]]
    return settings


def _plain(value: Any) -> object:
    """As the parser of map files gives it: every list is a tuple, and a cell is its (x, y)."""
    if isinstance(value, (str, dict)):
        return value
    if isinstance(value, Iterable):
        return tuple(map(_plain, value))
    if hasattr(value, "location"):
        return _plain(value.location)
    return value.item() if hasattr(value, "item") else value  # a number of NumPy's
