"""A `mapsight run` process that is sent frames through a pipe."""

from __future__ import annotations

import json
import subprocess
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from numpy.typing import NDArray

_SECONDS_TO_END = 5


def command_words(command: str | Sequence[str]) -> list[str]:
    return [command] if isinstance(command, str) else list(command)


class Pipe:
    """The process starts with the first frame, and again with a frame of another size."""

    def __init__(self, command: Sequence[str]) -> None:
        self._command = list(command)
        self._host: subprocess.Popen[bytes] | None = None
        self._size = ""

    def run(self, rgb: NDArray[np.uint8]) -> dict[str, Any]:
        """The frame's result line. Raises RuntimeError if the frame failed, or the process has ended."""
        if rgb.dtype != np.uint8 or rgb.ndim != 3 or rgb.shape[2] not in (3, 4):
            raise ValueError(f"a screenshot must be RGB of type uint8, not {rgb.dtype} of shape {rgb.shape}")
        try:
            result: dict[str, Any] = json.loads(self._exchange(rgb))
        except BaseException:
            self.close()  # half a frame in the pipe would shift every later one
            raise
        if result["status"] == "error":
            raise RuntimeError(result["reason"])
        return result

    def close(self) -> None:
        """Lets the process finish its files, and ends it if it does not."""
        host, self._host = self._host, None
        if host is None:
            return
        # Not `communicate`: on Windows it starts threads, which is fatal while Python is exiting.
        for stream in filter(None, (host.stdout, host.stdin, self._messages)):
            with suppress(OSError):
                stream.close()
        try:
            host.wait(_SECONDS_TO_END)
        except subprocess.TimeoutExpired:
            host.kill()
            host.wait()

    def __del__(self) -> None:
        self.close()

    def _exchange(self, rgb: NDArray[np.uint8]) -> bytes:
        size = f"{rgb.shape[1]}x{rgb.shape[0]}"
        if self._host is None or size != self._size:
            self.close()
            options = ["-", "--raw", size, "--pixel-format", "rgb24", "--format", "json", "--jobs", "1"]
            self._messages = tempfile.TemporaryFile()  # noqa: SIM115 - it lasts as long as the process
            self._host = subprocess.Popen(
                self._command + options, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._messages
            )
            self._size = size
        assert self._host.stdin is not None and self._host.stdout is not None
        with suppress(OSError):  # the process has ended, which the missing line shows
            self._host.stdin.write(rgb[..., :3].tobytes())
            self._host.stdin.flush()
        line: bytes = self._host.stdout.readline()
        if not line:
            status = self._host.wait()
            self._messages.seek(0)
            message = self._messages.read().decode(errors="replace").strip()
            raise RuntimeError(f"mapsight ended with status {status}: {message}")
        return line
