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

from mapsight import _stage_files
from mapsight._arguments import to_yaml
from mapsight.errors import Error
from mapsight.stages import Declaration, declaration_of

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_OUR_FILES = (__file__, _stage_files.__file__)
_loaded: dict[int, tuple[Callable[..., Any], Declaration]] = {}
_this_thread = threading.local()


def raise_if_interrupted() -> None:
    """Ctrl-C in a stage ends its frame as any exception does. It is raised again here, so that it stops the bot."""
    if vars(_this_thread).pop("interrupted", False):
        raise KeyboardInterrupt


def _reporting_failure(function: Callable[..., Any]) -> Callable[..., Any]:
    """The extension gets (True, the result) or (False, a message with the traceback of the user's own code)."""

    def call(*arguments: object) -> tuple[bool, Any]:
        try:
            return True, function(*arguments)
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
        raise Error(f'{place} has no function "{function_name}" under @mapsight.detector; those it has: {known}')
    _loaded[id(function)] = function, declared
    parameters = [
        {"name": p.name, "help": p.help, "shape": p.shape}
        | ({} if p.default is inspect.Parameter.empty else {"default": to_yaml(p.default)})
        for p in declared.parameters
    ]
    facts = {"summary": declared.summary, "size": declared.size, "box": declared.box, "parameters": parameters}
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


def _code_and_score(item: Any, index: int) -> tuple[str, float]:
    try:
        code, score = ("", 0) if item is None else item if isinstance(item, tuple | list) else ("", item)
        sound = isinstance(code, str) and len(code) in (0, 2) and not isinstance(score, str) and 0 <= score <= 1
    except (TypeError, ValueError):
        sound = False
    if not sound:
        raise Error(
            f"it gave {item!r} for crop {index}; an item is None, a score from 0 to 1, "
            'or a code of two characters and its score, such as ("wK", 0.98)'
        )
    return code, float(score)


@_reporting_failure
def run(key: int, crops: NDArray[np.uint8], settings: str) -> list[tuple[str, float]]:
    returned = _loaded[key][0](crops, **_settings(key, settings))
    if not hasattr(returned, "__iter__"):
        raise Error(f"it returned {returned!r}; it must return an item for each crop")
    found = [_code_and_score(item, index) for index, item in enumerate(returned)]
    if len(found) != len(crops):
        raise Error(f"it returned {len(found)} items for {len(crops)} crops; give None for a cell with nothing on it")
    return found
