"""The `mapsight` command: becomes the host program that the package carries."""

import os
import signal
import sys
from pathlib import Path
from typing import NoReturn


def main() -> NoReturn:
    # Python ignores these two, and a program that replaces it would inherit that.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    host = Path(__file__).with_name("bin") / "mapsight"
    os.execv(host, [str(host), *sys.argv[1:]])


if __name__ == "__main__":
    main()
