"""What was written against a release, or stored by one, works with today's build.

The release's pipelines, samples and headers are taken from the repository's history.
"""

import ast
import importlib
import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
RELEASE = "c5b54dd"
STORED = Path(__file__).with_name("stored") / RELEASE


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    archive = subprocess.run(["git", "-C", ROOT, "archive", RELEASE], capture_output=True, check=False)
    if archive.returncode != 0:
        pytest.skip(f"this checkout's history lacks {RELEASE}")
    folder = tmp_path_factory.mktemp(RELEASE)
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return folder


def fields(value, path=""):
    """Each field of a JSON value, with its type. A cell's evidence is left out, since its keys are a pipeline's."""
    if isinstance(value, dict) and not path.endswith((".evidence", ".stages")):
        return {field for key, item in value.items() for field in fields(item, f"{path}.{key}")}
    if isinstance(value, list):
        return {field for item in value for field in fields(item, f"{path}[]")}
    return set() if value is None else {(path, "number" if type(value) in (int, float) else type(value).__name__)}


def codes(view):
    return {(cell["col"], cell["row"]): cell["code"] for cell in view["cells"]}


def test_every_pipeline_still_passes_check(host, release):
    files = [*(release / "pipelines").glob("*/*.yaml"), release / "samples/topdown/render.yaml"]
    assert len(files) > 30
    assert "warning" not in host("check", *files).stderr


@pytest.mark.parametrize("shipped", [False, True], ids=["its own pipeline", "today's of that name"])
def test_a_result_line_keeps_its_fields_and_its_reading(host, release, shipped):
    then = json.loads((STORED / "result.json").read_text())
    pipeline = "azurlane/chapter-07" if shipped else release / "pipelines/azurlane/chapter-07.yaml"
    (now,) = host.results(pipeline, "--map", "7-2", release / "samples/azurlane/7-2.png", "--set", "goal=A2")
    assert fields(then) <= fields(now)
    # Two islands are read now, and nothing else changes. The release took H4 for half covered, and G5 for water.
    corrected = {(7, 3): "++"} | ({(6, 4): "++"} if shipped else {})
    assert codes(now["outputs"]["view"]) == codes(then["outputs"]["view"]) | corrected
    assert now["outputs"]["board"]["state"] == then["outputs"]["board"]["state"]
    assert now["outputs"]["plan"]["path"] == then["outputs"]["plan"]["path"]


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


def test_every_stage_port_parameter_name_and_flag_remains(host, release):
    def settings(schema):
        return {
            (stage, part, name)
            for stage, facts in schema["definitions"].items()
            for part in ("in", "with")
            for name in ["", *facts.get("properties", {}).get(part, {}).get("properties", ())]
        }

    assert settings(json.loads((release / "pipelines/schema.json").read_text())) <= settings(
        json.loads(host("schema").stdout)
    )
    for file in (release / "pipelines").glob("*/*.yaml"):
        assert (ROOT / file.relative_to(release)).exists()
    for line in (STORED / "flags.txt").read_text().splitlines():
        command, flags = line.split(":")
        assert set(flags.split()) <= set(re.findall(r"--[a-z-]+", host(*command.split(), "--help").stdout))


def test_a_kept_board_opens_whole_and_the_game_goes_on(host, release):
    then = json.loads((STORED / "kept-board.json").read_text())
    (loaded,) = host.results("azurlane/plan", STORED / "kept-board.json")
    board = loaded["outputs"]["board"]
    assert fields(then) <= fields(board)
    for key in ("map", "layout", "state", "knowledge", "battles", "spawns"):
        assert board[key] == then[key]

    shutil.copy(STORED / "kept-board.json", ".")
    (result,) = host.results(
        "azurlane/chapter-11", release / "samples/azurlane/sweep/3.png", "--keep", "board=kept-board.json"
    )
    assert result["outputs"]["board"]["state"][2].startswith("1L")  # out of sight in this frame
    assert "??" not in result["outputs"]["board"]["state"][6].split()[-1]


def test_an_embedded_picture_decodes(host):
    printed = host("run", "basefinder/decode", STORED / "embedded.png", "--set", "start=[2,2]").stdout
    assert "base at [20, 21], 85 steps from the start" in printed


def test_a_template_folder_still_matches(host, release):
    (result,) = host.results(release / "tests/pipelines/templates.yaml", release / "samples/azurlane/7-2.png")
    scores = [
        max((score for cue, score in cell["evidence"].items() if "treasure" in cue), default=0)
        for cell in result["outputs"]["view"]["cells"]
        if cell["code"] == "1T"
    ]
    assert max(scores) > 0.9


@pytest.mark.parametrize("headers", ["today's", "its own"])
def test_its_sample_plugins_build_and_run(host, release, headers):
    """With the release's own headers, the result is a binary of ABI 1 as its users have them."""
    every_header = sorted({*release.glob("framework/include/**/*.hpp"), *release.glob("plugins/*/include/**/*.hpp")})
    Path("headers.cpp").write_text(
        "".join(f"#include <{str(header).rpartition('/include/')[2]}>\n" for header in every_header)
    )
    sources = f"{release}/samples/plugin/blur.cpp {release}/samples/detector/glow.cpp"
    Path("CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.25)\nproject(acme CXX)\nfind_package(mapsight REQUIRED)\n"
        + f"mapsight_add_plugin(acme {sources} {'' if headers == 'its own' else 'headers.cpp'})\n"
        + (f"target_include_directories(acme BEFORE PRIVATE {release}/framework/include)\n" * (headers == "its own"))
    )
    settings = [f"-DCMAKE_PREFIX_PATH={host.build}", "-DCMAKE_BUILD_TYPE=None", "-DCMAKE_UNITY_BUILD=ON"]
    subprocess.run(["cmake", "-GNinja", "-B", "built", *settings], check=True)
    subprocess.run(["cmake", "--build", "built"], check=True)

    host("run", release / "samples/plugin/pipeline.yaml", host.sample, "--plugin-path", "built", "--out", "out")
    assert Image.open("out/soft.png").size == (1280, 720)
    (plain,) = host.results("azurlane/auto", host.sample)
    cell = next(cell for cell in plain["outputs"]["view"]["cells"] if (cell["col"], cell["row"]) == (4, 3))
    (left, top), _, (right, bottom), _ = cell["corners"]
    picture = Image.open(host.sample).convert("RGB")
    picture.paste((255, 0, 255), (int(left) + 15, int(top) + 15, int(right) - 15, int(bottom) - 15))
    picture.save("glowing.png")
    (result,) = host.results(release / "samples/detector/pipeline.yaml", "glowing.png", "--plugin-path", "built")
    assert [place for place, code in codes(result["outputs"]["view"]).items() if code == "GL"] == [(4, 3)]


def test_the_python_package_keeps_its_public_names(release):
    def public(body):
        for node in body:
            name = getattr(node, "name", None) or getattr(getattr(node, "target", None), "id", "_")
            if not name.startswith("_"):
                yield name, node

    source = release / "framework/python"
    files = [file for file in source.glob("mapsight/**/[a-z]*.py") if "importer" not in file.parts]
    assert len(files) > 5
    for file in files:
        module = importlib.import_module(".".join(file.relative_to(source).with_suffix("").parts))
        for name, node in public(ast.parse(file.read_text()).body):
            today = getattr(module, name)
            if isinstance(node, ast.ClassDef):
                members = {*dir(today), *getattr(today, "__annotations__", ())}
                assert {member for member, _ in public(node.body)} <= members, name
