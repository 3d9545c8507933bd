"""A map, and what is on it."""

from dataclasses import dataclass
from typing import Literal

from mapsight.types.cells import cell_index, cell_name
from mapsight.types.view import Point

Knowledge = Literal["unseen", "hidden", "seen", "inferred"]


@dataclass(frozen=True, slots=True)
class Spawn:
    """What appears once `battle` battles are won."""

    battle: int
    enemy: int = 0
    siren: int = 0
    mystery: int = 0
    boss: int = 0


@dataclass(frozen=True, slots=True)
class Conflict:
    """A sighting that contradicts the layout or the spawn table."""

    cell: str
    code: str
    reason: str


@dataclass(frozen=True, slots=True)
class Suspect:
    """A cell that may hold something which has spawned and has not been seen."""

    cell: str
    thing: str
    chance: float


@dataclass(frozen=True, slots=True)
class Stop:
    """A cell to centre the camera on, and the finger's way in pixels that does it."""

    cell: str
    swipe: Point


@dataclass(frozen=True, slots=True)
class Camera:
    confidence: float  # in the board's origin
    doubt: str  # why the view could not be placed
    shift: Point | None  # its way over the map since the frame before, in tiles
    swipe_ignored: bool
    gain: Point  # how far the map moves for a swipe, as learned
    centre: Stop | None  # for the cell passed as centre=
    stops: tuple[Stop, ...]  # the fewest that cover the cells still in doubt
    sight: tuple[str, ...]  # the cells that are safe to click


@dataclass(frozen=True, slots=True)
class Fleet:
    number: int
    cell: str | None  # None until it is found
    role: Literal["mob", "boss"]
    ammo: int
    step_limit: int  # its own, in place of the map's; 0 for none of its own
    under: str | None = None  # the code of what shares its cell
    sunk: bool = False  # it has lost a battle, or never set out


@dataclass(frozen=True, slots=True)
class IgnoredMove:
    """A reported move that the game did not make, or not to its end."""

    start: str
    goal: str
    stopped_at: str | None  # where it was cut short; None if it was refused or lost
    times: int  # in a row


@dataclass(frozen=True, slots=True)
class Board:
    map: str | None
    origin: tuple[int, int] | None  # the map cell of the view's cell (0, 0); None while ambiguous
    layout: tuple[str, ...]  # rows of codes, with blanks between
    state: tuple[str, ...]
    knowledge: tuple[tuple[Knowledge, ...], ...]  # by row, then column
    confidence: tuple[tuple[float, ...], ...]
    ambush: bool
    spawns: tuple[Spawn, ...]
    battles: int
    moves: int
    conflicts: tuple[Conflict, ...]
    suspects: tuple[Suspect, ...]
    camera: Camera
    step_limit: int = 0
    fleets: tuple[Fleet, ...] = ()
    selected: int = 1  # the number of the selected fleet
    move_ignored: IgnoredMove | None = None

    def code(self, cell: str) -> str:
        """What a cell holds: board.code("F1") is "2M"."""
        col, row = cell_index(cell)
        try:
            return self.state[row].split()[col]
        except IndexError:
            raise ValueError(f"{cell} is off the board") from None

    def find(self, *codes: str) -> list[str]:
        """The cells that hold any of these codes, row by row."""
        return [
            cell_name(col, row)
            for row, line in enumerate(self.state)
            for col, code in enumerate(line.split())
            if code in codes
        ]
