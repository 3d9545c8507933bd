"""The wheels in each Python that has an extension of its own, and the Linux packages on an old, bare system."""

import os
import runpy
import shutil
import sys
import zipfile
from pathlib import Path

import cv2
import numpy as np
import pytest
from dist.cache import CACHE, ROOT
from dist.systems import LINUX, WINDOWS
from dist.wheel import PYTHONS

BOT = """
import subprocess, sys, pathlib, shutil, mapsight, numpy, PIL.Image
shot = shutil.copy(pathlib.Path(mapsight.__file__).with_name("share") / "mapsight/samples/azurlane/7-2.png", "截图.png")
chapter = mapsight.Pipeline("azurlane/chapter-07", map="7-2")
game = chapter.sequence()
result = game.run(numpy.asarray(PIL.Image.open(shot).convert("RGB")), order="rgb", goal="A2")
assert result.plan.clicks and result.board.state == chapter.run(shot).board.state
detector = pathlib.Path(mapsight.__file__).with_name("share") / "mapsight/samples/python"
pipeline = shutil.copytree(detector, "检测器", copy_function=shutil.copy) + "/pipeline.yaml"  # Wine 8 cannot copy2
assert "GR" in str(mapsight.Pipeline(pipeline).run(shot))
assert b"GR" in subprocess.check_output([sys.executable, "-m", "mapsight", "run", pipeline, shot])
try:
    chapter.run("没有.png")
except mapsight.Error as error:
    assert "没有.png" in str(error)
    print(subprocess.run([sys.executable, "-m", "mapsight", "run", "azurlane/auto", "没有.png"]).returncode)
"""

ALAS = """
import sys, numpy
sys.path.insert(0, ".")
from mapsight_backend import PipedBackend
backend = PipedBackend(command=sys.argv[1])
for _ in range(2):
    backend.load(numpy.load("shot.npy"))
print(sys.version_info[:2], len(list(backend.generate())), backend.left_edge)
"""


@pytest.fixture
def bare(here, shell):
    """Runs a command where there is only glibc 2.28 and libgcc, and this folder's own files."""
    compiler = Path(LINUX.environment()["MAPSIGHT_COMPILER"])
    for pattern in ("ld-*", "lib[cm].so.*", "libdl.so.*", "libpthread.so.*", "librt.so.*", "libutil.so.*"):
        for library in (compiler / "x86_64-conda-linux-gnu/sysroot/lib64").glob(pattern):
            Path("lib64").mkdir(exist_ok=True)
            shutil.copy(library, "lib64")
    shutil.copy(compiler / "lib/libgcc_s.so.1", "lib64")
    Path("proc").mkdir()
    as_root = [] if os.geteuid() == 0 else ["--map-root-user"]
    return lambda *command: shell("unshare", *as_root, "--pid", "--fork", "--mount-proc", f"--root={here}", *command)


def wheel_of(system):
    (wheel,) = (ROOT / "dist").glob(f"mapsight-*-{system.wheel_platform}.whl")
    return wheel


def test_the_linux_archive_runs_on_a_bare_system(linux, bare):
    shutil.copytree(linux.tree, "tree")
    arguments = ("run", "azurlane/chapter-07", "--map", "7-2")
    printed = bare("/tree/bin/mapsight", *arguments, "/tree/share/mapsight/samples/azurlane/7-2.png").stdout
    assert printed == linux(*arguments, linux.sample).stdout
    assert "failed" not in bare("/tree/bin/mapsight", "list").stderr


@pytest.mark.parametrize("version", [*PYTHONS, "3.13"])
def test_the_linux_wheel_runs_on_a_bare_system(version, bare, pip_install):
    shutil.copytree(LINUX.python(version), "python", symlinks=True)
    for library in ("libstdc++.so.6", "libz.so.1"):  # NumPy and Pillow need them, and mapsight does not
        shutil.copy(next(CACHE.glob(f"linux/*/lib/{library}")), "lib64")
    older = "--platform=manylinux2014_x86_64"  # as NumPy is tagged for Python 3.10
    pip_install(f"python/lib/python{version}/site-packages", version, LINUX.wheel_platform, older, wheel_of(LINUX))
    Path("bot.py").write_text(BOT, encoding="utf-8")
    assert bare("/python/bin/python", "/bot.py").stdout == "1\n"


def test_the_linux_wheel_keeps_to_its_tag(shell):
    assert '"manylinux_2_2' in shell(sys.executable, "-m", "auditwheel", "show", wheel_of(LINUX)).stdout.split("\n\n")[0]


@pytest.mark.parametrize("version", PYTHONS)
def test_the_windows_wheel_runs_in_python_for_windows(version, shell, pip_install):
    # Later releases of NumPy need functions of the C library that Wine 8 lacks.
    pip_install(".", version, WINDOWS.wheel_platform, wheel_of(WINDOWS), "numpy<2")
    Path("bot.py").write_text(BOT, encoding="utf-8")
    assert shell("wine", WINDOWS.python(version) / "python.exe", "bot.py").stdout.split() == ["1"]


def test_the_piped_back_end_runs_in_the_python_of_alas(from_source, windows, shell, pip_install):
    pip_install(".", "3.7", WINDOWS.wheel_platform, "numpy==1.16.6")
    shutil.copy(windows.tree / "share/mapsight/mapsight_backend.py", ".")
    np.save("shot.npy", cv2.imread(str(windows.sample))[..., ::-1])
    Path("alas.py").write_text(ALAS)
    printed = shell("wine", WINDOWS.python("3.7") / "python.exe", "alas.py", windows.command[-1]).stdout
    backend = runpy.run_path("mapsight_backend.py")["PipedBackend"](command=str(from_source.command[0]))
    backend.load(np.load("shot.npy"))
    assert printed.strip() == f"(3, 7) {len(list(backend.generate()))} True"


@pytest.mark.parametrize("system", [LINUX, WINDOWS], ids=lambda system: system.name)
def test_a_wheel_states_its_licence(system):
    wheel = zipfile.Path(wheel_of(system))
    (facts,) = (folder for folder in wheel.iterdir() if folder.name.endswith(".dist-info"))
    assert "License-Expression: MIT" in (facts / "METADATA").read_text(encoding="utf-8")
    assert (wheel / "mapsight/share/doc/mapsight/NOTICES.txt").exists()


def test_on_linux_pip_installs_from_a_git_url(shell):
    shell(sys.executable, "-m", "pip", "install", "--target", ".", "--no-deps", f"git+{ROOT.as_uri()}", timeout=3600)
    assert shell(sys.executable, "-m", "mapsight", "--version").stdout.startswith("mapsight 1.")
    assert Path("mapsight/bin/mapsight").exists()
