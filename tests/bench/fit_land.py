"""Fit pipelines/azurlane/cells/land.model, or score that fit with its sources left out.

    build/venv/bin/python tests/bench/fit_land.py build/bin/mapsight ../shared
    build/venv/bin/python tests/bench/fit_land.py build/bin/mapsight ../shared --held-out

The labels come from the maps' layouts, from land_labels.json, and from the truth of some boards in our own art.
With --held-out, each source of screenshots is left out in turn, and with it one family of the game's ships.
"""

import argparse
import itertools
import json
import runpy
import shutil
import subprocess
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from labelled_frames import ANY, LAND, WATER, WRECK, Frame, drawn_frames, real_frames, varied_frames

CELLS = Path(__file__).resolve().parents[2] / "pipelines/azurlane/cells"
OBJECT = "OB"  # a character, a pickup or a boss, or whatever is behind a tall sprite
TRAINING = ["--side", 20, "--box", "{x: [-1.1, 1.1], y: [-0.9, 0.8]}", "--folds", 2]


def label_of(frame: Frame, tile: str, evidence: dict) -> str:
    code = frame.codes.get(tile, ANY)
    if "standing" not in evidence:  # the stage `terrain` does not look there
        return ANY
    if frame.covered(tile):
        return OBJECT
    if evidence.get("tile_unseen", 0) > 0.4:
        return ANY
    if not code[0].isdigit():
        return code if code in (LAND, WRECK, WATER, ANY) else OBJECT
    # Our own art draws a ship of no class, but on a screenshot E means that the class was not known.
    return ANY if code[1] == "E" and frame.source != "drawn" else f"0{code[1]}"


def mapsight(*arguments: object) -> str:
    done = subprocess.run([OPTIONS.program, *map(str, arguments)], check=False, capture_output=True, text=True)
    if not done.stdout:
        raise SystemExit(done.stderr)
    return done.stdout


def read(frames: list[Frame], *settings: str) -> list[dict]:
    pictures = [frame.picture for frame in frames]
    lines = mapsight("run", CELLS.parent / "auto.yaml", *pictures, "--format", "json", "--jobs", 1, *settings)
    return [json.loads(line) for line in lines.splitlines()]


def fit(examples: list[tuple[Frame, dict]], folder: Path) -> Path:
    folder.mkdir()
    for frame, view in examples:
        rows = [[ANY] * view["columns"] for _ in range(view["rows"])]
        for tile, cell in SCORER["place"](frame.label, view["cells"]).items():
            rows[cell["row"]][cell["col"]] = label_of(frame, tile, cell.get("evidence", {}))
        if any(code != ANY for row in rows for code in row):
            link = folder / frame.picture.name
            link.symlink_to(frame.picture.resolve())
            link.with_suffix(".txt").write_text("".join(" ".join(row) + "\n" for row in rows), encoding="utf-8")
    mapsight("train", CELLS.parent / "auto.yaml", folder, "--out", folder, *TRAINING)
    return folder / "cells.model"


def kind_of(frame: Frame, tile: str) -> str | None:
    code = frame.codes[tile]
    if frame.family:  # only what was laid on it counts
        laid = code != ANY and tile not in frame.label["objects"] and (code == WRECK or code[0] == "0")
        return ("wrecks of a family" if code == WRECK else "hulls of a family") if laid else None
    if code == LAND:
        origin = "in layouts" if "map" in frame.label else "model-labelled"
        return "land behind a sprite" if frame.covered(tile) else f"land, {origin}"
    return {WATER: "open water", WRECK: "wrecks", ANY: None}.get(code, "objects")


def score(tally: dict[str, Counter], frames: list[Frame], *settings: str) -> None:
    """Counts the tiles that are well clear of the HUD, by what they are and what they were read as."""
    for frame, result in zip(frames, read(frames, *settings), strict=True):
        cells = SCORER["place"](frame.label, result["outputs"]["view"]["cells"])
        for tile in set(frame.label["required"]) & set(cells):
            kind, cell = kind_of(frame, tile), cells[tile]
            truth, code = frame.codes[tile], cell["code"]
            if kind and truth[0].isdigit() and truth[1] != "E":
                hull = next((cue[-1] for cue in cell.get("evidence", {}) if cue.startswith("hull.")), "E")
                verdict = "right" if hull == truth[1] else "E" if hull == "E" else "wrong"
                tally[kind if frame.family else "hulls"][verdict] += 1
            if kind != "hulls of a family":
                plain = "hidden" if cell["hidden"] else cell.get("ground", "plain --")
                tally[kind][plain if code == WATER else code if code in (LAND, "??") else "an object"] += 1


def main(scratch: Path) -> None:
    data = OPTIONS.shared / "data/azurlane"
    families = sorted(folder for folder in (data / "ships").iterdir() if folder.is_dir())
    real = real_frames(data)
    frames = real + drawn_frames(mapsight, scratch) + varied_frames(real, families, scratch)
    results = zip(frames, read(frames), strict=True)
    examples = [(frame, result["outputs"]["view"]) for frame, result in results if result["status"] == "ok"]

    tally: dict[str, Counter] = defaultdict(Counter)
    if not OPTIONS.held_out:
        shutil.copy(fit(examples, scratch / "all"), CELLS / "land.model")
        print("On the frames that the model was fitted to:")
        score(tally, real)
    sources = sorted({frame.source for frame in real}) if OPTIONS.held_out else []
    for index, (source, family) in enumerate(zip(sources, itertools.cycle(families))):
        kept = [(frame, view) for frame, view in examples if frame.source != source and frame.family != family.name]
        model = fit(kept, scratch / str(index))
        left_out = [frame for frame in real if frame.source == source]
        if index < len(families):
            left_out += [frame for frame, _ in examples if frame.family == family.name]
        score(tally, left_out, "--set", f"terrain.model={model}")
    for kind in sorted(filter(None, tally)):
        total = tally[kind].total()
        print(f"{kind}, {total}:", ", ".join(f"{how} {n} ({n / total:.1%})" for how, n in tally[kind].most_common()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("shared", type=Path)
    parser.add_argument("--held-out", action="store_true")
    OPTIONS = parser.parse_args()
    SCORER = runpy.run_path(str(OPTIONS.shared / "bin/score"))
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
