"""Brings Alas's knowledge of a map up to date, so that its script can go on where the pilot stopped."""

from __future__ import annotations

import importlib
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from mapsight.types.cells import cell_index


def hand_over(campaign: Any, board: dict[str, Any] | None, opening: Any, first_scan: Callable[[Any], None]) -> None:
    """`board` is the pilot's, or None if no fleet was moved. `first_scan` is Alas's own map_control_init."""
    campaign.device.click_record_clear()
    # Alas learns the perspective from its first screenshot, and a map's settings are tuned for the `opening` one.
    campaign._view_init()
    with suppress(importlib.import_module("module.exception").MapDetectionError):
        campaign.view.load(opening)
    if board is None:
        first_scan(campaign)
        return

    # Alas's first scan would seek the fleets where they started. The board may be wrong, so it only fills the gaps.
    config, grids = campaign.config, campaign.map
    for y, row in enumerate(board["state"]):
        for x, code in enumerate(row.split()):
            if code in ("==", "--", "FL", "Fl"):
                grids[x, y].wipe_out()  # of what the script put there as the map was entered
    campaign.update()
    if not any(fleet.get("sunk") for fleet in board["fleets"]):
        campaign.fleet_set(index=1)  # a script starts each battle with the fleet that fights the mobs
    campaign.get_fleet_show_index()
    campaign.get_fleet_current_index()
    campaign.update()
    campaign.ensure_edge_insight()
    campaign.handle_info_bar()
    moving = config.MAP_HAS_MOVABLE_ENEMY or config.MAP_HAS_MOVABLE_NORMAL_ENEMY
    campaign.full_scan(must_scan=grids.camera_data, mode="movable" if moving else "normal")
    _place_fleets(campaign, board["fleets"])
    campaign.find_submarine()
    campaign.find_path_initial()
    _keep_fleets_apart(campaign)

    # Hostiles move in rounds that count from the map's first move.
    movers = grids.select(is_siren=True).count if config.MAP_HAS_MOVABLE_ENEMY else 0
    movers += grids.select(is_enemy=True).count if config.MAP_HAS_MOVABLE_NORMAL_ENEMY else 0
    campaign.round, campaign.enemy_round = board["moves"], {0: movers} if movers else {}


def _place_fleets(campaign: Any, fleets: list[dict[str, Any]]) -> None:
    """Each is where Alas's scan saw it, if that leaves no doubt, and otherwise where the board has it."""
    for fleet in fleets:
        selected = fleet["number"] == campaign.fleet_show_index
        index = campaign.fleet_current_index if selected else 3 - campaign.fleet_current_index
        seen = [grid.location for grid in campaign.map.select(is_fleet=True, is_current_fleet=selected)]
        known = [cell_index(fleet["cell"])] if fleet.get("cell") else []
        places = seen + known if len(seen) == 1 else known + seen
        setattr(campaign, f"fleet_{index}_location", places[0] if places else ())


def _keep_fleets_apart(campaign: Any) -> None:
    """A script parks fleet 2 on a cell of its list, sure that fleet 1 is not there. A tap on that only selects it."""

    def step_on(grids: Any, roadblocks: Any) -> Any:
        free = grids.filter(lambda grid: grid.location != campaign.fleet_1_location)
        return type(campaign).fleet_2_step_on(campaign, free, roadblocks)

    campaign.fleet_2_step_on = step_on
