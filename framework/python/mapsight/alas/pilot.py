"""Puts the pilot in the place of the scripts of Alas's maps."""

from __future__ import annotations

import abc
import importlib
import json
import os
from typing import Any, ClassVar

from mapsight.alas.handover import hand_over
from mapsight.alas.maps.loaded import loaded_stages
from mapsight.alas.maps.report import Loss, MapReport
from mapsight.alas.player import Player, alas_log
from mapsight.alas.sortie import GiveUpError, Sortie

CAMPAIGN = "azurlane/campaign"
_SORTIE = "mapsight_sortie"  # the attribute of a campaign that holds the pilot's, until it ends or is handed over


class AnyPilot(abc.ABC):
    """`pipeline` is what each map's chapter extends: a shipped pipeline's name, or a file."""

    # Alas's class while a pilot is installed, and the methods of its own that were replaced.
    _replaced: ClassVar[list[tuple[type, str, object]]] = []

    def __init__(self, pipeline: str | os.PathLike[str] = CAMPAIGN) -> None:
        self._pipeline = os.path.abspath(pipeline) if os.path.isfile(pipeline) else os.fspath(pipeline)

    @classmethod
    def install(cls, **options: Any) -> None:
        """Makes Alas play its maps with this pilot from now on, in place of any that was installed before."""
        pilot = cls(**options)
        cls.uninstall()
        base = importlib.import_module("module.campaign.campaign_base").CampaignBase
        first_scan, scripted_battle = base.map_control_init, base.execute_a_battle

        def map_control_init(campaign: Any) -> None:
            sortie = Sortie(campaign, pilot._start)
            sortie.prepare()
            setattr(campaign, _SORTIE, sortie)

        # A map's own class may override battle_function, and none overrides this, which calls it.
        def execute_a_battle(campaign: Any) -> Any:
            sortie = vars(campaign).pop(_SORTIE, None)
            if sortie is not None:
                if _fight(sortie):
                    setattr(campaign, _SORTIE, sortie)
                    return True
                sortie.finish_move()
                hand_over(campaign, sortie.board, sortie.opening, first_scan)
            return scripted_battle(campaign)

        for method in (map_control_init, execute_a_battle):
            AnyPilot._replaced.append((base, method.__name__, vars(base).get(method.__name__)))
            setattr(base, method.__name__, method)

    @staticmethod
    def uninstall() -> None:
        """Gives the maps back to their scripts. Call it between maps."""
        while AnyPilot._replaced:
            base, name, method = AnyPilot._replaced.pop()
            if method is None:
                delattr(base, name)
            else:
                setattr(base, name, method)

    @abc.abstractmethod
    def _player(self) -> Player: ...

    def _start(self, campaign: Any) -> Player:
        name = str(campaign.map.name or "map")
        report = MapReport(name)
        chapter = {"format": 1, "extends": self._pipeline, "maps": {name: loaded_stages(campaign, report)}}
        for loss in (Loss.DATA, Loss.RULE):
            if loss in report.losses:
                alas_log().warning(f"mapsight: {loss.value}: {'; '.join(report.losses[loss])}")
        player = self._player()
        try:
            file = player.folder / "chapter.yaml"
            file.write_text(json.dumps(chapter, ensure_ascii=False), encoding="utf-8")
            player.start(file, name)
        except BaseException:
            player.close()
            raise
        return player


def _fight(sortie: Sortie) -> bool:
    """Plays up to the end of the next battle. False if the script is to take over."""
    errors = importlib.import_module("module.exception")
    fought = failed = False
    try:
        fought = sortie.fight()
    except GiveUpError as reason:
        failed = True
        alas_log().warning(f"mapsight gives up, and the map's script takes over: {reason}")
    except Exception as fault:
        failed = not isinstance(fault, (errors.CampaignEnd, errors.ScriptEnd))
        raise
    finally:
        if sortie.player is not None and not fought:
            if failed and sortie.campaign.config.Error_SaveError:
                sortie.player.save_recording()
            sortie.player.close()
    return fought
