"""Count what the reader says of the labelled frames' cells: the table in the board plugin's confusion.cpp.

    build/venv/bin/python tests/bench/fit_confusion.py build/bin/mapsight ../shared

Each row is one truth, in the open or behind a tall sprite. Cells that the reader calls hidden and empty are left out.
"""

import argparse
import json
import runpy
import subprocess
from collections import Counter, defaultdict
from pathlib import Path

from labelled_frames import ANY, LAND, WATER, WRECK, Frame, real_frames

FIGURES = {"FL", "Fl", "SI", "ss"}
READINGS = ("water", "land", "unnamed", "itself", "figure", "object")


def kind_of(code: str) -> str:
    named = {WATER: "water", WRECK: "water", LAND: "land", "??": "unnamed"}
    return named.get(code, "figure" if code in FIGURES else "object")


def thing_of(code: str) -> str:
    return "enemy" if code[0].isdigit() else code.upper()


def count(table: dict[tuple[bool, str], Counter], frame: Frame, cells: dict[str, dict]) -> None:
    for tile, cell in cells.items():
        truth, read = frame.codes.get(tile, ANY), cell["code"]
        if truth in (ANY, "OT") or (cell["hidden"] and read in (WATER, "??")):
            continue
        itself = kind_of(truth) in ("figure", "object") and thing_of(truth) == thing_of(read)
        table[frame.covered(tile), kind_of(truth)]["itself" if itself else kind_of(read)] += 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("shared", type=Path)
    options = parser.parse_args()
    place = runpy.run_path(str(options.shared / "bin/score"))["place"]
    frames = [
        one for one in real_frames(options.shared / "data/azurlane") if one.label["group"] in ("current", "rough")
    ]
    command = [options.program, "run", "azurlane/auto", *(one.picture for one in frames), "--format", "json"]
    lines = subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()

    table: dict[tuple[bool, str], Counter] = defaultdict(Counter)
    for frame, line in zip(frames, lines, strict=True):
        count(table, frame, place(frame.label, json.loads(line)["outputs"]["view"]["cells"]))
    print("read as:", *READINGS)
    for behind in (False, True):
        for truth in ("water", "land", "figure", "object"):
            row = ", ".join(str(table[behind, truth][read]) for read in READINGS)
            print(f"{{{row}}},  // {truth}{', behind a sprite' * behind}")


if __name__ == "__main__":
    main()
