"""What the extension calls to load and to run a stage that is written in Python. It holds no Python object itself."""

from __future__ import annotations

import importlib
import inspect
import json
import threading
import traceback
import typing
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mapsight import _stage_files, _stage_values
from mapsight._arguments import to_yaml
from mapsight._records import read_output
from mapsight.errors import Error, NoResultError
from mapsight.stages import Declaration, declaration_of

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_OUR_FILES = (__file__, _stage_files.__file__, _stage_values.__file__)
_loaded: dict[int, tuple[Callable[..., Any], Declaration]] = {}
_this_thread = threading.local()


def raise_if_interrupted() -> None:
    """Ctrl-C in a stage ends its frame as any exception does. It is raised again here, so that it stops the bot."""
    if vars(_this_thread).pop("interrupted", False):
        raise KeyboardInterrupt


def _reporting_failure(function: Callable[..., Any]) -> Callable[..., Any]:
    """The extension gets (True, the result), (None, why there is none), or (False, a message with the traceback of
    the user's own code)."""

    def call(*arguments: object) -> tuple[bool | None, Any]:
        try:
            return True, function(*arguments)
        except NoResultError as reason:
            return None, str(reason)
        except BaseException as fault:
            _this_thread.interrupted = isinstance(fault, KeyboardInterrupt)
            frames = [frame for frame in traceback.extract_tb(fault.__traceback__) if frame.filename not in _OUR_FILES]
            if isinstance(fault, Error) and not frames:
                return False, str(fault)
            story = "".join(["Traceback (most recent call last):\n", *traceback.format_list(frames)])
            return False, "".join(traceback.format_exception_only(fault)) + (story if frames else "")

    return call


@_reporting_failure
def load(name: str, folder: Path) -> str:
    """The stage's declaration, as JSON."""
    place, _, function_name = name.rpartition(":")
    file = (folder / place).resolve() if place.endswith(".py") else None
    module = _stage_files.import_file(file) if file else importlib.import_module(place)
    function: Any = getattr(module, function_name, None)
    declared = declaration_of(function)
    if declared is None:
        known = ", ".join(key for key, value in vars(module).items() if declaration_of(value)) or "none"
        raise Error(
            f'{place} has no function "{function_name}" under @mapsight.detector or @mapsight.stage; '
            f"those it has: {known}"
        )
    _loaded[id(function)] = function, declared
    parameters = [
        {"name": p.name, "help": p.help, "shape": p.shape}
        | ({} if p.default is inspect.Parameter.empty else {"default": to_yaml(p.default)})
        for p in declared.parameters
    ]
    facts = {"summary": declared.summary, "parameters": parameters, **declared.ports}
    return json.dumps({"key": id(function), "file": str(file or ""), "rgb": declared.order.lower() == "rgb", **facts})


def _as_annotated(value: Any, annotation: Any) -> Any:
    origin, inner = typing.get_origin(annotation), typing.get_args(annotation)
    if value is None or origin is typing.Literal:
        return value
    if origin in (list, tuple):
        return origin(_as_annotated(item, inner[0]) for item in value)
    return _as_annotated(value, inner[inner[0] is type(None)]) if inner else annotation(value)


def _settings(key: int, as_json: str) -> dict[str, Any]:
    """Made afresh for each frame, since a stage may change a list that it is given."""
    given = json.loads(as_json)
    return {p.name: _as_annotated(given[p.name], p.annotation) for p in _loaded[key][1].parameters}


@_reporting_failure
def run_detector(key: int, crops: NDArray[np.uint8], settings: str) -> list[tuple[str, float, str]]:
    returned = _loaded[key][0](crops, **_settings(key, settings))
    if not hasattr(returned, "__iter__"):
        raise Error(f"it returned {returned!r}; it must return an item for each crop")
    found = [_stage_values.sighting_of(item, index) for index, item in enumerate(returned)]
    if len(found) != len(crops):
        raise Error(f"it returned {len(found)} items for {len(crops)} crops; give None for a cell with nothing on it")
    return found


@_reporting_failure
def run_stage(key: int, pictures: list[tuple[str, NDArray[np.uint8]]], records: str, settings: str) -> object:
    """`records` is the JSON of the inputs that are not pictures, by name."""
    function, declared = _loaded[key]
    types = dict(declared.ports["inputs"])
    given = _stage_values.with_tuples(json.loads(records))
    inputs = {name: read_output(types[name], data) for name, data in given.items()}
    returned = function(**dict(pictures), **inputs, **_settings(key, settings))
    if declared.ports["output"] == "image":
        return _stage_values.picture_and_area(returned, pictures[0][1] if pictures else None)
    return _stage_values.record_json(returned, declared.ports["output"])
