"""For users of AzurLaneAutoScript (Alas): a detection back end and a map importer. See docs/reference/alas.md."""

from mapsight.alas.backend import Backend
from mapsight.alas.detector import PipedBackend

__all__ = ["Backend", "PipedBackend"]
