"""Score boards/tiles on the reference tile maps and walks, with the reference data's score-tiles. Needs Pillow.

    python3 tests/bench/tile_games.py build/bin/mapsight ../shared [found] [stated] [trained] [walks] [copies]

`found` gives no setting, and `stated` the label's steps and shape. `trained` reads each labelled picture with a reader
that was trained on the others of its game. `copies` is `found` on scaled, cropped, framed, mirrored and lossy copies.
"""

import argparse
import json
import math
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

Label = dict[str, Any]


def mapsight(*arguments: object) -> subprocess.CompletedProcess[str]:
    return subprocess.run([OPTIONS.program, *map(str, arguments)], check=False, capture_output=True, text=True)


def read(pipeline: object, *arguments: object) -> str:
    return mapsight("run", pipeline, *arguments, "--format", "json", "--jobs", 1).stdout


def score(title: str, lines: str, labels: Path) -> None:
    print(f"\n{title}", flush=True)
    scorer = [sys.executable, OPTIONS.shared / "bin/score-tiles", labels, *["-v"] * OPTIONS.verbose]
    subprocess.run(scorer, input=lines, text=True, check=True)


def found() -> None:
    score("With no setting", read("boards/tiles", *(MAPS / name for name in LABELS)), MAPS / "labels.json")


def steps_of(label: Label) -> list[list[float]]:
    """At the middle of the area, since a photograph has perspective."""
    homography = np.array(label["homography"])
    middle = np.linalg.solve(homography, [*np.mean(label["area"], axis=0), 1])
    pixels = (middle / middle[2] + [[0, 0, 0], [1, 0, 0], [0, 1, 0]]) @ homography.T
    pixels = pixels[:, :2] / pixels[:, 2:]
    return [[round(float(value), 3) for value in step] for step in pixels[1:] - pixels[0]]


def stated() -> None:
    lines = (
        read("boards/tiles", MAPS / name, "--set", f"steps={steps_of(label)}", "--set", f"shape={label['shape']}")
        for name, label in LABELS.items()
        if label["shape"] != "none"
    )
    score("With the label's steps and shape", "".join(lines), MAPS / "labels.json")


def trained() -> None:
    labelled = {name: label for name, label in LABELS.items() if "first" in label}
    lines = ""
    for held_out, own in labelled.items():
        with tempfile.TemporaryDirectory() as scratch:
            for name, label in labelled.items():
                if name != held_out and label["game"] == own["game"]:
                    rows = label.get("cells") or (MAPS / name).with_suffix(".txt").read_text().splitlines()
                    Path(shutil.copy(MAPS / name, scratch)).with_suffix(".txt").write_text("\n".join(rows))
            print(mapsight("train", "boards/tiles", scratch, "--out", scratch, "--folds", 2).stderr, end="")
            lines += read(Path(scratch, "pipeline.yaml"), MAPS / held_out)
    score("Trained on the game's other pictures", lines, MAPS / "labels.json")


def walks() -> None:
    for file in sorted(OPTIONS.shared.glob("data/sequences/*/camera.json")):
        cameras = json.loads(file.read_text())
        lines = read("boards/tiles", *(file.with_name(name) for name in cameras), "--sequence", "--set", "steps=48")
        worlds = [json.loads(line)["outputs"].get("world", {"camera": [math.inf] * 2}) for line in lines.splitlines()]
        worst = max(math.dist(world["camera"], true) for world, true in zip(worlds, cameras.values(), strict=True))
        print(f"{file.parent.name}: {len(worlds)} frames, and the camera is within {worst:.3f} tiles")


def copies_of(picture: Image.Image) -> Iterator[tuple[str, Image.Image, NDArray[np.float64]]]:
    """Each with the mapping from the picture's pixels to its own."""
    width, height = picture.size
    for percent in (60, 75, 130):
        copy = picture.resize((width * percent // 100, height * percent // 100), Image.Resampling.BICUBIC)
        x, y = copy.width / width, copy.height / height
        yield f"{percent}.bmp", copy, np.array([[x, 0, (x - 1) / 2], [0, y, (y - 1) / 2], [0, 0, 1]])
    left, top = width // 11, height // 13
    cropped = picture.crop((left, top, width - width // 14, height - height // 10))
    yield "cropped.bmp", cropped, np.array([[1.0, 0, -left], [0, 1, -top], [0, 0, 1]])
    framed = ImageOps.expand(picture, (2 * left, top, 3 * left, 2 * top), (40, 50, 70))
    yield "framed.bmp", framed, np.array([[1.0, 0, 2 * left], [0, 1, top], [0, 0, 1]])
    yield "mirrored.bmp", ImageOps.mirror(picture), np.array([[-1.0, 0, width - 1], [0, 1, 0], [0, 0, 1]])
    yield "lossy.jpg", picture, np.eye(3)


def copies() -> None:
    lines, labels = "", {}
    with tempfile.TemporaryDirectory() as scratch:
        for name, label in LABELS.items():
            files = []
            for way, copy, mapping in copies_of(Image.open(MAPS / name).convert("RGB")):
                file = Path(scratch, f"{name}-{way}")
                file.parent.mkdir(exist_ok=True)
                copy.save(file, quality=60)
                files.append(file)
                moved = labels[f"{name}-{way}"] = {"game": label["game"], "shape": label["shape"]}
                if "area" in label:
                    homography = mapping @ label["homography"]
                    margin = 0.4 * math.sqrt(abs(np.linalg.det(homography[:2, :2]))) * way.startswith("cropped")
                    area = np.array(label["area"]) @ mapping[:2, :2].T + mapping[:2, 2]
                    area = area.clip(margin - 0.5, np.array(copy.size) - margin)
                    moved.update(homography=homography.tolist(), area=area.tolist())
            lines += read("boards/tiles", *files)
            shutil.rmtree(files[0].parent)
        Path(scratch, "labels.json").write_text(json.dumps(labels))
        score("Copies, with no setting", lines, Path(scratch, "labels.json"))


if __name__ == "__main__":
    parts = {part.__name__: part for part in (found, stated, trained, walks, copies)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("shared", type=Path)
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--verbose", action="store_true", help="list each picture's fault")
    OPTIONS = parser.parse_args()
    MAPS = OPTIONS.shared / "data/tilemaps"
    LABELS: dict[str, Label] = json.loads((MAPS / "labels.json").read_text())
    for chosen in OPTIONS.parts:
        parts[chosen]()
