"""What the pilot says to do, and how a practice game stands."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Action:
    do: Literal["tap", "swipe", "wait", "give_up"]
    why: str  # for people: its wording may change
    at: tuple[int, int] | None = None  # the pixel of a tap, or where a swipe starts
    to: tuple[int, int] | None = None  # where a swipe ends
    cell: str | None = None  # the one that is tapped
    last: Literal["made", "lost", "refused", "cut_short"] | None = None  # what became of the gesture before
    box: tuple[int, int, int, int] | None = None  # with a tap: x, y, width and height; any pixel in it will do
    target: Literal["enemy", "siren", "boss", "mystery", "ammo", "water", "switch"] | None = None  # with a tap
    fleet: int | None = None  # the number of the one that is selected as the gesture is made


@dataclass(frozen=True, slots=True)
class PracticeState:
    cleared: bool
    won_by: int | None  # the number of the fleet that beat the boss
    battles: int
    state: tuple[str, ...]  # rows of codes, as in a board
    time: float  # seconds from the first screenshot
    frames: int
    taps: int
    swipes: int
    while_busy: int  # this and the next three count the gestures that were wrong
    on_hud: int
    off_screen: int
    refused: int
