"""From what callers pass to what the extension takes."""

from __future__ import annotations

import dataclasses
import json
import os
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from mapsight import _native
from mapsight.result import Result
from mapsight.types.board import Board
from mapsight.types.view import View

if TYPE_CHECKING:
    from numpy.typing import NDArray

Order: TypeAlias = Literal["bgr", "rgb"]
FilePath: TypeAlias = str | os.PathLike[str]
Source: TypeAlias = "NDArray[Any] | FilePath | bytes | bytearray | Result | View | Mapping[str, Any] | Sequence[Any]"

_ORDERS = {order.name: order for order in _native.Order}


def native_order(order: Order) -> _native.Order:
    try:
        return _ORDERS[order.lower()]
    except (KeyError, AttributeError):
        raise ValueError(f'order must be "bgr" or "rgb", not {order!r}; alpha needs no letter') from None


def native_source(source: Source, type_name: str | None) -> object:
    """An array, a path or a file's bytes. A view, a board or evidence travels as its JSON."""
    if type_name not in ("image", "file"):
        if isinstance(source, Board):
            raise TypeError("result.board leaves out the map's rules; pass the whole result in its place")
        if isinstance(source, Result):
            return source.to_json().encode()
        if isinstance(source, View | Mapping | list | tuple):
            return to_yaml(
                dataclasses.asdict(source, dict_factory=json_fields) if isinstance(source, View) else source
            ).encode()
    if isinstance(source, os.PathLike):
        return os.fsdecode(source)
    return bytes(source) if isinstance(source, bytearray) else source


def json_fields(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    named = dict(fields)
    readings: dict[str, Any] = named.pop("readings", {})
    return named | readings


def absolute(path: FilePath) -> str:
    """A path that means the same in another process, or after a change of directory."""
    return os.path.join(os.getcwd(), os.fsdecode(path))


def folders(plugin_path: FilePath | Iterable[FilePath]) -> list[str]:
    if isinstance(plugin_path, str | os.PathLike):
        return [absolute(plugin_path)]
    return [absolute(folder) for folder in plugin_path]


def _plain(value: object) -> object:
    if isinstance(value, os.PathLike):
        return absolute(value)
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "tolist"):  # NumPy's arrays and numbers
        return value.tolist()
    raise TypeError(f"a parameter cannot be of type {type(value).__name__}")


# JSON is YAML in which text is always quoted, so "7" stays text.
to_yaml = json.JSONEncoder(ensure_ascii=False, default=_plain).encode
