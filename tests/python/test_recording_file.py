"""A sequence's recording, in a program that does other things too."""

import pytest

import mapsight


@pytest.fixture(scope="module")
def pilot():
    return mapsight.Pipeline("azurlane/chapter-07", map="7-2", play=True)


@pytest.mark.parametrize("plays_on", [False, True])
def test_an_earlier_game_does_not_damage_the_one_that_took_its_file(pilot, shot, tmp_path, cli, plays_on):
    file = tmp_path / "new folder/game.rec"
    earlier = pilot.sequence(recording=file)
    earlier.run(shot, time=0)
    later = pilot.sequence(recording=file)
    for time in range(5):
        assert later.run(shot, time=time).warnings == []
    if plays_on:
        assert "something else has written to it" in earlier.run(shot, time=1).warnings[0]
    del earlier, later
    replayed = cli("replay", file)
    assert replayed.returncode == 0, replayed.stderr
    assert "5 frames" in replayed.stdout


def test_it_stays_in_its_file_when_the_working_directory_changes(pilot, shot, tmp_path, cli, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pilot.sequence(recording="game.rec").run(shot, time=0)
    game = pilot.sequence(recording="game.rec")
    (tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    for time in range(2):
        game.run(shot, time=time)
    assert "2 frames" in cli("replay", tmp_path / "game.rec").stdout
