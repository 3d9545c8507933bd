"""Detectors that are written in Python. See docs/guides/detector.md.

@mapsight.detector(size=(16, 16))
def bright(crops, level: int = 200):
    return [("BR", 1.0) if crop.mean() > level else None for crop in crops]
"""

from __future__ import annotations

import inspect
import types
import typing
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar, overload

from mapsight._arguments import Order, native_order

Function = TypeVar("Function", bound=Callable[..., Any])
Box = tuple[tuple[float, float], tuple[float, float]]

_KINDS = {bool: "boolean", int: "integer", float: "number", str: "text", Path: "path"}
_LARGEST_CROP = 1024


@dataclass(frozen=True)
class Parameter:
    name: str
    help: str
    annotation: Any
    shape: dict[str, Any]  # the values that it takes, as the extension reads them
    default: Any  # inspect.Parameter.empty if it has none


@dataclass(frozen=True)
class Declaration:
    summary: str
    size: tuple[int, int]
    box: Box
    order: Order
    parameters: tuple[Parameter, ...]


@overload
def detector(function: Function, /) -> Function: ...
@overload
def detector(*, size: tuple[int, int] = ..., box: Box = ..., order: Order = ...) -> Callable[[Function], Function]: ...
def detector(
    function: Function | None = None,
    /,
    *,
    size: tuple[int, int] = (32, 32),
    box: Box = ((-1, 1), (-1, 1)),
    order: Order = "bgr",
) -> Function | Callable[[Function], Function]:
    """Makes a function usable as a stage, which a pipeline names as `use: FILE.py:FUNCTION` or `use: MODULE:FUNCTION`.

    Its first argument is an array of uint8 with the shape (cells, height, width, 3): the part of each cell under `box`,
    scaled to `size`, which is (width, height). `box` is ((left, right), (top, bottom)) from the cell's centre, in half
    tile widths. Its other arguments are the stage's parameters, and need type annotations.

    It returns an item for each crop: None, a score from 0 to 1, or a code and its score, such as ("wK", 0.98).
    """
    native_order(order)
    if not (len(size) == 2 and all(isinstance(side, int) and 1 <= side <= _LARGEST_CROP for side in size)):
        raise ValueError(f"size must be (width, height), each from 1 to {_LARGEST_CROP}, not {size!r}")
    if not (len(box) == 2 and all(len(ends) == 2 and -8 <= ends[0] < ends[1] <= 8 for ends in box)):
        raise ValueError(f"box must be ((left, right), (top, bottom)), rising and from -8 to 8, not {box!r}")

    def declare(decorated: Function) -> Function:
        summary = (inspect.getdoc(decorated) or "A detector written in Python.").splitlines()[0]
        vars(decorated)["_mapsight_stage"] = Declaration(summary, size, box, order, _parameters_of(decorated))
        return decorated

    return declare if function is None else declare(function)


def declaration_of(function: object) -> Declaration | None:
    found = getattr(function, "_mapsight_stage", None)
    return found if isinstance(found, Declaration) else None


def _parameters_of(function: Callable[..., Any]) -> tuple[Parameter, ...]:
    declared = list(inspect.signature(function).parameters.values())
    if not declared:
        raise TypeError(f"{function.__name__} must take the crops as its first argument")
    # The crops' own annotation is left out, since it may name what is imported only for type checkers.
    annotated = types.SimpleNamespace(__annotations__={p.name: p.annotation for p in declared[1:]})
    hints = typing.get_type_hints(annotated, inspect.unwrap(function).__globals__, include_extras=True)
    parameters = []
    for parameter in declared[1:]:
        subject = f'the parameter "{parameter.name}" of {function.__name__}'
        if parameter.name == "box":
            raise TypeError(f"{subject} needs another name: every detector has a box of its own")
        annotation, help_text = hints[parameter.name], ""
        if typing.get_origin(annotation) is Annotated:
            annotation, *notes = typing.get_args(annotation)
            help_text = " ".join(note for note in notes if isinstance(note, str))
        parameters.append(
            Parameter(parameter.name, help_text, annotation, _shape_of(annotation, subject), parameter.default)
        )
    return tuple(parameters)


def _shape_of(annotation: Any, subject: str) -> dict[str, Any]:
    origin, inner = typing.get_origin(annotation), typing.get_args(annotation)
    if annotation in _KINDS:
        return {"kind": _KINDS[annotation]}
    if origin is Literal and all(isinstance(choice, str) for choice in inner):
        return {"kind": "text", "choices": inner}
    if origin in (typing.Union, types.UnionType) and len(inner) == 2 and type(None) in inner:
        return _shape_of(inner[inner[0] is type(None)], subject) | {"nullable": True}
    if inner and (origin is list or (origin is tuple and inner[1:] == (...,))):
        return {"kind": "list", "element": _shape_of(inner[0], subject)}
    if origin is tuple and len(set(inner)) == 1:
        return {"kind": "list", "element": _shape_of(inner[0], subject), "length": len(inner)}
    raise TypeError(
        f"{subject} must be annotated as bool, int, float, str, Path or a Literal of texts, "
        "as a list or tuple of one of these, or as one of these or None"
    )
