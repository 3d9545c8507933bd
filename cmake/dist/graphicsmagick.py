"""GraphicsMagick, the one bundled library that has an Autoconf build."""

import os
import shutil
import tempfile
from pathlib import Path

from .cache import cached, run
from .sources import debian_source, debian_version
from .systems import System

PACKAGE = "libgraphicsmagick1-dev"
LEFT_OUT = "bzlib fpx gdi32 gs heif jbig jp2 jxl lcms2 lzma magick-plus-plus perl trio ttf wmf x xml zstd"
OPTIONS = [
    "--with-quantum-depth=8",
    "--disable-dependency-tracking",
    "--disable-openmp",
    *(f"--without-{name}" for name in LEFT_OUT.split()),
]
CODERS = ["HasJPEG", "HasPNG", "HasTIFF", "HasWEBP"]


def build_graphicsmagick(system: System, codecs: list[Path]) -> None:
    """Installs one archive that holds the codecs too, so that it is linked just as a system's shared library is."""

    def build(prefix: Path) -> None:
        source = debian_source(PACKAGE)
        settings = [
            f"--host={system.triplet}",
            f"CC={' '.join(system.c_compiler())}",
            "CFLAGS=-O2",
            "CPPFLAGS=" + " ".join(f"-I{codec}/include" for codec in codecs),
            "LDFLAGS=" + " ".join(f"-L{codec}/lib" for codec in codecs),
            "LIBS=-lwebp -ljpeg -lz -lm -lpthread",  # static libraries do not name those that they need
        ]
        headers = prefix / "include/GraphicsMagick/magick"
        headers.mkdir(parents=True)
        (prefix / "lib").mkdir()
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            run(source / "configure", *OPTIONS, *settings, cwd=folder)
            found = (folder / "magick/magick_config.h").read_text()
            if missing := [coder for coder in CODERS if f"#define {coder} " not in found]:
                raise SystemExit(f"GraphicsMagick did not find the libraries for {missing}")
            run("make", f"-j{os.environ.get('JOBS', os.cpu_count())}", "magick/libGraphicsMagick.la", cwd=folder)
            for header in [*source.glob("magick/*.h"), *folder.glob("magick/*.h")]:
                shutil.copy(header, headers)
            shutil.copy(folder / "magick/magick_config_api.h", headers / "magick_config.h")

            parts = {part.resolve() for codec in codecs for part in codec.glob("lib/*.a")}
            parts = {part for part in parts if part.stem != "libwebpdecoder"}  # a subset of libwebp
            merge = "".join(f"ADDLIB {part}\n" for part in ["magick/.libs/libGraphicsMagick.a", *sorted(parts)])
            run("ar", "-M", cwd=folder, stdin=f"CREATE merged.a\n{merge}SAVE\nEND\n")
            shutil.copy(folder / "merged.a", prefix / "lib/libGraphicsMagick.a")

    recipes = [Path(f"{codec}.recipe").read_text() for codec in codecs]
    cached(f"{system.name}/libraries/graphicsmagick", (debian_version(PACKAGE), OPTIONS, recipes), build)
