"""The programs that a release's manual shows, and the files that it stored, work with today's build.

A release's manual, pipelines and samples are taken from the repository's history.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / os.environ.get("MAPSIGHT_BUILD", "build")
FIRST, SECOND = "c5b54dd", "574fe65"
STORED = Path(__file__).with_name("stored")
GUIDES = {
    FIRST: {"chapter": "tutorial-chapter.md", "detector": "tutorial-detector.md"},
    SECOND: {"chapter": "guides/chapter.md", "detector": "guides/detector.md", "level": "guides/level.md"},
}
# The first column of the changelog's upgrade steps.
BREAKS = "\n".join(re.findall(r"^\| (.*?) \|", (ROOT / "CHANGELOG.md").read_text(), re.MULTILINE))


def checkout(name, folders):
    archive = subprocess.run(["git", "-C", ROOT, "archive", name], capture_output=True, check=False)
    if archive.returncode != 0:
        pytest.skip(f"this checkout's history lacks {name}")
    folder = folders.mktemp(name) / name
    folder.mkdir()
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return folder


@pytest.fixture(scope="module", params=[FIRST, SECOND])
def release(request, tmp_path_factory):
    """A folder, named after the release, with its source."""
    return checkout(request.param, tmp_path_factory)


@pytest.fixture(scope="module")
def second(tmp_path_factory):
    """For what the first release did not have."""
    return checkout(SECOND, tmp_path_factory)


@pytest.fixture
def stored(release):
    return STORED / release.name


def build(folder, targets):
    (folder / "CMakeLists.txt").write_text(
        f"cmake_minimum_required(VERSION 3.25)\nproject(acme CXX)\nfind_package(mapsight REQUIRED)\n{targets}\n"
    )
    settings = [f"-DCMAKE_PREFIX_PATH={BUILD}", "-DCMAKE_BUILD_TYPE=None", "-DCMAKE_UNITY_BUILD=ON"]
    subprocess.run(["cmake", "-GNinja", "-S", folder, "-B", folder / "built", *settings], check=True)
    subprocess.run(["cmake", "--build", folder / "built"], check=True)
    return folder / "built"


@pytest.fixture(scope="module")
def acme(release):
    """The folder of a library with the release's two sample stages, built against today's SDK."""
    return build(release / "samples", "mapsight_add_plugin(acme plugin/blur.cpp detector/glow.cpp)")


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)


def fields(value, path=""):
    """Each field of a JSON value, with its type. The keys of a cell's evidence are a pipeline's, and those of a board's
    memory are the tracker's own, so they are left out."""
    if isinstance(value, dict) and not path.endswith((".evidence", ".stages", ".memory")):
        return {field for key, item in value.items() for field in fields(item, f"{path}.{key}")}
    if isinstance(value, list):
        return {field for item in value for field in fields(item, f"{path}[]")}
    return set() if value is None else {(path, "number" if type(value) in (int, float) else type(value).__name__)}


def codes(view):
    return {(cell["col"], cell["row"]): cell["code"] for cell in view["cells"]}


# Programs


def test_every_pipeline_still_passes_check(host, release):
    files = [*(release / "pipelines").glob("*/*.yaml"), *release.glob("samples/*/render.yaml")]
    assert len(files) > 30
    # The second release's explore.yaml does lose a short name, which that release did not say.
    lost = ['stage "board" has another "use", so it loses the short names clear'] if release.name == SECOND else []
    assert re.findall(r"warning: (?:.*/explore.yaml:\d+:\d+: )?([^;\n]*)", host("check", *files).stderr) == lost


@pytest.mark.parametrize(
    "command",
    [
        "azurlane/auto.yaml azurlane/codes.png",
        "azurlane/perspective.yaml azurlane/sweep/1.png",
        "azurlane/explore.yaml azurlane/sweep/1.png",
        "azurlane/plan.yaml azurlane/10-3.board.yaml",
        "azurlane/render.yaml azurlane/7-2.scene.yaml",
        "topdown/board.yaml topdown/board.png",
        "basefinder/best-pair.yaml basefinder/island-paths.png",
        "basefinder/spread.yaml basefinder/island.map",
        "basefinder/balance.yaml basefinder/island.map --set bases=[[60,24],[144,32]]",
        "basefinder/scenario.yaml basefinder/island.map --input scenario=basefinder/island.map.scen",
    ],
)
def test_its_pipelines_run_on_its_samples(host, release, command, monkeypatch):
    pipeline, *arguments = command.split()
    monkeypatch.chdir(release / "samples")
    (result,) = host.results(release / "pipelines" / pipeline, *arguments)
    assert result["outputs"]


def test_every_stage_port_parameter_name_and_flag_remains(host, release, stored):
    def settings(schema):
        return {
            (stage, part, name)
            for stage, facts in schema["definitions"].items()
            for part in ("in", "with")
            for name in ["", *facts.get("properties", {}).get(part, {}).get("properties", ())]
        }

    def is_refused(stage, parameter):
        stages = {"old": {"use": stage, "with": {parameter: "x"}}}  # its inputs are missing, so the check always fails
        Path("old.yaml").write_text(json.dumps({"format": 1, "stages": stages}))
        return f'has no parameter "{parameter}"' in host("check", "old.yaml", status=2).stderr

    # A name may leave the schema if its stage still takes it from stored files, or the changelog says what to do.
    assert is_refused("classify.fuse", "unheard_of")
    then = settings(json.loads((release / "pipelines/schema.json").read_text()))
    for stage, part, name in then - settings(json.loads(host("schema").stdout)):
        taken = part == "with" and name and not is_refused(stage, name)
        assert taken or f"`{name}` of `{stage}`" in BREAKS, (stage, part, name)
    for file in (release / "pipelines").glob("*/*.yaml"):
        assert (ROOT / file.relative_to(release)).exists()
    for line in (stored / "flags.txt").read_text().splitlines():
        command, flags = line.split(":")
        assert set(flags.split()) <= set(re.findall(r"--[a-z-]+", host(*command.split(), "--help").stdout))


def test_its_sample_plugins_build_and_run(host, release, acme):
    host("run", release / "samples/plugin/pipeline.yaml", host.sample, "--plugin-path", acme, "--out", "out")
    assert Image.open("out/soft.png").size == (1280, 720)
    (plain,) = host.results("azurlane/auto", host.sample)
    cell = next(cell for cell in plain["outputs"]["view"]["cells"] if (cell["col"], cell["row"]) == (4, 3))
    (left, top), _, (right, bottom), _ = cell["corners"]
    picture = Image.open(host.sample).convert("RGB")
    picture.paste((255, 0, 255), (int(left) + 15, int(top) + 15, int(right) - 15, int(bottom) - 15))
    picture.save("glowing.png")
    (result,) = host.results(release / "samples/detector/pipeline.yaml", "glowing.png", "--plugin-path", acme)
    assert [place for place, code in codes(result["outputs"]["view"]).items() if code == "GL"] == [(4, 3)]


def test_the_manuals_headers_and_cpp_examples_compile(second, tmp_path):
    reference = second / "docs/reference"
    named = set(re.findall(r"\w+\.hpp", "".join(page.read_text() for page in (second / "docs").rglob("*.md"))))
    headers = [
        str(file).rpartition("/include/")[2] for file in second.glob("**/include/**/*.hpp") if file.name in named
    ]
    headers = [header for header in headers if f"<{header}>" not in BREAKS]
    assert len(headers) > 10
    source = "#include <iostream>\n" + "".join(f"#include <{header}>\n" for header in sorted(headers))
    source += "using namespace mapsight;\n"
    for head, example in {
        "void embed()": examples(reference / "sdk.md", "cpp")[1],
        "void play(const board::Map& map, int seed, CellIndex cell)": examples(reference / "board.md", "cpp")[0],
    }.items():
        include, body = example.split("\n\n", 1)
        source += f"{include}\n{head} {{\n{body}}}\n"
    (tmp_path / "manual.cpp").write_text(source)
    build(
        tmp_path,
        f"add_library(manual OBJECT {second}/samples/detector/glow_test.cpp manual.cpp)\n"
        "target_link_libraries(manual mapsight::mapsight)",
    )


def follow(page, skipped=()):
    """Runs a guide's commands in one shell, and looks for the lines that it shows under each."""
    steps = re.findall(r"```sh\n(.*?)```\n```text\n(.*?)```", page.read_text(), re.DOTALL)
    steps = [step for step in steps if not step[0].startswith(skipped)]
    assert len(steps) > 2
    done = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", "echo '<next step>'\n".join(commands for commands, _ in steps)],
        env={**os.environ, "PATH": os.pathsep.join([str(BUILD / "bin"), os.environ["PATH"]])},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stdout
    for (_, shown), printed in zip(steps, done.stdout.split("<next step>"), strict=True):
        for line in shown.splitlines():
            assert line in printed


def test_the_chapter_guide_prints_what_it_said(host, release):
    Path("samples").symlink_to(release / "samples")
    follow(release / "docs" / GUIDES[release.name]["chapter"])


def test_the_detector_guide_prints_what_it_said(host, release, acme):
    Path("samples").symlink_to(release / "samples")
    # In place of today's `new-plugin`, the plugin that the release's wrote: its sample, under another name.
    Path("gold/build").mkdir(parents=True)
    shutil.copy(acme / "acme.so", "gold/build/gold.so")
    Path("gold/pipeline.yaml").write_text(Path("samples/detector/pipeline.yaml").read_text().replace("acme", "gold"))
    follow(release / "docs" / GUIDES[release.name]["detector"], skipped="mapsight new-plugin")


def test_the_level_guide_prints_what_it_said(host, second):
    Path("samples").symlink_to(second / "samples")
    follow(second / "docs" / GUIDES[SECOND]["level"])


def test_the_python_programs_run(second):
    def python(*arguments):
        return subprocess.run(
            [sys.executable, *arguments], cwd=second, stdout=subprocess.PIPE, text=True, check=True
        ).stdout

    assert python("-c", examples(second / "docs/reference/python.md", "python")[0]).startswith("2M ")
    assert " GR" in python("-m", "mapsight", "run", "samples/python/pipeline.yaml", "samples/azurlane/7-2.png")
    assert "cleared in" in python("samples/bot.py", "azurlane/chapter-01", "1-1")


# Stored files


@pytest.mark.parametrize("shipped", [False, True], ids=["its own pipeline", "today's of that name"])
def test_a_result_line_keeps_its_fields_and_its_reading(host, release, stored, shipped):
    then = json.loads((stored / "result.json").read_text())
    pipeline = "azurlane/chapter-07" if shipped else release / "pipelines/azurlane/chapter-07.yaml"
    (now,) = host.results(pipeline, "--map", "7-2", release / "samples/azurlane/7-2.png", "--set", "goal=A2")
    assert fields(then) <= fields(now)
    # Two islands are read now, and nothing else changes. The first release took H4 for half covered, and G5 for water.
    corrected = {(7, 3): "++"} | ({(6, 4): "++"} if shipped else {}) if release.name == FIRST else {}
    assert codes(now["outputs"]["view"]) == codes(then["outputs"]["view"]) | corrected
    assert now["outputs"]["board"]["state"] == then["outputs"]["board"]["state"]
    assert now["outputs"]["plan"]["path"] == then["outputs"]["plan"]["path"]


def test_a_kept_board_opens_whole_and_the_game_goes_on(host, release, stored):
    then = json.loads((stored / "kept-board.json").read_text())
    (loaded,) = host.results("azurlane/plan", stored / "kept-board.json")
    board = loaded["outputs"]["board"]
    assert fields(then) <= fields(board)
    for key in ("map", "layout", "state", "knowledge", "battles", "spawns"):
        assert board[key] == then[key]
    lasting = {"views", "counted", "cleared", "searched", "shut", "gone", "faced_at", "looks"} & then["memory"].keys()
    assert len(lasting) >= 4
    for key in lasting:
        assert board["memory"][key] == then["memory"][key], key

    shutil.copy(stored / "kept-board.json", ".")
    (result,) = host.results(
        "azurlane/chapter-11", release / "samples/azurlane/sweep/3.png", "--keep", "board=kept-board.json"
    )
    assert result["outputs"]["board"]["state"][2].startswith("1L")  # out of sight in this frame
    assert "??" not in result["outputs"]["board"]["state"][6].split()[-1]


def test_a_pilot_goes_on_from_its_stored_memory(host):
    shutil.copy(STORED / SECOND / "piloted-board.json", "game.json")
    then = json.loads(Path("game.json").read_text())

    def action():
        arguments = ["--map", "7-2", "--set", "play=true", "--keep", "board=game.json"]
        return host.results("azurlane/chapter-07", host.sample, *arguments)[0]["outputs"]["action"]

    # It had just swiped. With no memory it would swipe again; it waits, and then takes the swipe as lost.
    assert action()["do"] == "wait"
    memory = json.loads(Path("game.json").read_text())["kept_with"]["pilot.memory"]
    for key in ("progress", "idle", "failures", "selected", "scans"):
        assert memory[key] == then["kept_with"]["pilot.memory"][key], key
    assert action()["last"] == "lost"
    now = json.loads(Path("game.json").read_text())
    assert (now["battles"], now["fleets"][0]["cell"]) == (then["battles"], then["fleets"][0]["cell"])


def test_an_explored_map_runs_as_a_chapter(host, second):
    chapter = STORED / SECOND / "explored-map.yaml"
    (result,) = host.results(chapter, "--map", "D1", second / "samples/azurlane/sweep/2.png")
    board = result["outputs"]["board"]
    assert board["layout"] == re.findall(r"^ {8}(\S\S(?: \S\S){9})$", chapter.read_text(), re.MULTILINE)
    assert board["origin"] is not None


def test_a_scene_draws_the_same_board(host, release):
    host("run", "azurlane/render", release / "samples/azurlane/7-2.scene.yaml", "--out", "drawn")
    (now,) = host.results("azurlane/auto", "drawn/board.png")
    (then,) = host.results("azurlane/auto", release / "samples/azurlane/7-2.png")
    assert codes(now["outputs"]["view"]) == codes(then["outputs"]["view"])


def test_a_recorded_label_is_met(host, second):
    Path("shots").mkdir()
    shutil.copy(second / "samples/azurlane/7-2.png", "shots")
    shutil.copy(STORED / SECOND / "label.txt", "shots/7-2.txt")
    assert "1 of 1 as expected" in host("eval", "azurlane/auto", "shots").stdout


def test_a_trained_model_reads_what_its_guide_showed_and_meets_typed_labels(host, second):
    reader = STORED / SECOND / "reader/pipeline.yaml"
    shown = examples(second / "docs/guides/another-game.md", "console")[-1].split("\n", 1)[1]
    assert host("run", reader, second / "samples/training/new.png").stdout == shown
    assert "4 of 4 as expected" in host("eval", reader, second / "samples/training/shots").stdout


def test_an_embedded_picture_decodes(host, stored):
    printed = host("run", "basefinder/decode", stored / "embedded.png", "--set", "start=[2,2]").stdout
    assert f"base at [20, 21], {85 if stored.name == FIRST else 75} steps from the start" in printed


def test_a_template_folder_still_matches(host, release, stored):
    folder = release / "samples/azurlane/templates" if release.name == FIRST else stored / "templates"
    own = {"use": "classify.templates", "in": {"cells": "cells"}, "with": {"folder": str(folder)}}
    Path("own.yaml").write_text(json.dumps({"format": 1, "extends": "azurlane/auto", "stages": {"own": own}}))
    (result,) = host.results("own.yaml", release / "samples/azurlane/7-2.png", "--output", "own")
    (sightings,) = result["outputs"].values()
    assert [(seen["col"], seen["row"]) for seen in sightings if seen["score"] > 0.9] == [(5, 4)]
