"""What stands in for the C++ values of a run once its result has been pickled."""

from dataclasses import dataclass

from mapsight import _native


@dataclass(frozen=True)
class Transcript:
    status: str
    reason: str
    stopped_at: str
    warnings: list[str]
    milliseconds: float
    read_milliseconds: float
    stages: list[tuple[str, float]]
    names: list[str]
    files: list[tuple[str, bytes]]
    as_text: str
    as_json: str
    cause: str = ""

    @classmethod
    def of(cls, run: "_native.Run | Transcript", label: str) -> "Transcript":
        outcome = run.status, run.reason, run.stopped_at, run.warnings
        times = run.milliseconds, run.read_milliseconds, run.stages
        return cls(*outcome, *times, run.names, run.files, run.text(), run.json(label), run.cause)

    def text(self) -> str:
        return self.as_text

    def json(self, _label: str) -> str:
        return self.as_json
