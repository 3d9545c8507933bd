"""The pilot's side of one map: what turns frames into actions, and its recording."""

from __future__ import annotations

import abc
import importlib
import shutil
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

OUTPUTS = ("action", "board")
_ERROR_FOLDER = "log/error"  # Alas works in its own folder


def alas_log() -> Any:
    return importlib.import_module("module.logger").logger


class Player(abc.ABC):
    """The frames of one game, in this process or another. Its files are in a folder that lasts until `close`."""

    def __init__(self) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="mapsight-")
        self.folder = Path(self._scratch.name)
        self.recording = self.folder / "mapsight.rec"

    @abc.abstractmethod
    def start(self, chapter: Path, name: str) -> None:
        """Starts a game on the map `name`."""

    @abc.abstractmethod
    def run(self, rgb: NDArray[np.uint8], time: float) -> dict[str, Any]:
        """The frame's result line, with OUTPUTS."""

    @abc.abstractmethod
    def _stop(self) -> None:
        """Finishes the recording. It may be called again, or before `start`."""

    def save_recording(self) -> None:
        """Ends the game, and puts its recording in a folder like those of Alas's own errors."""
        self._stop()
        folder = Path(_ERROR_FOLDER, str(int(time.time() * 1000)))
        if self.recording.exists():
            try:
                folder.mkdir(parents=True, exist_ok=True)
                alas_log().warning(f"Saving mapsight's recording: {shutil.copy(str(self.recording), str(folder))}")
            except OSError as fault:
                alas_log().warning(f"mapsight's recording cannot be saved: {fault}")

    def close(self) -> None:
        self._stop()
        with suppress(OSError):
            self._scratch.cleanup()
