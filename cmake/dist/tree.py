"""An installed mapsight that needs nothing of the system: what both the archive and the wheel hold."""

import runpy
import shutil
from pathlib import Path

from .cache import ROOT, run
from .libraries import HERE, build_libraries
from .notices import notices
from .systems import LINUX, WINDOWS, System

MINGW_RUNTIME = ("libstdc++-6.dll", "libgcc_s_seh-1.dll", "libwinpthread-1.dll")


def bundled_dlls() -> list[Path]:
    runtime = [Path(run("x86_64-w64-mingw32-g++-posix", f"-print-file-name={name}").strip()) for name in MINGW_RUNTIME]
    return [*runtime, *(WINDOWS.libraries / "opencv/bin").glob("*.dll")]


def build(system: System, *targets: str) -> None:
    """Compiles targets of the project, in a folder from which they can be run."""
    build_libraries(system)
    environment = system.environment()
    settings = [f"-DMAPSIGHT_TESTS={system is WINDOWS}", "-DBoost_NO_BOOST_CMAKE=ON", "--toolchain", system.toolchain]
    print(f"Building in {system.build_folder}", flush=True)
    run("cmake", "-GNinja", "-S", ROOT, "-B", system.build_folder, *settings, env=environment)
    run("cmake", "--build", system.build_folder, "--target", *targets, env=environment)
    if system is WINDOWS:
        for library in bundled_dlls():
            shutil.copy(library, system.build_folder / "bin")


def point_at_own_libraries(tree: Path, *programs: Path) -> None:
    """The compiler writes its own folder into each file's search path; this leaves only the tree's."""
    for program in programs:
        up = "/.." * len(program.parent.relative_to(tree).parts)
        run("patchelf", "--set-rpath", f"$ORIGIN{up}/lib", program)


def install(system: System, tree: Path) -> None:
    build(system, "host", "plugins")
    run("cmake", "--install", system.build_folder, "--prefix", tree, "--strip")

    # With their headers and CMake packages, so that a plugin can be built against the tree.
    bundled = ["opencv/include", "opencv/lib", "headers/include/nlohmann", "headers/share/cmake/nlohmann_json"]
    if system is WINDOWS:  # which has no package manager to give it
        bundled += ["googletest/include", "googletest/lib"]
    for folder in map(Path, bundled):
        unwanted = shutil.ignore_patterns("pkgconfig")
        shutil.copytree(
            system.libraries / folder, tree.joinpath(*folder.parts[1:]), ignore=unwanted, dirs_exist_ok=True
        )
    shutil.copy(HERE / "bundled.cmake", tree / "lib/cmake/mapsight")

    if system is LINUX:
        point_at_own_libraries(tree, tree / "bin/mapsight", *tree.rglob("*.so"))
    else:
        run("x86_64-w64-mingw32-strip", *(shutil.copy(library, tree / "bin") for library in bundled_dlls()))
        for_alas = runpy.run_path(str(ROOT / "framework/python/mapsight/alas/_single_file.py"))["source"]()
        (tree / "share/mapsight/mapsight_backend.py").write_text(for_alas, encoding="utf-8")
    (tree / "share/doc/mapsight/NOTICES.txt").write_text(notices(system), encoding="utf-8")
