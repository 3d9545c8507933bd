"""Where to go next, and how."""

from dataclasses import dataclass

from mapsight.types.view import Point


@dataclass(frozen=True, slots=True)
class Click:
    cell: str
    pixel: Point | None  # where the cell is in sight
    swipe: Point | None  # or else the finger's way that brings it to the middle


@dataclass(frozen=True, slots=True)
class Plan:
    goal: str | None
    reachable: bool
    reason: str  # why this goal, or why no route
    cost: int | None
    path: tuple[str, ...]
    blockers: tuple[str, ...]  # the hostile cells to fight before the goal, in order
    clicks: tuple[Click, ...]
    switch_fleet: bool  # the route is the other fleet's, which has to be selected first
    unseen: tuple[str, ...]  # cells of the path that may hold a hostile which has not been seen
    expected_extra_fights: float | None
    fleet: int | None = None  # the number of the fleet whose route it is
