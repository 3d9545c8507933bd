"""Reads game maps from pictures and plans on them.

result = mapsight.Pipeline("azurlane/chapter-07", map="7-2").run(bgr_array)
print(result.board.state, result.plan.clicks)
"""

from mapsight import _system  # noqa: F401

# isort: split
from mapsight import _native
from mapsight.errors import Diagnostic, Error, NoResultError, PipelineError, PipelineWarning, StageError
from mapsight.pipeline import Pipeline, Sequence, check
from mapsight.practice import PracticeGame
from mapsight.result import Result, Timing
from mapsight.stages import Reading, detector, lattice_of, stage
from mapsight.types.action import Action, PracticeState
from mapsight.types.board import (
    Board,
    Camera,
    Conflict,
    Fleet,
    IgnoredMove,
    Spawn,
    Stop,
    Suspect,
)
from mapsight.types.cells import cell_index, cell_name
from mapsight.types.maze import Base, Bases, Mismatch, Routes
from mapsight.types.plan import Click, Plan
from mapsight.types.tiles import Route, World
from mapsight.types.view import Cell, Lattice, Sides, View

__version__ = _native.version
__all__ = [
    "Action", "Base", "Bases", "Board", "Camera", "Cell", "Click", "Conflict", "Diagnostic", "Error", "Fleet",
    "IgnoredMove", "Lattice", "Mismatch", "NoResultError", "Pipeline", "PipelineError", "PipelineWarning", "Plan",
    "PracticeGame", "PracticeState", "Reading", "Result", "Route", "Routes", "Sequence", "Sides", "Spawn", "StageError",
    "Stop", "Suspect", "Timing", "View", "World", "cell_index", "cell_name", "check", "detector", "lattice_of", "stage",
]  # fmt: skip
