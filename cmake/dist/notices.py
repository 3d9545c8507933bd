"""The licences of what a package bundles, read from the files that it was built from."""

import importlib.metadata
import re
from pathlib import Path

import nanobind

from .libraries import CODECS, HEADER_ONLY, OPENCV, ZLIB, ZSTD, opencv_source, zlib_source, zstd_source
from .systems import WINDOWS, System

COMPILED = [*CODECS, "libgraphicsmagick1-dev", "libhwy-dev", "liblcms2-dev", "libpugixml-dev", "libyaml-cpp-dev"]
WINDOWS_ONLY = ["gcc-mingw-w64-base", "mingw-w64-common", "googletest"]


def notices(system: System) -> str:
    opencv = opencv_source()
    files = {f"OpenCV {OPENCV[1]}": opencv / "LICENSE", "OpenCV's copyright": opencv / "COPYRIGHT"}
    for file in sorted((system.libraries / "opencv/share/licenses").iterdir()):
        files[f"In OpenCV: {file.name}"] = file
    files[f"zlib-ng, as in {ZLIB[0]} {ZLIB[1]}"] = zlib_source() / "LICENSE.md"
    files[f"Zstandard, as in {ZSTD[0]} {ZSTD[1]}"] = zstd_source() / "LICENSE"
    for package in [*HEADER_ONLY, *COMPILED, *(WINDOWS_ONLY if system is WINDOWS else ["libstdc++6"])]:
        files[f"Debian's {package}"] = Path("/usr/share/doc", package, "copyright")
    texts = {title: file.read_text(encoding="utf-8", errors="replace") for title, file in files.items()}

    texts["nanobind, in the wheel"] = importlib.metadata.distribution("nanobind").read_text("licenses/LICENSE") or ""
    robin_map = Path(nanobind.__file__).with_name("ext") / "robin_map/include/tsl/robin_map.h"
    texts["robin-map, in nanobind"] = robin_map.read_text(encoding="utf-8").partition("#ifndef")[0]
    # Debian's files refer to the common licences, and do not hold them.
    for name in sorted(set(re.findall(r"/usr/share/common-licenses/([\w.-]*\w)", "".join(texts.values())))):
        texts[f"/usr/share/common-licenses/{name}"] = Path("/usr/share/common-licenses", name).read_text()

    if missing := [title for title, text in texts.items() if not text.strip()]:
        raise SystemExit(f"These notices are empty: {missing}")
    opening = "mapsight's own licence is in the file LICENSE. This package also holds the work below.\n"
    return opening + "".join(f"\n\n{'=' * 100}\n{title}\n{'=' * 100}\n\n{text}" for title, text in texts.items())
