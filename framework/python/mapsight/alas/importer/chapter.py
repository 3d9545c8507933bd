"""Writing a chapter file that passes `check`."""

import bisect
import re
import textwrap
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

import yaml

from mapsight.alas.importer import templates
from mapsight.alas.importer.options import Options
from mapsight.alas.importer.report import Loss, MapReport
from mapsight.errors import Diagnostic, PipelineError
from mapsight.pipeline import check

_EXTENDS = {"lattice": "azurlane/campaign", "perspective": ["azurlane/campaign", "azurlane/grid/perspective"]}
_HEADING = "# Imported from Alas. report.txt tells what could not be carried over.\n"
_TEMPLATES_HEADING = "# The same maps, also matching the templates that Alas uses on each.\n"


@dataclass
class Entry:
    """One of a chapter's `maps`."""

    name: str
    stages: dict[str, dict[str, object]]
    templates: dict[str, object]  # the parameters of the stage that matches them
    report: MapReport


class _Dumper(yaml.SafeDumper):
    # mapsight's YAML parser misreads the short escapes of these two.
    ESCAPE_REPLACEMENTS: ClassVar[dict[str, str]] = {  # type: ignore[misc]
        letter: escape for letter, escape in yaml.SafeDumper.ESCAPE_REPLACEMENTS.items() if letter not in "\x85\xa0"
    }

    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_text(self, data: str) -> yaml.ScalarNode:
        style = '"' if not data.replace("\n", "").isprintable() else "|" if "\n" in data else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style=style)


_Dumper.add_representer(str, _Dumper.represent_text)
# Text that is a number to mapsight, though not to YAML 1.1, gets quotes: 08, 1e3.
_Dumper.add_implicit_resolver("tag:yaml.org,2002:float", re.compile(r"[-+]?[\d.]+([eE][-+]?\d+)?$"), "-+.0123456789")


def _dump(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, default_flow_style=None, allow_unicode=True, width=116)


def _dump_block(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True)


def write_chapter(file: Path, entries: list[Entry], options: Options) -> bool:
    """Leaves out the maps that `check` refuses, and reports them. False if none is left, and so no file.

    Templates go in a second file that extends the first, since matching them takes far longer than all the rest.
    """
    head = _HEADING + _dump_block({"format": 1, "extends": _EXTENDS[options.grid]})
    entries = _write_checked(file, head, entries, Loss.SKIPPED)
    for entry in entries:
        entry.report.imported_as = f"{file.name} --map {entry.name}"

    head = _TEMPLATES_HEADING + _dump_block({"format": 1, "extends": file.name})
    head += "\n" + _dump({"stages": {"templates": templates.STAGE}})
    matching = [Entry(one.name, {"templates": one.templates}, {}, one.report) for one in entries if one.templates]
    _write_checked(file.with_suffix(".templates.yaml"), head, matching, Loss.TEMPLATE)
    return bool(entries)


def _write_checked(file: Path, head: str, entries: list[Entry], loss: Loss) -> list[Entry]:
    """Returns the entries that the file holds. The faults of the others are reported as `loss`."""
    while entries:
        text, first_lines = head + "\nmaps:", []
        for entry in entries:
            first_lines.append(text.count("\n") + 2)
            text += "\n" + textwrap.indent(_dump({entry.name: entry.stages}), "  ")
        file.write_text(text, encoding="utf-8")
        try:
            for warning in check(file):
                if entry_at := _entry_at(warning, file, entries, first_lines):
                    entry_at.report.add(Loss.WARNING, warning.message)
            break
        except PipelineError as refusal:
            refused = set()
            for fault in refusal.faults:
                entry_at = _entry_at(fault, file, entries, first_lines)
                for entry in [entry_at] if entry_at else entries:
                    entry.report.add(loss, fault.message)
                    refused.add(entry.name)
            entries = [entry for entry in entries if entry.name not in refused]
            file.unlink()
    return entries


def _entry_at(finding: Diagnostic, file: Path, entries: list[Entry], first_lines: list[int]) -> Entry | None:
    index = bisect.bisect_right(first_lines, finding.line) - 1
    return entries[index] if index >= 0 and Path(finding.file).name == file.name else None
