"""A whole pipeline in Python, for a board of square tiles that fills its picture. See stages.yaml."""

import dataclasses
from collections import deque

import numpy as np
from numpy.typing import NDArray

import mapsight

Picture = NDArray[np.uint8]


@mapsight.stage
def stretch(picture: Picture) -> Picture:
    """Stretches the contrast."""
    low, high = int(picture.min()), int(picture.max())
    if low == high:
        raise mapsight.NoResultError("the picture is blank")
    return ((picture - low) * (255 / (high - low))).astype(np.uint8)


@mapsight.stage
def grid(picture: Picture, columns: int, rows: int) -> mapsight.Lattice:
    """Divides the picture evenly."""
    height, width = picture.shape[:2]
    return mapsight.lattice_of([[width / columns, 0, -0.5], [0, height / rows, -0.5], [0, 0, 1]], columns, rows)


@mapsight.detector(size=(4, 4), box=((-0.5, 0.5), (-0.5, 0.5)))
def dark(crops: Picture) -> list[float]:
    """Scores how dark each cell is."""
    return [1 - crop.mean() / 255 for crop in crops]


@mapsight.stage
def mark_start(view: mapsight.View) -> mapsight.View:
    """Marks the first cell as the start."""
    first, *others = view.cells
    return dataclasses.replace(view, cells=(dataclasses.replace(first, code="SP"), *others))


@mapsight.stage
def steps(view: mapsight.View) -> dict[str, int | None]:
    """Counts the steps from the first cell to the last."""
    free = {(cell.col, cell.row) for cell in view.cells if cell.code != "##"}
    distance, queue = {(0, 0): 0}, deque([(0, 0)])
    while queue:
        col, row = queue.popleft()
        for near in ({(col + 1, row), (col - 1, row), (col, row + 1), (col, row - 1)} & free) - set(distance):
            distance[near] = distance[col, row] + 1
            queue.append(near)
    return {"steps": distance.get((view.columns - 1, view.rows - 1))}
