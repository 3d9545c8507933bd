"""The interface that Alas expects of a detection back end."""

from __future__ import annotations

import abc
import importlib
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from numpy.typing import NDArray

PIPELINE = "azurlane/alas"
GRID_STAGE = "cells"
# Alas drops a cell that reaches farther than this, in pixels, out of its DETECTING_AREA.
_OVERHANG = 5
# From our corners, clockwise from the top left, to Alas's, row by row.
_ALAS_CORNERS = [0, 1, 3, 2]


class Detector(abc.ABC):
    """After `load`, the flags tell which borders of the map are in sight. `lower_edge` is the top of the screen."""

    _corners: dict[tuple[int, int], NDArray[np.float64]]
    _unmasked: NDArray[np.uint8] | None

    def __init__(self, config: Any) -> None:
        self.config = config
        self._forget()

    @classmethod
    def install(cls, **options: Any) -> None:
        """Makes Alas's views use this back end from now on, except where one asks for another by name."""
        view_class = importlib.import_module("module.map_detection.view").View
        choose_by_name, mask_and_load = view_class.detector_set_backend, view_class.load

        def choose(view: Any, name: str = "") -> None:
            if name:
                choose_by_name(view, name)
            else:
                view.backend = cls(view.config, **options)

        def load(view: Any, image: Any) -> None:
            # A view blacks out the HUD before it calls a back end, and with it the parts of borders that show through.
            if isinstance(view.backend, Detector):
                view.backend._unmasked = image
            mask_and_load(view, image)

        view_class.detector_set_backend, view_class.load = choose, load

    def load(self, image: NDArray[np.uint8]) -> None:
        """Finds the grid in an RGB screenshot. Raises Alas's MapDetectionError if there is none."""
        self.image = np.asarray(image if self._unmasked is None else self._unmasked)
        self._forget()
        grid = self._find_grid(self.image)
        corners = {(cell["col"], cell["row"]): np.array(cell["corners"])[_ALAS_CORNERS] for cell in grid["cells"]}
        self._corners = {place: points for place, points in corners.items() if self._in_area(points)}

        # Alas takes its outermost cells for the map's, so a border counts only if the cells along it are kept.
        columns = {col for col, _ in self._corners}
        rows = {row for _, row in self._corners}
        lines = grid["edge_lines"]
        self.left_edge = lines["left"] in columns
        self.right_edge = lines["right"] in {col + 1 for col in columns}
        self.lower_edge = lines["top"] in rows
        self.upper_edge = lines["bottom"] in {row + 1 for row in rows}

    def generate(self) -> Iterator[tuple[tuple[int, int], NDArray[np.float64]]]:
        """Each cell's (x, y), and its upper-left, upper-right, bottom-left and bottom-right corners."""
        return iter(self._corners.items())

    @abc.abstractmethod
    def _find_grid(self, rgb: NDArray[np.uint8]) -> dict[str, Any]:
        """The JSON form of the grid stage's output. Raises `_no_map`."""

    @staticmethod
    def _no_map(reason: str) -> Exception:
        kind: type[Exception] = getattr(sys.modules.get("module.exception"), "MapDetectionError", LookupError)
        return kind(reason)

    def _forget(self) -> None:
        self.left_edge = self.right_edge = self.lower_edge = self.upper_edge = False
        self._corners = {}
        self._unmasked = None

    def _in_area(self, points: NDArray[np.float64]) -> bool:
        left, top, right, bottom = getattr(self.config, "DETECTING_AREA", (0, 0, *self.image.shape[1::-1]))
        low, high = np.rint(points.min(axis=0)) + _OVERHANG, np.rint(points.max(axis=0)) - _OVERHANG
        return bool(low[0] >= left and low[1] >= top and high[0] <= right and high[1] <= bottom)
