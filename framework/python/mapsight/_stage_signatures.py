"""A stage's ports and parameters, from the annotations of its function."""

from __future__ import annotations

import inspect
import types
import typing
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from mapsight.types.view import Lattice, View

_KINDS = {bool: "boolean", int: "integer", float: "number", str: "text", Path: "path"}


@dataclass(frozen=True)
class Parameter:
    name: str
    help: str
    annotation: Any
    shape: dict[str, Any]  # the values that it takes, as the extension reads them
    default: Any  # inspect.Parameter.empty if it has none


def hints_of(function: Callable[..., Any], annotations: dict[str, Any]) -> dict[str, Any]:
    """Resolves only these, since another annotation may name what is imported only for type checkers."""
    holder = types.SimpleNamespace(__annotations__=annotations)
    return typing.get_type_hints(holder, inspect.unwrap(function).__globals__, include_extras=True)


def port_type(annotation: Any) -> str | None:
    """The name of the pipeline's type that an annotation stands for, if any."""
    kind = typing.get_origin(annotation) or annotation
    if kind is Annotated:
        return port_type(typing.get_args(annotation)[0])
    if getattr(kind, "__name__", "").lower() == "ndarray":  # by name, so that NumPy need not be imported
        return "image"
    return "view" if kind is View else "lattice" if kind is Lattice else None


def output_type(annotation: Any, function_name: str) -> str:
    kind = typing.get_origin(annotation) or annotation
    if kind is tuple and "image" in map(port_type, typing.get_args(annotation)[:1]):
        return "image"
    found = "data" if kind is dict else port_type(annotation)
    if found is None:
        raise TypeError(f"{function_name} must be annotated to return numpy.ndarray, Lattice, View or dict")
    return found


def parameters_of(function: Callable[..., Any], declared: Sequence[inspect.Parameter]) -> tuple[Parameter, ...]:
    hints = hints_of(function, {p.name: p.annotation for p in declared})
    parameters = []
    for parameter in declared:
        subject = f'the parameter "{parameter.name}" of {function.__name__}'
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
