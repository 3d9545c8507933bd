"""The part of a board that one picture shows."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

T = TypeVar("T")
Point = tuple[float, float]
Readings = dict[str, int | str | None]  # by name, the values that the pipeline declares under `readings`


@dataclass(frozen=True, slots=True)
class Sides(Generic[T]):
    left: T
    right: T
    top: T
    bottom: T


@dataclass(frozen=True, slots=True)
class Lattice:
    """The tiling of a picture."""

    homography: tuple[tuple[float, float, float], ...]  # from tile coordinates to pixels
    vanishing_point: Point | None  # both points are None for a top-down board
    distant_point: Point | None
    edges: Sides[bool]  # the map's borders that are in sight
    edge_lines: Sides[int | None]  # the lattice line that each lies on
    edge_confidence: Sides[float]
    confidence: float
    tracked: bool  # followed from the previous frame, not searched for

    def pixel(self, x: float, y: float) -> Point:
        """Where tile coordinates lie in the picture. The centre of cell (col, row) is at (col + 0.5, row + 0.5)."""
        across, down, depth = (a * x + b * y + c for a, b, c in self.homography)
        return across / depth, down / depth


@dataclass(frozen=True, slots=True)
class Cell:
    col: int
    row: int
    code: str
    confidence: float
    hidden: bool
    corners: tuple[Point, Point, Point, Point]  # top-left, top-right, bottom-right, bottom-left
    evidence: dict[str, float]  # the score of each cue seen there
    fleet: str | None = None  # the code of a fleet that shares the cell with what `code` names
    rule: str | None = None  # the rule, or else the detector, that decided the code
    runner_up: str | None = None  # the rule that came nearest to giving another code
    ground: str | None = None  # what lies on the tile and leaves its code as it is, such as "wreck"
    readings: Readings = field(default_factory=dict)  # all but `fleet`


@dataclass(frozen=True, slots=True)
class View(Lattice):
    columns: int
    rows: int
    cells: tuple[Cell, ...]  # row by row; in perspective, not every row has every column
    busy: str | None = None  # why the game is not taking input: "sailing", "banner" and so on
    fleet_number: int | None = None  # of the selected fleet, where it could be read
    ammo: int | None = None  # what the selected fleet has left, where it could be read
    screen: tuple[float, float, float, float] | None = None  # the game's part of the input: x, y, width, height
    readings: Readings = field(default_factory=dict)  # all but `fleet_number` and `ammo`
    shape: str = "square"  # of the tiles: "square", "isometric" or "hex"

    def cell(self, col: int, row: int) -> Cell | None:
        return next((cell for cell in self.cells if cell.col == col and cell.row == row), None)
