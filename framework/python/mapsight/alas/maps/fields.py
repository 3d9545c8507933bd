"""Reading a map's data and settings so that none is lost in silence."""

from __future__ import annotations

import math
import reprlib
from collections.abc import Callable, Mapping
from typing import TypeVar

from mapsight.alas.maps.report import Loss, MapReport
from mapsight.alas.maps.values import Unknown

T = TypeVar("T")


class UnreadableError(Exception):
    """A file, or a part of a map, cannot be understood. The message says why."""


class Fields:
    """Named values over their defaults. It remembers which were read, and reports those that could not be."""

    def __init__(self, given: Mapping[str, object], defaults: Mapping[str, object], report: MapReport) -> None:
        self._given = given
        self._defaults = defaults
        self._report = report
        self._read: set[str] = set()

    def get(self, name: str, convert: Callable[[object], T]) -> T | None:
        """The map's value, or else the default; None if there is neither, or `convert` raises UnreadableError."""
        self._read.add(name)
        if name not in self._given and name not in self._defaults:
            return None
        try:
            return convert(self._given.get(name, self._defaults.get(name)))
        except UnreadableError as fault:
            self._report.add(Loss.DATA, f"{name}: {fault}")
            return None

    def peek(self, name: str) -> object:
        """The map's own value, which does not count as read."""
        return self._given.get(name)

    def changed(self, name: str) -> bool:
        return name in self._given and (name not in self._defaults or self._given[name] != self._defaults[name])

    def unread(self) -> list[str]:
        return [name for name in self._given if name not in self._read and self.changed(name)]


def refusal(value: object, expected: str) -> UnreadableError:
    if isinstance(value, Unknown):
        return UnreadableError(f"only running the code of line {value.line} would give its value")
    return UnreadableError(f"found {reprlib.repr(value)} in place of {expected}")


def flag(value: object) -> bool:
    if not isinstance(value, int):
        raise refusal(value, "True or False")
    return bool(value)


def number(value: object) -> float:
    if not isinstance(value, (int, float)) or abs(value) >= 1e15 or math.isnan(value):
        raise refusal(value, "a number")
    return value


def whole(value: object) -> int:
    if not isinstance(value, int):
        raise refusal(value, "a whole number")
    return int(number(value))


def text(value: object) -> str:
    if not isinstance(value, str):
        raise refusal(value, "text")
    return value


def mapping(value: object) -> dict[object, object]:
    if not isinstance(value, dict):
        raise refusal(value, "a dictionary")
    return value


def many(convert: Callable[[object], T]) -> Callable[[object], list[T]]:
    """As in Alas, one value stands for a list of it."""
    return lambda value: [convert(item) for item in (value if isinstance(value, tuple) else (value,))]


def pair(convert: Callable[[object], T]) -> Callable[[object], list[T]]:
    def read(value: object) -> list[T]:
        if not isinstance(value, tuple) or len(value) != 2:
            raise refusal(value, "a pair")
        return [convert(item) for item in value]

    return read
