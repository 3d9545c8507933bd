"""What the package does differently on Windows. It is imported before the extension."""

import os
import sys
from pathlib import Path

_PACKAGE = Path(__file__).parent

if sys.platform == "win32":
    os.add_dll_directory(str(_PACKAGE / "bin"))  # where the extension's libraries are
    COMMANDS_LIBRARY = _PACKAGE / "bin/libmapsight_commands.dll"
else:
    COMMANDS_LIBRARY = _PACKAGE / "lib/libmapsight_commands.so"
