"""What a stage's function takes and returns, from and to the forms that the extension has."""

from __future__ import annotations

import dataclasses
import math
import numbers
import os
import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from mapsight._arguments import absolute, json_fields, to_yaml
from mapsight.errors import Error
from mapsight.stages import Reading
from mapsight.types.view import Cell, Lattice, View

if TYPE_CHECKING:
    from numpy.typing import NDArray

_CLASSES = {"lattice": Lattice, "view": View, "data": dict}
# These three are readings that have a field of their own.
_VIEW_FIELDS = {f.name for f in dataclasses.fields(View) + dataclasses.fields(Cell)} - {"ammo", "fleet", "fleet_number"}


def with_tuples(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: with_tuples(value) for key, value in data.items()}
    return tuple(map(with_tuples, data)) if isinstance(data, list) else data


def _is_reading(value: object) -> bool:
    return isinstance(value, numbers.Integral | str) and not isinstance(value, bool)


def sighting_of(item: Any, index: int) -> tuple[str, float, str]:
    """The code, score and cue of one item that a detector returned."""
    cue = ""
    if getattr(item, "shape", None) == (1,):  # a row of a model's (cells, 1) scores
        item = item.item()
    try:
        if isinstance(item, Reading):
            code, score, cue = "", item.score, str(item.value)
        else:
            code, score = ("", 0) if item is None else item if isinstance(item, tuple | list) else ("", item)
        sound = isinstance(code, str) and len(code) in (0, 2) and not isinstance(score, str) and 0 <= score <= 1
    except (TypeError, ValueError):
        sound = False
    if not sound or (isinstance(item, Reading) and not (cue and _is_reading(item.value))):
        raise Error(
            f"it gave {item!r} for crop {index}; an item is None, a score from 0 to 1, "
            'a code of two characters and its score, such as ("wK", 0.98), '
            "or a whole number or a text as mapsight.Reading(94)"
        )
    return code, float(score), cue


def record_json(returned: Any, type_name: str) -> str:
    if not isinstance(returned, _CLASSES[type_name]):
        raise Error(
            f"it returned a {type(returned).__name__}, but is annotated to return a {_CLASSES[type_name].__name__}"
        )
    if isinstance(returned, View):
        _check_readings(returned)
        for cell in returned.cells:
            if not re.fullmatch("[!-~]{2}", str(cell.code)):
                raise Error(f'"{cell.code}" is not a code; each has two ASCII characters')
    return to_yaml(_as_json(returned, "result"))


def _check_readings(view: View) -> None:
    """In JSON they stand among the other fields, so one with such a name would replace that field."""
    owners: tuple[View | Cell, ...] = (view, *view.cells)
    for owner in owners:
        for name, value in getattr(owner, "readings", {}).items():
            if not name or name in _VIEW_FIELDS:
                raise Error(f"a reading cannot be called {name!r}; give it a name that no field of a view has")
            if value is not None and not _is_reading(value):
                raise Error(f"it gave {value!r} for the reading {name!r}; a reading is a whole number or a text")


def _as_json(value: Any, place: str) -> Any:
    """The value in JSON's own types. `place` names it as Python would, for a part that JSON cannot hold."""
    if value is None or isinstance(value, str | int) or (isinstance(value, float) and math.isfinite(value)):
        return value
    if isinstance(value, list | tuple):
        return [_as_json(item, f"{place}[{index}]") for index, item in enumerate(value)]
    if hasattr(value, "tolist"):  # NumPy's arrays and numbers
        return _as_json(value.tolist(), place)
    if isinstance(value, os.PathLike):
        return absolute(value)
    if dataclasses.is_dataclass(value):
        fields = [(f.name, _as_json(getattr(value, f.name), f"{place}.{f.name}")) for f in dataclasses.fields(value)]
        return json_fields(fields) if isinstance(value, View | Cell) else dict(fields)
    if isinstance(value, Mapping):
        keys = [_as_json(key, f"a key of {place}") for key in value]
        if any(isinstance(key, list | dict) for key in keys) or len(set(map(str, keys))) < len(keys):
            raise Error(f"the keys of {place} must be texts or numbers, and differ as texts")
        return {key: _as_json(item, f"{place}[{key!r}]") for key, item in zip(keys, value.values(), strict=True)}
    found = repr(value) if isinstance(value, float) else f"a {type(value).__name__}"
    raise Error(f"{place} is {found}, which JSON cannot hold")


def picture_and_area(returned: Any, taken: NDArray[Any] | None) -> tuple[NDArray[Any], tuple[float, ...]]:
    """With the part of the taken picture that it shows. Without that, what is found in it would be out of place."""
    import numpy as np

    picture, area = returned if isinstance(returned, tuple) and len(returned) == 2 else (returned, None)
    if not isinstance(picture, np.ndarray) or picture.ndim < 2 or picture.dtype != np.uint8:
        found = (
            f"an array of {picture.dtype}, {picture.shape}"
            if isinstance(picture, np.ndarray)
            else f"a {type(picture).__name__}"
        )
        raise Error(f"it returned {found}; a picture is an array of uint8, (height, width) or (height, width, 3)")
    if area is not None:
        if not (np.shape(area) == (4,) and np.isfinite(area).all() and min(area[2:]) > 0):
            raise Error(f"it gave the area {area!r}; an area is (x, y, width, height)")
        return picture, tuple(map(float, area))
    height, width = (picture if taken is None else taken).shape[:2]
    if taken is not None and picture.shape[:2] != (height, width):
        in_proportion = abs(picture.shape[1] * height - picture.shape[0] * width) <= max(width, height)
        if not in_proportion or np.may_share_memory(picture, taken):
            raise Error(
                f"it took a picture of {width}x{height} and returned one of {picture.shape[1]}x{picture.shape[0]}; "
                "say which part that shows: return picture, (x, y, width, height)"
            )
    return picture, (0.0, 0.0, float(width), float(height))
