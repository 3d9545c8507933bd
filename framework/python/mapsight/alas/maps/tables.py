"""The blocks of text in which Alas draws a map's layout, weights and walls."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from mapsight.alas.maps.fields import UnreadableError, refusal, text, whole
from mapsight.types.cells import cell_index, cell_name

if TYPE_CHECKING:
    Table = list[list[str]]

_CODES = {"--", "++", "SP", "__", "ME", "MB", "MM", "MS", "MA"}
_LONGEST_SIDE = 256  # cells; that of a mapsight board
# In a drawing of walls, cell (col, row) is the dot at character 4 + 4 col of line 2 row. A line ends in " ,".
_WALL_MARGIN, _WALL_ACROSS, _WALL_DOWN, _WALL_TAIL = 4, 4, 2, 2


def named_cell(value: object) -> str:
    """A cell's name, from its name or its (x, y)."""
    if isinstance(value, tuple) and len(value) == 2:
        value = cell_name(min(whole(value[0]), _LONGEST_SIDE), whole(value[1]))
    try:
        col, row = cell_index(text(value))
    except ValueError:
        raise refusal(value, "a cell") from None
    if max(col, row) >= _LONGEST_SIDE:
        raise UnreadableError(f"{value} is past the limit of {_LONGEST_SIDE} columns and rows")
    return cell_name(col, row)


def table_of(value: object) -> Table:
    return [line.split() for line in text(value).splitlines() if line.strip()]


def fit(rows: Table, size: tuple[int, int], filler: str, tell: Callable[[str], None]) -> Table:
    """Pads a table to the map's (columns, rows), as Alas does, and cuts off what lies beyond."""
    columns, height = size
    if len(rows) != height or any(len(row) != columns for row in rows):
        tell(f"it does not have {height} rows of {columns}, so it was cut or filled with {filler}")
    return [(row + [filler] * columns)[:columns] for row in (rows + [[]] * height)[:height]]


def known_codes(rows: Table, tell: Callable[[str], None]) -> Table:
    """Alas reads a code that it does not know as sea."""
    for y, row in enumerate(rows):
        for x, code in enumerate(row):
            if code.upper() not in _CODES:
                tell(f"the unknown code {code!r} at {cell_name(x, y)} became sea")
    return [[code if code.upper() in _CODES else "--" for code in row] for row in rows]


def cells_with(rows: Table, code: str) -> list[str]:
    return [cell_name(x, y) for y, row in enumerate(rows) for x, given in enumerate(row) if given.upper() == code]


def block(rows: Table) -> str:
    return "".join(" ".join(row) + "\n" for row in rows)


def walls_of(value: object) -> list[list[str]]:
    """The pairs of cells that have a mark midway between their dots."""
    pairs = []
    for y, line in enumerate(line for line in text(value).split("\n") if line):
        row, below = divmod(y, _WALL_DOWN)
        for x, mark in enumerate(line[_WALL_MARGIN:-_WALL_TAIL]):
            col, beside = divmod(x, _WALL_ACROSS)
            if mark != " " and (beside, below) == (_WALL_ACROSS // 2, 0):
                pairs.append([cell_name(col, row), cell_name(col + 1, row)])
            elif mark != " " and (beside, below) == (0, 1):
                pairs.append([cell_name(col, row), cell_name(col, row + 1)])
    return pairs
