"""Makes typed outputs of JSON forms, by the annotations of their dataclasses."""

import dataclasses
import functools
import types
import typing
from collections.abc import Callable
from typing import Any

from mapsight.types.action import Action, PracticeState
from mapsight.types.board import Board
from mapsight.types.maze import Base, Bases, Routes
from mapsight.types.plan import Plan
from mapsight.types.tiles import Route, World
from mapsight.types.view import Lattice, View

Reader = Callable[[Any], Any]

_BY_TYPE_NAME = {
    "view": View,
    "lattice": Lattice,
    "board": Board,
    "plan": Plan,
    "action": Action,
    "practice_game": PracticeState,
    "base": Base,
    "bases": Bases,
    "routes": Routes,
    "route": Route,
    "world": World,
}


def read_output(type_name: str, data: object) -> object:
    """An output of a type with no class here, such as a plugin's, stays as dictionaries and tuples."""
    record = _BY_TYPE_NAME.get(type_name)
    return data if record is None else _record_reader(record)(data)


def _reader(annotation: Any) -> Reader | None:
    """None where the data is right as it is. Understands Record, Record | None and tuple[Record, ...]."""
    origin = typing.get_origin(annotation)
    if dataclasses.is_dataclass(origin or annotation):
        return _record_reader(origin or annotation)
    inner = _reader(typing.get_args(annotation)[0]) if origin in (tuple, types.UnionType) else None
    if inner is None:
        return None
    if origin is tuple:
        return lambda items: tuple(map(inner, items))
    return lambda data: None if data is None else inner(data)


@functools.cache
def _record_reader(record: type) -> Reader:
    annotations = typing.get_type_hints(record)
    fields = dataclasses.fields(record)
    defaults = {field.name: field.default for field in fields if field.default is not dataclasses.MISSING}
    readers = [(field.name, reader) for field in fields if (reader := _reader(annotations[field.name]))]
    names = [field.name for field in fields]
    known = frozenset(names)

    def read(data: dict[str, Any]) -> object:
        for name, reader in readers:
            if name in data:
                data[name] = reader(data[name])
        if "readings" in known:  # in JSON they stand among the other fields
            data["readings"] = {} if known.issuperset(data) else {k: v for k, v in data.items() if k not in known}
        return record(*map((defaults | data if defaults else data).__getitem__, names))

    return read
