"""What can go wrong. The messages are those that the command line prints."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Diagnostic:
    """One finding about a file. Lines and columns count from 1; 0 means that they are not known."""

    file: str
    line: int
    column: int
    message: str

    def __str__(self) -> str:
        where = ":".join(str(part) for part in (self.file, self.line, self.line and self.column) if part)
        return f"{where}: {self.message}" if where else self.message


class Error(Exception):
    """The base of the package's exceptions. Raised itself for an input that cannot be read."""


class PipelineError(Error):
    """A pipeline, or the way it was called, is wrong. The message has a line for each of `faults`."""

    def __init__(self, message: str, faults: Iterable[Diagnostic] = ()) -> None:
        super().__init__(message)
        self.faults = tuple(faults)


class StageError(Error):
    """The stage named `stage` failed on this frame. The pipeline, and a sequence, can go on to the next."""

    def __init__(self, message: str, stage: str = "") -> None:
        super().__init__(message)
        self.stage = stage


class NoResultError(Error):
    """An output was read from a run that found nothing. The message is the result's `reason`.

    A stage in Python raises it to end its frame with no result."""


class PipelineWarning(UserWarning):
    """Something in a pipeline file is doubtful, but does not stop it from running."""
