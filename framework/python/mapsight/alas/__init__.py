"""For AzurLaneAutoScript (Alas): the pilot, a detection back end and a map importer. See docs/reference/alas.md."""

from mapsight.alas.backend import Backend, Pilot
from mapsight.alas.piped import PipedBackend, PipedPilot

__all__ = ["Backend", "Pilot", "PipedBackend", "PipedPilot"]
