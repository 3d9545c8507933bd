"""Pictures of maps, each with the true code of its tiles: what fit_land.py learns from and is scored on."""

import csv
import json
import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw

THEMES = ("ocean", "night", "lagoon", "ice", "dusk", "storm")
LAND, WRECK, WATER, ANY = "++", "==", "--", "**"
TALL = {"FL", "Fl", "ss", "SI", "MY", "AM"}  # each covers the tile behind it
SPRITE_TILE = 125  # the width of a tile, in pixels of the game's sprites
SPRITE_MIDDLE = (0.01, -0.09)  # from the tile's centre, in tile widths


@dataclass(frozen=True)
class Frame:
    picture: Path
    source: str
    label: dict  # in the form of the reference data's labels.json
    codes: dict[str, str]  # by tile
    family: str = ""  # of the ships that were laid on it

    def beside(self, tile: str, across: int, nearer: int) -> str:
        i, j = map(int, tile.split(","))
        return self.codes.get(f"{i + across},{j + nearer}", WATER)

    def covered(self, tile: str) -> bool:
        return self.beside(tile, 0, 1) in TALL


def real_frames(data: Path) -> list[Frame]:
    with (data / "SOURCES.tsv").open(encoding="utf-8") as table:
        sources = {Path(row[0]).name: row[1] for row in csv.reader(table, delimiter="\t")}
    maps = json.loads((data / "campaign.json").read_text(encoding="utf-8"))
    extras = json.loads(Path(__file__).with_name("land_labels.json").read_text(encoding="utf-8"))["frames"]
    frames = []
    for label in json.loads((data / "labels.json").read_text(encoding="utf-8"))["frames"]:
        codes = dict.fromkeys(label["required"], WATER)
        if "map" in label:
            left, top = map(int, label["a1"].split(","))
            for j, row in enumerate(maps[label["map"]]["layout"], top):
                codes |= {f"{i},{j}": LAND if code == LAND else WATER for i, code in enumerate(row.split(), left)}
        for kind, code in (("land", LAND), ("wreck", WRECK), ("unclear", ANY)):
            codes |= dict.fromkeys(extras.get(label["file"], {}).get(kind, "").split(), code)
        codes |= label["objects"] | dict.fromkeys(label["unsure"], ANY)
        frames.append(Frame(data / "frames" / label["file"], sources[label["file"]], label, codes))
    return frames


def drawn_frames(mapsight: Callable[..., str], folder: Path) -> list[Frame]:
    """Boards in our own art."""
    frames = []
    for seed, theme in enumerate(THEMES * 6):
        things = [WATER] * 14 + [LAND] * 2 + [WRECK] * 3 + ["1L", "2M", "3C", "1T", "2E", "BO", "SI", "Fl", "MY"]
        dice = random.Random(seed)
        state = [dice.choices(things, k=9) for _ in range(7)]
        for _ in range(3):  # islands of several tiles
            left, top, (width, height) = dice.randrange(7), dice.randrange(5), dice.choice([(3, 1), (1, 3), (2, 2)])
            for row in state[top : top + height]:
                row[left : left + width] = [LAND] * width
        layout = [[LAND if code == LAND else WATER for code in row] for row in state]
        scene = {"format": 1, "layout": layout, "state": state, "theme": theme, "seed": 9000 + seed}
        file = folder / f"drawn-{seed}.yaml"
        file.write_text(json.dumps(scene | {"camera": {"centre": [4 + seed / 36, 2 + seed % 7 / 3]}}), encoding="utf-8")
        mapsight("run", "azurlane/render", file, "--out", folder)
        truth = json.loads((folder / "truth.json").read_text(encoding="utf-8"))
        codes = {f"{cell['col']},{cell['row']}": cell["code"] for cell in truth["cells"]}
        picture = (folder / "board.png").rename(file.with_suffix(".png"))
        frames.append(Frame(picture, "drawn", {"homography": truth["homography"]}, codes))
    return frames


def lay_ship(picture: Image.Image, frame: Frame, tile: str, file: Path, dice: random.Random) -> None:
    i, j = map(int, tile.split(","))
    places = [[i + 0.5, j + 0.5], [i + 1, j + 0.5], [i, j], [i + 1, j], [i + 1, j + 1], [i, j + 1]]
    centre, side, *corners = cv2.perspectiveTransform(np.array([places], float), np.array(frame.label["homography"]))[0]
    width = 2 * (side[0] - centre[0])
    afloat = not file.stem.endswith("wreck")
    pen = ImageDraw.Draw(picture, "RGBA")
    if afloat:  # its frame pulses
        glow = dice.randrange(256)
        pen.polygon(list(map(tuple, corners)), (235, 35, 60, glow // 3), (235, 35, 60, glow), round(width / 25))
    sprite = Image.open(file).convert("RGBA")
    sprite = sprite.resize([round(length * width / SPRITE_TILE) for length in sprite.size], Image.Resampling.LANCZOS)
    corner = centre + np.array(SPRITE_MIDDLE) * width - np.array(sprite.size) / 2
    picture.paste(sprite, tuple(corner.round().astype(int).tolist()), sprite)
    if afloat and dice.random() < 0.7:
        at = tuple(centre + np.array([0.48, 0.37]) * width)
        pen.text(at, f"Lv.{dice.randrange(130)}", "white", anchor="rs", font_size=width / 4, stroke_width=1)


def varied(frame: Frame, family: Path, file: Path, recolour: bool) -> Frame:
    """The frame with a family's ships and wrecks. Other hues stand for the seas and islands of other events."""
    dice = random.Random(file.name)
    tones = np.array(Image.open(frame.picture).convert("RGB").convert("HSV"))
    tones[..., 0] += np.uint8(dice.randrange(256) if recolour else 0)
    picture = Image.fromarray(tones, "HSV").convert("RGB")
    codes = dict(frame.codes)
    for tile in sorted(frame.label["required"], key=lambda tile: int(tile.split(",")[1])):
        clear = all(frame.beside(tile, 0, nearer) == WATER for nearer in range(3))
        if clear and dice.random() < 0.5:
            sprite = dice.choice(sorted(family.iterdir()))
            lay_ship(picture, frame, tile, sprite, dice)
            codes[tile] = WRECK if sprite.stem.endswith("wreck") else f"0{sprite.stem}"
    picture.save(file)
    return replace(frame, picture=file, codes=codes, family=family.name)


def varied_frames(real: list[Frame], families: list[Path], folder: Path) -> list[Frame]:
    """Three of each, and the families in turn."""
    return [
        varied(frame, families[(index + 2 * copy) % len(families)], folder / f"varied-{index}-{copy}.bmp", copy > 0)
        for index, frame in enumerate(real)
        for copy in range(3)
    ]
