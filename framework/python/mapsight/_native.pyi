import enum
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from mapsight.errors import Diagnostic

version: str

class Order(enum.Enum):
    bgr = 0
    rgb = 1

class Pipeline:
    @property
    def inputs(self) -> list[tuple[str, str]]: ...
    @property
    def outputs(self) -> list[str]: ...
    @property
    def maps(self) -> list[str]: ...
    @property
    def sources(self) -> list[Path]: ...
    @property
    def warnings(self) -> list[Diagnostic]: ...

class Sequence:
    def __init__(self, pipeline: Pipeline, /) -> None: ...
    def record(self, file: str, /) -> None: ...
    def save(self, output: str, file: str, /) -> bool: ...
    def restore(self, output: str, file: str, /) -> None: ...
    def reset(self) -> None: ...

class Run:
    status: Literal["ok", "no_result", "error"]
    reason: str
    cause: str
    stopped_at: str
    warnings: list[str]
    milliseconds: float
    read_milliseconds: float
    stages: list[tuple[str, float]]
    names: list[str]
    files: list[tuple[str, bytes]]
    def output(self, name: str, order: Order, /) -> tuple[str, Any]: ...
    def overlay(self, frame: NDArray[Any], order: Order, /) -> NDArray[np.uint8]: ...
    def text(self) -> str: ...
    def json(self, label: str, /) -> str: ...

def load(file: str, map: str | None, settings: list[str], plugin_path: list[str]) -> Pipeline: ...
def check(file: str, plugin_path: list[str], /) -> list[Diagnostic]: ...
def run(
    pipeline: Pipeline,
    sequence: Sequence | None,
    inputs: dict[str, object],
    order: Order,
    values: str,
    outputs: list[str],
    files: bool,
) -> Run: ...
