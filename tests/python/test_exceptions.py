"""Faults are exceptions with the command line's messages."""

import pickle
import re

import numpy as np
import pytest

import mapsight

PIXEL = np.zeros((1, 1, 3), np.uint8)


def test_a_faulty_pipeline_lists_every_fault(pipeline_file, cli):
    file = pipeline_file("extends: azurlane/auto\nstages:\n  tiling: {with: {leen: 1}}\n  seams: {with: {x: 1}}")
    with pytest.raises(mapsight.PipelineError) as raised:
        mapsight.Pipeline(file)
    faults = raised.value.faults
    assert sorted(fault.line for fault in faults) == [4, 5]
    assert str(raised.value) == "\n".join(map(str, faults))
    assert 'did you mean "lean"' in str(raised.value)
    printed = cli("check", file).stderr
    assert all(str(fault) in printed for fault in faults)
    assert pickle.loads(pickle.dumps(raised.value)).faults == faults
    with pytest.raises(mapsight.PipelineError, match="leen"):
        mapsight.check(file)


@pytest.mark.parametrize(
    ("options", "message"),
    [({"map": "7-9"}, '"7-9"'), ({"gaol": "A1"}, 'did you mean "goal"'), ({"settings": {"board.sure": "1"}}, "sure")],
)
def test_faulty_options(options, message):
    with pytest.raises(mapsight.PipelineError, match=message):
        mapsight.Pipeline("azurlane/chapter-07", **options)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"swipe": (1, float("nan"))}, "swipe"),
        ({"clear": True}, "cannot change with each frame"),
        ({"outputs": "bord"}, "board"),
        ({"inputs": {"screenshot": PIXEL}}, "given twice"),
        ({"inputs": {"maze": PIXEL}}, "maze"),
    ],
)
def test_faulty_calls(chapter, options, message):
    with pytest.raises(mapsight.PipelineError, match=message):
        chapter.run(PIXEL, **options)


def test_a_missing_input(chapter):
    with pytest.raises(mapsight.PipelineError, match="screenshot"):
        chapter.run(None)


def test_a_file_that_cannot_be_read_is_named(chapter, cli, tmp_path):
    (tmp_path / "海 图.png").write_text("no picture")
    for file in tmp_path / "海 图.png", tmp_path / "missing.png":
        with pytest.raises(mapsight.Error, match=file.name) as raised:
            chapter.run(file)
        assert str(raised.value) in cli("run", "azurlane/auto", file, "--format", "json").stdout


def test_a_stage_that_throws_is_named(probe):
    with pytest.raises(mapsight.StageError, match=r'stage "it" \(probe.fail\): out of order \ufffd') as raised:
        probe("fail").run(PIXEL)
    assert pickle.loads(pickle.dumps(raised.value)).stage == "it"


def test_doubts_are_warnings(pipeline_file):
    file = pipeline_file(
        "extends: azurlane/campaign\nmaps: {a: {board: {layout: SP --, spawns: [{battle: 0, boss: 1}]}}}"
    )
    with pytest.warns(mapsight.PipelineWarning, match="boss"):
        mapsight.Pipeline(file, map="a")
    assert [warning.line for warning in mapsight.check(file)] == [3]


def test_text_stays_text():
    with pytest.raises(mapsight.PipelineError, match=re.escape("a: [b] # 海 🚢")):
        mapsight.Pipeline("azurlane/chapter-07", map="7-2", goal="a: [b] # 海 🚢")
