"""Functions that take and give pictures, lattices and views, and detectors that give values."""

import dataclasses

import cv2
import numpy as np
import pytest

import mapsight


@mapsight.stage
def reshape(picture: np.ndarray, way: str) -> np.ndarray:
    return {
        "half": lambda: cv2.resize(picture, None, fx=0.5, fy=0.5),
        "crop": lambda: (cv2.resize(picture[10:50, 20:60], (20, 20)), (20, 10, 40, 40)),
        "bare crop": lambda: picture[:30, :40],
        "floats": lambda: picture / 255,
    }[way]()


@mapsight.stage
def one_tile(picture: np.ndarray) -> mapsight.Lattice:
    height, width = picture.shape[:2]
    return mapsight.lattice_of([[width, 0, -0.5], [0, height, -0.5], [0, 0, 1]], 1, 1)


@mapsight.stage
def same_lattice(lattice: mapsight.Lattice) -> mapsight.Lattice:
    return lattice


@mapsight.stage(order="rgb")
def same_view(picture: np.ndarray, view: mapsight.View, way: str = "") -> mapsight.View:
    assert picture[..., 2].mean() > picture[..., 0].mean()  # the sea is blue
    long_code = dataclasses.replace(view, cells=(dataclasses.replace(view.cells[0], code="long"),))
    return {
        "": view,
        "long code": long_code,
        "accent": dataclasses.replace(view, cells=(dataclasses.replace(view.cells[0], code="\xe9"),)),
        "field": dataclasses.replace(view, cells=(dataclasses.replace(view.cells[0], readings={"code": "ZZ"}),)),
        "list": dataclasses.replace(view, readings={"turn": [1, 2]}),
        "nan": dataclasses.replace(view, confidence=np.float32("nan")),
        "nothing": None,
    }[way]


@mapsight.stage
def facts(view: mapsight.View, way: str) -> dict:
    return {
        "records": {"cell": view.cells[0], "counts": {np.int64(2): np.arange(2)}},
        "infinite": {"costs": [1, float("inf")]},
        "set": {"seen": {1}},
        "keys": {1: 1, "1": 2},
    }[way]


@mapsight.detector
def column_of_scores(crops):
    return np.full((len(crops), 1), 0.75, np.float32)


@mapsight.detector
def level(crops):
    return [mapsight.Reading(np.int64(94)), mapsight.Reading("1.5", 0.6)] + [None] * (len(crops) - 2)


@pytest.fixture
def maze():
    tiles = np.array([[1, 0, 1, 1], [1, 0, 1, 1], [1, 1, 1, 1]], np.uint8) * 40 + 60
    return tiles.repeat(20, 0).repeat(20, 1)


def test_the_sample_goes_from_a_picture_to_a_route(samples, maze, cli, tmp_path):
    file = samples / "python/stages.yaml"
    result = mapsight.Pipeline(file).run(maze)
    assert " ".join(cell.code for cell in result.view.cells) == "SP ## -- -- -- ## -- -- -- -- -- --"
    assert result["route"] == {"steps": 5}
    blank = mapsight.Pipeline(file).run(maze * 0)
    assert (blank.status, blank.reason, blank.stopped_at) == ("no_result", "the picture is blank", "clean")

    cv2.imwrite(str(tmp_path / "maze.png"), maze)
    assert "read it as --, and a later stage changed that" in cli("why", file, tmp_path / "maze.png", "A1").stdout


@pytest.fixture
def reshaped(pipeline_file, maze):
    file = pipeline_file(f"""inputs: {{picture: image}}
stages:
  small: {{use: '{__name__}:reshape', in: {{picture: picture}}}}
  tile: {{use: '{__name__}:one_tile', in: {{picture: small}}}}
outputs: {{tile: tile}}
""")
    return lambda way: mapsight.Pipeline(file, settings={"small.way": way}).run(maze)["tile"]


@pytest.mark.parametrize(("way", "corners"), [("half", (-0.5, -0.5, 79.5, 59.5)), ("crop", (19.5, 9.5, 59.5, 49.5))])
def test_what_is_found_in_a_scaled_or_cropped_picture_is_in_the_pixels_of_the_input(reshaped, way, corners):
    tile = reshaped(way)
    assert (*tile.pixel(0, 0), *tile.pixel(1, 1)) == pytest.approx(corners)


@pytest.mark.parametrize(("way", "message"), [("bare crop", "say which part"), ("floats", "an array of float64")])
def test_a_picture_that_cannot_be_placed_or_read_fails_its_frame(reshaped, way, message):
    with pytest.raises(mapsight.StageError, match=message):
        reshaped(way)


@pytest.fixture
def passing_through(pipeline_file):
    return pipeline_file(f"""extends: azurlane/auto
stages:
  again: {{use: '{__name__}:same_lattice', in: {{lattice: lattice}}}}
  cells: {{in: {{lattice: again}}}}
  levels: {{use: '{__name__}:level', in: {{cells: cells}}}}
  view: {{with: {{readings: {{level: {{from: levels, cells: true, caption: Lv}}}}}}}}
  last: {{use: '{__name__}:same_view', in: {{picture: screenshot, view: view}}}}
""")


def test_a_lattice_and_a_view_pass_through_whole_and_a_value_becomes_a_reading(passing_through, shot):
    pipeline = mapsight.Pipeline(passing_through)
    before, after = pipeline.run(shot), pipeline.run(shot, outputs="last")
    assert after["last"] == before.view
    assert str(after) == str(before)
    assert "Lv: 94 on A1" in str(after)
    assert [cell.readings for cell in before.view.cells[:3]] == [{"level": 94}, {"level": "1.5"}, {}]
    plain = mapsight.Pipeline("azurlane/auto").run(shot).view
    assert [(c.code, c.corners) for c in before.view.cells] == [(c.code, c.corners) for c in plain.cells]


@pytest.mark.parametrize(
    ("way", "message"),
    [
        ("long code", '"long" is not a code'),
        ("accent", "is not a code"),
        ("field", "cannot be called 'code'"),
        ("list", "for the reading 'turn'"),
        ("nan", "result.confidence is nan"),
        ("nothing", "to return a View"),
    ],
)
def test_a_faulty_view_fails_its_frame(passing_through, shot, way, message):
    with pytest.raises(mapsight.StageError, match=message):
        mapsight.Pipeline(passing_through, settings={"last.way": way}).run(shot, outputs="last")


def test_a_dict_may_hold_records_and_what_json_cannot_hold_is_named(pipeline_file, shot):
    file = pipeline_file(f"""extends: azurlane/auto
stages:
  column: {{use: '{__name__}:column_of_scores', in: {{cells: cells}}}}
  facts: {{use: '{__name__}:facts', in: {{view: view}}}}
""")

    def run(way):
        return mapsight.Pipeline(file, settings={"facts.way": way}).run(shot, outputs="facts")["facts"]

    given = run("records")
    assert (given["cell"]["evidence"]["column"], given["counts"]) == (0.75, {"2": (0, 1)})
    for way, message in {"infinite": r"\['costs'\]\[1\] is inf", "set": "is a set", "keys": "differ as texts"}.items():
        with pytest.raises(mapsight.StageError, match=message):
            run(way)


def test_a_lattice_has_a_cell():
    with pytest.raises(ValueError, match="at least one column"):
        mapsight.lattice_of(np.eye(3), 0, 2)


def test_ports_need_annotations():
    def no_result(picture: np.ndarray): ...

    with pytest.raises(TypeError, match="must be annotated to return"):
        mapsight.stage(no_result)
    with pytest.raises(TypeError, match="needs an argument annotated"):
        mapsight.stage(lambda picture: picture)
