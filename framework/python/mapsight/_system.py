"""What the package does differently on Windows. It is imported before the extension."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

_PROGRAMS = Path(__file__).with_name("bin")

if sys.platform == "win32":
    os.add_dll_directory(str(_PROGRAMS))  # where the extension's libraries are


def become_host(arguments: list[str]) -> NoReturn:
    """Runs the host program that the package carries, and ends as it does."""
    if sys.platform == "win32":  # which cannot replace a process
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the host too, which then ends cleanly
        sys.exit(subprocess.call([str(_PROGRAMS / "mapsight.exe"), *arguments]))
    else:
        # Python ignores these two, and a program that replaces it would inherit that.
        for number in (signal.SIGPIPE, signal.SIGXFSZ):
            signal.signal(number, signal.SIG_DFL)
        os.execv(_PROGRAMS / "mapsight", [str(_PROGRAMS / "mapsight"), *arguments])
