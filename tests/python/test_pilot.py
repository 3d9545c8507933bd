"""The pilot plays drawn practice games: from Python, over the raw stream, and with a process for each screenshot."""

import json
import subprocess
import sys

import cv2
import numpy as np
import pytest
from PIL import Image

import mapsight

CHAPTER, MAP = "azurlane/chapter-01", "1-1"
PLAY = ["run", CHAPTER, "--map", MAP, "--set", "play=true", "--format", "json"]


def play(action_for):
    game = mapsight.PracticeGame(CHAPTER, map=MAP, seed=2)
    while not game.cleared:
        action = action_for(game.screenshot())
        assert action["do"] != "give_up", action["why"]
        assert game.state.frames < 60
        if action["do"] == "tap":
            game.tap(action["at"])
        if action["do"] == "swipe":
            game.swipe(action["at"], action["to"])
    state = game.state
    assert (state.while_busy, state.on_hud, state.off_screen, state.refused) == (0, 0, 0, 0)


def action_in(line):
    return json.loads(line)["outputs"].get("action", {"do": "wait"})


def test_the_sample_bot_clears_its_map(samples):
    bot = subprocess.run([sys.executable, samples / "bot.py"], capture_output=True, text=True, check=True)
    assert bot.stdout.endswith("by fleet 2\n")


def test_the_raw_stream_answers_each_frame_before_the_next(scripts):
    command = [scripts / "mapsight", *PLAY, "-", "--raw", "1280x720", "--sequence"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as host:

        def action_for(frame):
            host.stdin.write(frame.tobytes())
            host.stdin.flush()
            return action_in(host.stdout.readline())

        play(action_for)


def test_a_process_for_each_screenshot_keeps_the_game_in_one_file(cli, tmp_path):
    def action_for(frame):
        cv2.imwrite(str(tmp_path / "shot.bmp"), frame)
        return action_in(cli(*PLAY, "shot.bmp", "--keep", "board=game.json", cwd=tmp_path).stdout)

    play(action_for)


def test_a_sequence_writes_a_recording_that_replays_while_it_is_open(cli, tmp_path):
    pilot = mapsight.Pipeline(CHAPTER, map=MAP, play=True).sequence(recording=tmp_path / "记录.rec")
    game = mapsight.PracticeGame(CHAPTER, map=MAP)
    for frame in range(12):
        action = pilot.run(game.screenshot(), time=frame / 2).action
        if action.do == "tap":
            game.tap(action.at)
    replay = cli("replay", tmp_path / "记录.rec")
    assert (replay.returncode, replay.stdout.splitlines()[1].split(",")[0]) == (0, "12 frames")
    with pytest.raises(mapsight.PipelineError, match="plays no game"):
        mapsight.Pipeline("azurlane/auto").sequence(recording=tmp_path / "other.rec")


@pytest.mark.parametrize("turns", [1, 2])
def test_gestures_are_in_the_pixels_of_a_turned_capture(turns):
    def first_actions(chapter, name):
        pilot = mapsight.Pipeline(chapter, map=name, play=True)
        frame = mapsight.PracticeGame(chapter, map=name).screenshot()
        return (pilot.run(np.rot90(frame, k)).action for k in (0, turns))

    upright, turned = first_actions("azurlane/chapter-13", "13-4")
    x, y = np.subtract(upright.to, upright.at)
    assert np.subtract(turned.to, turned.at) == pytest.approx((y, -x) if turns == 1 else (-x, -y), abs=15)
    upright, turned = first_actions(CHAPTER, MAP)
    x, y = upright.at
    assert turned.at == pytest.approx((y, 1279 - x) if turns == 1 else (1279 - x, 719 - y), abs=2)


def test_a_frame_with_no_result_means_wait():
    action = mapsight.Pipeline(CHAPTER, map=MAP, play=True).run(np.zeros((720, 1280, 3), np.uint8)).action
    assert (action.do, action.at) == ("wait", None)
    assert action.why


def test_misuse_is_named(chapter, shot):
    with pytest.raises(mapsight.Error, match="play=True"):
        _ = chapter.run(shot).action
    with pytest.raises(mapsight.StageError, match="reports its own gestures"):
        mapsight.Pipeline("azurlane/chapter-07", map="7-2", play=True).sequence().run(shot, moved="D3")
    with pytest.raises(mapsight.Error, match="first screenshot"):
        mapsight.PracticeGame(CHAPTER, map=MAP).tap((640, 360))


def test_the_command_saves_an_animation_and_a_page(cli, tmp_path, pipeline_file):
    name = "<b>&"
    board = {"layout": ["SP -- ME MB"] * 3, "spawns": [{"battle": 0, "enemy": 1}, {"battle": 1, "boss": 1}]}
    chapter = pipeline_file(f"extends: azurlane/campaign\nmaps: {json.dumps({name: {'board': board}})}")
    run = cli("practice", chapter, "--map", name, "--out", tmp_path / "game")
    assert run.returncode == 0, run.stdout + run.stderr
    page = (tmp_path / "game/index.html").read_text()
    frames = len(list((tmp_path / "game/frames").iterdir()))
    assert "2 battles, " in run.stdout
    assert f", {frames} frames" in run.stdout
    assert page.count('"picture":"frames/') == frames
    assert "Map &#60;b&#62;&#38;" in page
    with Image.open(tmp_path / "game/game.png") as animation:
        assert (animation.n_frames, animation.size) == (frames, (640, 360))
        first = np.array(animation)
        animation.seek(frames - 1)
        assert np.array(animation).mean() < first.mean() / 2  # the fade after the last battle
