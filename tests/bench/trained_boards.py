"""Score `mapsight train` on the reference boards, by cross-validation round the whole command.

    python3 tests/bench/trained_boards.py build/bin/mapsight ../shared [FOLDER]...

Each part of a folder's pictures is read by a pipeline that was trained, and calibrated, on the other parts alone.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

PARTS = 4
SURE = 0.9


def mapsight(*arguments: object) -> str:
    return subprocess.run([sys.argv[1], *map(str, arguments)], check=False, stdout=subprocess.PIPE, text=True).stdout


def labels_that_fit(result: dict) -> list[list[str]] | None:
    rows = [line.split() for line in Path(result["input"]).with_suffix(".txt").read_text().splitlines()]
    view = result["outputs"].get("view")
    return rows if view is not None and (view["rows"], view["columns"]) == (len(rows), len(rows[0])) else None


def count(result: dict) -> Counter:
    rows, view = labels_that_fit(result), result["outputs"].get("view")
    if rows is None:
        return Counter(pictures=1)
    cells = [(cell, rows[cell["row"]][cell["col"]]) for cell in view["cells"]]
    right = [(cell["code"] == code, cell["confidence"] > SURE) for cell, code in cells if code != "**"]
    return Counter(
        pictures=1,
        exact=int(all(is_right for is_right, _ in right)),
        cells=len(right),
        sure=sum(sure for _, sure in right),
        sure_and_right=sum(map(all, right)),
        microseconds=round(1000 * result["timing_ms"]["stages"]["learnt"]),
    )


def score(folder: Path) -> Counter:
    pictures = sorted(file for file in folder.iterdir() if file.suffix != ".txt" and file.with_suffix(".txt").exists())
    settings = ["--set", "points=true"] if folder.name.startswith("go-") else []
    found = map(json.loads, mapsight("run", "boards/any", *pictures, "--format", "json", *settings).splitlines())
    usable = {Path(result["input"]) for result in found if labels_that_fit(result)}  # train refuses the others
    counts: Counter = Counter()
    for part in range(PARTS):
        held_out = pictures[part::PARTS]
        with tempfile.TemporaryDirectory() as scratch:
            for picture in usable - set(held_out):
                shutil.copy(picture, scratch)
                shutil.copy(picture.with_suffix(".txt"), scratch)
            mapsight("train", "boards/any", scratch, "--out", scratch, "--folds", 2, *settings)
            lines = mapsight("run", Path(scratch) / "pipeline.yaml", *held_out, "--format", "json", "--jobs", 1)
        for line in lines.splitlines():
            counts += count(json.loads(line))
    return counts


if __name__ == "__main__":
    for name in sys.argv[3:] or ["chess", "sudoku", "go-photos", "wordfeud", "inertia"]:
        print(name, dict(score(Path(sys.argv[2]) / "data/boards" / name)), flush=True)
