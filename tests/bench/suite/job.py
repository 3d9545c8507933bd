"""What the suite times."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
SAMPLES = ROOT / "samples"
SHARED = ROOT.parent / "shared"
DATA = SHARED / "data"


@dataclass(frozen=True)
class Run:
    """A pipeline on some inputs in turn, which each interface can do. With no `files` it is only loaded."""

    pipeline: str | Path
    files: Sequence[Path] = ()
    map: str | None = None
    settings: Mapping[str, object] = field(default_factory=dict)
    inputs: Mapping[str, Path] = field(default_factory=dict)
    values: Sequence[Mapping[str, object]] = ()  # for each file
    outputs: Sequence[str] = ()
    sequence: bool = False
    recording: Path | None = None


@dataclass(frozen=True)
class Command:
    """What only the command does. It runs in an empty folder."""

    words: Sequence[object]


@dataclass(frozen=True)
class Job:
    name: str
    aim: float  # passes for each input, in C++; or for the whole of a Command
    make: Callable[[], Run | Command]  # is put off, since it may have to write the inputs
    grown: tuple[str, float] | None = None  # another job, and how many times as large this one's input is
