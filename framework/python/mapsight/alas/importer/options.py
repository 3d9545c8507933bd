"""What a checkout does not say."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Options:
    server: Literal["cn", "en", "jp", "tw"] = "cn"  # whose templates are taken
    grid: Literal["lattice", "perspective"] = "lattice"
    step_limit: int = 2  # Alas asks its user for this; the least that the game has is legal on every map
