"""A small game to try a bot on: walk through a cave to its exit. `python cave.py` draws the labelled screenshots."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

LEVEL = """
############################
#.....#.........##.........#
#.....#..~~~....##..###.#..#
#.....#..~~~~.......#...#..#
#..##....~~~~..###..#.#.##.#
#..##..#..~~...#....#.#....#
#......#.......#.####.####.#
####.###..##...#......#....#
#......#..##..~~~..#..#.##.#
#.~~...#.....~~~~~.#....#..#
#.~~~......#..~~~..####.#..#
#......##..#............#.>#
############################
"""
CAVE = LEVEL.split()
CODES = {"#": "Wa", ".": "--", "~": "Sw", ">": "Ex"}
MOVES = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
COLUMNS, ROWS, ZOOM = 15, 11, 4

PALETTE = {  # blue, green, red
    ".": (70, 92, 112), ",": (58, 76, 96), "#": (128, 118, 112), "'": (168, 158, 150), "_": (62, 54, 52),
    "~": (86, 120, 44), "^": (130, 172, 92), "k": (20, 18, 24), "y": (70, 206, 250), "r": (60, 62, 214),
    "s": (170, 204, 246),
}  # fmt: skip
ART = {
    "--": "........ .,...... .....,.. ........ ..,..... ......,. ...,.... ........",
    "Wa": "'''''''_ '######_ '####_#_ '######_ '#'####_ '######_ '######_ ________",
    "Sw": "~~~~~~~~ ~^^~~~~~ ~~~~~~~~ ~~~~~^^~ ~~~~~~~~ ~~^^~~~~ ~~~~~~~~ ~~~~~~^~",
    "Ex": ".yyyyyy. .ykkkky. .ykkkky. .yk''ky. .ykkkky. .y''''y. .ykkkky. .y''''y.",
    "He": "   rr   |  rrrr  |  kssk  |  ssss  | srrrrs |  rrrr  |  k  k  |        ",
}


def tile(code: str, ground: str) -> NDArray[np.uint8]:
    """A space in the hero's art shows the ground."""
    under = "".join(ART[ground].split())
    dots = ART[code].replace("|", "") if code == "He" else under
    colours = [PALETTE[dot if dot != " " else below] for dot, below in zip(dots, under, strict=True)]
    return np.array(colours, np.uint8).reshape(8, 8, 3).repeat(ZOOM, 0).repeat(ZOOM, 1)


class Cave:
    """The camera follows the hero. Swamp takes four turns to enter."""

    def __init__(self, x: int = 2, y: int = 2) -> None:
        self.x, self.y, self.turns = x, y, 0

    @property
    def won(self) -> bool:
        return self.ground(self.x, self.y) == "Ex"

    def ground(self, x: int, y: int) -> str:
        inside = 0 <= y < len(CAVE) and 0 <= x < len(CAVE[0])
        return CODES[CAVE[y][x]] if inside else "Wa"

    def press(self, key: str) -> None:
        dx, dy = MOVES[key]
        ground = self.ground(self.x + dx, self.y + dy)
        self.turns += 4 if ground == "Sw" else 1
        if ground != "Wa":
            self.x, self.y = self.x + dx, self.y + dy

    def in_sight(self) -> list[list[tuple[str, str]]]:
        """Each cell's code, and that of its ground."""
        left, top = self.x - COLUMNS // 2, self.y - ROWS // 2
        places = [[(left + col, top + row) for col in range(COLUMNS)] for row in range(ROWS)]
        return [
            [("He" if at == (self.x, self.y) else self.ground(*at), self.ground(*at)) for at in row] for row in places
        ]

    def screenshot(self) -> NDArray[np.uint8]:
        """In BGR. A bar along the top counts the turns."""
        picture = np.vstack([np.hstack([tile(*cell) for cell in row]) for row in self.in_sight()])
        bar = np.full((12, picture.shape[1], 3), PALETTE["k"], np.uint8)
        bar[4:8, 4 : 6 + 2 * self.turns] = PALETTE["y"]
        return np.vstack([bar, picture])


def draw_samples(folder: Path) -> None:
    from PIL import Image

    (folder / "shots").mkdir(exist_ok=True)
    places = {"shots/1": (10, 4), "shots/2": (20, 8), "shots/3": (23, 10), "shots/4": (8, 10), "new": (21, 9)}
    for name, place in places.items():
        cave = Cave(*place)
        Image.fromarray(cave.screenshot()[..., ::-1]).quantize(16).save(folder / f"{name}.png", optimize=True)
        if name != "new":
            rows = (" ".join(code for code, _ in row) + "\n" for row in cave.in_sight())
            (folder / f"{name}.txt").write_text("".join(rows))


if __name__ == "__main__":
    draw_samples(Path(__file__).parent)
