"""The command `mapsight-import-alas`."""

import argparse
import sys
from pathlib import Path

from mapsight.alas.importer import Options, import_checkout
from mapsight.alas.importer.convert import REPORT_FILE
from mapsight.errors import Error

_SOME_SKIPPED, _BAD_USAGE, _INTERRUPTED = 1, 2, 130


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="mapsight-import-alas",
        description="Turns an Alas checkout into chapter files and templates. Its Python is parsed, and never run.",
        epilog="Exit status: 0 every map was imported; 1 some were not; 2 nothing was written.",
    )
    add = parser.add_argument
    add("checkout", help='Alas\'s folder, which holds "campaign" and "assets".')
    add("out", help="A new or empty folder.")
    add("--server", choices=["cn", "en", "jp", "tw"], default=Options.server, help="Whose templates to take (cn).")
    add("--grid", choices=["lattice", "perspective"], default=Options.grid, help="The method for the grid (lattice).")
    add("--step-limit", type=int, choices=range(2, 6), default=Options.step_limit, help="Where maps have one (2).")
    given = parser.parse_args()
    try:
        report = import_checkout(given.checkout, given.out, Options(given.server, given.grid, given.step_limit))
    except Error as fault:
        print(fault, file=sys.stderr)
        return _BAD_USAGE
    except KeyboardInterrupt:
        return _INTERRUPTED
    for skipped in report.skipped:
        print(skipped, file=sys.stderr)
    print(f"{report.summary()}\nEach map's part is in {Path(given.out, REPORT_FILE)}")
    return _SOME_SKIPPED if report.skipped else 0


if __name__ == "__main__":
    sys.exit(main())
