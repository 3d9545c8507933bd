"""Pictures as adb, emulators and FFmpeg hand them over."""

import json
import struct
from pathlib import Path

import pytest
from PIL import Image


def pixel_of(host, probe, *arguments, stdin):
    """The one colour of a flat input, as red, green and blue."""
    host("run", probe, "-", *arguments, "--out", "out", stdin=stdin)
    return Image.open(next(Path("out").rglob("copy.png"))).convert("RGB").getpixel((1, 1))


@pytest.fixture
def copier():
    Path("copy.yaml").write_text(
        "format: 1\ninputs: {picture: image}\n"
        "stages: {same: {use: preprocess.crop, in: {image: picture}}}\noutputs: {x: same}\nfiles: {copy.png: same}\n"
    )
    return "copy.yaml"


@pytest.mark.parametrize(
    ("name", "frame"),
    [
        ("bgr24", bytes([0, 0, 255]) * 8),
        ("rgb24", bytes([255, 0, 0]) * 8),
        ("bgra", bytes([0, 0, 255, 7]) * 8),
        ("rgba", bytes([255, 0, 0, 7]) * 8),
        ("yuv420p", bytes([81] * 8 + [90] * 2 + [240] * 2)),
    ],
)
def test_each_pixel_format_gives_the_same_red(host, copier, name, frame):
    red = pixel_of(host, copier, "--raw", "4x2", "--pixel-format", name, stdin=frame)
    assert red == pytest.approx((255, 0, 0), abs=2)


def test_a_pixel_format_needs_raw_frames_of_a_fitting_size(host, probe):
    assert "give their size with --raw" in host("run", probe, "-", "--pixel-format", "rgba", status=2).stderr
    assert "even width" in host("run", probe, "-", "--raw", "3x2", "--pixel-format", "yuv420p", status=2).stderr


@pytest.mark.parametrize("colour_space", [b"", struct.pack("<I", 1)])
def test_a_raw_screencap_is_a_picture(host, copier, colour_space):
    screencap = struct.pack("<3I", 4, 2, 1) + colour_space + bytes([200, 100, 10, 255]) * 8
    assert pixel_of(host, copier, stdin=screencap) == (200, 100, 10)
    assert "adb exec-out" in host("run", copier, "-", stdin=screencap.replace(b"\n", b"\r\n"), status=1).stderr
    assert "cut short" in host("run", copier, "-", stdin=screencap[:20], status=1).stderr


def test_text_before_a_png_is_passed_over(host, probe, flat):
    Path("noisy.png").write_bytes(b"WARNING: linker: unused DT entry\n" + Path(flat("a.png", 9)).read_bytes())
    results = host.results(probe, "noisy.png", "-", stdin=Path("noisy.png").read_bytes())
    assert [result["outputs"]["x"] for result in results] == [9, 9]


@pytest.mark.parametrize("line_end", [b"\r\n", b"\r\r\n"])
def test_a_png_that_adb_shell_mangled_is_named(host, probe, flat, line_end):
    mangled = Path(flat("a.png", 9)).read_bytes().replace(b"\n", line_end)
    message = host("run", probe, "-", stdin=mangled, status=1).stderr
    assert "CRLF" in message and "adb exec-out" in message


def test_each_png_of_a_pipe_is_answered_before_the_next_is_sent(host, probe, flat):
    with host.start("run", probe, "-", "--format", "json") as process:
        for level in range(1, 5):
            process.stdin.write(Path(flat("a.png", level)).read_bytes() + b"\n")
            result = json.loads(process.stdout.readline())
            assert (result.get("frame", 1), result["outputs"]["x"]) == (level, level)
    assert process.returncode == 0


def test_pngs_of_a_pipe_keep_their_own_files_and_one_cut_short_is_an_error(host, copier, flat):
    png = Path(flat("a.png", 9)).read_bytes()
    results = host.results(copier, "-", "--out", "out", stdin=png + png + png[:30], status=1)
    assert [result["status"] for result in results] == ["ok", "ok", "error"]
    assert Path("out/copy.png").exists() and Path("out/stdin.000002/copy.png").exists()
