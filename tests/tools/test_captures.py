"""Pictures as adb, emulators and FFmpeg hand them over."""

import json
import os
import re
import shlex
import struct
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

CASES = Path(__file__).with_name("cases")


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


def screencap_of(level, colour_space=(), pixel_format=1):
    pixel = bytes([level] * 3 + [255 if pixel_format == 1 else 0])
    return struct.pack(f"<{3 + len(colour_space)}I", 2560, 2, pixel_format, *colour_space) + pixel * 5120


@pytest.mark.parametrize("between", [b"", b"\n", b"\r\n", bytes(100)])
def test_each_picture_of_a_pipe_is_answered_before_the_next_is_sent(host, probe, flat, between):
    pictures = [Path(flat(f"a.{kind}", 9)).read_bytes() for kind in ("png", "jpg", "bmp", "pgm", "webp")]
    pictures += [screencap_of(9), screencap_of(9, [0]), screencap_of(9, [1]), b"WARNING: linker\n" + screencap_of(9)]
    with host.start("run", probe, "-", "--format", "json") as process:
        for number, picture in enumerate(pictures * 2, 1):
            process.stdin.write(picture + between)
            result = json.loads(process.stdout.readline())
            assert (result.get("frame", 1), result["outputs"]["x"]) == (number, pytest.approx(9, abs=1)), result
    assert process.returncode == 0


def test_a_black_first_pixel_is_not_taken_for_a_colour_space(host, copier):
    host("run", copier, "-", "--out", "out", stdin=screencap_of(0, pixel_format=2) * 3)
    assert [Image.open(file).getbbox() for file in Path("out").rglob("copy.png")] == [None] * 3


def test_the_jpegs_of_a_pipe_are_one_run_each_and_one_cut_short_spoils_no_other(host):
    frames = (CASES / "frames.mjpeg").read_bytes()
    assert [result["outputs"]["view"]["rows"] for result in host.results("boards/any", "-", stdin=frames)] == [5, 6, 7]
    results = host.results("boards/any", "-", stdin=frames[:1500] + frames, status=1)
    assert [result["status"] for result in results] == ["error", "ok", "ok", "ok"]


def test_what_a_phone_appends_to_a_jpeg_is_no_frame(host, probe, flat):
    photo = Path(flat("a.jpg", 9)).read_bytes()
    Image.new("L", (4, 3), 9).save("a.mpo", save_all=True, append_images=[Image.new("L", (2, 2), 200)])
    for whole in photo + b"\0\0\1\n\x0e\0\0\0Image_UTC_Data" + bytes(range(256)) * 999, Path("a.mpo").read_bytes():
        results = host.results(probe, "-", stdin=whole * 2)
        assert [result["outputs"]["x"] for result in results] == pytest.approx([9, 9], abs=1)


def test_a_png_that_is_cut_short_spoils_no_later_one(host, probe, flat):
    png = Path(flat("a.png", 9)).read_bytes()
    results = host.results(probe, "-", stdin=png[:45] + png * 2, status=1)
    assert [result["status"] for result in results] == ["error", "ok", "ok"]


def test_text_before_a_raw_screencap_is_passed_over(host):
    file = CASES / "warning-then-raw.bin"
    results = host.results("boards/any", file, "-", stdin=file.read_bytes())
    assert [result["outputs"]["view"]["rows"] for result in results] == [5, 5]


def test_a_screencap_in_display_p3_gives_the_colours_of_srgb(host, copier):
    red = struct.pack("<4I", 4, 2, 1, 2) + bytes([234, 51, 35, 255]) * 8  # sRGB's red, as CSS Color 4 converts it
    assert pixel_of(host, copier, stdin=red) == pytest.approx((255, 0, 0), abs=1)


def test_a_raw_screencap_loads_no_decoder(host, probe, flat):
    def loads_decoder(picture):
        command = [host.program, "run", probe, "-"]
        done = subprocess.run(
            command, input=picture, env=os.environ | {"LD_DEBUG": "files"}, capture_output=True, check=True
        )
        return b"/io.so" in done.stderr

    assert not loads_decoder(screencap_of(9))
    assert loads_decoder(Path(flat("a.png", 9)).read_bytes())


@pytest.mark.parametrize(("matrix", "levels"), [("bt709", "pc"), ("bt709", "tv"), ("smpte170m", "pc")])
def test_the_ffmpeg_command_of_the_manual_keeps_the_colours_of_any_video(host, copier, matrix, levels):
    Image.new("RGB", (1280, 720), (40, 160, 90)).save("a.png")
    encode = f"-vf scale=out_color_matrix={matrix}:out_range={levels},format=yuv420p -colorspace {matrix}"
    subprocess.run(f"ffmpeg -v error -i a.png {encode} -color_range {levels} -qp 0 game.mp4".split(), check=True)
    manual = (host.root / "docs/reference/captures.md").read_text()
    decode, options = re.search(r"^(ffmpeg .*) \| mapsight run \S+ - ?([^#\n]*)", manual, re.MULTILINE).groups()
    frames = subprocess.run(shlex.split(decode), capture_output=True, check=True).stdout
    assert np.allclose(pixel_of(host, copier, *options.split(), stdin=frames), (40, 160, 90), atol=3)


def test_pngs_of_a_pipe_keep_their_own_files_and_one_cut_short_is_an_error(host, copier, flat):
    png = Path(flat("a.png", 9)).read_bytes()
    results = host.results(copier, "-", "--out", "out", stdin=png + png + png[:30], status=1)
    assert [result["status"] for result in results] == ["ok", "ok", "error"]
    assert Path("out/copy.png").exists() and Path("out/stdin.000002/copy.png").exists()


@pytest.mark.parametrize("stage", ["upright", "hud"])
def test_a_cropped_copy_is_refused_where_taps_would_be_in_its_pixels(host, stage):
    stages = {
        "part": {"use": "preprocess.crop", "in": {"image": "screenshot"}, "with": {"margins": {"left": 2}}},
        stage: {"in": {"image": "part"}},
    }
    Path("mine.yaml").write_text(json.dumps({"format": 1, "extends": "azurlane/auto", "stages": stages}))
    (result,) = host.results("mine.yaml", host.sample, status=1)
    assert result["status"] == "error"
    assert "cropped or scaled copy" in result["reason"]
