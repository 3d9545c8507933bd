"""The back end and the pilot that run mapsight as a process of its own."""

from __future__ import annotations

import json
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mapsight.alas.detector import GRID_STAGE, PIPELINE, Detector
from mapsight.alas.pilot import CAMPAIGN, AnyPilot
from mapsight.alas.pipe import Pipe, command_words
from mapsight.alas.player import OUTPUTS, Player

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class PipedBackend(Detector):
    """Streams frames to one `mapsight run` process, which starts with the first and ends with this object."""

    def __init__(self, config: Any = None, pipeline: str = PIPELINE, command: Sequence[str] = ("mapsight",)) -> None:
        self._pipe = Pipe([*command_words(command), "run", pipeline, "--output", GRID_STAGE])
        super().__init__(config)

    def close(self) -> None:
        self._pipe.close()

    def _find_grid(self, rgb: NDArray[np.uint8]) -> dict[str, Any]:
        result = self._pipe.run(rgb)
        if result["status"] == "no_result":
            raise self._no_map(result["reason"])
        grid: dict[str, Any] = result["outputs"][GRID_STAGE]
        return grid


class PipedPilot(AnyPilot):
    """Plays each map with a `mapsight run` process of its own."""

    def __init__(self, pipeline: str = CAMPAIGN, command: Sequence[str] = ("mapsight",)) -> None:
        super().__init__(pipeline)
        program, *arguments = command_words(command)
        found = shutil.which(program)
        if found is None:
            raise FileNotFoundError(f"there is no program {program}; give the path of mapsight as `command`")
        self._command = [str(Path(found).absolute()), *arguments]

    def _player(self) -> Player:
        return _PipedPlayer(self._command)


class _PipedPlayer(Player):
    """The process reads a line of --values once it has a frame, so a plain file serves as a second pipe."""

    def __init__(self, program: list[str]) -> None:
        super().__init__()
        self._program = program
        self._values = self.folder / "times.jsonl"
        self._pipe: Pipe | None = None

    def start(self, chapter: Path, name: str) -> None:
        command = [*self._program, "run", str(chapter), f"--map={name}", "--set", "play=true", "--sequence"]
        command += ["--recording", str(self.recording), "--values", str(self._values)]
        self._pipe = Pipe(command + [f"--output={output}" for output in OUTPUTS])

    def run(self, rgb: NDArray[np.uint8], time: float) -> dict[str, Any]:
        assert self._pipe is not None
        with self._values.open("ab") as values:
            values.write(json.dumps({"time": time}).encode() + b"\n")
        return self._pipe.run(rgb)

    def _stop(self) -> None:
        if self._pipe is not None:
            self._pipe.close()
