"""The names of cells. This is also in the file for Alas's Python 3.7."""

from __future__ import annotations

import re

_LETTERS = 26


def cell_name(col: int, row: int) -> str:
    """(3, 5) is "D6". The column after Z is AA."""
    letters = ""
    while col >= 0:
        letters = chr(ord("A") + col % _LETTERS) + letters
        col = col // _LETTERS - 1
    return f"{letters}{row + 1}"


def cell_index(name: str) -> tuple[int, int]:
    """The (col, row) of a cell: "D6" is (3, 5)."""
    match = re.fullmatch(r"([A-Z]+)([1-9][0-9]*)", name.upper())
    if match is None:
        raise ValueError(f'{name!r} is not the name of a cell, such as "D6"')
    number = 0
    for letter in match[1]:
        number = number * _LETTERS + ord(letter) - ord("A") + 1
    return number - 1, int(match[2]) - 1
