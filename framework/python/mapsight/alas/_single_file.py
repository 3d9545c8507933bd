"""Makes mapsight_backend.py: piped.py and all that it imports from this package, as one file.

Alas ships with Python 3.7, which cannot load the package. So those modules keep to that version, import only by
`from mapsight... import NAME`, and share one namespace. This module needs nothing but its own folder.
"""

import ast
from pathlib import Path

_SOURCES = Path(__file__).parents[2]
_HEAD = '''"""mapsight's pilot and detection back end for Alas's own Python. Copy this file beside alas.py.

It is generated from the package mapsight.alas, and described in the manual's "Coming from Alas".
"""

from __future__ import annotations
'''
_TAIL = "\nPilot = PipedPilot\n"


def source() -> str:
    modules: dict[str, str] = {}
    _gather("mapsight.alas.piped", modules)
    return _HEAD + "".join(f"\n\n# {'-' * 8} {name}\n{text}" for name, text in modules.items()) + _TAIL


def _gather(name: str, modules: dict[str, str]) -> None:
    """Adds a module after those that it imports, without those imports."""
    lines = _SOURCES.joinpath(*name.split(".")).with_suffix(".py").read_text(encoding="utf-8").splitlines(keepends=True)
    for node in ast.walk(ast.parse("".join(lines))):
        if isinstance(node, ast.ImportFrom) and str(node.module).startswith(("mapsight", "__future__")):
            if node.module != "__future__" and node.module not in modules:
                _gather(str(node.module), modules)
            for index in range(node.lineno - 1, node.end_lineno or node.lineno):
                lines[index] = ""
            if node.col_offset:  # it may be all of its block
                lines[node.lineno - 1] = " " * node.col_offset + "pass\n"
    modules[name] = "".join(lines)
