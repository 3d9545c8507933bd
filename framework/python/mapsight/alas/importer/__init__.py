"""Turns an Alas checkout into chapter files and a folder of templates. Its Python is parsed, and never run."""

from mapsight.alas.importer.convert import import_checkout
from mapsight.alas.importer.options import Options
from mapsight.alas.maps.report import Report

__all__ = ["Options", "Report", "import_checkout"]
