"""`Pilot.install()`, in a stand-in for Alas: in this process, and from the one file that is made for Python 3.7."""

import importlib.util
import json
import sys
import tempfile
from pathlib import Path
from unittest.mock import Mock

import alas_stand_in as alas
import pytest

import mapsight.alas
from mapsight.alas import _single_file
from mapsight.alas.maps.loaded import loaded_stages
from mapsight.alas.maps.report import MapReport


@pytest.fixture
def campaign(pipeline_file, tmp_path, monkeypatch):
    maps = {alas.Map.name: {"board": {"layout": alas.LAYOUT, "spawns": alas.SPAWNS}}}
    device = alas.practice_device(pipeline_file(f"extends: azurlane/campaign\nmaps: {json.dumps(maps)}"))
    for name, module in alas.modules(lambda: device.game.time).items():
        monkeypatch.setitem(sys.modules, name, module)
    monkeypatch.chdir(tmp_path)
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    yield alas.CampaignBase(device)
    assert not list(scratch.iterdir())


@pytest.fixture(params=["package", "one file"])
def pilot(request, campaign, scripts, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(scripts), prepend=":")
    module = mapsight.alas
    if request.param == "one file":
        (tmp_path / "mapsight_backend.py").write_text(_single_file.source(), encoding="utf-8")
        monkeypatch.syspath_prepend(tmp_path)
        module = importlib.import_module("mapsight_backend")
    yield module.Pilot
    module.Pilot.uninstall()
    sys.modules.pop("mapsight_backend", None)


def recordings():
    return list(Path("log/error").glob("*/mapsight.rec"))


def refuse_clicks(campaign, error, after_battles):
    click = campaign.device.click

    def refusing(button):
        if campaign.battle_count >= after_battles:
            raise error
        click(button)

    campaign.device.click = refusing


def test_the_pilot_clears_the_map_and_alas_fights(pilot, campaign):
    pilot.install()
    campaign.run()
    state = campaign.device.game.state
    assert (state.won_by, state.while_busy, state.on_hud, state.refused) == (2, 0, 0, 0)
    assert campaign.battles[:2] == [("combat", 1)] * 2
    assert campaign.battles[-1] == ("combat_boss", 2)
    assert campaign.battle_count == state.battles - 1
    assert campaign.calls.count("handle_strategy") == 2
    assert not {"script", "first scan"} & set(campaign.calls)
    assert not recordings()


def test_a_fleet_that_stands_by_does_not_fight(pilot, campaign):
    campaign.fleet_boss_index = 1
    pilot.install()
    campaign.run()
    assert campaign.device.game.state.won_by == 1
    assert "SWITCH_OVER" not in campaign.device.names


def test_a_supply_is_tapped_twice_since_the_game_loses_the_next_tap(pilot, campaign, pipeline_file):
    layout, spawns = (
        "MA -- ME ME ME\nSP -- ME ME ME\n-- -- -- -- MB\n",
        [{"battle": 0, "enemy": 6}, {"battle": 6, "boss": 1}],
    )
    maps = {alas.Map.name: {"board": {"layout": layout, "spawns": spawns, "fleets": 1}}}
    chapter = pipeline_file(f"extends: azurlane/campaign\nmaps: {json.dumps(maps)}")
    device = campaign.device
    device.game = alas.practice_device(chapter).game
    campaign.map.map_data, campaign.map.spawn_data = layout, spawns
    campaign.config.FLEET_2, campaign.fleet_boss_index = 0, 1
    pilot.install()
    campaign.run()
    assert device.game.cleared and "script" not in campaign.calls
    first = device.names.index("A1")
    assert device.names[first + 1] == "A1" and device.names.count("A1") == 2


def test_the_script_takes_over_with_what_the_pilot_knows(pilot, campaign, cli):
    refuse_clicks(campaign, alas.ERRORS.GameTooManyClickError(), after_battles=2)
    pilot.install()
    campaign.run()
    assert campaign.calls[-1] == "script" and "full_scan" in campaign.calls and "first scan" not in campaign.calls
    truth = [row.split() for row in campaign.device.game.state.state]
    assert [truth[y][x] for x, y in (campaign.fleet_1_location, campaign.fleet_2_location)] == ["FL", "Fl"]
    cleared = [grid.location for grid in campaign.map.select(is_cleared=True)]
    assert sorted(truth[y][x] for x, y in cleared) == ["==", "FL"]
    assert campaign.battle_count == 2
    every_cell = Mock(filter=lambda wanted: filter(wanted, campaign.map))
    parking = campaign.fleet_2_step_on(every_cell, roadblocks=[])
    assert {grid.location for grid in campaign.map} - set(parking) == {campaign.fleet_1_location}
    campaign.view.load.assert_called_once()
    (recording,) = recordings()
    assert cli("replay", recording).returncode == 0


def test_a_pilot_that_gives_up_says_why(pilot, campaign, caplog, pipeline_file):
    campaign.device.click = campaign.device.swipe = lambda *_, **__: None
    pilot.install(
        pipeline=pipeline_file("extends: azurlane/campaign\nstages: {pilot: {with: {give_up_after: 2}}}", "own.yaml")
    )
    campaign.run()
    assert "the map's script takes over: no battle was won in 2 gestures" in caplog.text
    assert campaign.calls[-1] == "script"
    assert len(recordings()) == 1


def test_a_fault_in_mapsight_leaves_the_map_to_the_script(pilot, campaign, caplog):
    pilot.install(pipeline="missing.yaml")
    campaign.run()
    assert campaign.calls[-2:] == ["first scan", "script"]
    assert "missing.yaml" in caplog.text


def test_a_move_that_is_under_way_at_a_fault_ends_before_the_script_starts(pilot, campaign, monkeypatch):
    player = type(made := pilot()._player())
    made.close()
    campaign.ambush_color_initial = lambda: monkeypatch.setattr(player, "run", Mock(side_effect=RuntimeError))
    campaign.full_scan = lambda **_: campaign.calls.append(f"scan after {campaign.device.game.state.battles}")
    pilot.install()
    campaign.run()
    assert campaign.battles == [("combat", 1)] and campaign.battle_count == 1
    assert "scan after 1" in campaign.calls and campaign.calls[-1] == "script"


@pytest.mark.parametrize("keep", [True, False])
def test_an_error_of_alass_passes_and_is_recorded_if_alas_keeps_errors(pilot, campaign, keep):
    campaign.config.Error_SaveError = keep
    refuse_clicks(campaign, ConnectionError(), after_battles=0)
    pilot.install()
    with pytest.raises(ConnectionError):
        campaign.run()
    assert len(recordings()) == keep


def test_the_script_moves_the_submarine_to_the_boss(pilot, campaign):
    campaign.is_call_submarine_at_boss = True
    pilot.install()
    campaign.run()
    assert campaign.calls[-1] == "script" and campaign.battle_count >= 2
    assert not campaign.device.game.cleared and not recordings()


def test_uninstall_undoes_any_number_of_installs(pilot, campaign):
    pilot.install()
    pilot.install()
    pilot.uninstall()
    campaign.run()
    assert campaign.calls == ["first scan", "script"]


def test_a_missing_program_is_told_at_once():
    with pytest.raises(FileNotFoundError, match="no-such-mapsight"):
        mapsight.alas.PipedPilot.install(command="no-such-mapsight")


@pytest.mark.parametrize(
    ("settings", "attributes", "stage", "expected"),
    [
        ({}, {}, "board", {"fleets": 2, "boss_fleet": 2, "clear": False, "step_limits": None}),
        ({"FLEET_2": 0}, {"fleet_boss_index": 1}, "board", {"fleets": 1, "boss_fleet": 1}),
        ({}, {"fleets_reversed": True}, "board", {"boss_fleet": 1}),
        ({}, {"fleets_reversed": True, "fleet_boss_index": 1}, "board", {"boss_fleet": 2}),
        ({"MAP_HAS_FLEET_STEP": True}, {}, "board", {"step_limits": [3, 2]}),
        ({}, {"map_is_clear_mode": True}, "board", {"clear": True}),
        ({"MAP_CLEAR_ALL_THIS_TIME": True}, {}, "policy", {"before_boss": ["enemy", "siren"]}),
    ],
)
def test_settings_carry_over(settings, attributes, stage, expected):
    campaign = alas.CampaignBase(None, **settings)
    vars(campaign).update(attributes)
    parameters = loaded_stages(campaign, MapReport(""))[stage]
    assert {name: parameters.get(name) for name in expected} == expected


SCRIPT = """
import alas_stand_in

class Campaign(alas_stand_in.CampaignBase):
    ENEMY_FILTER = "2M > 1L"

    def battle_0(self):
        return self.clear_filter_enemy(self.ENEMY_FILTER, preserve=1)
"""


@pytest.mark.parametrize(
    ("priority", "first", "preserve"),
    [("default_mode", ["2M", "1L"], 1), ("S1_enemy_first", ["1L", "1M"], 1), ("S3_enemy_first", ["3L", "3M"], 0)],
)
def test_the_enemy_filter_carries_over_unless_a_size_comes_first(tmp_path, monkeypatch, priority, first, preserve):
    (tmp_path / "t1.py").write_text(SCRIPT)
    spec = importlib.util.spec_from_file_location("campaign.t1", tmp_path / "t1.py")
    monkeypatch.setitem(sys.modules, spec.name, module := importlib.util.module_from_spec(spec))
    spec.loader.exec_module(module)
    campaign = module.Campaign(None, EnemyPriority_EnemyScaleBalanceWeight=priority)
    policy = loaded_stages(campaign, MapReport(""))["policy"]
    assert (policy["order"][:2], policy["preserve"]) == (first, preserve)
