"""--recording, replay, and the timeline in Chromium."""

import base64
import io
import json
import re
import resource
import shutil
import signal
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps
from playwright.sync_api import expect

CHAPTER = ("azurlane/chapter-07", "--map", "7-2")
PLAY = (*CHAPTER, "--set", "play=true", "--sequence")
SAME = "every action is the recorded one"
MARKUP = """</script><img src=x onerror="document.title=1">"""


def lines_of(file):
    text = subprocess.run(["zstd", "-dc", file], capture_output=True, check=True).stdout
    return [json.loads(line) for line in text.splitlines()]


def write(lines):
    Path("edited.rec").write_text("".join(json.dumps(line) + "\n" for line in lines))
    return "edited.rec"


def pictures_of(file):
    lines = [line for line in lines_of(file) if "jpeg" in line]
    return {line["picture"]: Image.open(io.BytesIO(base64.b64decode(line["jpeg"]))) for line in lines}


def first_tap(lines):
    return next(line for line in lines if line.get("action", "").startswith("tap"))


@pytest.fixture(scope="module")
def game(module_host, tmp_path_factory):
    """A practice game's folder, with its recording."""
    folder = tmp_path_factory.mktemp("game")
    module_host("practice", "azurlane/chapter-01", "--map", "1-1", "--out", folder, "--recording", folder / "game.rec")
    return folder


@pytest.fixture
def visit(browser):
    """Opens a page, and afterwards checks that it had no fault and asked for nothing but its own frames."""
    page = browser.new_page(viewport={"width": 1400, "height": 900})
    faults = []
    page.on("pageerror", faults.append)
    allowed = re.compile(r"data:|file:.*(\.html|/frames/\d+\.jpg)$")
    page.on("request", lambda request: allowed.match(request.url) or faults.append(request.url))

    def go(file):
        page.goto(Path(file).resolve().as_uri())
        return page

    yield go
    page.close()
    assert faults == []


def test_a_game_replays_with_no_other_file(host, game):
    frames = len(list((game / "frames").iterdir()))
    assert host("replay", game / "game.rec").stdout.splitlines()[::2] == ["chapter-01.yaml, map 1-1", SAME]
    assert f"{frames} frames" in host("replay", write(lines_of(game / "game.rec"))).stdout
    assert str(host.root) not in json.dumps(lines_of(game / "game.rec"))


def test_the_first_frame_that_differs_is_named_and_the_page_opens_on_it(host, game, visit):
    lines = lines_of(game / "game.rec")
    tap = first_tap(lines)
    today, tap["action"], tap["reason"], lines[0]["pipeline"] = tap["action"], "wait\x1b[2J", MARKUP, MARKUP
    tap["clock"] = 1e9
    next(line for line in reversed(lines) if "action" in line)["action"] = "give_up"
    printed = host("replay", write(lines), "--report", "page.html", status=1).stdout
    assert f"frame {tap['frame']} is the first that differs\n  recorded: wait [2J" in printed
    assert f"replayed: {today}" in printed

    page = visit("page.html")
    expect(page.locator("#frame")).to_have_text(f"Frame {tap['frame']}:")
    expect(page.locator("#marks")).to_contain_text(MARKUP)
    expect(page.locator("h1")).to_have_text(f"{MARKUP}, map 1-1")
    expect(page.locator("#state")).to_contain_text("battles won: 0")
    expect(page.locator("#sketch circle")).to_be_in_viewport()
    expect(page.locator("#clock")).to_contain_text("2001")
    page.keyboard.press("m")
    expect(page.locator("#frame")).not_to_have_text(f"Frame {tap['frame']}:")
    expect(page.locator("#marks")).not_to_be_empty()
    page.locator("#ticks .refusal").last.click()
    expect(page.locator("#marks")).to_contain_text("refusal")
    page.locator("#ticks .difference").last.click()
    expect(page.locator("#marks")).to_contain_text("recorded: give_up")


def test_the_page_of_practice_steps_through_its_frames(game, visit):
    page = visit(game / "index.html")
    page.locator("#waits").check()
    page.get_by_role("button", name="Next", exact=True).click()
    expect(page.locator("#frame")).to_have_text("Frame 2:")
    expect(page.locator("#picture")).to_have_attribute("src", "frames/2.jpg")
    expect(page.locator("#picture")).to_have_js_property("naturalWidth", 1280)
    assert page.locator("#list li").count() == len(list((game / "frames").iterdir()))


def test_a_bot_that_gets_nowhere_has_its_surprises_marked_and_pictured(host, visit):
    frames = Image.open(host.sample).convert("RGB").tobytes("raw", "BGR") * 60
    Path("times").write_text("".join(f"{{time: {5 * i}}}\n" for i in range(60)))
    stream = ("-", "--raw", "1280x720", "--values", "times")
    host("run", *PLAY, *stream, "--recording", "night/game.rec", "--report", "page.html", stdin=frames)
    assert SAME in host("replay", "night/game.rec").stdout
    assert 2 < len(pictures_of("night/game.rec")) <= 9
    page = visit("page.html")
    assert page.locator("#ticks .loop").count() > 0
    page.locator("#ticks .surprise").first.click()
    expect(page.locator("#marks")).to_contain_text("surprise")
    page.locator("#slider").fill("59")
    expect(page.locator("#frame")).to_have_text("Frame 60:")
    expect(page.locator("#picture")).to_have_js_property("naturalWidth", 640)


def test_the_account_is_blacked_out_and_a_screen_with_no_map_is_a_blur(host):
    menu = Image.new("RGB", (1280, 720), "teal")
    ImageDraw.Draw(menu).text((600, 300), "Commander 12345")
    menu.save("menu.png")
    host("run", *PLAY, host.sample, "menu.png", "--recording", "game.rec", status=1)
    pictures = pictures_of("game.rec")
    assert (pictures[1].size, pictures[2].size) == ((320, 180), (32, 18))
    for bar in (0, 0, 320, 16), (0, 0, 16, 180):
        assert pictures[1].crop(bar).convert("L").getextrema()[1] < 8
    assert pictures[2].crop((0, 0, 32, 2)).convert("L").getextrema()[1] < 8
    assert SAME in host("replay", "game.rec").stdout


def below_a_bar(game, bar):
    capture = Image.effect_noise(game.size, 30).convert("RGB")
    capture.paste(game, (0, bar))
    return capture


CAPTURES = {
    "large": lambda game: game.resize((2560, 1440)),
    "turned": lambda game: game.rotate(90, expand=True),
    "upside down": lambda game: game.rotate(180),
    "in bars": lambda game: ImageOps.expand(game, (160, 120)),
    "below a bar": lambda game: below_a_bar(game, 40),
    "below a deep bar": lambda game: below_a_bar(game, 90),
}


@pytest.mark.parametrize("capture", CAPTURES)
def test_the_name_and_resources_are_gone_wherever_the_capture_has_them(host, capture):
    game = Image.open(host.sample).convert("RGB")
    for box in (140, 12, 420, 48), (620, 12, 720, 48), (830, 12, 920, 48), (1040, 12, 1120, 48):
        game.paste("magenta", box)
    CAPTURES[capture](game).save("shot.png")
    host("run", *PLAY, "shot.png", "--recording", "game.rec")
    red, green, blue = np.moveaxis(np.array(pictures_of("game.rec")[1], int), 2, 0)
    assert len(blue) > 32 or "below" in capture  # which may be a blur
    assert len(blue) <= 32 or not (np.minimum(red, blue) - green > 100).any()


@pytest.mark.parametrize("settings", [(), ("--set", "crop=[200, 100, 1280, 720]")])
def test_a_desktop_is_a_blur_since_another_window_may_lie_over_the_game(host, settings):
    desktop = Image.effect_noise((120, 68), 30).convert("RGB").resize((1920, 1080))
    desktop.paste(Image.open(host.sample), (200, 100))
    desktop.save("desktop.png")
    host("run", *PLAY, *settings, "desktop.png", "--recording", "game.rec")
    assert pictures_of("game.rec")[1].size == (32, 18)


@pytest.mark.parametrize("pipeline", [CHAPTER, ("azurlane/chapter-07",), ("azurlane/explore",)])
def test_a_bot_with_no_pilot_is_recorded_from_its_kept_board_with_the_values_that_were_held(host, pipeline):
    host("run", *pipeline, host.sample, "--keep", "board=board.json")
    Image.new("RGB", (1280, 720)).save("dark.png")
    Path("values").write_text("{battles: 1}\n{}\n{}\n")
    frames = ("dark.png", "missing.png", host.sample, "--values", "values")
    host("run", *pipeline, *frames, "--keep", "board=board.json", "--recording", "game.rec", status=1)
    last = [line for line in lines_of("game.rec") if "frame" in line][-1]
    assert (last["frame"], last["values"]) == (3, {"board.battles": 1})
    assert SAME in host("replay", "game.rec").stdout


def test_a_kill_loses_no_frame(host):
    with host.start("run", *PLAY, "-", "--format", "json", "--recording", "game.rec") as bot:
        for _ in range(3):
            bot.stdin.write(host.sample.read_bytes())
            bot.stdout.readline()
        bot.kill()
    assert "3 frames" in host("replay", "game.rec").stdout


def test_the_game_goes_on_when_the_disk_is_full(host):
    results = host.results(*PLAY, *[host.sample] * 3, "--recording", "/dev/full")
    assert [result["status"] for result in results] == ["ok"] * 3
    assert ["No space left" in str(result.get("warnings")) for result in results] == [True, False, False]


def test_a_file_that_ran_out_of_room_holds_every_frame_before_the_warning(host):
    host("run", *PLAY, *[host.sample] * 2, "--recording", "two.rec")

    def leave_room():
        room = Path("two.rec").stat().st_size + 500
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    command = [host.program, "run", *PLAY, *[host.sample] * 30, "--format", "json", "--recording", "game.rec"]
    printed = subprocess.run(command, preexec_fn=leave_room, capture_output=True, check=True, text=True).stdout
    warned = ["the recording ends" in line for line in printed.splitlines()]
    assert (len(warned), sum(warned)) == (30, 1)
    frames = int(re.search(r"(\d+) frames", host("replay", "game.rec").stdout)[1])
    assert frames - warned.index(True) in (0, 1)  # the frame's own line may fit where its picture does not


def test_a_process_for_each_screenshot_records_one_game(host):
    for frame in range(12):
        shot = (host.sample, "--set", f"time={5 * frame}")
        host("run", *PLAY, *shot, "--keep", "board=board.json", "--recording", "game.rec")
    assert [line["frame"] for line in lines_of("game.rec") if "frame" in line] == list(range(1, 13))
    assert "12 frames" in host("replay", "game.rec").stdout


def test_a_stored_recording_opens_whole(host, visit):
    """Today's pilot may well choose other actions."""
    stored = Path(__file__).with_name("stored") / "recording-1.rec"
    done = subprocess.run([host.program, "replay", stored, "--report", "page.html"], capture_output=True, check=False)
    assert done.returncode in (0, 1), done.stderr
    frames = [line for line in lines_of(stored) if "frame" in line]
    steps = json.loads(visit("page.html").locator("#steps").text_content())
    assert [step["frame"] for step in steps] == [line["frame"] for line in frames]
    assert ["view" in step for step in steps] == [bool(line["seen"].get("view", {}).get("cells")) for line in frames]
    assert {step["frame"] for step in steps if "picture" in step} == set(pictures_of(stored))
    assert not any(step["action"] == "error" for step in steps)


def test_no_other_file_is_overwritten(host, game):
    shutil.copy(host.sample, "1.png")
    shutil.copy(game / "game.rec", ".")
    assert "is no recording" in host("run", *PLAY, "--recording", "1.png", host.sample, status=2).stderr
    assert "not be overwritten" in host("replay", "game.rec", "--report", "1.png", status=2).stderr
    assert "is the recording" in host("replay", "game.rec", "--report", "game.rec", status=2).stderr
    assert Path("1.png").read_bytes() == host.sample.read_bytes()


def test_what_is_no_game_is_not_recorded(host):
    assert "add --sequence" in host("run", *CHAPTER, host.sample, "--recording", "game.rec", status=2).stderr
    refused = host("run", "azurlane/auto", host.sample, "--sequence", "--recording", "game.rec", status=2)
    assert "plays no game" in refused.stderr
    assert not Path("game.rec").exists()


@pytest.mark.parametrize("kind", ["board.load", "mine.py:stage", "../mine.stage"])
def test_no_stage_of_the_files_choosing_runs(host, game, kind):
    lines = lines_of(game / "game.rec")
    lines[0]["stages"]["plan"]["use"] = kind
    assert "a replay runs only" in host("replay", write(lines), status=2).stderr


def test_a_bad_file_is_refused_with_its_cause(host, game):
    def refusal(data):
        Path("bad.rec").write_bytes(data)
        return host("replay", "bad.rec", status=2).stderr

    def packed(text):
        return subprocess.run(["zstd"], input=text, capture_output=True, check=True).stdout

    whole = (game / "game.rec").read_bytes()
    header = json.dumps(lines_of(game / "game.rec")[0]).encode() + b"\n"
    assert "is not a recording" in refusal(host.sample.read_bytes())
    assert "nothing was recorded" in refusal(b"")
    assert "needs a newer mapsight" in refusal(b'{"mapsight_recording": 2}\n')
    assert "damaged" in refusal(whole[:-1] + bytes([whole[-1] ^ 1]))
    assert "bad.rec:2:" in refusal(header + b'{"frame": 1}\n')
    assert "must be a JPEG" in refusal(header + b'{"picture": 1, "jpeg": "PHN2Zz4="}\n')
    assert "limit of 16 MiB" in refusal(whole + bytes(16 << 20))
    assert "limit of 1 MiB" in refusal(packed(header + b" " * (2 << 20)))
    assert "limit of 80 MiB" in refusal(packed(header + (b"{}" + b" " * 999_999 + b"\n") * 90))
    assert "limit of 100000 lines" in refusal(packed(header + b"{}\n" * 100_000))


def test_a_file_with_no_frame_does_not_pass_as_a_test(host, game):
    assert "holds no frame" in host("replay", write(lines_of(game / "game.rec")[:1]), status=2).stderr


def test_edited_text_may_have_blank_lines_but_a_typo_drops_no_frame(host, game):
    lines = [line for line in lines_of(game / "game.rec") if "picture" not in line][:4]
    file = Path(write(lines))
    text = file.read_text()
    file.write_text("\n" + text.replace("\n", " \n\n"), newline="\r\n")
    assert "3 frames" in host("replay", file).stdout
    file.write_text(text.removesuffix("}\n"))
    assert "edited.rec:4: the recording is damaged" in host("replay", file, status=2).stderr
    file.write_text(text, encoding="utf-16")
    assert "is UTF-16" in host("replay", file, status=2).stderr


def test_a_restart_says_that_it_could_not_keep_damaged_frames(host):
    def run():
        return host.results(*PLAY, "--keep", "board=board.json", "--recording", "game.rec", host.sample)[0]

    assert "warnings" not in run()
    Path("game.rec").write_bytes(Path("game.rec").read_bytes() + bytes(100))
    assert "without its earlier frames" in run()["warnings"][0]
    assert "1 frame" in host("replay", "game.rec").stdout


def test_a_screenshot_that_a_stage_of_your_own_changed_is_a_blur(host):
    stages = {name: {"in": {"image": "small"}} for name in ("screen", "upright", "hud", "cells")}
    stages["small"] = {"use": "preprocess.scale", "in": {"image": "screenshot"}}
    Path("mine.yaml").write_text(json.dumps({"format": 1, "extends": CHAPTER[0], "stages": stages}))
    host("run", "mine.yaml", *PLAY[1:], host.sample, "--recording", "game.rec")
    assert pictures_of("game.rec")[1].size == (32, 18)


def test_no_control_character_of_a_recording_reaches_the_terminal(host, game):
    lines = lines_of(game / "game.rec")
    lines[0]["version"] = "a\x1bb\x9bc\xb7"
    assert re.search("mapsight a +b +c\xb7\n", host("replay", write(lines)).stdout)
