"""The packages in dist/, as a user gets them."""

import contextlib
import json
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
FRAMES = ROOT.parent / "shared/data/azurlane/frames"


def run(*command, status=0, **options):
    options = {"input": b"", "timeout": 600, **options}
    done = subprocess.run([*map(str, command)], capture_output=True, check=False, **options)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()  # strictly: all of it must be UTF-8
    assert done.returncode == status, done.stdout + done.stderr
    return done


class Program:
    def __init__(self, *command):
        self.command = command

    def __call__(self, *arguments, **options):
        return run(*self.command, *arguments, **options)

    def results(self, *arguments, **options):
        return [json.loads(line) for line in self("run", *arguments, "--format", "json", **options).stdout.splitlines()]

    @contextlib.contextmanager
    def start(self, *arguments):
        """The program is ended with the test, or after two minutes, so that a failure cannot wait for it for ever."""
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        with subprocess.Popen([*self.command, *map(str, arguments)], **pipes) as host:
            deadline = threading.Timer(120, host.kill)
            deadline.start()
            try:
                yield host
            finally:
                deadline.cancel()
                host.kill()


class Package(Program):
    """An unpacked archive."""

    def __init__(self, pattern, folder, *launcher):
        (archive,) = (ROOT / "dist").glob(pattern)
        shutil.unpack_archive(archive, folder)
        (self.tree,) = folder.iterdir()
        (program,) = (self.tree / "bin").glob("mapsight*")
        super().__init__(*launcher, program)
        self.sample = self.tree / "share/mapsight/samples/azurlane/7-2.png"


@pytest.fixture(scope="session")
def from_source():
    """The ordinary build, which has the system's OpenCV."""
    return Program(ROOT / "build/bin/mapsight")


@pytest.fixture(scope="session")
def linux(tmp_path_factory):
    return Package("mapsight-*-linux-x64.tar.gz", tmp_path_factory.mktemp("archive") / "地图 识别")


@pytest.fixture(scope="session")
def windows(tmp_path_factory):
    return Package("mapsight-*-windows-x64.zip", tmp_path_factory.mktemp("archive") / "地图 识别", "wine")


@pytest.fixture(params=["linux", "windows"])
def package(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    """Each test runs in an empty folder with a Chinese, Japanese and Korean name."""
    (tmp_path / "截图 かな 한글").mkdir()
    monkeypatch.chdir(tmp_path / "截图 かな 한글")
    return Path.cwd()


@pytest.fixture
def frames():
    if not FRAMES.exists():
        pytest.skip(f"the reference data is not at {FRAMES}")
    return shutil.copytree(FRAMES, "碧蓝航线")


@pytest.fixture(scope="session")
def shell():
    return run


@pytest.fixture(scope="session")
def pip_install():
    """Installs for another Python than this one, which need not be able to reach the network."""

    def install(folder, version, platform, *requirements):
        target = ["--target", folder, "--python-version", version, "--platform", platform, "--only-binary", ":all:"]
        run(sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", *target, *requirements)

    return install
