"""What a run gives."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from mapsight import _native
from mapsight._records import read_output
from mapsight._transcript import Transcript
from mapsight.errors import Error, NoResultError
from mapsight.types.action import Action
from mapsight.types.board import Board
from mapsight.types.maze import Base, Bases, Routes
from mapsight.types.plan import Plan
from mapsight.types.tiles import Route, World
from mapsight.types.view import View

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Timing:
    """Wall times in milliseconds."""

    read: float  # reading, decoding or converting the inputs
    pipeline: float
    stages: dict[str, float]


class Result:
    """One run's outputs, by name: result["view"], or result.view for the usual ones. Each is converted when first read.

    It is false if the input held nothing to find; `reason` then says why, and `stopped_at` names the stage.
    """

    def __init__(self, run: _native.Run, label: str, order: _native.Order) -> None:
        self.input = label  # the first input's path, if it came from one
        self._outputs: dict[str, Any] = {}
        self._order = order
        self._run: _native.Run | Transcript = run

    @property
    def status(self) -> str:
        """As in the JSON: "ok" or "no_result"."""
        return self._run.status

    @property
    def reason(self) -> str:
        return self._run.reason

    @property
    def cause(self) -> str:
        """Why there is no result, as a word to test: "no_map", "dialog", "dark" and so on. Empty if there is one."""
        return self._run.cause

    @property
    def stopped_at(self) -> str:
        return self._run.stopped_at

    @property
    def warnings(self) -> list[str]:
        return self._run.warnings

    @property
    def files(self) -> dict[str, bytes]:
        """Under files=True, the contents of the pipeline's files by name."""
        return dict(self._run.files)

    @property
    def timing(self) -> Timing:
        return Timing(self._run.read_milliseconds, self._run.milliseconds, dict(self._run.stages))

    @property
    def ok(self) -> bool:
        return self.status == "ok"

    @property
    def view(self) -> View:
        return self._typed("view", View)

    @property
    def world(self) -> World:
        return self._typed("world", World)

    @property
    def route(self) -> Route:
        return self._typed("route", Route)

    @property
    def board(self) -> Board:
        return self._typed("board", Board)

    @property
    def plan(self) -> Plan:
        return self._typed("plan", Plan)

    @property
    def action(self) -> Action:
        """The pilot's next action, under play=True. A frame with no result has one too."""
        if not self.ok and "action" not in self._run.names:
            return Action("wait", self.reason)
        if "action" not in self._run.names:
            raise Error('the result has no output "action"; load a chapter\'s pipeline with play=True')
        return self._typed("action", Action)

    @property
    def base(self) -> Base:
        return self._typed("base", Base)

    @property
    def pair(self) -> Bases:
        return self._typed("pair", Bases)

    @property
    def routes(self) -> Routes:
        return self._typed("routes", Routes)

    def to_json(self) -> str:
        """The line that --format json prints."""
        return self._run.json(self.input)

    def draw(self, frame: NDArray[Any]) -> NDArray[np.uint8]:
        """The outputs drawn over a copy of the frame, whose colours are in the run's order."""
        if isinstance(self._run, Transcript):
            raise Error("a result that has been pickled cannot be drawn; draw it where it was made")
        return self._run.overlay(frame, self._order)

    def _typed(self, name: str, kind: type[T]) -> T:
        output = self[name]
        if not isinstance(output, kind):
            raise Error(f'the output "{name}" is no {kind.__name__}; read it as result["{name}"]')
        return output

    def __getitem__(self, name: str) -> Any:
        if name not in self._run.names:
            if not self.ok:
                raise NoResultError(self.reason)
            raise Error(f'the result has no output "{name}"; it has: {", ".join(self._run.names)}')
        if name not in self._outputs and isinstance(self._run, _native.Run):
            self._outputs[name] = read_output(*self._run.output(name, self._order))
        return self._outputs[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._run.names)

    def __bool__(self) -> bool:
        return self.ok

    def __str__(self) -> str:
        return self._run.text()

    def __repr__(self) -> str:
        return f"<Result ok: {', '.join(self)}>" if self.ok else f"<Result {self.status}: {self.reason}>"

    def __getstate__(self) -> dict[str, object]:
        outputs = {name: self[name] for name in self}
        return {**vars(self), "_outputs": outputs, "_run": Transcript.of(self._run, self.input)}
