"""These tests use the host program as people do. MAPSIGHT_BUILD names a build folder other than build/."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / os.environ.get("MAPSIGHT_BUILD", "build")


class Host:
    root = ROOT
    build = BUILD
    program = BUILD / "bin/mapsight"
    sample = ROOT / "samples/azurlane/7-2.png"

    def __call__(self, *arguments, status=0, stdin=b""):
        done = subprocess.run([self.program, *map(str, arguments)], input=stdin, capture_output=True, check=False)
        done.stdout, done.stderr = done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace")
        assert done.returncode == status, done.stderr
        return done

    def results(self, *arguments, **options):
        return [json.loads(line) for line in self("run", *arguments, "--format", "json", **options).stdout.splitlines()]

    def start(self, *arguments):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen([self.program, *map(str, arguments)], bufsize=0, **pipes)


@pytest.fixture
def host(tmp_path, monkeypatch):
    """Runs the program in an empty working directory."""
    monkeypatch.chdir(tmp_path)
    return Host()


@pytest.fixture(scope="module")
def module_host():
    """For what several tests share. It needs absolute paths."""
    return Host()


@pytest.fixture
def probe(host, monkeypatch):
    """A pipeline that adds up each picture's brightness, from the framework's test plugin."""
    monkeypatch.setenv("MAPSIGHT_PLUGIN_PATH", str(BUILD / "tests/framework/good"))
    Path("probe.yaml").write_text(
        """format: 1
inputs: {picture: image}
stages:
  level: {use: probe.brightness, in: {image: picture}}
  total: {use: probe.sum, in: {carry: last}}
  last: {use: probe.misbehave, in: {number: total}}
names: {way: last.way}
outputs: {x: last}
files: {copy.png: level.same}
"""
    )
    return "probe.yaml"


@pytest.fixture
def flat(host):
    """Writes a small picture of one grey level."""

    def write(name, level):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Image.new("L", (4, 3), level).save(name)
        return name

    return write


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))
