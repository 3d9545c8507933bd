"""One map, played by the pilot on Alas's device, with Alas's handlers for all that is not the map."""

from __future__ import annotations

import importlib
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from mapsight.alas.player import Player, alas_log
from mapsight.types.cells import cell_index

_EXPECTED = {"enemy": "combat", "siren": "combat_siren", "boss": "combat_boss"}  # Alas's words for a move's end
_SWIPE_SECONDS = 0.2  # Alas makes it 0.5 on ADB, and its other methods keep their own pace
_SWIPE_NAME_PIXELS = 100  # swipes that differ by less count as the same button
_STRANGE_SCREEN_SECONDS = 5  # with neither the map nor a battle
_LONGEST_MOVE_SECONDS = 10  # from a tap to its battle, across a large map


class GiveUpError(Exception):
    """The pilot cannot go on with this map. The message says why."""


class Sortie:
    """`make_player` is called for the first frame, since a map's class may change settings after `prepare`."""

    def __init__(self, campaign: Any, make_player: Callable[[Any], Player]) -> None:
        self.campaign = campaign
        self.player: Player | None = None
        self.opening: Any = None  # the screenshot with which the map began
        self.board: dict[str, Any] | None = None  # the latest, once a fleet has been sent anywhere
        self._make_player = make_player
        self._errors = importlib.import_module("module.exception")
        self._timer = importlib.import_module("module.base.timer").Timer(0)
        self._paused = 0.0  # seconds between the pilot's actions and their gestures
        self._last_on_map = 0.0
        self._move: dict[str, Any] | None = None  # the tap whose move may be under way
        self._shown_fleet = 0

    def prepare(self) -> None:
        """All that Alas does on entering a map, but for scanning it."""
        campaign = self.campaign
        self.opening = campaign.device.screenshot()
        campaign.handle_fleet_reverse()
        campaign.fleet_set(index=1)
        campaign.hp_reset()
        campaign.lv_reset()
        self._select(campaign.fleet_show_index)

    def fight(self) -> bool:
        """Plays up to the end of a battle. False if that battle is for the script. Raises GiveUpError."""
        campaign = self.campaign
        alas_log().hr(f"mapsight, battle {campaign.battle_count}", level=2)
        while True:
            campaign.device.screenshot()
            # The pilot looks before any handler acts, since a battle's or a dialog's screen shows that a tap was made.
            outputs = self._look()
            if self._handle_battle():
                return True
            if self._handle_interruption():
                continue
            action = outputs.get("action", {"do": "wait"})
            if action["do"] == "give_up":
                raise GiveUpError(action["why"])
            if action.get("target") == "boss" and self._submarine_must_move():
                alas_log().info("mapsight leaves the boss to the map's script, which moves the submarine")
                self._move = None
                return False
            if action["do"] != "wait" and campaign.is_in_map():
                self._perform(action, outputs["board"])

    def finish_move(self) -> None:
        """Waits out a move that may be under way, and fights its battle: a script can start only on a map at rest."""
        end = self._now() + _LONGEST_MOVE_SECONDS
        while self._move is not None and self._now() < end:
            self.campaign.device.screenshot()
            if not self._handle_battle():
                self._handle_interruption()

    def _now(self) -> float:
        seconds: float = self._timer.start().current_time()
        return seconds - self._paused

    def _look(self) -> dict[str, Any]:
        try:
            self.player = self.player or self._make_player(self.campaign)
            result = self.player.run(self.campaign.device.image, round(self._now(), 3))
        except Exception as fault:  # whatever goes wrong in mapsight, the map's script can still play
            raise GiveUpError(f"{type(fault).__name__}: {fault}") from fault
        outputs: dict[str, Any] = result.get("outputs", {})
        if self.board is not None:
            self.board = outputs.get("board", self.board)
        return outputs

    def _handle_battle(self) -> bool:
        campaign = self.campaign
        if campaign.config.Campaign_UseFleetLock and not campaign.is_in_map():
            if campaign.handle_retirement():
                campaign.map_offensive()
            campaign.handle_combat_low_emotion()
        if not campaign.combat_appear():
            return False
        move, self._move = self._move or {}, None
        expected = _EXPECTED.get(move.get("target", ""), "")
        campaign.combat(
            expected_end=campaign._expected_end(expected),
            fleet_index=campaign.fleet_show_index,
            submarine_mode=campaign._submarine_mode(expected),
        )
        self._read_health(after_battle=True)
        campaign.battle_count += 1
        campaign.fleet_ammo -= 1
        campaign.siren_count += move.get("target") == "siren"
        if move.get("target") == "enemy":  # a script that takes over asks which roads have been cleared
            grid = campaign.map[cell_index(move["cell"])]
            grid.is_cleared = grid.may_enemy
        self._last_on_map = self._now()
        return True

    def _handle_interruption(self) -> bool:
        """Whether Alas has dealt with this screenshot. Raises Alas's CampaignEnd if the map is over."""
        campaign = self.campaign
        # Alas tells an ambush by a change of colour since the tap, which a swipe would mimic.
        if self._move is not None and campaign.handle_ambush():
            self._read_health(after_battle=True)
            return True
        if campaign.handle_mystery():
            campaign.mystery_count += 1
            return True
        if campaign.handle_map_cat_attack() or campaign.handle_guild_popup_cancel() or campaign.handle_story_skip():
            return True
        if campaign.is_in_map():
            self._last_on_map = self._now()
        elif self._now() > self._last_on_map + _STRANGE_SCREEN_SECONDS:
            self._last_on_map = self._now()
            with suppress(self._errors.MapDetectionError):
                campaign._update_view()  # off the map, this only goes through the rarer pop-ups and menus
            return True
        return False

    def _submarine_must_move(self) -> bool:
        campaign = self.campaign
        return bool(
            campaign.is_call_submarine_at_boss
            and campaign.config.Submarine_DistanceToBoss != "use_open_ocean_support"
            and campaign.map.select(is_submarine_spawn_point=True)
        )

    def _perform(self, action: dict[str, Any], board: dict[str, Any]) -> None:
        alas_log().info(f"mapsight: {action['why']}")
        self._move = None
        if "cell" in action:
            self._ready_fleet(action)
            self._move, self.board = action, board
        device = self.campaign.device
        try:
            if action["do"] == "tap":
                device.click(self._button(action))
            else:
                start, end = tuple(action["at"]), tuple(action["to"])
                way = [str(round((to - at) / _SWIPE_NAME_PIXELS)) for at, to in zip(start, end)]
                device.swipe(start, end, duration=_SWIPE_SECONDS, name="_".join(["MAP_SWIPE", *way]))
        except self._errors.GameTooManyClickError as fault:  # on which Alas would restart the game
            raise GiveUpError(str(fault)) from fault

    def _ready_fleet(self, action: dict[str, Any]) -> None:
        """What Alas sees to before a move. The pilot times a move from its frame, so its clock stops meanwhile."""
        campaign, began = self.campaign, self._now()
        self._select(action.get("fleet", self._shown_fleet))
        if campaign.hp_retreat_triggered():
            campaign.withdraw()
        if action["target"] in _EXPECTED and campaign.emotion.is_calculate and campaign.config.Campaign_UseFleetLock:
            campaign.emotion.wait(fleet_index=campaign.fleet_current_index)
        campaign.ambush_color_initial()
        campaign.enemy_searching_color_initial()
        self._paused += self._now() - began

    def _select(self, fleet: int) -> None:
        """Tells Alas the number that the game shows."""
        if fleet != self._shown_fleet:
            self._shown_fleet = self.campaign.fleet_show_index = fleet
            self.campaign.get_fleet_current_index()
            self._read_health()
            self.campaign.handle_strategy(index=fleet)

    def _read_health(self, after_battle: bool = False) -> None:
        self.campaign.hp_get()
        self.campaign.lv_get(after_battle=after_battle)

    @staticmethod
    def _button(action: dict[str, Any]) -> Any:
        x, y, width, height = action["box"]
        area = (x, y, x + width - 1, y + height - 1)  # Alas may tap on the far edges too
        kind = importlib.import_module("module.base.button").Button
        return kind(area=area, color=(), button=area, name=action.get("cell", "SWITCH_OVER"))
