"""Compilers, Pythons and libraries' sources, each from the registry that this machine is set up to use."""

import os
import shutil
import tempfile
from pathlib import Path

import unearth

from .cache import CACHE, cached, run


def pypi_source(package: str, version: str, sha256: str) -> Path:
    """A Python package's source distribution. pip would run the package's build, only to learn its metadata."""

    def fetch(folder: Path) -> None:
        finder = unearth.PackageFinder(index_urls=os.environ.get("PIP_INDEX_URL", "").split(), no_binary=[":all:"])
        hashes = {"sha256": [sha256]}
        found = finder.find_best_match(f"{package}=={version}", hashes=hashes).best
        if found is None:
            raise SystemExit(f"The package index has no source of {package} {version}")
        finder.download_and_unpack(found.link, folder, hashes=hashes)

    return cached(f"sources/{package}", sha256, fetch)


def debian_version(package: str) -> str:
    return run("dpkg-query", "--show", "--showformat=${Version}", package)


def debian_source(package: str) -> Path:
    """The source of an installed package as it is in Debian's release, with Debian's patches."""
    source = run("dpkg-query", "--show", "--showformat=${source:Package}", package)

    def fetch(folder: Path) -> None:
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            # apt is pointed at lists of our own, so that the system's need no deb-src lines and no root.
            places = run("apt-get", "indextargets", "--format", "$(REPO_URI) $(RELEASE) main", "Label: Debian")
            Path(scratch, "sources.list").write_text("".join(f"deb-src {p}\n" for p in set(places.splitlines())))
            Path(scratch, "lists/partial").mkdir(parents=True)
            settings = {"Etc::SourceList": "sources.list", "Etc::SourceParts": "none", "State::Lists": "lists", "Cache": ""}
            apt = ["apt-get", "-qq", *(f"-oDir::{key}={scratch}/{name}" for key, name in settings.items())]
            run(*apt, "update")
            run(*apt, "source", source, cwd=Path(scratch))
            next(Path(scratch).glob("*/debian")).parent.rename(folder)

    return cached(f"sources/{package}", debian_version(package), fetch)


def conda_environment(name: str, platform: str, *packages: str) -> Path:
    """Packages of conda-forge, installed for linux-64 or win-64."""

    def install(folder: Path) -> None:
        if shutil.which("micromamba") is None:
            raise SystemExit("The packages are built with programs from conda-forge. Install micromamba first.")
        run("micromamba", "create", "-qy", "-p", folder, "--platform", platform, "-c", "conda-forge", *packages)
        if platform == "win-64":  # Wine would find this empty folder in place of Lib
            shutil.rmtree(folder / "lib", ignore_errors=True)

    return cached(name, packages, install)
