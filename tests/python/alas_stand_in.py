"""A stand-in for the names of Alas's that the pilot meets, over a practice game. It shares only names with Alas."""

import logging
import random
from types import SimpleNamespace
from unittest.mock import Mock

import mapsight

ERRORS = SimpleNamespace(
    **{
        name: type(name, (Exception,), {})
        for name in ("CampaignEnd", "ScriptEnd", "MapDetectionError", "GameTooManyClickError")
    }
)
SETTINGS = {
    "FLEET_2": 2,
    "Fleet_Fleet1Step": 3,
    "Fleet_Fleet2Step": 2,
    "Campaign_UseFleetLock": False,
    "EnemyPriority_EnemyScaleBalanceWeight": "default_mode",
    "Error_SaveError": True,
    "Submarine_DistanceToBoss": "2_grid_to_boss",
    "DEVICE_CONTROL_METHOD": "ADB",
    "MAP_CLEAR_ALL_THIS_TIME": False,
    "MAP_HAS_AMBUSH": False,
    "MAP_HAS_MOVABLE_ENEMY": False,
    "MAP_HAS_MOVABLE_NORMAL_ENEMY": False,
}
LAYOUT = "SP -- ME -- ME\n-- ++ -- ++ --\nSP -- ME -- MB\n"
SPAWNS = [{"battle": 0, "enemy": 2}, {"battle": 1, "enemy": 1}, {"battle": 2, "boss": 1}]


class Device:
    def __init__(self, game):
        self.game, self.image, self.names = game, None, []
        self._dice = random.Random(1)

    def screenshot(self):
        assert self.image is None or self.game.time < 200, "the game is stuck"
        self.image = self.game.screenshot()
        return self.image

    def click(self, button):
        """A corner is the worst of the points that Alas may choose."""
        self.names.append(button.name)
        self.game.tap((self._dice.choice(button.button[::2]), self._dice.choice(button.button[1::2])))

    def swipe(self, start, end, duration, name):
        self.names.append(name)
        self.game.swipe(start, end)

    def click_record_clear(self):
        self.names.append("cleared")


class Map:
    name, shape, map_data, spawn_data, grid_class = "T1", (4, 2), LAYOUT, SPAWNS, object
    map_data_loop = weight_data = wall_data = ""
    spawn_data_loop = portal_data = land_based_data = maze_data = fortress_data = bouncing_enemy_data = ()
    camera_data = _map_covered = _ignore_prediction = ()

    def __init__(self):
        self._grids = {
            (x, y): Mock(location=(x, y), is_siren=False, may_enemy=code == "ME", is_submarine_spawn_point=x + y == 0)
            for y, row in enumerate(LAYOUT.splitlines())
            for x, code in enumerate(row.split())
        }

    def __iter__(self):
        return iter(self._grids.values())

    def __getitem__(self, place):
        return self._grids[place]

    def select(self, **wanted):
        return [grid for grid in self if all(getattr(grid, name) is value for name, value in wanted.items())]


class CampaignBase:
    """Its own script only notes that it was called, and ends the map. A method that is not here does nothing."""

    fleets_reversed = map_is_clear_mode = is_call_submarine_at_boss = False
    fleet_show_index = fleet_current_index = 1
    fleet_boss_index = 2
    battle_count = siren_count = mystery_count = 0
    fleet_ammo = 5
    emotion = SimpleNamespace(is_calculate=False)
    ENEMY_FILTER = None

    def __init__(self, device, **settings):
        self.device, self.map, self.view = device, Map(), Mock()
        self.config = SimpleNamespace(**{**SETTINGS, **settings})
        self.battles, self.calls = [], []

    def __getattr__(self, name):
        return lambda *_, **__: self.calls.append(name)

    def run(self):
        self.map_control_init()
        try:
            while True:
                self.execute_a_battle()
        except ERRORS.CampaignEnd:
            return

    def map_control_init(self):
        self.calls.append("first scan")

    def execute_a_battle(self):
        self.calls.append("script")
        raise ERRORS.CampaignEnd

    def fleet_2_step_on(self, grids, roadblocks):
        return [grid.location for grid in grids]

    def combat_appear(self):
        return not self.device.image.any()

    def is_in_map(self):
        return not self.combat_appear()

    def _expected_end(self, expected):
        return expected

    def combat(self, expected_end, fleet_index, submarine_mode):
        """The pilot sees nothing of a battle but its first frame."""
        self.battles.append((expected_end, fleet_index))
        while self.combat_appear() and not self.device.game.cleared:
            self.device.screenshot()
        if self.device.game.cleared:
            raise ERRORS.CampaignEnd


def modules(clock):
    """By their names in Alas. `clock` gives seconds."""
    log = logging.getLogger("alas")
    timer = SimpleNamespace(start=lambda: timer, current_time=clock)
    return {
        "module.exception": ERRORS,
        "module.logger": SimpleNamespace(logger=SimpleNamespace(hr=Mock(), info=log.info, warning=log.warning)),
        "module.base.timer": SimpleNamespace(Timer=lambda _: timer),
        "module.base.button": SimpleNamespace(Button=SimpleNamespace),
        "module.campaign.campaign_base": SimpleNamespace(CampaignBase=CampaignBase),
    }


def practice_device(chapter):
    return Device(mapsight.PracticeGame(chapter, map=Map.name, order="rgb"))
