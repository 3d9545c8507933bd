"""What both archives must do. The one for Windows runs under Wine."""

import itertools
import json
import os
import re
import shutil
import signal
from pathlib import Path

import cv2
import pytest

from dist.systems import WINDOWS

CHAPTER = ("azurlane/chapter-07", "--map", "7-2")


def codes(result):
    view = result["outputs"].get("view", {"cells": []})
    return result["status"], [(cell["col"], cell["row"], cell["code"]) for cell in view["cells"]]


def test_the_real_frames_give_the_same_codes_as_a_build_from_source(package, from_source, frames):
    ours, theirs = (program.results("azurlane/auto", frames) for program in (from_source, package))
    assert len(ours) == 50
    assert [codes(result) for result in theirs] == [codes(result) for result in ours]
    assert [result["input"].replace("\\", "/") for result in theirs] == [result["input"] for result in ours]


def test_a_real_screenshot_prints_the_same_board_and_plan(package, from_source, frames):
    ours, theirs = (program("run", *CHAPTER, f"{frames}/current-01.png").stdout for program in (from_source, package))
    assert "7-2" in ours and "click" in ours
    assert theirs == ours


@pytest.mark.parametrize("extension", ["png", "jpg", "webp", "bmp", "tif"])
def test_each_picture_format_is_read(package, extension):
    cv2.imwrite(f"图.{extension}", cv2.imread(str(package.sample)))
    (result,) = package.results("azurlane/auto", f"图.{extension}")
    assert (result["input"], result["outputs"]["view"]["columns"]) == (f"图.{extension}", 8)


def test_files_are_written_and_faults_named_in_any_script(package):
    package("run", *CHAPTER, package.sample, "--out", "结果", "--report", "报告.html")
    assert cv2.imread("结果/overlay.png").shape == (720, 1280, 3)
    assert "<html" in Path("报告.html").read_text(encoding="utf-8")
    assert "没有.png: cannot be read: No such file" in package("run", *CHAPTER, "没有.png", status=1).stderr


def test_standard_input_is_binary(package):
    (from_file,) = package.results("azurlane/auto", package.sample)
    (piped,) = package.results("azurlane/auto", "-", input=package.sample.read_bytes())
    raw = package.results(
        "azurlane/auto", "-", "--raw", "1280x720", input=cv2.imread(str(package.sample)).tobytes() * 2
    )
    assert [codes(result) for result in (piped, *raw)] == [codes(from_file)] * 3


def test_values_and_a_kept_board(package):
    Path("值.txt").write_bytes(b"{goal: A2}\r\n")
    arguments = (*CHAPTER, package.sample, "--keep", "board=状态/棋盘.json", "--values", "值.txt")
    first, second = (package.results(*arguments)[0]["outputs"] for _ in range(2))
    assert first["plan"]["goal"] == second["plan"]["goal"] == "A2"
    assert json.loads(Path("状态/棋盘.json").read_text(encoding="utf-8"))["state"] == second["board"]["state"]
    assert os.listdir("状态") == ["棋盘.json"]


def test_on_windows_an_input_is_safe_under_any_letter_case(windows):
    Path("out").mkdir()
    shutil.copy(windows.sample, "out/Overlay.PNG")
    assert "will not be overwritten" in windows("run", *CHAPTER, "OUT/overlay.png", "--out", "Out", status=1).stderr
    assert Path("out/Overlay.PNG").read_bytes() == windows.sample.read_bytes()


def test_ctrl_c_ends_a_waiting_stream_and_its_files_are_written(package):
    frame = cv2.imread(str(package.sample)).tobytes()
    with package.start(
        "run", "azurlane/auto", "-", "--raw", "1280x720", "--format", "json", "--trace", "t.json"
    ) as host:
        host.stdin.write(frame + frame[:5])
        host.stdin.flush()
        assert json.loads(host.stdout.readline())["status"] == "ok"
        host.send_signal(signal.SIGINT)
        assert host.wait(timeout=60) == 130
    assert json.loads(Path("t.json").read_text())["traceEvents"]


def test_a_closed_pipe_ends_it_quietly(package):
    with package.start("run", "azurlane/auto", package.sample) as host:
        host.stdout.close()
        assert (host.wait(timeout=60), host.stderr.read()) == (0, b"")


def test_watch_sees_each_of_two_quick_saves(package):
    file = Path("章节.yaml")
    file.write_text("format: 1\nextends: azurlane/auto\n")
    with package.start("run", file, package.sample, "--watch") as host:
        assert b"watching" in host.stderr.readline()
        for stage in ("first", "second"):
            file.write_text(f"format: 1\nextends: azurlane/auto\nstages: {{{stage}: {{}}}}\n")
            said = b"".join(itertools.takewhile(lambda line: b"watching" not in line, host.stderr)).decode()
            assert "章节.yaml:3" in said and stage in said
        host.send_signal(signal.SIGINT)
        assert host.wait(timeout=60) == 0


def test_a_crash_on_windows_names_its_stage(windows):
    Path("crash.yaml").write_text(
        "format: 1\nstages:\n  one: {use: probe.constant}\n"
        "  last: {use: probe.misbehave, in: {number: one}, with: {way: crash}}\noutputs: {x: last}\n"
    )
    with windows.start("run", "crash.yaml", "--plugin-path", WINDOWS.build_folder / "tests/framework/good") as host:
        assert b'crashed while running stage "last"' in host.stderr.read()
        assert host.wait(timeout=60) not in (0, -signal.SIGKILL)  # it ends by itself, and not at the deadline


def test_a_new_plugin_builds_against_the_package_and_passes_its_test(package, shell):
    package("new-plugin", "mine", "插件")
    settings = []
    if "wine" in package.command:  # built from Linux, where the folder that it names has no drive letter
        settings = ["-DCMAKE_SYSTEM_NAME=Windows", "-DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix"]
        settings += ["-DCMAKE_CROSSCOMPILING_EMULATOR=wine", f"-DCMAKE_PREFIX_PATH={package.tree}"]
    shell("cmake", "-GNinja", "-S", "插件", "-B", "built", "-DCMAKE_BUILD_TYPE=None", *settings)
    log = shell("cmake", "--build", "built", "--verbose").stdout
    assert "/usr/include/opencv4" not in log
    shell("ctest", "--test-dir", "built", "--output-on-failure", "--no-tests=error")
    (result,) = package.results("插件/pipeline.yaml", package.sample, "--plugin-path", "built")
    assert result["status"] == "ok"
    assert "mine.glow" in package("list", "--plugin-path", "built").stdout


def test_it_carries_the_notices_of_what_it_bundles(package):
    assert "the mapsight authors" in (package.tree / "share/doc/mapsight/LICENSE").read_text()
    text = (package.tree / "share/doc/mapsight/NOTICES.txt").read_text(encoding="utf-8")
    titles = " ".join(re.findall(r"^={100}\n(.*)\n={100}$", text, re.MULTILINE))
    for name in ("OpenCV", "libpng", "libjpeg", "libtiff", "libwebp", "zlib", "Zstandard", "yaml-cpp", "hwy", "boost"):
        assert name in titles
    assert "GCC RUNTIME LIBRARY EXCEPTION" in text


@pytest.mark.parametrize("player", [(), ("--player", "azurlane/explore")])
def test_a_game_recorded_on_linux_replays_to_the_same_actions(package, from_source, player):
    from_source("practice", *CHAPTER, *player, "--recording", "记录.rec")
    assert "every action is the recorded one" in package("replay", "记录.rec", "--report", "记录.html").stdout
    assert "data:image/jpeg" in Path("记录.html").read_text(encoding="utf-8")


def test_its_own_recording_replays_on_linux(package, from_source):
    package("run", *CHAPTER, "--set", "play=true", "--sequence", *[package.sample] * 3, "--recording", "记录.rec")
    assert "3 frames" in from_source("replay", "记录.rec").stdout
