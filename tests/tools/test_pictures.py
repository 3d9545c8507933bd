"""One screenshot, saved in the ways that people save them."""

import re
import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageCms, ImageOps

CASES = Path(__file__).with_name("cases")
ADAM7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)]


def png(width, height, depth, interlaced, rows):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", width, height, depth, 2, 0, 0, interlaced)
    body = zlib.compress(b"".join(b"\0" + row.tobytes() for row in rows), 1)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", body) + chunk(b"IEND", b"")


def cells_of(result):
    return {(cell["col"], cell["row"]): cell for cell in result["outputs"]["view"]["cells"]}


@pytest.fixture(params=["drawn", "real"])
def screenshot(request, host):
    file = host.sample if request.param == "drawn" else host.root.parent / "shared/data/azurlane/frames/current-14.png"
    if not file.exists():
        pytest.skip(f"the reference data is not at {file}")
    return Image.open(file).convert("RGB")


def test_every_lossless_format_gives_exactly_the_same_view(host, screenshot):
    palette = screenshot.quantize(256)  # so that a palette can hold it
    plain = palette.convert("RGB")
    pixels = np.asarray(plain)
    folder = Path("截图 of today")
    folder.mkdir()
    plain.save("plain.png", compress_level=1)
    palette.save(folder / "palette.png", compress_level=1)
    plain.convert("RGBA").save(folder / "alpha.png", compress_level=1)
    plain.save(folder / "海图 1.webp", lossless=True, method=0)
    plain.save(folder / "plain.bmp")
    (folder / "deep.png").write_bytes(png(*plain.size, 16, 0, (pixels.astype(np.uint16) * 257).astype(">u2")))
    passes = [row for x, y, across, down in ADAM7 for row in pixels[y::down, x::across]]
    (folder / "interlaced.png").write_bytes(png(*plain.size, 8, 1, passes))

    first, *others = host.results("azurlane/auto", "plain.png", folder)
    assert [other["outputs"] for other in others] == [first["outputs"]] * 6


def test_lossy_formats_give_the_same_grid_and_objects(host, screenshot):
    """These change the pixels. Land that is barely green may come or go, and a hull may change with 256 colours."""
    screenshot.save("plain.png", compress_level=1)
    screenshot.save("lossy.jpg", quality=90)
    screenshot.save("lossy.webp", quality=90, method=0)
    screenshot.quantize(256).save("reduced.png", compress_level=1)

    plain, *others = host.results("azurlane/auto", "plain.png", "lossy.jpg", "lossy.webp", "reduced.png")
    for other in others:
        assert other["outputs"]["view"]["edges"] == plain["outputs"]["view"]["edges"], other["input"]
        assert cells_of(other).keys() == cells_of(plain).keys(), other["input"]
        for place, cell in cells_of(other).items():
            expected = cells_of(plain)[place]
            codes = {cell["code"].replace("++", "--"), expected["code"].replace("++", "--")}
            if other["input"] == "reduced.png":
                codes = {code[0] if code[0].isdigit() else code for code in codes}
            assert len(codes) == 1, (other["input"], place)
            assert np.allclose(cell["corners"], expected["corners"], atol=1.5), other["input"]


def test_a_large_island_and_a_green_sea_are_told_apart(host):
    (result,) = host.results("azurlane/auto", host.sample)
    assert [cells_of(result)[place]["code"] for place in [(1, 0), (2, 1), (7, 4)]] == ["++"] * 3

    scene = host.sample.with_suffix(".scene.yaml").read_text()
    Path("green.yaml").write_text(
        re.sub("^theme:.*", "", scene, flags=re.MULTILINE) + "theme: night\ntint: [0.8, 2, 0.9]\n"
    )
    host("run", "azurlane/render", "green.yaml", "--out", ".")
    (result,) = host.results("azurlane/auto", "board.png")
    land = {place for place, cell in cells_of(result).items() if cell["code"] == "++"}
    assert land == {(1, 0), (1, 1), (2, 1), (6, 3), (7, 3), (6, 4), (7, 4)}


@pytest.mark.parametrize("pipeline", ["azurlane/auto", "azurlane/perspective"])
def test_half_a_jpeg_that_another_program_decoded_has_no_confident_cell_in_its_missing_part(host, screenshot, pipeline):
    screenshot.save("whole.jpg", quality=90)
    whole = Path("whole.jpg").read_bytes()
    Path("ended.jpg").write_bytes(whole[: len(whole) * 2 // 3] + b"\xff\xd9")
    changed = np.asarray(Image.open("ended.jpg")) != np.asarray(Image.open("whole.jpg"))
    first_missing_row = np.flatnonzero(changed.any(axis=(1, 2)))[0]

    Image.open("ended.jpg").save("decoded.png", compress_level=1)
    (result,) = host.results(pipeline, "decoded.png")
    lost = [cell for cell in cells_of(result).values() if cell["corners"][0][1] > first_missing_row]
    assert lost
    assert all(cell["hidden"] and cell["confidence"] < 0.5 for cell in lost)


def test_a_header_that_claims_too_much_is_refused_for_that_input_alone(host):
    Path("huge.png").write_bytes(png(30_000, 30_000, 8, 0, []))
    huge, sample = host.results("azurlane/auto", "huge.png", host.sample, status=1)
    assert huge["reason"].startswith("huge.png: claims a size past the limit")
    assert sample["status"] == "ok"


def copy_of(host, file, alpha):
    Path("copy.yaml").write_text(
        f"format: 1\ninputs: {{a: {{type: image, alpha: {alpha}}}}}\noutputs: {{a: a}}\nfiles: {{copy.png: a}}\n"
    )
    host("run", "copy.yaml", file, "--out", ".")
    return np.asarray(Image.open("copy.png"))


@pytest.mark.parametrize("alpha", ["true", "false"])
@pytest.mark.parametrize("extension", ["png", "webp", "jpg", "tiff"])
def test_every_format_is_turned_upright_as_its_exif_says(host, extension, alpha):
    blocks = np.kron(np.arange(6).reshape(2, 3) * 50, np.ones((16, 16))).astype(np.uint8)
    for orientation in range(1, 9):
        exif = Image.Exif()
        exif.endian = "<>"[orientation % 2]
        exif[ExifTags.Base.Orientation] = orientation
        stored = Image.fromarray(blocks).convert("RGB")
        stored.save(f"turned.{extension}", exif=exif, lossless=True)
        stored.info["exif"] = exif.tobytes()
        upright = np.asarray(ImageOps.exif_transpose(stored))
        assert np.allclose(copy_of(host, f"turned.{extension}", alpha), upright, atol=3), orientation


@pytest.mark.parametrize("extension", ["png", "tiff"])
def test_alpha_is_kept_beside_the_colours_or_laid_on_white(host, extension):
    Image.new("RGBA", (4, 4), (200, 100, 50, 64)).save(f"faint.{extension}")
    assert list(copy_of(host, f"faint.{extension}", "true")[0, 0]) == [200, 100, 50, 64]
    assert list(copy_of(host, f"faint.{extension}", "false")[0, 0]) == [241, 216, 204]


@pytest.mark.parametrize(
    ("pipeline", "sample"), [("azurlane/auto", "azurlane/7-2.png"), ("basefinder/best-pair", "basefinder/valley.png")]
)
@pytest.mark.parametrize(
    ("name", "options"),
    [("a.jpg", {}), ("a.jpg", {"progressive": True}), ("a.tiff", {"compression": "jpeg"})]
    + [(f"a.{extension}", {}) for extension in ("png", "gif", "webp", "bmp", "tiff", "ppm")],
)
def test_a_picture_that_is_cut_short_is_refused(host, pipeline, sample, name, options):
    Image.open(host.root / "samples" / sample).convert("RGB").reduce(2).save(name, **options)
    whole = Path(name).read_bytes()
    cut = whole[: len(whole) * 8 // 10]
    forms = [cut]
    if name == "a.jpg":
        forms += [cut + b"\xff\xd9", cut.ljust(len(whole), b"\0")]
    for form in forms:
        Path(name).write_bytes(form)
        (result,) = host.results(pipeline, name, status=1)
        assert result["status"] == "error" and f"{name}: is damaged or cut short" in result["reason"]


@pytest.mark.parametrize(("mode", "compression"), [("RGB", "jpeg"), ("1", "group4")])
def test_a_tiff_is_refused_for_a_damaged_strip_and_not_for_an_unknown_tag(host, mode, compression):
    Image.open(host.sample).reduce(4).convert(mode).save("a.tiff", compression=compression, tiffinfo={65000: "note"})
    copy_of(host, "a.tiff", "false")
    with Image.open("a.tiff") as tiff:
        start, length = tiff.tag_v2[273][0], tiff.tag_v2[279][0]
    whole = Path("a.tiff").read_bytes()
    Path("a.tiff").write_bytes(whole[: start + length // 2].ljust(start + length, b"\0") + whole[start + length :])
    assert "is damaged" in host("run", "copy.yaml", "a.tiff", status=1).stderr


def test_a_jpeg_with_padding_after_it_is_whole(host):
    Image.new("RGB", (16, 16), "white").save("a.jpg")
    Path("a.jpg").write_bytes(Path("a.jpg").read_bytes() + bytes(100))
    assert copy_of(host, "a.jpg", "false").min() == 255


def size_of_board(host, file):
    (result,) = host.results("boards/any", file)
    return result["outputs"]["view"]["columns"], result["outputs"]["view"]["rows"]


def test_a_gif_is_read(host):
    assert size_of_board(host, CASES / "diagram.gif") == (8, 8)


def test_a_transparent_picture_is_read_whether_it_is_drawn_in_black_or_in_white(host):
    assert size_of_board(host, CASES / "transparent-sudoku.png") == (9, 9)
    black = Image.open(CASES / "transparent-sudoku.png").convert("RGBA")
    white = Image.new("RGBA", black.size, "white")
    white.putalpha(black.getchannel("A"))
    white.save("white.png")
    assert size_of_board(host, "white.png") == (9, 9)


def test_an_alpha_of_nothing_throughout_is_padding(host):
    Image.new("RGBA", (4, 4), (200, 100, 50, 0)).save("padded.png")
    assert list(copy_of(host, "padded.png", "false")[0, 0]) == [200, 100, 50]


@pytest.mark.parametrize("file", sorted(CASES.glob("picture-forms/*")), ids=lambda file: file.name)
def test_padding_is_not_alpha_and_a_transparent_grey_is(host, file):
    (result,) = host.results("basefinder/best-pair", file, "--set", "start=[1,1]", "--set", "tolerance=4")
    pair = result["outputs"]["pair"]
    assert (sorted(pair["positions"]), pair["distance"]) == ([[6, 5], [14, 7]], 34)


@pytest.mark.parametrize("extension", ["png", "jpg", "webp", "tiff"])
def test_colours_are_those_that_the_profile_says(host, extension):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"____").replace(b"bXYZ", b"rXYZ").replace(b"____", b"bXYZ")
    for profile, seen in [(srgb, [200, 100, 50]), (swapped, [50, 100, 200])]:
        Image.new("RGB", (16, 16), (200, 100, 50)).save(f"a.{extension}", icc_profile=profile, lossless=True)
        assert np.allclose(copy_of(host, f"a.{extension}", "false"), seen, atol=2)
        assert np.allclose(copy_of(host, f"a.{extension}", "true"), [200, 100, 50], atol=2)


@pytest.mark.parametrize(("mode", "name"), [("CMYK", "a.jpg"), ("CMYK", "a.tiff"), ("YCbCr", "a.tiff")])
def test_other_colour_models_give_the_same_colour(host, mode, name):
    Image.new("RGB", (16, 16), (200, 100, 50)).convert(mode).save(name)
    assert np.allclose(copy_of(host, name, "false"), [200, 100, 50], atol=3)


@pytest.mark.parametrize(
    ("name", "size", "claimed"),
    [
        ("a.jpg", struct.pack(">HH", 17, 19), struct.pack(">HH", 30_000, 30_000)),
        ("a.bmp", struct.pack("<ii", 19, 17), struct.pack("<ii", 30_000, -30_000)),
        ("a.webp", struct.pack("<HH", 19, 17), struct.pack("<HH", 16_000, 16_000)),
    ],
)
def test_the_size_is_checked_before_decoding_in_every_format(host, name, size, claimed):
    Image.new("RGB", (19, 17)).save(name)
    Path(name).write_bytes(Path(name).read_bytes().replace(size, claimed, 1))
    assert "claims a size past the limit" in host("run", "azurlane/auto", name, status=1).stderr
