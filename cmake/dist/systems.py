"""The systems that packages are made for."""

from dataclasses import dataclass
from pathlib import Path

from .cache import CACHE, ROOT
from .sources import conda_environment


@dataclass(frozen=True)
class System:
    name: str
    triplet: str
    conda_platform: str
    wheel_platform: str
    archive_format: str  # as shutil calls it

    @property
    def toolchain(self) -> Path:
        return Path(__file__).with_name(f"{self.name}.cmake")

    @property
    def libraries(self) -> Path:
        """Holds a prefix for each bundled library."""
        return CACHE / self.name / "libraries"

    @property
    def build_folder(self) -> Path:
        return ROOT / "build" / self.name

    def environment(self) -> dict[str, str]:
        """What the toolchain file reads."""
        variables = {"MAPSIGHT_LIBRARIES": str(self.libraries)}
        if self is LINUX:
            compiler = conda_environment("linux/compiler", "linux-64", "gxx_linux-64=12", "sysroot_linux-64=2.28")
            variables["MAPSIGHT_COMPILER"] = str(compiler)
        return variables

    def c_compiler(self) -> list[str]:
        """The toolchain file's compiler and flags, for a library that CMake does not build."""
        if self is WINDOWS:
            return [f"{self.triplet}-gcc-posix", "-Wa,-muse-unaligned-vector-move"]
        return [f"{self.environment()['MAPSIGHT_COMPILER']}/bin/{self.triplet}-gcc", "-fPIC", "-ffunction-sections"]

    def python(self, version: str) -> Path:
        return conda_environment(f"{self.name}/python{version}", self.conda_platform, f"python={version}")


LINUX = System("linux", "x86_64-conda-linux-gnu", "linux-64", "manylinux_2_28_x86_64", "gztar")
WINDOWS = System("windows", "x86_64-w64-mingw32", "win-64", "win_amd64", "zip")
SYSTEMS = {system.name: system for system in (LINUX, WINDOWS)}
