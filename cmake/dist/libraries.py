"""The libraries that the packages bundle, each compiled for a system and installed in a prefix of its own."""

import shutil
import tempfile
from pathlib import Path

from .cache import cached, run
from .graphicsmagick import build_graphicsmagick
from .sources import debian_source, debian_version, pypi_source
from .systems import WINDOWS, System

HERE = Path(__file__).parent

# The source distributions of these Python packages hold all of OpenCV, zlib-ng and Zstandard.
OPENCV = ("opencv-python-headless", "4.12.0.88", "cfdc017ddf2e59b6c2f53bc12d74b6b0be7ded4ec59083ea70763921af2b6c09")
ZLIB = ("zlib-ng", "1.1.0", "08a3a8468d4f130e3dc80d28ec42fcc7a878a57dfed616233e791066327d78a3")
ZSTD = ("zstandard", "0.25.0", "7713e1179d162cf5c7906da876ec2ccb9c3a9dcbdffef0cc7f70c3667a205f0b")

# Libraries that are all headers serve any system as Debian installs them. These are their folders under /usr.
HEADER_ONLY = {
    "libboost1.74-dev": ["include/boost"],
    "libcli11-dev": ["include/CLI", "share/cmake/CLI11"],
    "libeigen3-dev": ["include/eigen3", "share/eigen3/cmake"],
    "libfmt-dev": ["include/fmt"],
    "libspdlog-dev": ["include/spdlog"],
    "nlohmann-json3-dev": ["include/nlohmann", "share/cmake/nlohmann_json"],
}


def switches(prefix: str, names: str, value: str) -> list[str]:
    return [f"-D{prefix}{name}={value}" for name in names.split()]


OPENCV_OPTIONS = [
    "-DBUILD_LIST=core,imgproc",
    "-DCPU_BASELINE=SSE4_2",
    "-DCPU_DISPATCH=AVX2",
    "-DOPENCV_CONFIG_INSTALL_PATH=lib/cmake/opencv4",
    "-DOPENCV_INCLUDE_INSTALL_PATH=include/opencv4",
    "-DOPENCV_BIN_INSTALL_PATH=bin",
    "-DOPENCV_LIB_INSTALL_PATH=lib",
    "-DOPENCV_LIB_ARCHIVE_INSTALL_PATH=lib",
    "-DOPENCV_LICENSES_INSTALL_PATH=share/licenses",
    "-DOPENCV_SKIP_CMAKE_ROOT_CONFIG=ON",
    "-DOPENCV_PYTHON_SKIP_DETECTION=ON",
    "-DCMAKE_PLATFORM_NO_VERSIONED_SONAME=ON",  # a wheel cannot hold links, and no other OpenCV has these names
    "-DCMAKE_INSTALL_RPATH=$ORIGIN",
    f"-DCMAKE_PROJECT_OpenCV_INCLUDE={HERE / 'opencv_headers.cmake'}",
    *switches("BUILD_", "SHARED_LIBS ZLIB", "ON"),
    *switches("BUILD_", "TESTS PERF_TESTS opencv_apps JAVA PACKAGE", "OFF"),
    *switches("WITH_", "PNG JPEG WEBP TIFF AVIF JASPER OPENJPEG OPENEXR", "OFF"),
    *switches("WITH_", "IPP ITT OPENCL EIGEN LAPACK VTK VA VA_INTEL DIRECTX DIRECTML PROTOBUF FLATBUFFERS ADE", "OFF"),
    *switches("WITH_", "FFMPEG GSTREAMER GTK WIN32UI V4L DSHOW MSMF OBSENSOR 1394", "OFF"),
    *switches("", "CV_TRACE ENABLE_PRECOMPILED_HEADERS OPENCV_GENERATE_SETUPVARS", "OFF"),
]

# zlib-ng stands in for zlib, and inflates a PNG faster. Its new strategies would make larger files.
ZLIB_OPTIONS = [
    "-DZLIB_COMPAT=ON",
    *switches("", "BUILD_SHARED_LIBS BUILD_TESTING ZLIB_ENABLE_TESTS WITH_GTEST WITH_NEW_STRATEGIES", "OFF"),
]

# The libraries that GraphicsMagick decodes with, and the options that leave out their programs and rarer parts.
CODECS = {
    "libjpeg62-turbo-dev": switches("", "ENABLE_SHARED WITH_TURBOJPEG", "OFF"),
    "libpng-dev": [
        *switches("PNG_", "SHARED EXECUTABLES TESTS", "OFF"),
        "-DCMAKE_C_FLAGS_RELEASE=-O2 -DNDEBUG -msse4.2",  # which OpenCV needs already; rows are unfiltered faster
    ],
    "libtiff-dev": switches("", "BUILD_SHARED_LIBS tiff-tools tiff-tests tiff-contrib tiff-docs cxx webp zstd", "OFF"),
    "libwebp-dev": switches(
        "WEBP_BUILD_", "ANIM_UTILS CWEBP DWEBP GIF2WEBP IMG2WEBP VWEBP WEBPINFO WEBPMUX EXTRAS", "OFF"
    ),
}

# Parsing is most of the time that loading a pipeline takes, and gains much from being inlined as one unit.
YAML_OPTIONS = [
    *switches("YAML_CPP_BUILD_", "TESTS TOOLS CONTRIB", "OFF"),
    "-DCMAKE_UNITY_BUILD=ON",
    "-DCMAKE_UNITY_BUILD_BATCH_SIZE=0",
    "-DCMAKE_CXX_FLAGS_RELEASE=-O3 -DNDEBUG -fno-semantic-interposition",
]


def cmake_library(system: System, name: str, version: object, source: Path, *options: str) -> Path:
    settings = [
        "-DCMAKE_BUILD_TYPE=Release",
        "-DCMAKE_INSTALL_LIBDIR:PATH=lib",
        "-DCMAKE_POSITION_INDEPENDENT_CODE=ON",
        *switches("CMAKE_", "C_FLAGS_RELEASE CXX_FLAGS_RELEASE", "-O2 -DNDEBUG"),
        *options,
    ]

    def build(prefix: Path) -> None:
        environment = system.environment()
        with tempfile.TemporaryDirectory() as folder:
            places = ["-S", source, "-B", folder, "--install-prefix", prefix, "--toolchain", system.toolchain]
            run("cmake", "-GNinja", *places, *settings, env=environment)
            run("cmake", "--build", folder, "--target", "install/strip", env=environment)

    recipe = (version, [word.replace(str(HERE), "") for word in settings], system.toolchain.read_text())
    return cached(f"{system.name}/libraries/{name}", recipe, build)


def debian_library(system: System, package: str, *options: str) -> Path:
    return cmake_library(system, package, debian_version(package), debian_source(package), *options)


def c_library(system: System, name: str, version: object, source: Path, *options: str) -> Path:
    return cmake_library(system, name, version, HERE / "c_library", f"-DNAME={name}", f"-DFOLDER={source}", *options)


def copy_headers(prefix: Path) -> None:
    for folders in HEADER_ONLY.values():
        for folder in folders:
            shutil.copytree(Path("/usr", folder), prefix / folder)
    shutil.copytree(HERE / "spdlog", prefix / "share/cmake/spdlog")
    shutil.copy(next(Path("/usr/lib").glob("*/cmake/spdlog/spdlogConfigVersion.cmake")), prefix / "share/cmake/spdlog")


def opencv_source() -> Path:
    return pypi_source(*OPENCV) / "opencv"


def zlib_source() -> Path:
    return pypi_source(*ZLIB) / "src/zlib_ng/zlib-ng"


def zstd_source() -> Path:
    return pypi_source(*ZSTD) / "zstd"


def build_libraries(system: System) -> None:
    cached(f"{system.name}/libraries/headers", [(name, debian_version(name)) for name in HEADER_ONLY], copy_headers)
    zlib = cmake_library(system, "z", ZLIB, zlib_source(), *ZLIB_OPTIONS)
    build_graphicsmagick(system, [zlib, *(debian_library(system, name, *options) for name, options in CODECS.items())])
    lcms = debian_source("liblcms2-dev")
    c_library(system, "lcms2", debian_version("liblcms2-dev"), lcms / "src", f"-DHEADERS={lcms / 'include'}")
    c_library(system, "zstd", ZSTD, zstd_source())
    debian_library(system, "libhwy-dev", *switches("HWY_ENABLE_", "CONTRIB EXAMPLES TESTS", "OFF"))
    debian_library(system, "libpugixml-dev", "-DPUGIXML_NO_XPATH=ON")
    debian_library(system, "libyaml-cpp-dev", *YAML_OPTIONS)
    if system is WINDOWS:  # for the tests, and not bundled
        cmake_library(system, "googletest", debian_version("googletest"), Path("/usr/src/googletest"))
    cmake_library(system, "opencv", OPENCV, opencv_source(), *OPENCV_OPTIONS)
