"""Typed results say what the command line says."""

import dataclasses
import json

import cv2
import numpy as np
import pytest

import mapsight


def assert_part_of(part, whole):
    """Every field of a typed output is in the JSON, or has its default because the JSON leaves it out."""
    if dataclasses.is_dataclass(part):
        for field in dataclasses.fields(part):
            if field.name == "readings":  # in JSON they stand among the other fields
                assert part.readings == {name: whole[name] for name in whole if not hasattr(part, name)}
            else:
                assert_part_of(getattr(part, field.name), whole.get(field.name, field.default))
    elif isinstance(part, tuple):
        for ours, theirs in zip(part, whole, strict=True):
            assert_part_of(ours, theirs)
    else:
        assert part == whole


def test_outputs_equal_the_command_lines(chapter, shot, shot_file, cli):
    command = ["run", "azurlane/chapter-07", "--map", "7-2", shot_file]
    printed = json.loads(cli(*command, "--format", "json").stdout)
    result = chapter.run(shot)
    assert list(result) == ["view", "board", "plan"]
    for name in result:
        assert_part_of(result[name], printed["outputs"][name])
    assert json.loads(result.to_json())["outputs"] == printed["outputs"]
    assert str(result) == cli(*command).stdout


def test_a_pipelines_own_readings_are_in_the_view_and_go_back_in_with_it(shot, tmp_path):
    view = mapsight.Pipeline("azurlane/auto", settings={"view.readings.turn": {"from": "fleet_number"}}).run(shot).view
    assert (view.readings, view.ammo) == ({"turn": 1}, 5)
    (tmp_path / "same.yaml").write_text("format: 1\ninputs: {view: view}\noutputs: {view: view}\n")
    assert mapsight.Pipeline(tmp_path / "same.yaml").run(view).view.readings == {"turn": 1}


def test_the_sample_is_read(chapter, shot):
    result = chapter.run(shot, goal="F1")
    assert result and result.status == "ok"
    assert isinstance(result.view.cells[0], mapsight.Cell) and result.view.edges.left
    assert result.view.cell(5, 0).code == result.board.code("F1") == "2M"
    assert result.view.cell(50, 0) is None
    assert result.board.find("FL") == ["E4"]
    assert (result.plan.path[0], result.plan.goal) == ("E4", "F1")
    assert result.plan.clicks[-1].pixel == pytest.approx(result.view.pixel(5.5, 0.5), abs=0.1)
    assert 0 < result.timing.stages["plan"] < result.timing.pipeline


def test_a_path_its_bytes_and_its_pixels_give_the_same(chapter, shot, shot_file):
    view = chapter.run(shot).view
    for source in shot_file, str(shot_file), shot_file.read_bytes(), bytearray(shot_file.read_bytes()):
        assert chapter.run(source).view == view
    assert chapter.run(inputs={"screenshot": shot}).view == view
    assert json.loads(chapter.run(shot_file).to_json())["input"] == str(shot_file)


def test_no_map_is_a_result_with_a_reason(chapter):
    result = chapter.run(np.zeros((1, 1, 3), np.uint8))
    assert not result and result.status == "no_result" and result.reason and result.stopped_at
    with pytest.raises(mapsight.NoResultError) as raised:
        _ = result.view
    assert str(raised.value) == result.reason


def test_only_the_wanted_outputs_are_computed(chapter, shot):
    result = chapter.run(shot, outputs=["lattice", "cells"])
    assert "view" not in result.timing.stages
    assert isinstance(result["lattice"], mapsight.Lattice)
    assert result["cells"]["columns"] == 8
    with pytest.raises(mapsight.Error, match='no output "plan"; it has: lattice, cells'):
        _ = result.plan


def test_drawing_leaves_the_frame_alone_and_keeps_its_order(chapter, shot):
    before = shot.copy()
    drawn = chapter.run(shot).draw(shot)
    assert (shot == before).all() and (drawn != shot).any()
    rgb = shot[..., ::-1]
    assert (chapter.run(rgb, order="rgb").draw(rgb) == drawn[..., ::-1]).all()


def test_the_base_finder_takes_named_inputs_and_gives_files():
    maze = np.zeros((20, 60, 3), np.uint8)
    maze[10, 5:55] = 255
    finder = mapsight.Pipeline("basefinder/find-base", start=np.array([5, 10]))
    result = finder.run(np.full_like(maze, 90), inputs={"maze": maze}, files=True)
    assert result.base == mapsight.Base(position=(54, 10), distance=49, reachable=50)
    assert cv2.imdecode(np.frombuffer(result.files["solution.png"], np.uint8), cv2.IMREAD_COLOR).shape == maze.shape
    assert sorted(mapsight.Pipeline("basefinder/best-pair", start=(9, 10)).run(maze).pair.positions) == [
        (5, 10),
        (54, 10),
    ]


def test_a_scenario_gives_routes():
    inputs = {
        "map": b"type octile\nheight 1\nwidth 5\nmap\n...@.\n",
        "scenario": b"version 1\n0\ta.map\t5\t1\t0\t0\t2\t0\t2\n0\ta.map\t5\t1\t0\t0\t4\t0\t0\n",
    }
    assert mapsight.Pipeline("basefinder/scenario").run(inputs=inputs).routes.lengths == (2, None)

    inputs["scenario"] = b"version 1\n0\ta.map\t5\t1\t0\t0\t2\t0\t3\n"
    routes = mapsight.Pipeline("basefinder/scenario", settings={"waypoints": True}).run(inputs=inputs).routes
    assert [(row.line, row.stated) for row in routes.mismatches] == [(2, 3)]
    assert routes.waypoints == (((0, 0), (2, 0)),)


@pytest.mark.parametrize(("name", "index"), [("A1", (0, 0)), ("D6", (3, 5)), ("Z10", (25, 9)), ("AA1", (26, 0))])
def test_cell_names(name, index):
    assert mapsight.cell_index(name) == index
    assert mapsight.cell_name(*index) == name
