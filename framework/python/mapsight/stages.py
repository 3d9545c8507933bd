"""Stages that are written in Python. See docs/reference/python.md.

@mapsight.detector(size=(16, 16))
def bright(crops, level: int = 200):
    return [("BR", 1.0) if crop.mean() > level else None for crop in crops]
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar, overload

from mapsight._arguments import Order, native_order
from mapsight._stage_signatures import Parameter, hints_of, output_type, parameters_of, port_type
from mapsight.types.view import Lattice, Sides

Function = TypeVar("Function", bound=Callable[..., Any])
Box = tuple[tuple[float, float], tuple[float, float]]

_LARGEST_CROP = 1024


@dataclass(frozen=True)
class Reading:
    """A value that a detector read on a cell, such as a level of 94. The stage `view` names it under `readings`."""

    value: int | str
    score: float = 1.0


@dataclass(frozen=True)
class Declaration:
    summary: str
    order: Order
    parameters: tuple[Parameter, ...]
    ports: dict[str, Any]  # a detector's size and box, or another stage's inputs and output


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

    It returns an item for each crop: None, a score from 0 to 1, a code and its score, such as ("wK", 0.98), or a
    Reading.
    """
    native_order(order)
    if not (len(size) == 2 and all(isinstance(side, int) and 1 <= side <= _LARGEST_CROP for side in size)):
        raise ValueError(f"size must be (width, height), each from 1 to {_LARGEST_CROP}, not {size!r}")
    if not (len(box) == 2 and all(len(ends) == 2 and -8 <= ends[0] < ends[1] <= 8 for ends in box)):
        raise ValueError(f"box must be ((left, right), (top, bottom)), rising and from -8 to 8, not {box!r}")

    def declare(decorated: Function) -> Function:
        arguments = list(inspect.signature(decorated).parameters.values())
        if not arguments:
            raise TypeError(f"{decorated.__name__} must take the crops as its first argument")
        if any(argument.name == "box" for argument in arguments[1:]):
            raise TypeError(
                f'the parameter "box" of {decorated.__name__} needs another name: every detector has a box of its own'
            )
        return _declared(decorated, "A detector", order, arguments[1:], {"size": size, "box": box})

    return declare if function is None else declare(function)


@overload
def stage(function: Function, /) -> Function: ...
@overload
def stage(*, order: Order = ...) -> Callable[[Function], Function]: ...
def stage(function: Function | None = None, /, *, order: Order = "bgr") -> Function | Callable[[Function], Function]:
    """Makes a function usable as a stage of any kind. Its annotations declare it.

    Each argument that is a numpy.ndarray (a picture), a Lattice or a View is an input of that name, and the others are
    parameters. It returns one of these three, or a dict. It raises NoResultError when there is nothing to find.
    """
    native_order(order)

    def declare(decorated: Function) -> Function:
        signature = inspect.signature(decorated)
        arguments = signature.parameters.values()
        hints = hints_of(decorated, {p.name: p.annotation for p in arguments} | {"return": signature.return_annotation})
        inputs = {p.name: kind for p in arguments if (kind := port_type(hints[p.name]))}
        if not inputs:
            raise TypeError(f"{decorated.__name__} needs an argument annotated as numpy.ndarray, Lattice or View")
        ports = {"inputs": list(inputs.items()), "output": output_type(hints["return"], decorated.__name__)}
        return _declared(decorated, "A stage", order, [p for p in arguments if p.name not in inputs], ports)

    return declare if function is None else declare(function)


def lattice_of(homography: Iterable[Iterable[float]], columns: int, rows: int) -> Lattice:
    """The lattice of a whole board. The 3 by 3 homography leads from tiles to pixels; (0, 0) is the board's corner."""
    if columns < 1 or rows < 1:
        raise ValueError(f"a board has at least one column and one row, not {columns} and {rows}")
    matrix = tuple((float(a), float(b), float(c)) for a, b, c in homography)
    in_sight, sure = Sides(True, True, True, True), Sides(1.0, 1.0, 1.0, 1.0)
    return Lattice(matrix, None, None, in_sight, Sides(0, columns, 0, rows), sure, 1.0, False)


def _declared(
    function: Function, kind: str, order: Order, parameters: list[inspect.Parameter], ports: dict[str, Any]
) -> Function:
    summary = (inspect.getdoc(function) or f"{kind} written in Python.").splitlines()[0]
    vars(function)["_mapsight_stage"] = Declaration(summary, order, parameters_of(function, parameters), ports)
    return function


def declaration_of(function: object) -> Declaration | None:
    found = getattr(function, "_mapsight_stage", None)
    return found if isinstance(found, Declaration) else None
