"""A tile game's map as far as it has been seen, and ways across it."""

from dataclasses import dataclass

from mapsight.types.view import Point


@dataclass(frozen=True, slots=True)
class World:
    camera: Point  # how far the picture has moved over the map since the scene began, in tiles
    scene: int  # counted from 1
    cut: bool  # this frame began a new scene, and is not the first
    columns: int
    rows: int
    view_at: tuple[int, int]  # the place in `state` of the view's cell (0, 0)
    state: tuple[str, ...]  # rows of codes with spaces between them; ".." is unseen


@dataclass(frozen=True, slots=True)
class Route:
    reachable: bool
    cost: float | None
    cells: tuple[tuple[int, int], ...]  # from the start to the goal, as the view numbers them
    pixels: tuple[Point, ...]  # the centre of each
    directions: tuple[str, ...]  # of each move on the screen, such as "up" or "down-left"
    reason: str | None  # why there is no way
