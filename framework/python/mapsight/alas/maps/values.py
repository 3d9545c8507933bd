"""What Alas's map files define, besides plain values."""

from __future__ import annotations

import ast
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Unknown:
    """What only running the code would tell."""

    line: int


@dataclass
class CampaignMap:
    """The object that Alas's class of this name makes: whatever has been assigned to it."""

    attributes: dict[str, object] = field(default_factory=dict)
    touched_at: list[int] = field(default_factory=list)  # the lines of statements that may change it in other ways


@dataclass
class Class:
    """A class's attributes and methods, with those that it inherits from other files of maps."""

    attributes: dict[str, object] = field(default_factory=dict)
    methods: list[str] = field(default_factory=list)
    unknown_bases: list[str] = field(default_factory=list)
    definitions: list[ast.FunctionDef] = field(default_factory=list)  # of the methods; its bases' come first
