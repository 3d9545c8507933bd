"""From Alas's pictures of sirens and hulls to a folder for the stage classify.templates."""

import re
from pathlib import Path

from PIL import Image, ImageSequence

from mapsight.alas.maps.fields import Fields, flag, many, mapping, number, text
from mapsight.alas.maps.report import Loss, MapReport

FOLDER = "templates"
# Alas matches grey pictures at 60 pixels to half a tile's width, in this box, and mirrors those of sirens.
STAGE = {
    "use": "classify.templates",
    "in": {"cells": "cells", "where": "body"},
    "with": {
        "folder": FOLDER,
        "only": [],
        "code": "SI",
        "search": {"x": [-0.5, 0.5], "y": [-1, 0]},
        "resolution": 60,
        "grey": True,
        "mirror": True,
        "threshold": 0.85,
    },
}

_FILE_NAME = re.compile(r"TEMPLATE_((?:SIREN|ENEMY)_\w+)\.(?:gif|png)")
_BADGES = {"ENEMY_S", "ENEMY_M", "ENEMY_L", "ENEMY_BOSS"}  # masks of one colour, not pictures of the screen
_USUAL_HULLS = {"Light": "_L", "Main": "_M", "Carrier": "_C", "Treasure": "_T"}  # mapsight reads these unaided
_UNKNOWN_ENEMY = "0E"


class Templates:
    """Copies every template, a PNG for each frame, to `folder`/NAME/."""

    def __init__(self, checkout: Path, server: str, folder: Path) -> None:
        self.names: set[str] = set()
        self._faults: dict[str, str] = {}
        files = {}
        for assets in ("cn", server):  # a server has pictures of its own only where they differ
            for file in sorted((checkout / "assets" / assets / "template").glob("TEMPLATE_*")):
                if (match := _FILE_NAME.fullmatch(file.name)) and match[1] not in _BADGES:
                    files[match[1]] = file
        for name, file in files.items():
            self._copy(name, file, folder / name)

    def parameters(self, config: Fields, report: MapReport) -> dict[str, object]:
        """Those of the stage, for one map. Empty if it has no template to match."""
        sirens = config.get("MAP_SIREN_TEMPLATE", many(text)) or []
        hulls = [name for name in config.get("MAP_ENEMY_TEMPLATE", many(text)) or [] if name not in _USUAL_HULLS]
        wanted = {f"SIREN_{name}": name for name in sirens} if config.get("MAP_HAS_SIREN", flag) else {}
        wanted |= {f"ENEMY_{name}": name for name in hulls}
        zooms = config.get("MAP_ENEMY_GENRE_DETECTION_SCALING", _zooms) or {}
        threshold = config.get("MAP_ENEMY_GENRE_SIMILARITY", number)

        for name in sorted(wanted.keys() - self.names):
            report.add(Loss.TEMPLATE, f"{name} {self._faults.get(name, 'is missing')}")
            del wanted[name]
        if not wanted:
            return {}
        parameters: dict[str, object] = {"only": list(wanted)}
        if codes := {name: _hull_code(short) for name, short in wanted.items() if name.startswith("ENEMY_")}:
            parameters["codes"] = codes
        # Alas enlarges the cell; we shrink the template.
        scales = sorted({round(1 / zoom, 3) for short in wanted.values() for zoom in zooms.get(short, [1]) if zoom})
        if scales != [1]:
            parameters["scales"] = scales
        if threshold and config.changed("MAP_ENEMY_GENRE_SIMILARITY"):
            parameters["threshold"] = threshold
        return parameters

    def _copy(self, name: str, file: Path, folder: Path) -> None:
        try:
            with Image.open(file) as picture:
                frames = [frame.convert("L") for frame in ImageSequence.Iterator(picture)]
        except (OSError, ValueError, Image.DecompressionBombError):
            self._faults[name] = f"cannot be read from {file.name}"
            return
        folder.mkdir(parents=True)
        for index, frame in enumerate(frames, 1):
            frame.save(folder / f"{index}.png")
        self.names.add(name)


def _zooms(value: object) -> dict[object, list[float]]:
    return {name: many(number)(zooms) for name, zooms in mapping(value).items()}


def _hull_code(name: str) -> str:
    return next((code for hull, code in _USUAL_HULLS.items() if name.startswith(hull)), _UNKNOWN_ENEMY)
