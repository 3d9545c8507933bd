"""What a stage's function takes and returns, from and to the forms that the extension has."""

from __future__ import annotations

import dataclasses
import numbers
from typing import TYPE_CHECKING, Any

from mapsight._arguments import json_fields, to_yaml
from mapsight.errors import Error
from mapsight.stages import Reading
from mapsight.types.view import Lattice, View

if TYPE_CHECKING:
    from numpy.typing import NDArray

_CLASSES = {"lattice": Lattice, "view": View, "data": dict}


def with_tuples(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: with_tuples(value) for key, value in data.items()}
    return tuple(map(with_tuples, data)) if isinstance(data, list) else data


def sighting_of(item: Any, index: int) -> tuple[str, float, str]:
    """The code, score and cue of one item that a detector returned."""
    cue = ""
    try:
        if isinstance(item, Reading):
            code, score, cue = "", item.score, str(item.value)
        else:
            code, score = ("", 0) if item is None else item if isinstance(item, tuple | list) else ("", item)
        sound = isinstance(code, str) and len(code) in (0, 2) and not isinstance(score, str) and 0 <= score <= 1
    except (TypeError, ValueError):
        sound = False
    if not sound or (isinstance(item, Reading) and not (cue and isinstance(item.value, numbers.Integral | str))):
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
    return to_yaml(returned if isinstance(returned, dict) else dataclasses.asdict(returned, dict_factory=json_fields))  # type: ignore[call-overload]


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
        if len(area) != 4 or not (np.isfinite(area).all() and min(area[2:]) > 0):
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
