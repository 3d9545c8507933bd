"""Stages that are written in Python, and inputs that are not pictures."""

import json
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Annotated, Literal

import numpy as np
import pytest

import mapsight

calls = []


@mapsight.detector(size=(8, 6), order="rgb")
def spy(
    crops,
    count: Annotated[int, "How many."] = 3,
    mode: Literal["a", "b"] = "a",
    pair: tuple[float, float] = (1, 2),
    model: Path | None = None,
    name: str = "7",
):
    calls.append((crops, count, mode, pair, model, name))
    return [("ZZ", 0.9), 0.25] + [None] * (len(crops) - 2)


@mapsight.detector
def faulty(crops, way: str):
    if way == "interrupt":
        raise KeyboardInterrupt
    return {"few": [None], "none": None, "score": [2] * len(crops), "code": [("Z", 1)] * len(crops)}[way]


@pytest.fixture
def with_stage(pipeline_file):
    def write(use, settings="{}"):
        stage = f"{{use: '{use}', in: {{cells: cells}}, with: {settings}}}"
        return pipeline_file(f"extends: azurlane/auto\nstages: {{mine: {stage}}}\n")

    return write


@pytest.fixture
def sample(samples):
    return samples / "python/pipeline.yaml"


def test_a_function_gets_crops_and_typed_parameters_and_gives_evidence(with_stage, shot, tmp_path):
    file = with_stage(f"{__name__}:spy", "{count: 5, mode: b, model: net.onnx}")
    result = mapsight.Pipeline(file).run(shot, outputs=["view", "mine"])
    crops, *settings = calls.pop()
    assert (crops.shape, crops.dtype) == ((len(result.view.cells), 6, 8, 3), np.uint8)
    assert np.median(crops[..., 2]) > np.median(crops[..., 0])  # the sea is blue
    assert repr(settings) == repr([5, "b", (1.0, 2.0), tmp_path / "net.onnx", "7"])
    assert [(seen.get("code"), seen["score"]) for seen in result["mine"]] == [("ZZ", 0.9), (None, 0.25)]
    assert result.view.cells[0].code == "ZZ"


@pytest.mark.parametrize(
    ("use", "settings", "message"),
    [
        (f"{__name__}:spy", "{cont: 1}", 'did you mean "count"'),
        (f"{__name__}:spy", "{count: 1.5}", "whole number"),
        (f"{__name__}:spy", "{mode: c}", '"mode"'),
        (f"{__name__}:faulty", "{}", 'needs the parameter "way"'),
        (f"{__name__}:spi", "{}", "those it has: spy, faulty"),
        ("os:getcwd", "{}", "under @mapsight.detector"),
        ("gone.py:spy", "{}", "there is no file"),
        ("no_such_module:spy", "{}", "No module named"),
    ],
)
def test_a_stage_is_checked_before_the_first_frame(with_stage, use, settings, message):
    with pytest.raises(mapsight.PipelineError, match=message):
        mapsight.Pipeline(with_stage(use, settings))


def test_a_parameter_needs_a_type():
    with pytest.raises(TypeError, match='"level" of <lambda> must be annotated'):
        mapsight.detector(lambda crops, level=3: [])


@pytest.mark.parametrize(
    ("way", "message"),
    [
        ("raise", r"(?s)KeyError: 'raise'.*test_stages.py.*in faulty"),
        ("few", "returned 1 items for"),
        ("none", "must return an item for each crop"),
        ("score", "gave 2 for crop 0"),
        ("code", "a code of two characters"),
    ],
)
def test_a_failure_fails_one_frame_and_says_why(with_stage, shot, way, message):
    pipeline = mapsight.Pipeline(with_stage(f"{__name__}:faulty", f"{{way: {way}}}"))
    with pytest.raises(mapsight.StageError, match=message):
        pipeline.run(shot)
    assert pipeline.run(shot, outputs="cells")


def test_ctrl_c_in_a_stage_is_not_taken_for_a_failed_frame(with_stage, shot):
    with pytest.raises(KeyboardInterrupt):
        mapsight.Pipeline(with_stage(f"{__name__}:faulty", "{way: interrupt}")).run(shot)


def test_the_sample_runs_in_threads_in_another_process_and_from_the_command(sample, shot, shot_file, cli):
    pipeline = mapsight.Pipeline(sample)
    view = pipeline.run(shot).view
    assert [cell.rule for cell in view.cells].count("green") > 0
    with ThreadPoolExecutor(2) as pool:
        assert [result.view for result in pool.map(pipeline.run, [shot] * 4)] == [view] * 4

    program = "import pickle, sys; p, f = pickle.load(sys.stdin.buffer); pickle.dump(p.run(f).view, sys.stdout.buffer)"
    done = subprocess.run(
        [sys.executable, "-c", program], input=pickle.dumps((pipeline, shot)), capture_output=True, check=True
    )
    assert pickle.loads(done.stdout) == view

    lines = cli("run", sample, shot_file, shot_file, "--format", "json", "--jobs", "2").stdout.splitlines()
    codes = [[cell["code"] for cell in json.loads(line)["outputs"]["view"]["cells"]] for line in lines]
    assert codes == [[cell.code for cell in view.cells]] * 2
    assert "share: a number" in cli("inspect", f"{sample.with_name('green.py')}:green").stdout


def test_an_edited_file_is_run_again_and_no_longer_matches_a_pickle(with_stage, tmp_path, shot):
    def write(code):
        text = f"import mapsight\n@mapsight.detector\ndef f(crops):\n    return [('{code}', 1)] * len(crops)\n"
        (tmp_path / "mine.py").write_text(text)
        return mapsight.Pipeline(with_stage("mine.py:f"))

    first, second = write("AA"), write("BB")
    assert [p.run(shot, outputs="mine")["mine"][0]["code"] for p in (first, second)] == ["AA", "BB"]
    with pytest.raises(mapsight.PipelineError, match="not the one that was pickled"):
        pickle.loads(pickle.dumps(first))


def test_a_view_a_board_and_evidence_can_be_inputs(pipeline_file, chapter, shot, shot_file, cli):
    whole = chapter.run(shot)
    planner = mapsight.Pipeline(pipeline_file("extends: azurlane/planner\ninputs: {board: board}\n"))
    assert planner.run(whole).plan == whole.plan
    assert planner.run(json.loads(whole.to_json())["outputs"]["board"]).plan == whole.plan
    with pytest.raises(TypeError, match="pass the whole result"):
        planner.run(whole.board)
    with pytest.raises(mapsight.Error, match="cannot be an array"):
        planner.run(shot)

    echo = pipeline_file("inputs: {view: view}\noutputs: {view: view}\n", "echo.yaml")
    assert str(mapsight.Pipeline(echo).run(whole.view)) == str(chapter.run(shot, outputs="view"))
    assert cli("run", echo, "-", input=whole.to_json()).stdout == str(chapter.run(shot, outputs="view"))

    fused = "extends: azurlane/auto\ninputs: {told: evidence}\nstages: {view: {in: {evidence: [told]}}}\n"
    with pytest.warns(mapsight.PipelineWarning):  # the rules' own detectors are no longer wired
        pipeline = mapsight.Pipeline(pipeline_file(fused, "fused.yaml"))
    told = [{"col": 3, "row": 2, "score": 1, "code": "ZZ"}]
    assert pipeline.run(shot_file, inputs={"told": told}).view.cell(3, 2).code == "ZZ"
    with pytest.raises(mapsight.Error, match='"score"'):
        pipeline.run(shot_file, inputs={"told": [{"col": 3, "row": 2, "score": 7}]})
