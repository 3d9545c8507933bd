"""What was imported, and what could not be carried over."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from enum import Enum


class Loss(Enum):
    """The kinds of thing that are reported, gravest first."""

    SKIPPED = "not imported"
    DATA = "data changed or left out"
    RULE = "rules that mapsight lacks"
    TEMPLATE = "templates not carried over"
    WARNING = "warnings of `mapsight check`"
    CODE = "code, which is never run"
    SETTING = "settings with no counterpart"
    TUNING = "tuning of Alas's detection, which is not used"


@dataclass
class MapReport:
    source: str  # relative to the checkout
    imported_as: str = ""  # the arguments that run it; empty if it was skipped
    losses: dict[Loss, list[str]] = field(default_factory=lambda: defaultdict(list))

    def add(self, loss: Loss, what: str) -> None:
        if what not in self.losses[loss]:
            self.losses[loss].append(what)

    def __str__(self) -> str:
        lines = [f"{self.source} -> {self.imported_as}" if self.imported_as else self.source]
        lines += [f"  {loss.value}: {'; '.join(self.losses[loss])}" for loss in Loss if loss in self.losses]
        return "\n".join(lines)


@dataclass
class Report:
    maps: list[MapReport] = field(default_factory=list)
    chapters: int = 0
    templates: int = 0

    @property
    def skipped(self) -> list[MapReport]:
        return [entry for entry in self.maps if not entry.imported_as]

    def summary(self) -> str:
        lines = [
            f"{len(self.maps) - len(self.skipped)} of {len(self.maps)} maps imported and checked; "
            f"chapter files: {self.chapters}; templates: {self.templates}"
        ]
        for loss in Loss:
            count = sum(loss in entry.losses for entry in self.maps)
            if count:
                lines.append(f"{count:6} {'map' if count == 1 else 'maps'}: {loss.value}")
        return "\n".join(lines)

    def __str__(self) -> str:
        return "\n\n".join([self.summary(), *map(str, self.maps)]) + "\n"
