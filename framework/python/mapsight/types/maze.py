"""What the base finder's pipelines give."""

from dataclasses import dataclass

Position = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Base:
    position: Position
    distance: int  # steps from the start
    reachable: int  # pixels that can be walked to


@dataclass(frozen=True, slots=True)
class Bases:
    positions: tuple[Position, ...]
    distance: float  # between the nearest two: an int of steps, unless there are diagonals or costs


@dataclass(frozen=True, slots=True)
class Mismatch:
    """A row of a scenario that states another length, or starts or ends on a closed cell."""

    row: int  # among the lengths
    line: int  # of the file
    stated: float | None
    reason: str


@dataclass(frozen=True, slots=True)
class Routes:
    lengths: tuple[float | None, ...]  # for each row of a scenario; None where there is no route
    mismatches: tuple[Mismatch, ...]
    waypoints: tuple[tuple[Position, ...], ...] = ()  # under waypoints=True, each route's ends and turns
