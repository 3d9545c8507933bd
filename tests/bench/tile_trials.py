"""Score boards/tiles on pictures that its weights were not fitted to, made at random from a seed. Needs Pillow.

    python3 tests/bench/tile_trials.py build/bin/mapsight ../shared --seed 1

Each reference tile map is altered in two ways at once: rescaled, cropped, darkened, made lossy or pasted on a menu.
The pictures with no map are drawn: fixed-width text, prose, menus and charts.
"""

import argparse
import io
import json
import math
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageEnhance, ImageFont

Label = dict[str, Any]
Points = NDArray[np.float64]
Altered = tuple[Image.Image, NDArray[np.float64]]  # with the mapping from the old pixels to its own

WORDS = "the of and to in is you it for gold sword level quest potion attack north door map item save options 12 305 7"


def colour(random: Random, low: int, high: int) -> tuple[int, int, int]:
    return random.randint(low, high), random.randint(low, high), random.randint(low, high)


def words(random: Random, count: int) -> str:
    return " ".join(random.choices(WORDS.split(), k=count))


def blank(random: Random, size: tuple[int, int] | None) -> tuple[Image.Image, tuple[int, int, int]]:
    """A dark or a light screen, and an ink that shows on it."""
    paper, ink = random.sample([colour(random, 0, 50), colour(random, 200, 255)], 2)
    return Image.new("RGB", size or random.choice([(640, 480), (800, 600), (1280, 720)]), paper), ink


def page(random: Random, face: str, lines: Iterator[str]) -> Image.Image:
    picture, ink = blank(random, None)
    size = random.randint(12, 32)
    font, pen = ImageFont.truetype(face, size), ImageDraw.Draw(picture)
    pen.fontmode = random.choice("1L")
    for y, line in zip(range(4, picture.height, round(size * random.uniform(1, 1.4))), lines, strict=False):
        pen.text((6, y), line, ink, font)
    return picture


def terminal(random: Random) -> Image.Image:
    shortest, case = random.choice([0, 8, 40]), random.choice([str.lower, str.upper])
    lines = (case(words(random, random.randint(shortest, shortest + 16))) for _ in range(99))
    return page(random, "DejaVuSansMono.ttf", lines)


def figures(random: Random) -> Image.Image:
    digits = random.choice([2, 4, 8])
    lines = (" ".join(f"{random.randrange(16**digits):0{digits}x}" for _ in range(60)) for _ in range(99))
    return page(random, "DejaVuSansMono.ttf", lines)


def console(random: Random) -> Image.Image:
    """Letters in square cells, in enlarged pixels."""
    picture, ink = blank(random, random.choice([(256, 224), (320, 200), (240, 160)]))
    font, pen = ImageFont.truetype("DejaVuSansMono-Bold.ttf", 9), ImageDraw.Draw(picture)
    pen.fontmode = "1"
    for y in range(8, picture.height - 8, random.choice([8, 16])):
        for column, letter in enumerate(words(random, random.randint(3, 9)).upper()):
            pen.text((8 + 8 * column, y), letter, ink, font)
    times = random.randint(2, 4)
    return picture.resize((picture.width * times, picture.height * times), Image.Resampling.NEAREST)


def prose(random: Random) -> Image.Image:
    return page(random, "DejaVuSerif.ttf", (words(random, random.randint(20, 50)) for _ in range(99)))


def menu(random: Random, size: tuple[int, int] | None = None) -> Image.Image:
    picture, ink = blank(random, size)
    pen, high, wide = ImageDraw.Draw(picture), random.randint(36, 70), picture.width // random.randint(1, 4)
    font, face = ImageFont.truetype("DejaVuSans.ttf", high // 3), colour(random, 80, 170)
    for x in range(0, picture.width - wide + 1, wide):
        for y in range(10, picture.height - high, high):
            pen.rounded_rectangle((x + 10, y, x + wide - 10, y + high - 8), 6, face, ink)
            pen.text((x + 24, y + high // 4), words(random, random.randint(1, 3)).title(), ink, font)
    return picture


def chart(random: Random) -> Image.Image:
    """Bars or curves, on rules that run one way or both."""
    picture, ink = blank(random, None)
    pen, font = ImageDraw.Draw(picture), ImageFont.truetype("DejaVuSans.ttf", 12)
    right, bottom = picture.width - 30, picture.height - 40
    for y in range(bottom, 20, -random.randint(35, 80)):
        pen.line((50, y, right, y), "grey")
        pen.text((12, y - 7), str(bottom - y), ink, font)
    places, bars = range(50, right - 30, random.randint(40, 130)), random.random() < 0.5
    for x in places:
        pen.text((x, bottom + 8), words(random, 1), ink, font)
        if bars:
            pen.rectangle((x, random.randint(30, bottom), x + places.step * 2 // 3, bottom), "steelblue")
        else:
            pen.line((x, 20, x, bottom), "grey")
    for _ in range(0 if bars else 3):
        pen.line([(x, random.randint(30, bottom)) for x in places], colour(random, 60, 220), 3)
    return picture


def moved(x: float, y: float) -> NDArray[np.float64]:
    return np.array([[1.0, 0, x], [0, 1, y], [0, 0, 1]])


def rescaled(random: Random, picture: Image.Image) -> Altered:
    times = math.exp(random.uniform(math.log(0.65), math.log(1.4)))
    way = random.choice([Image.Resampling.BILINEAR, Image.Resampling.BICUBIC, Image.Resampling.LANCZOS])
    copy = picture.resize((round(picture.width * times), round(picture.height * times)), way)
    scaling = np.diag([copy.width / picture.width, copy.height / picture.height, 1])
    return copy, moved(-0.5, -0.5) @ scaling @ moved(0.5, 0.5)


def cropped(random: Random, picture: Image.Image) -> Altered:
    left, top, right, bottom = (random.randrange(side // 7) for side in picture.size * 2)
    return picture.crop((left, top, picture.width - right, picture.height - bottom)), moved(-left, -top)


def darkened(random: Random, picture: Image.Image) -> Altered:
    return ImageEnhance.Brightness(picture).enhance(random.uniform(0.35, 0.75)), moved(0, 0)


def lossy(random: Random, picture: Image.Image) -> Altered:
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=random.randint(45, 85))
    return Image.open(file), moved(0, 0)


def pasted(random: Random, picture: Image.Image) -> Altered:
    wider, higher = (round(side * random.uniform(0.1, 0.4)) for side in picture.size)
    copy = menu(random, (picture.width + wider, picture.height + higher))
    place = random.randrange(wider), random.randrange(higher)
    copy.paste(picture, place)
    return copy, moved(*place)


def clipped(polygon: Points, low: Points, high: Points) -> Points:
    """To a box, by Sutherland and Hodgman's method."""
    for axis, sign, bound in (0, 1, low), (1, 1, low), (0, -1, high), (1, -1, high):
        kept = []
        for start, end in zip(polygon, np.roll(polygon, -1, axis=0), strict=True):
            here, there = sign * (start - bound)[axis], sign * (end - bound)[axis]
            if here >= 0:
                kept.append(start)
            if here * there < 0:
                kept.append(start + (end - start) * here / (here - there))
        polygon = np.array(kept)
    return polygon


def whole_tiles(homography: NDArray[np.float64], size: tuple[int, int]) -> tuple[Points, Points]:
    """The corners of a box that keeps clear of a picture's edges, and runs midway between the tiles' centres."""
    steps, origin = np.abs(homography[:2, :2]), homography[:2, 2]
    spacing = np.where(steps > 0.2 * steps.max(), steps, np.inf).min(axis=1)
    start = (origin + spacing / 2) % spacing
    return start, start + (size - start) // spacing * spacing


def altered(random: Random, picture: Image.Image, label: Label) -> tuple[str, Image.Image, Label]:
    """A tile that a crop cuts is not plainly shown, so it leaves the label's area."""
    ways = [cropped, rescaled, pasted, darkened, lossy]
    ways = sorted(random.sample(ways, 2), key=ways.index)
    homography, area = np.array(label["homography"]), np.array(label["area"])
    for way in ways:
        picture, mapping = way(random, picture)
        homography, area = mapping @ homography, area @ mapping[:2, :2].T + mapping[:2, 2]
        if way is cropped:
            area = clipped(area, *whole_tiles(homography, picture.size))
    copy = {"game": label["game"], "shape": label["shape"], "homography": homography.tolist(), "area": area.tolist()}
    return "-".join(way.__name__ for way in ways), picture, copy


def trials(maps: Path, seed: int, count: int) -> Iterator[tuple[str, Image.Image, Label]]:
    random = Random(seed)
    for name, label in json.loads((maps / "labels.json").read_text()).items():
        for number in range(count * (label["shape"] != "none")):
            ways, picture, copy = altered(random, Image.open(maps / name).convert("RGB"), label)
            yield f"{Path(name).with_suffix('')}-{number}-{ways}.ppm", picture, copy
    for draw in terminal, figures, console, prose, menu, chart:
        for number in range(3 * count):
            yield f"none/{draw.__name__}-{number}.ppm", draw(random), {"game": "none", "shape": "none"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("shared", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=5, help="copies of each map")
    parser.add_argument("--keep", type=Path, help="a folder in which to leave the pictures and their labels")
    parser.add_argument("--verbose", action="store_true", help="list each picture's fault")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder, labels = options.keep or Path(scratch), {}
        for name, picture, label in trials(options.shared / "data/tilemaps", options.seed, options.count):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            picture.save(folder / name)
            labels[name] = label
        (folder / "labels.json").write_text(json.dumps(labels))
        reader = [options.program, "run", "boards/tiles", *(folder / name for name in labels), "--format=json"]
        lines = subprocess.run([*reader, "--jobs=1"], check=False, stdout=subprocess.PIPE).stdout
        scorer = [sys.executable, options.shared / "bin/score-tiles", folder / "labels.json", *["-v"] * options.verbose]
        subprocess.run(scorer, input=lines, check=True)


if __name__ == "__main__":
    main()
