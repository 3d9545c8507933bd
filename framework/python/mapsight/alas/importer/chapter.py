"""Has `mapsight write-chapters` write the chapter files, and reports what it finds."""

import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from mapsight.alas.importer import templates
from mapsight.alas.importer.options import Options
from mapsight.alas.maps.report import Loss, MapReport
from mapsight.errors import Error

_EXTENDS = {"lattice": "azurlane/campaign", "perspective": ["azurlane/campaign", "azurlane/grid/perspective"]}
_COMMENT = "Imported from Alas. report.txt tells what could not be carried over."
_TEMPLATES_COMMENT = "The same maps, also matching the templates that Alas uses on each."


@dataclass
class Entry:
    """One of a chapter's `maps`."""

    name: str
    stages: dict[str, dict[str, object]]
    templates: dict[str, object]  # the parameters of the stage that matches them
    report: MapReport


Draft = tuple[dict[str, object], list[Entry]]  # a file's keys but `maps`, and its maps


def write_chapters(folder: Path, chapters: dict[str, list[Entry]], options: Options) -> int:
    """Leaves out the maps that `check` refuses, and reports them. Returns the number of chapters with a map left.

    Templates go in a second file that extends the first, since matching them takes far longer than all the rest.
    """
    drafts: dict[str, Draft] = {name: ({"extends": _EXTENDS[options.grid]}, maps) for name, maps in chapters.items()}
    _write(folder, drafts, _COMMENT, Loss.SKIPPED)

    drafts = {}
    for name, maps in chapters.items():
        written = [entry for entry in maps if Loss.SKIPPED not in entry.report.losses]
        for entry in written:
            entry.report.imported_as = f"{name}.yaml --map {entry.name}"
        matching = [Entry(one.name, {"templates": one.templates}, {}, one.report) for one in written if one.templates]
        drafts[f"{name}.templates"] = {"extends": f"{name}.yaml", "stages": {"templates": templates.STAGE}}, matching
    _write(folder, drafts, _TEMPLATES_COMMENT, Loss.TEMPLATE)
    return sum(any(entry.report.imported_as for entry in maps) for maps in chapters.values())


def _write(folder: Path, drafts: dict[str, Draft], comment: str, loss: Loss) -> None:
    """The faults of a map that is refused are reported as `loss`."""
    reports = {(f"{name}.yaml", entry.name): entry.report for name, (_, maps) in drafts.items() for entry in maps}
    if not reports:
        return
    for name, (head, maps) in drafts.items():
        if maps:
            pipeline = {"format": 1, **head, "maps": {entry.name: entry.stages for entry in maps}}
            (folder / f"{name}.json").write_text(json.dumps(pipeline, ensure_ascii=False), encoding="utf-8")
    # `-m` imports from the working directory first, so that must not be the checkout.
    command = [sys.executable, "-m", "mapsight", "write-chapters", ".", "--comment", comment]
    done = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    findings = [json.loads(line) for line in done.stdout.splitlines()]
    if done.returncode != 0 and (done.stderr or not findings):
        raise Error(f"the chapters cannot be written: {done.stderr.decode(errors='replace').strip()}")
    for finding in findings:
        reports[finding["file"], finding["map"]].add(loss if finding["refused"] else Loss.WARNING, finding["message"])
    for draft in folder.glob("*.json"):
        draft.unlink()
