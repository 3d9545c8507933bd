"""The detection back end and the pilot that run in Alas's own process."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mapsight.alas.detector import GRID_STAGE, PIPELINE, Detector
from mapsight.alas.pilot import AnyPilot
from mapsight.alas.player import OUTPUTS, Player
from mapsight.pipeline import Pipeline, Sequence


class Backend(Detector):
    """`config` is Alas's. Of `pipeline`, only the stages that find the grid are run."""

    def __init__(self, config: Any = None, pipeline: Pipeline | str = PIPELINE) -> None:
        super().__init__(config)
        self.pipeline = pipeline if isinstance(pipeline, Pipeline) else Pipeline(pipeline)

    def _find_grid(self, rgb: NDArray[np.uint8]) -> dict[str, Any]:
        result = self.pipeline.run(rgb, order="rgb", outputs=GRID_STAGE)
        if not result:
            raise self._no_map(result.reason)
        grid: dict[str, Any] = result[GRID_STAGE]
        return grid


class Pilot(AnyPilot):
    """Plays Alas's maps in place of their scripts: `Pilot.install()`."""

    def _player(self) -> Player:
        return _Player()


class _Player(Player):
    _sequence: Sequence | None = None

    def start(self, chapter: Path, name: str) -> None:
        self._sequence = Pipeline(chapter, map=name, order="rgb", play=True).sequence(recording=self.recording)

    def run(self, rgb: NDArray[np.uint8], time: float) -> dict[str, Any]:
        assert self._sequence is not None
        result: dict[str, Any] = json.loads(self._sequence.run(rgb, outputs=OUTPUTS, time=time).to_json())
        return result

    def _stop(self) -> None:
        self._sequence = None
