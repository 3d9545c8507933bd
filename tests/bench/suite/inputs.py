"""Inputs that are made from the reference data. They are kept in build/bench; delete that to make them again."""

import functools
import json
import random
import shutil
import struct
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import yaml

import mapsight

from .job import DATA, ROOT, SHARED, Run

KEPT = ROOT / "build/bench"
HOST = ROOT / "build/bin/mapsight"


def kept(fill):
    """Turns `fill(folder, *arguments)` into a function of the arguments that gives the folder, filled once."""

    @functools.wraps(fill)
    def folder_of(*arguments):
        folder = KEPT / "-".join([fill.__name__, *(str(one).replace("/", "-") for one in arguments)])
        if not folder.exists():
            draft = folder.with_name("draft-" + folder.name)
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir(parents=True)
            fill(draft, *arguments)
            draft.rename(folder)
        return folder

    return folder_of


def pictures(folder):
    return sorted(file for file in Path(folder).rglob("*") if file.suffix in {".png", ".jpg", ".bmp"})


def screencap(bgr):
    return struct.pack("<4I", bgr.shape[1], bgr.shape[0], 1, 1) + cv2.cvtColor(bgr, cv2.COLOR_BGR2RGBA).tobytes()


@kept
def scaled(folder, source, pattern, height):
    for file in sorted((DATA / source).glob(pattern)):
        picture = cv2.imread(str(file))
        zoom = height / len(picture)
        how = cv2.INTER_AREA if zoom < 1 else cv2.INTER_CUBIC
        cv2.imwrite(str(folder / f"{file.stem}.png"), cv2.resize(picture, None, fx=zoom, fy=zoom, interpolation=how))


@kept
def screencaps(folder, source):
    (folder / "screen.raw").write_bytes(screencap(cv2.imread(str(DATA / source))))


@kept
def tiled(folder, source, times):
    """A picture repeated each way."""
    cv2.imwrite(str(folder / "tiled.png"), np.tile(cv2.imread(str(DATA / source)), (times, times, 1)))


@kept
def referee_game(folder, chapter, name, seed):
    """The frames of a game that the pilot plays against the referee, with the time of each."""
    sys.path.insert(0, str(SHARED))
    from referee.game import Game

    board = yaml.safe_load((ROOT / f"pipelines/{chapter}.yaml").read_text(encoding="utf-8"))["maps"][name]["board"]
    game, times = Game(board, seed), []
    pilot = mapsight.Pipeline(chapter, map=name, play=True, fleets=2, boss_fleet=2).sequence()
    while game.map.winner is None and game.time < 120:
        frame = game.screenshot()
        cv2.imwrite(str(folder / f"{len(times):04}.bmp"), frame)
        times.append({"time": round(game.time, 3)})
        action = json.loads(pilot.run(frame, **times[-1]).to_json())["outputs"]["action"]
        if action["do"] == "tap":
            game.tap(*action["at"])
        elif action["do"] == "swipe":
            game.swipe(action["at"], action["to"])
        game.wait(0.5)
    (folder / "times.json").write_text(json.dumps(times))


def game(chapter, name, seed, **more):
    folder = referee_game(chapter, name, seed)
    values = json.loads((folder / "times.json").read_text())
    settings = {"play": True, "fleets": 2, "boss_fleet": 2}
    return Run(chapter, pictures(folder), name, settings, values=values, sequence=True, **more)


@kept
def recorded(folder, frames):
    """The same game over and over, as one recording."""
    run = game("azurlane/chapter-07", "7-2", 1)
    pilot = mapsight.Pipeline(run.pipeline, map=run.map, settings=run.settings).sequence(recording=folder / "game.rec")
    for frame in range(frames):
        pilot.run(run.files[frame % len(run.files)], time=frame / 2)


@kept
def labelled(folder, source, count):
    """So many pictures with their text files, repeated if there are too few."""
    known = [file for file in pictures(DATA / source) if file.with_suffix(".txt").exists()]
    for number in range(count):
        file = known[number % len(known)]
        for part in (file, file.with_suffix(".txt")):
            (folder / f"{number}{part.suffix}").symlink_to(part)


@kept
def reader(folder, pipeline, sample):
    subprocess.run([HOST, "train", pipeline, ROOT / sample, "--out", folder], check=True, capture_output=True)


@kept
def tables(folder, share):
    """The game's tables with one map in every `share`."""
    shutil.copytree(DATA / "azurlane/tables", folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    for file in folder.glob("sharecfgdata/*.json"):
        file.write_text(json.dumps([one for one in json.loads(file.read_text()) if one["id"] % share == 1 % share]))


def scattered_walls(side):
    """Rows of a square in which a fifth of the cells are walls, but none along its edge."""
    dice, inner = random.Random(side), range(1, side - 1)
    return [[x in inner and y in inner and dice.random() < 0.2 for x in range(side)] for y in range(side)]


@kept
def level(folder, side):
    """A Tiled map with a base in two of its corners."""
    walls = {"data": [int(wall) for row in scattered_walls(side) for wall in row], "width": side, "height": side}
    bases = [{"id": 1 + at, "type": "spawn", "x": 16 * at + 8, "y": 16 * at + 8, "point": True} for at in (0, side - 1)]
    layers = [{"type": "tilelayer", "name": "Collision", **walls}, {"type": "objectgroup", "objects": bases}]
    size = {"width": side, "height": side, "tilewidth": 16, "tileheight": 16}
    (folder / "level.tmj").write_text(
        json.dumps({"type": "map", "orientation": "orthogonal", **size, "layers": layers})
    )


@kept
def view(folder, side):
    """A view of such a square, as `--format json` prints one."""
    blank = np.zeros((4 * side, 4 * side, 3), np.uint8)
    result = mapsight.Pipeline("boards/tiles", steps=4, origin=[1.5, 1.5]).run(blank)
    seen, walls = json.loads(result.to_json())["outputs"]["view"], scattered_walls(side)
    cells = [{**cell, "code": "Wa" if walls[cell["row"]][cell["col"]] else "--"} for cell in seen["cells"]]
    (folder / "view.json").write_text(json.dumps({**seen, "cells": cells}))
