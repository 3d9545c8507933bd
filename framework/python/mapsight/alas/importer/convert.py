"""The importer's course: find the maps, convert each, write and check the chapters."""

import re
import tempfile
from collections import defaultdict
from pathlib import Path

from mapsight._arguments import FilePath
from mapsight.alas.importer.chapter import Entry, write_chapters
from mapsight.alas.importer.checkout import Checkout, Names
from mapsight.alas.importer.leftovers import report_code, report_unread
from mapsight.alas.importer.options import Options
from mapsight.alas.importer.perspective import perspective_parameters
from mapsight.alas.importer.templates import FOLDER, Templates
from mapsight.alas.maps.board import map_stages
from mapsight.alas.maps.fields import Fields, UnreadableError, refusal
from mapsight.alas.maps.report import Loss, MapReport, Report
from mapsight.alas.maps.script import Script
from mapsight.alas.maps.values import CampaignMap, Class
from mapsight.errors import Error

REPORT_FILE = "report.txt"
_DEFAULTS_FILE = "module/config/config_manual.py"


def import_checkout(checkout: FilePath, out: FilePath, options: Options | None = None) -> Report:
    """Makes the folder `out`, whole or not at all. Raises Error if it holds anything already."""
    root, target = Path(checkout).resolve(), Path(out).resolve()
    if not (root / "campaign").is_dir():
        raise Error(f'{checkout}: this is no Alas checkout: it has no folder "campaign"')
    try:
        if target.exists() and any(target.iterdir()):
            raise Error(f"{out}: this folder is not empty, and nothing is overwritten; name a new one")
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".importing-", dir=target.parent) as scratch:
            folder = Path(scratch, "out")
            folder.mkdir()
            report = _convert(Checkout(root), folder, options or Options())
            if not report.maps:
                raise Error(f'{checkout}: no file under "campaign" defines a MAP')
            (folder / REPORT_FILE).write_text(str(report), encoding="utf-8", errors="replace")
            folder.rename(target)
    except OSError as fault:
        raise Error(f"{out}: cannot be written: {fault.strerror}") from fault
    return report


def _convert(checkout: Checkout, folder: Path, options: Options) -> Report:
    defaults = _default_settings(checkout)
    templates = Templates(checkout.root, options.server, folder / FOLDER)
    report = Report(templates=len(templates.names))
    chapters: dict[str, list[Entry]] = defaultdict(list)
    for file in sorted((checkout.root / "campaign").rglob("*.py"), key=_natural_order):
        told = MapReport(file.relative_to(checkout.root).as_posix())
        try:
            names = checkout.names_in(file)
            if "MAP" not in names:
                continue
            chapter, name = _place_of(file.relative_to(checkout.root / "campaign"))
            if any(entry.name == name for entry in chapters[chapter]):
                raise UnreadableError(f"another file of its chapter has the name {name}")
            chapters[chapter].append(_entry_of(name, names, defaults, templates, options, told))
        except UnreadableError as fault:
            told.add(Loss.SKIPPED, str(fault))
        report.maps.append(told)
    report.chapters = write_chapters(folder, chapters, options)
    return report


def _entry_of(
    name: str, names: Names, defaults: Names, templates: Templates, options: Options, report: MapReport
) -> Entry:
    campaign_map, settings = names["MAP"], names.get("Config")
    if not isinstance(campaign_map, CampaignMap):
        raise UnreadableError(f"MAP: {refusal(campaign_map, 'a CampaignMap')}")
    data = Fields(campaign_map.attributes, {}, report)
    config = Fields(settings.attributes if isinstance(settings, Class) else {}, defaults, report)

    script = Script(names.get("Campaign"), names.get("OVERRIDE"))
    stages = map_stages(data, config, script, options.step_limit, report)
    matched = templates.parameters(config, report)
    if options.grid == "perspective":
        stages |= perspective_parameters(config)
    report_unread(data, report)
    report_unread(config, report)
    report_code(campaign_map, settings, names.get("Campaign"), report)
    return Entry(name, stages, matched, report)


def _default_settings(checkout: Checkout) -> Names:
    file = checkout.root / _DEFAULTS_FILE
    try:
        manual = checkout.names_in(file).get("ManualConfig") if file.exists() else None
    except UnreadableError as fault:
        raise Error(f"{file}: {fault}") from None
    return manual.attributes if isinstance(manual, Class) else {}


def _place_of(file: Path) -> tuple[str, str]:
    """A map's chapter and name: campaign_main/campaign_7_2.py is 7-2 of chapter-07, and event/d3.py D3 of event."""
    chapter = "-".join(file.parent.parts) or "campaign"
    numbered = re.fullmatch(r"campaign_([0-9]+)((?:_[0-9]+)+)", file.stem)
    if numbered is None:
        return chapter, file.stem.upper()
    name = numbered[1] + numbered[2].replace("_", "-")
    return (f"chapter-{numbered[1]:0>2}" if chapter == "campaign_main" else chapter), name


def _natural_order(file: Path) -> str:
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(10), str(file))
