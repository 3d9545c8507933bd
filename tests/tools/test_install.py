"""An installed tree, moved elsewhere, and the guides run against it."""

import os
import re
import subprocess
from pathlib import Path

import pytest

DOCS = Path(__file__).resolve().parents[2] / "docs"


def shell(script, **environment):
    done = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", script],
        env={**os.environ, **environment},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stdout
    return done.stdout


@pytest.fixture
def prefix(host, monkeypatch):
    shell('cmake --install "$BUILD" --prefix first', BUILD=str(host.build))
    moved = Path("first").rename("moved prefix").resolve()
    monkeypatch.setenv("PATH", f"{moved}/bin:{os.environ['PATH']}")
    return moved


@pytest.mark.parametrize("guide", ["chapter", "detector", "misread", "level"])  # other tests run the rest
def test_a_guide_prints_what_it_says(host, prefix, guide):
    shell("mapsight samples")
    text = (DOCS / f"guides/{guide}.md").read_text()
    steps = re.findall(r"```sh\n(.*?)```\n```text\n(.*?)```", text, re.DOTALL)
    assert len(steps) == text.count("```sh") > 0
    printed = shell("echo '<next step>'\n".join(commands for commands, _ in steps)).split("<next step>")
    for (_, expected), output in zip(steps, printed, strict=True):
        for line in expected.splitlines():
            assert line in output
    assert str(host.root) not in "".join(printed)


def test_every_link_of_the_manual_leads_somewhere_once_installed(prefix):
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
        return [re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings]

    broken = []
    for page in [prefix / "share/mapsight/README.md", *(prefix / "share/mapsight/docs").rglob("*.md")]:
        for path, anchor in re.findall(r"\]\((?!http)([^)#\s]*)#?([^)\s]*)\)", page.read_text()):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []


def test_samples_replaces_nothing(host):
    host("samples", "mine")
    assert Path("mine/azurlane/7-2.png").read_bytes() == host.sample.read_bytes()
    assert "exists already" in host("samples", "mine", status=2).stderr


def test_the_smallest_plugin_builds_against_the_prefix_alone(host, prefix):
    source = prefix / "share/mapsight/samples/plugin"
    assert len((source / "blur.cpp").read_text().splitlines()) <= 25
    assert len((source / "CMakeLists.txt").read_text().splitlines()) == 3
    log = shell(
        'cmake -S "$SOURCE" -B built -DCMAKE_PREFIX_PATH="$PREFIX" && cmake --build built --verbose\n'
        'mapsight run "$SOURCE/pipeline.yaml" "$SOURCE/../azurlane/7-2.png" --plugin-path built --out out',
        SOURCE=str(source),
        PREFIX=str(prefix),
    )
    assert Path("out/soft.png").exists()
    assert str(host.root) not in log


def test_new_plugin_replaces_nothing_and_refuses_a_bad_name(host):
    host("new-plugin", "mine", "here")
    Path("here/glow.cpp").write_text("my work")
    assert "exists already" in host("new-plugin", "mine", "here", status=2).stderr
    assert Path("here/glow.cpp").read_text() == "my work"
    for name in ("a.b", "9lives", "x)", "lines", "test"):
        host("new-plugin", name, "there", status=2)
    assert not Path("there").exists()


def test_the_debian_package_holds_a_working_tree(host):
    shell(
        'cpack --config "$BUILD/CPackConfig.cmake" -B . && dpkg-deb --extract mapsight_*.deb root',
        BUILD=str(host.build),
    )
    assert "libopencv-core" in shell("dpkg-deb --field mapsight_*.deb Depends")
    assert "borders in sight" in shell(
        "root/usr/bin/mapsight run azurlane/auto root/usr/share/mapsight/samples/azurlane/7-2.png"
    )
