"""The `mapsight` command: becomes the host program that the package carries."""

import sys
from typing import NoReturn

from mapsight._system import become_host


def main() -> NoReturn:
    become_host(sys.argv[1:])


if __name__ == "__main__":
    main()
