"""Writes an archive and a wheel for each system into dist/. `make dist` runs this."""

import argparse
import re
import shutil

from .cache import ROOT
from .systems import SYSTEMS, WINDOWS, System
from .tree import build, install
from .wheel import write_wheel

OUT = ROOT / "dist"


def package(system: System) -> None:
    version = re.findall(r"project\(mapsight VERSION ([0-9.]+)", (ROOT / "CMakeLists.txt").read_text())[0]
    staging = system.build_folder / "staging"
    shutil.rmtree(staging, ignore_errors=True)
    tree = staging / f"mapsight-{version}-{system.name}-x64"
    install(system, tree)

    for earlier in [*OUT.glob(f"mapsight-*-{system.name}-x64.*"), *OUT.glob(f"mapsight-*-{system.wheel_platform}.whl")]:
        earlier.unlink()
    shutil.make_archive(str(OUT / tree.name), system.archive_format, staging, tree.name, owner="root", group="root")
    write_wheel(system, tree, OUT)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=SYSTEMS, help="package for this system alone")
    parser.add_argument("--windows-tests", action="store_true", help="build the C++ tests for Windows, and no package")
    arguments = parser.parse_args()
    if arguments.windows_tests:
        build(WINDOWS, "all")
        return
    for name in [arguments.only] if arguments.only else SYSTEMS:
        package(SYSTEMS[name])
    print(*sorted(OUT.iterdir()), sep="\n")


if __name__ == "__main__":
    main()
