"""Score `mapsight train` on the reference boards, by cross-validation round the whole command. Needs Pillow.

    python3 tests/bench/trained_boards.py build/bin/mapsight ../shared [FOLDER]...

Each part of a folder's pictures is read by a pipeline that was trained, and calibrated, on the other parts alone: as
they are, at other sizes, through JPEG, and cropped by a pixel or two. The first pipeline also reads other games.
"""

import argparse
import json
import shutil
import subprocess
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from PIL import Image, ImageOps

PARTS = 4
LABELLED = ["chess", "sudoku", "go-photos", "wordfeud", "inertia"]
EMPTY, UNKNOWN, ANY = "--", "??", "**"


def mapsight(*arguments: object) -> str:
    return subprocess.run([OPTIONS.program, *map(str, arguments)], check=False, capture_output=True, text=True).stdout


def settings_for(game: str) -> list[str]:
    return ["--set", f"points={json.dumps(game.startswith('go-'))}"]


def read(pipeline: object, game: str, pictures: Iterable[Path]) -> list[dict]:
    lines = mapsight("run", pipeline, *pictures, "--format", "json", "--jobs", 1, *settings_for(game))
    return [json.loads(line) for line in lines.splitlines()]


def labels_that_fit(picture: Path, result: dict) -> list[list[str]] | None:
    rows = [line.split() for line in picture.with_suffix(".txt").read_text().splitlines()]
    view = result["outputs"].get("view")
    return rows if view is not None and (view["rows"], view["columns"]) == (len(rows), len(rows[0])) else None


def count_own(picture: Path, result: dict) -> Counter:
    """`unknown` and `false` are cells, as in the reference data's score-boards."""
    if result.get("cause") == "unfamiliar":
        return Counter(pictures=1, unfamiliar=1)
    rows = labels_that_fit(picture, result)
    if rows is None:
        return Counter(pictures=1, no_grid=1)
    pairs = [(cell["code"], rows[cell["row"]][cell["col"]]) for cell in result["outputs"]["view"]["cells"]]
    misread = [code for code, label in pairs if label not in (ANY, code)]
    if misread and OPTIONS.verbose:
        print(
            " ", Path(result["input"]).name, [f"{label} as {code}" for code, label in pairs if label not in (ANY, code)]
        )
    unknown = misread.count(UNKNOWN)
    return Counter(pictures=1, exact=int(not misread), cells=len(pairs), unknown=unknown, false=len(misread) - unknown)


def count_other(pipeline: Path, game: str) -> Counter:
    """The cells of a refused picture count too."""
    folder = [BOARDS / game]
    counts: Counter = Counter()
    for grid, result in zip(read("boards/any", game, folder), read(pipeline, game, folder), strict=True):
        if grid["status"] == "ok":
            codes = [cell["code"] for cell in result["outputs"].get("view", {"cells": []})["cells"]]
            counts.update(
                pictures=1,
                unfamiliar=int(result.get("cause") == "unfamiliar"),
                cells=len(grid["outputs"]["view"]["cells"]),
                given_a_piece=sum(code not in (EMPTY, UNKNOWN) for code in codes),
            )
    return counts


def copies(picture: Path, game: str, folder: Path) -> Iterator[tuple[str, Path]]:
    yield "as they are", picture
    if OPTIONS.quick:
        return
    image = ImageOps.exif_transpose(Image.open(picture)).convert("RGB")
    percents = range(50, 201, 5) if game == "inertia" else (50, 75, 200)
    for percent in percents:
        file = folder / f"{picture.stem}-{percent}.bmp"
        size = (image.width * percent // 100, image.height * percent // 100)
        image.resize(size, Image.Resampling.LANCZOS).save(file)
        yield "at 50% to 200%" if game == "inertia" else f"at {percent}%", file
    image.save(file := folder / f"{picture.stem}-jpeg.jpg", quality=60)
    yield "as JPEG of quality 60", file
    image.crop((1, 2, *image.size)).save(file := folder / f"{picture.stem}-cropped.bmp")
    yield "cropped", file


def score(game: str) -> dict[str, Counter]:
    files = (BOARDS / game).iterdir()
    pictures = sorted(file for file in files if file.suffix != ".txt" and file.with_suffix(".txt").exists())
    found = zip(pictures, read("boards/any", game, pictures), strict=True)
    usable = {picture for picture, result in found if labels_that_fit(picture, result)}  # train refuses the others
    counts: dict[str, Counter] = defaultdict(Counter)
    for part in range(PARTS):
        held_out = pictures[part::PARTS]
        with tempfile.TemporaryDirectory() as name:
            scratch = Path(name)
            for picture in usable - set(held_out):
                shutil.copy(picture, scratch)
                shutil.copy(picture.with_suffix(".txt"), scratch)
            mapsight("train", "boards/any", scratch, "--out", scratch, "--folds", 2, *settings_for(game))
            pipeline = scratch / "pipeline.yaml"
            cases = [(picture, *copy) for picture in held_out for copy in copies(picture, game, scratch)]
            results = read(pipeline, game, (file for _, _, file in cases))
            for (picture, way, _), result in zip(cases, results, strict=True):
                counts[way].update(count_own(picture, result))
            for other in [*LABELLED, "puzzles"] if part == 0 and not OPTIONS.quick else []:
                if other != game:
                    counts[f"reading {other}"] = count_other(pipeline, other)
    return counts


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("shared", type=Path)
    parser.add_argument("folders", nargs="*", default=LABELLED)
    parser.add_argument("--quick", action="store_true", help="read only the game's own pictures, as they are")
    parser.add_argument("--verbose", action="store_true", help="list the cells that are misread")
    OPTIONS = parser.parse_args()
    BOARDS = OPTIONS.shared / "data/boards"
    for folder in OPTIONS.folders:
        for way, figures in sorted(score(folder).items(), key=lambda item: item[0].startswith("reading")):
            print(f"{folder}, {way}:", ", ".join(f"{key} {value}" for key, value in figures.items()), flush=True)
