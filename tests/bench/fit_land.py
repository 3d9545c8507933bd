"""Fit pipelines/azurlane/cells/land.model, or score that fit with each source of the screenshots left out.

    python3 tests/bench/fit_land.py build/bin/mapsight ../shared
    python3 tests/bench/fit_land.py build/bin/mapsight ../shared --held-out

The labels come from the maps' layouts, from land_labels.json, and from the truth of some boards in our own art.
"""

import argparse
import csv
import json
import random
import runpy
import shutil
import subprocess
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
MODEL = HERE.parents[1] / "pipelines/azurlane/cells/land.model"
TRAINING = ["--side", "20", "--box", "{x: [-1.1, 1.1], y: [-0.9, 0.8]}"]
THEMES = ("ocean", "night", "lagoon", "ice", "dusk", "storm")
LAND, WRECK, OTHER, ANY = "++", "==", "--", "**"
TALL = {"FL", "Fl", "SI", "MY", "AM"}  # each covers the tile behind it


@dataclass
class Frame:
    picture: Path
    source: str
    label: dict  # in the form of the reference data's labels.json
    ground: dict[str, str]  # by tile: LAND, WRECK or OTHER

    def covered(self, tile: str) -> bool:
        i, j = map(int, tile.split(","))
        return self.label["objects"].get(f"{i},{j + 1}") in TALL


def mapsight(*arguments: object) -> str:
    return subprocess.run([OPTIONS.program, *map(str, arguments)], check=True, capture_output=True, text=True).stdout


def read(frames: list[Frame], *settings: object) -> list[dict]:
    lines = mapsight("run", "azurlane/auto", *(frame.picture for frame in frames), "--format", "json", *settings)
    return [json.loads(line) for line in lines.splitlines()]


def real_frames(data: Path) -> list[Frame]:
    with (data / "SOURCES.tsv").open(encoding="utf-8") as table:
        sources = {Path(row[0]).name: row[1] for row in csv.reader(table, delimiter="\t")}
    maps = json.loads((data / "campaign.json").read_text(encoding="utf-8"))
    extras = json.loads((HERE / "land_labels.json").read_text(encoding="utf-8"))["frames"]
    frames = []
    for label in json.loads((data / "labels.json").read_text(encoding="utf-8"))["frames"]:
        ground = dict.fromkeys(label["required"], OTHER)
        if "map" in label:
            left, top = map(int, label["a1"].split(","))
            for j, row in enumerate(maps[label["map"]]["layout"], top):
                ground |= {f"{i},{j}": LAND for i, code in enumerate(row.split(), left) if code == LAND}
        for kind, code in (("land", LAND), ("wreck", WRECK), ("unclear", ANY)):
            ground |= dict.fromkeys(extras.get(label["file"], {}).get(kind, "").split(), code)
        frames.append(Frame(data / "frames" / label["file"], sources[label["file"]], label, ground))
    return frames


def drawn_frames(folder: Path) -> list[Frame]:
    frames = []
    for seed, theme in enumerate(THEMES * 2):
        things = [OTHER] * 12 + [LAND] * 4 + [WRECK] * 3 + ["1L", "2M", "3C", "1T", "BO", "SI", "Fl", "MY"]
        state = [random.Random(f"{seed} {row}").choices(things, k=9) for row in range(6)]
        layout = [[LAND if code == LAND else OTHER for code in row] for row in state]
        scene = {"format": 1, "layout": layout, "state": state, "theme": theme, "seed": 9000 + seed}
        file = folder / f"drawn-{seed}.yaml"
        file.write_text(json.dumps(scene | {"camera": {"centre": [4.5, 3]}}), encoding="utf-8")
        mapsight("run", "azurlane/render", file, "--out", folder)
        truth = json.loads((folder / "truth.json").read_text(encoding="utf-8"))
        objects = {f"{cell['col']},{cell['row']}": cell["code"] for cell in truth["cells"]}
        ground = {tile: code if code in (LAND, WRECK) else OTHER for tile, code in objects.items()}
        picture = (folder / "board.png").rename(file.with_suffix(".png"))
        frames.append(Frame(picture, "drawn", {"homography": truth["homography"], "objects": objects}, ground))
    return frames


def typed_grid(frame: Frame, view: dict) -> str:
    rows = [[ANY] * view["columns"] for _ in range(view["rows"])]
    for tile, cell in SCORER["place"](frame.label, view["cells"]).items():
        code = frame.ground.get(tile, ANY)
        looked_at = "occupied" in cell["evidence"]  # as by the stage `terrain`
        if looked_at and (code == OTHER or not (cell["hidden"] or frame.covered(tile))):
            rows[cell["row"]][cell["col"]] = code
    return "".join(" ".join(row) + "\n" for row in rows)


def fit(frames: list[Frame], grids: dict[Path, str], folder: Path, *options: object) -> Path:
    folder.mkdir()
    for frame in frames:
        shutil.copy(frame.picture, folder)
        (folder / frame.picture.name).with_suffix(".txt").write_text(grids[frame.picture], encoding="utf-8")
    (folder / "log").write_text(mapsight("train", "azurlane/auto", folder, "--out", folder, *TRAINING, *options))
    return folder / "cells.model"


def score(frames: list[Frame], *settings: object) -> Counter:
    """Counts the tiles that are well clear of the HUD, by what they are and what they were read as."""
    counts: Counter = Counter()
    for frame, result in zip(frames, read(frames, *settings), strict=True):
        counts += SCORER["judge"](frame.label, result)[0]
        cells = SCORER["place"](frame.label, result["outputs"]["view"]["cells"])
        for tile in frame.label["required"]:
            truth, cell = frame.ground[tile], cells[tile]
            origin = "in layouts" if "map" in frame.label else "model-labelled"
            kinds = {LAND: [f"land, {origin}"], WRECK: ["wrecks", "water"], OTHER: ["water"]}.get(truth, [])
            if truth == LAND and frame.covered(tile):
                kinds = ["land behind a sprite"]
            for kind in kinds:
                counts.update({kind: 1, (kind, LAND): cell["code"] == LAND, (kind, WRECK): "ground" in cell})
    return counts


def report(counts: Counter) -> None:
    for kind in ("land, in layouts", "land, model-labelled", "land behind a sprite", "water", "wrecks"):
        print(f"{kind}: {counts[kind]} tiles, {counts[kind, LAND]} read as land, {counts[kind, WRECK]} as a wreck")
    print(f"objects: {counts['hits']} right of {counts['labelled']} labelled and {counts['reported']} read")


def main(scratch: Path) -> None:
    real = real_frames(OPTIONS.shared / "data/azurlane")
    frames = real + drawn_frames(scratch)
    views = (result["outputs"]["view"] for result in read(frames))
    grids = {frame.picture: typed_grid(frame, view) for frame, view in zip(frames, views, strict=True)}
    if not OPTIONS.held_out:
        shutil.copy(fit(frames, grids, scratch / "all"), MODEL)
        print((scratch / "all/log").read_text(), "On the frames that it was fitted to:", sep="\n")
        report(score(real))
        return
    counts: Counter = Counter()
    for index, source in enumerate(sorted({frame.source for frame in real})):
        model = fit([frame for frame in frames if frame.source != source], grids, scratch / str(index), "--folds", 2)
        counts += score([frame for frame in real if frame.source == source], "--set", f"terrain.model={model}")
    report(counts)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("shared", type=Path)
    parser.add_argument("--held-out", action="store_true")
    OPTIONS = parser.parse_args()
    SCORER = runpy.run_path(str(OPTIONS.shared / "bin/score"))
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
