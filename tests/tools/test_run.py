import json
import os
import signal
import subprocess
from pathlib import Path

import pytest


def values(results):
    return [result["outputs"].get("x") for result in results]


def test_each_input_has_its_own_status(host, probe, flat):
    Path("notes.png").write_text("no picture")
    results = host.results(probe, flat("a.png", 7), flat("b.png", 0), "notes.png", "gone.png", "a.png", status=1)
    assert [result["status"] for result in results] == ["ok", "no_result", "error", "error", "ok"]
    assert results[1]["reason"] == "the picture is black"
    assert results[2]["reason"].startswith("notes.png: is not a picture")
    assert results[3]["reason"].startswith("gone.png: cannot be read")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["a.png", "--frmat", "json"], "--frmat"),
        (["a.png", "--format", "jsn"], 'did you mean "json"'),
        (["a.png", "--jobs", "-1"], "from 0 to 256"),
        (["a.png", "--set", "wya=error"], 'did you mean "way"'),
        (["a.png", "--map", "7-2"], 'no map "7-2"'),
        (["a.png", "--input", "picture=a.png"], "given twice"),
        (["--input", "pictrue=a.png"], 'did you mean "picture"'),
        (["a.png", "--plugin-path", "nowhere"], 'no folder "nowhere"'),
        (["a.png", "--out", "a.png"], "cannot be made"),
        (["a.png", "--report", "a.png"], "will not be overwritten"),
        (["a.png", "--trace", "./probe.yaml"], "will not be overwritten"),
        (["--trace", "a.png", "b.png"], "will not be overwritten"),
        (["a.png", "--keep", "level.mean=kept.json"], "cannot be kept"),
        (["a.png", "--raw", "4x3"], 'give "-"'),
        (["-", "--raw", "4by3"], "WIDTHxHEIGHT"),
        ([], 'needs its input "picture"'),
    ],
)
def test_bad_usage_is_refused_before_any_run(host, probe, flat, arguments, message):
    flat("a.png", 7)
    done = host("run", probe, *arguments, status=2)
    assert message in done.stderr
    assert done.stdout == ""


def test_a_folder_runs_in_natural_order_with_a_summary(host, probe, flat):
    for number in range(1, 31):
        flat(f"海 图/frame-{number}.PNG", number)
    Path("海 图/notes.txt").write_text("not a picture")
    for jobs in (1, 5):
        assert values(host.results(probe, "海 图", "--jobs", jobs)) == list(range(1, 31))
    assert values(host.results(probe, "海 图", "--sequence", "--jobs", 5))[-1] == 465
    log = host("run", probe, "海 图").stderr
    assert "30 inputs" in log
    assert "\033" not in log
    assert "\r" not in log


def test_output_names_never_collide(host, probe, flat):
    host(
        "run", probe, flat("a/x.png", 1), flat("b/x.png", 2), flat("b/X.bmp", 3), flat("x-2.png", 4), "--out", "new/out"
    )
    assert len({file.read_bytes() for file in Path("new/out").glob("*/copy.png")}) == 4


def test_no_output_overwrites_an_input(host, probe, flat):
    before = Path(flat("out/copy.png", 9)).read_bytes()
    Path("link.png").symlink_to("out/copy.png")
    for name in ("out/copy.png", "link.png"):
        assert "will not be overwritten" in host("run", probe, name, "--out", "out", status=1).stderr
    assert Path("out/copy.png").read_bytes() == before


def test_no_output_overwrites_the_file_on_standard_input(host, probe, flat):
    file = Path(flat("out/copy.png", 9))
    before = file.read_bytes()
    with file.open("rb") as stdin:
        command = [host.program, "run", probe, "-", "--out", "out"]
        done = subprocess.run(command, stdin=stdin, capture_output=True, check=False)
    assert b"will not be overwritten" in done.stderr
    assert file.read_bytes() == before


def test_the_picture_limit_holds_whatever_opencv_is_told(host, probe, monkeypatch):
    monkeypatch.setenv("OPENCV_IO_MAX_IMAGE_PIXELS", str(2**40))
    Path("huge.pgm").write_text("P5 20000 20000 255\n")
    assert "past the limit" in host("run", probe, "huge.pgm", status=1).stderr


def test_a_crash_on_a_thread_that_a_stage_started_names_the_stage(host, probe, flat):
    log = host("run", probe, flat("a.png", 5), "--set", "way=own_thread", status=-signal.SIGSEGV).stderr
    assert 'another thread crashed while mapsight was running stage "last"' in log


def test_a_kept_output_lasts_between_processes(host, probe, flat):
    flat("a.png", 5)
    assert [values(host.results(probe, "a.png", "--keep", "x=state/x.json")) for _ in range(3)] == [[5], [10], [15]]
    Path("state/x.json").write_text("[damaged")
    assert "state/x.json:1" in host("run", probe, "a.png", "--keep", "x=state/x.json", status=2).stderr
    assert Path("state/x.json").read_text() == "[damaged"


def test_values_go_to_their_own_frames(host, probe, flat):
    Path("values.txt").write_bytes(b'\xef\xbb\xbf{}\r\n{"way": "no_result"}\r\n\r\n{way: nonsense}\r\n')
    results = host.results(probe, *[flat("a.png", 5)] * 5, "--sequence", "--values", "values.txt", status=1)
    assert values(results) == [5, None, 10, None, 15]
    assert results[3]["reason"].startswith("values.txt:4")


def test_values_through_a_named_pipe_that_is_closed_after_each_line(host, probe):
    os.mkfifo("values")
    with host.start("run", probe, "-", "--raw", "1x1", "--format", "json", "--values", "values") as process:
        for way, status in [("no_result", "no_result"), ("error", "error"), ("none", "ok")] * 3:
            process.stdin.write(b"\1\1\1")
            Path("values").write_text(f"{{way: {way}}}\n")
            assert json.loads(process.stdout.readline())["status"] == status


def test_a_frame_whose_files_cannot_be_saved_does_not_advance_the_sequence(host, probe, flat):
    Path("out/b/copy.png").mkdir(parents=True)
    results = host.results(
        probe, flat("a.png", 1), flat("b.png", 10), flat("c.png", 100), "--keep", "x=x.json", "--out", "out", status=1
    )
    assert [result["status"] for result in results] == ["ok", "error", "ok"]
    assert json.loads(Path("x.json").read_text()) == 101


def test_brackets_in_a_name_are_no_list(host, probe, flat):
    flat("[a,b]/x.png", 3)
    assert values(host.results(probe, "[a,b]")) == [3]


@pytest.mark.parametrize("way", ["crash", "overflow"])
def test_a_crash_names_its_stage_and_library(host, probe, flat, way):
    with host.start("run", probe, flat("a.png", 5), "--set", f"way={way}") as process:
        log = process.stderr.read().decode()
    assert process.returncode != 0
    assert 'crashed while running stage "last" (probe.misbehave in ' in log
    assert "probe.so" in log


def test_the_trace_has_a_span_for_each_stage(host, probe, flat):
    host("run", probe, flat('a "1".png', 5), flat("b.png", 5), "--trace", "trace.json")
    events = json.loads(Path("trace.json").read_text())["traceEvents"]
    assert [event["name"] for event in events] == ["read", "pipeline", "level", "total", "last"] * 2
    assert events[0]["args"]["input"] == 'a "1".png'
    assert all(event["ph"] == "X" and event["dur"] >= 0 for event in events)


def test_watch_reruns_after_a_change_and_survives_a_fault(host, probe, flat):
    child = Path("child.yaml")
    child.write_text("format: 1\nextends: probe.yaml\n")
    with host.start("run", child, flat("a.png", 5), "--watch") as process:
        assert process.stdout.readline() == b"5\n"
        assert b"watching" in process.stderr.readline()
        child.write_text("format: 1\nextends: probe.yaml\nstages: {more: {use: probe.constant, with: {value: x}}}\n")
        assert b"child.yaml:3" in process.stderr.readline()
        child.write_text("format: 1\nextends: probe.yaml\nstages: {more: {use: probe.constant, with: {value: 2}}}\n")
        assert process.stdout.readline() == b"7\n"
        process.send_signal(signal.SIGINT)
    assert process.returncode == 0
