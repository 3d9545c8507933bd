"""A stand-in for the game, for trying a bot with no device."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, cast

from mapsight._arguments import FilePath, Order
from mapsight.errors import Error
from mapsight.pipeline import Pipeline
from mapsight.types.action import PracticeState

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class PracticeGame:
    """One playing of a map, drawn at 1280x720 in mapsight's own art. The same seed and gestures give the same game.

    `chapter`, `map` and `settings` choose the map as they do for a Pipeline. `lost_taps` and `lost_swipes` are the
    shares of gestures that do nothing, and `lost_battles` that of the battles which sink a fleet, if it is not the
    last.
    The game has a clock of its own, which each gesture moves on, and each screenshot by 1 / `rate` seconds.
    """

    def __init__(
        self,
        chapter: FilePath,
        *,
        map: str,
        seed: int = 1,
        fleets: int = 2,
        lost_taps: float = 0.05,
        lost_swipes: float = 0.1,
        lost_battles: float = 0,
        rate: float = 2,
        order: Order = "bgr",
        settings: Mapping[str, object] | None = None,
    ) -> None:
        start = Pipeline(chapter, map=map, settings=settings).run(outputs="board")
        self._board = json.dumps(json.loads(start.to_json())["outputs"]["board"]).encode()
        self._frames = Pipeline(
            "azurlane/practice",
            order=order,
            seed=seed,
            fleets=fleets,
            lost_taps=lost_taps,
            lost_swipes=lost_swipes,
            lost_battles=lost_battles,
            rate=rate,
        ).sequence()
        self._gestures: list[list[float]] = []
        self._state: PracticeState | None = None

    def screenshot(self) -> NDArray[np.uint8]:
        """The next frame. The gestures made since the last one take effect now."""
        gestures, self._gestures = self._gestures, []
        result = self._frames.run(self._board, outputs=["game", "draw.picture"], gestures=gestures)
        self._state = result["game"]
        return cast("NDArray[np.uint8]", result["draw.picture"])

    def tap(self, at: Sequence[float]) -> None:
        """Taps the pixel (x, y)."""
        self._touch(at)

    def swipe(self, at: Sequence[float], to: Sequence[float]) -> None:
        """Drags a finger from one pixel to another."""
        self._touch(at, to)

    @property
    def cleared(self) -> bool:
        """The boss is beaten."""
        return self._state is not None and self._state.cleared

    @property
    def time(self) -> float:
        """When the last screenshot was taken, in seconds from the first."""
        return self.state.time

    @property
    def state(self) -> PracticeState:
        """The truth as of the last screenshot, and a tally of the gestures."""
        if self._state is None:
            raise Error("the game starts with its first screenshot; take one first")
        return self._state

    def _touch(self, *points: Sequence[float]) -> None:
        _ = self.state  # a gesture is made on a screenshot
        self._gestures.append([float(number) for x, y in points for number in (x, y)])
