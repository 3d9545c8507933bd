"""One wheel for a system, which serves every Python from 3.10 on."""

import shutil
import sys
import tempfile
from pathlib import Path

import nanobind

from .cache import ROOT, run
from .libraries import HERE
from .systems import LINUX, System
from .tree import point_at_own_libraries

# nanobind keeps to Python's stable ABI only from 3.12 on, so each earlier version has an extension of its own in the
# wheel. Python prefers one that bears its version in its name.
PYTHONS = ("3.10", "3.11", "3.12")


def add_extension(system: System, version: str, package: Path) -> None:
    python = system.python(version)
    stable = version == PYTHONS[-1]
    digits = version.replace(".", "")
    settings: dict[str, object] = {"SOURCE": ROOT, "NANOBIND": Path(nanobind.__file__).parent, "MAPSIGHT": package}
    settings |= {"PYTHON": python, "STABLE": stable}
    if system is LINUX:
        settings["SUFFIX"] = ".abi3.so" if stable else f".cpython-{digits}-x86_64-linux-gnu.so"
    else:
        settings["SUFFIX"] = ".pyd" if stable else f".cp{digits}-win_amd64.pyd"
        settings["LIBRARY"] = python / ("python3.dll" if stable else f"python{digits}.dll")

    folder = system.build_folder / f"python{version}"
    places = ["-S", HERE / "extension", "-B", folder, "--toolchain", system.toolchain]
    environment = system.environment()
    run("cmake", "-GNinja", *places, *(f"-D{name}={value}" for name, value in settings.items()), env=environment)
    run("cmake", "--build", folder, env=environment)
    run("cmake", "--install", folder, "--prefix", package, "--strip")


def write_wheel(system: System, tree: Path, out: Path) -> None:
    """`tree` is moved into the Python package, whose folder is its prefix."""
    package = tree.rename(tree.with_name("package"))
    for version in PYTHONS:
        add_extension(system, version, package)
    if system is LINUX:
        point_at_own_libraries(package, *package.glob("*.so"))
    shutil.copytree(
        ROOT / "framework/python/mapsight", package, ignore=shutil.ignore_patterns("__pycache__"), dirs_exist_ok=True
    )

    # The project's own build back end packs it, so the metadata is that of a wheel built from source.
    with tempfile.TemporaryDirectory() as project:
        for name in ("pyproject.toml", "CMakeLists.txt", "README.md", "LICENSE"):
            shutil.copy(ROOT / name, project)
        shutil.copytree(package, Path(project, "framework/python/mapsight"))
        settings = ["wheel.cmake=false", "wheel.platlib=true", f"wheel.tags=cp310-abi3-{system.wheel_platform}"]
        pip = [sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", out]
        run(*pip, *(f"--config-settings={setting}" for setting in settings), project)
