"""The `mapsight` command. It runs in this process, so a pipeline can have stages that are written in Python."""

import ctypes
import os
import signal
import sys
from typing import NoReturn

from mapsight import _stage_files
from mapsight._system import COMMANDS_LIBRARY


def main() -> NoReturn:
    # Python catches or ignores these, and the command line expects them as any program gets them.
    for name in ("SIGINT", "SIGPIPE", "SIGXFSZ"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.SIG_DFL)
    sys.stdout = sys.stderr  # what a stage prints must not get among the results
    arguments = [os.fsencode(argument) for argument in sys.argv[1:]]
    commands = ctypes.CDLL(str(COMMANDS_LIBRARY))
    _stage_files.before_reading.append(lambda file: commands.mapsight_watch_file(os.fsencode(file)))
    sys.exit(commands.mapsight_main(len(arguments), (ctypes.c_char_p * len(arguments))(*arguments)))


if __name__ == "__main__":
    main()
