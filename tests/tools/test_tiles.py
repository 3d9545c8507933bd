"""Tile games through the host: stated grids, trained readers, worlds and routes."""

import io
import json
import math
import shutil
import xml.etree.ElementTree as ET
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

STEPS = {"square": [[32, 0], [0, 32]], "isometric": [[32, 16], [-32, 16]], "hex": [[40, 0], [20, 35]]}
COLOURS = {"--": (90, 150, 60), "Wa": (120, 110, 110), "Sw": (40, 70, 160)}
QUICK = ("--side", 16, "--folds", 2)


@pytest.fixture
def cave(host):
    shutil.copytree(host.root / "samples/tiles", ".", dirs_exist_ok=True)


def stated(shape):
    return ("--set", f"steps={STEPS[shape]}", "--set", "origin=[100,100]")


def kind_at(points, shape, seed):
    """The index in COLOURS of the tile under each point, on a map that has a tile at (100, 100)."""
    steps = np.array(STEPS[shape])
    tiles = np.rint((points - 100) @ np.linalg.inv(steps)).astype(int)
    return np.random.default_rng(seed).integers(3, size=(64, 64))[tiles[..., 1] % 64, tiles[..., 0] % 64]


def draw_map(file, shape, seed, camera=(0, 0)):
    points = np.dstack(np.meshgrid(np.arange(320), np.arange(240))) + camera
    Image.fromarray(np.array(list(COLOURS.values()), np.uint8)[kind_at(points + 0.01, shape, seed)]).save(file)


def true_code(cell, shape, seed):
    return list(COLOURS)[kind_at(np.mean(cell["corners"], axis=0), shape, seed)]


def view_of(host, *arguments):
    (result,) = host.results(*arguments)
    return result["outputs"]["view"]


@pytest.mark.parametrize("shape", STEPS)
def test_a_stated_grid_is_labelled_trained_scored_and_saved_as_a_world(host, shape):
    Path("shots").mkdir()
    for seed in range(4):
        draw_map(f"shots/{seed}.png", shape, seed)
        view = view_of(host, "boards/tiles", f"shots/{seed}.png", *stated(shape))
        assert view["shape"] == shape
        rows = [["**"] * view["columns"] for _ in range(view["rows"])]
        for cell in view["cells"]:
            rows[cell["row"]][cell["col"]] = true_code(cell, shape, seed)
        Path(f"shots/{seed}.txt").write_text("\n".join(map(" ".join, rows)))
    host("label", "boards/tiles", "shots", *stated(shape))
    assert Path("shots/label.html").exists()
    host("train", "boards/tiles", "shots", "--out", "reader", *stated(shape), *QUICK)
    host("eval", "reader/pipeline.yaml", "shots")

    draw_map("a.png", shape, 9)
    draw_map("b.png", shape, 9, camera=(30, -11))
    whole = [cell for cell in view_of(host, "reader/pipeline.yaml", "a.png")["cells"] if not cell["hidden"]]
    assert [cell["code"] for cell in whole] == [true_code(cell, shape, 9) for cell in whole]
    _, last = host.results("reader/pipeline.yaml", "a.png", "b.png", "--sequence", "--out", "out")
    assert math.dist(np.array(last["outputs"]["world"]["camera"]) @ STEPS[shape], (30, -11)) < 1
    assert Image.open("out/b/world.png").size == (350, 251)
    orientation = {"square": "orthogonal", "hex": "hexagonal"}.get(shape, shape)
    assert ET.parse("out/b/world.tmx").getroot().get("orientation") == orientation


@pytest.mark.parametrize("pipeline", ["boards/tiles", "boards/any"])
def test_a_refusal_names_the_settings(host, pipeline):
    Image.new("RGB", (300, 200), "teal").save("plain.png")
    (result,) = host.results(pipeline, "plain.png", status=1)
    assert "`steps`" in result["reason"]
    assert "`origin`" in result["reason"]


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("steps=[48,48]", "one number, or [[x, y], [x, y]]"),
        ("steps=[[32,0],[64,0]]", "under 4 pixels"),
        ("steps=[[40,0],[-20,35]]", "two neighbours that touch"),
        ("walls=[Wall]", "two characters"),
        ("to=Exit", "a code of two characters"),
    ],
)
def test_a_bad_setting_is_explained(host, cave, setting, message):
    assert message in host("run", "boards/tiles", "new.png", "--set", setting, status=2).stderr


def test_square_steps_for_hexagons_are_met_with_steps_of_hexagons(host, cave):
    stderr = host("run", "boards/tiles", "new.png", "--set", "steps=32", "--set", "shape=hex", status=2).stderr
    example = stderr.split("such as ")[1].strip()
    assert view_of(host, "boards/tiles", "new.png", "--set", example, "--set", "origin=[0,0]")["shape"] == "hex"


def test_a_reader_holds_at_other_scales_and_its_world_is_a_level(host, cave):
    rows = Path("shots/1.txt").read_text().splitlines()
    Path("shots/1.txt").write_text("\n".join(row[6:] for row in rows[1:]))
    assert "labels a part of the map, from C2" in host("train", "boards/tiles", "shots", "--out", "reader").stdout
    picture = Image.open("shots/2.png").convert("RGB")
    for percent in (75, 100, 140):
        picture.resize((picture.width * percent // 100, picture.height * percent // 100)).save("copy.jpg", quality=85)
        codes = [cell["code"] for cell in view_of(host, "reader/pipeline.yaml", "copy.jpg")["cells"]]
        assert codes == Path("shots/2.txt").read_text().split(), percent

    frames = ("shots/2.png", "new.png", "shots/3.png")
    way = ("--set", "from=He", "--set", "to=Ex", "--set", "walls=[Wa]")
    *_, last = results = host.results("reader/pipeline.yaml", *frames, "--sequence", *way, "--out", "walk")
    for frame, result in zip(frames, results, strict=True):
        cold = view_of(host, "reader/pipeline.yaml", frame)
        assert [cell["code"] for cell in result["outputs"]["view"]["cells"]] == [cell["code"] for cell in cold["cells"]]
    world, route = last["outputs"]["world"], last["outputs"]["route"]
    assert " ".join(world["state"]).split().count("He") == 1
    start, goal = (np.add(route["cells"][end], world["view_at"]).tolist() for end in (0, -1))
    (level,) = host.results(
        "basefinder/balance", "walk/3/world.tmx", "--set", f"bases=[{start}]", "--set", f"objectives=[{goal}]"
    )
    assert level["outputs"]["balance"]["objectives"][0]["arrival"] == [route["cost"]] == [10]

    Path("view.json").write_text(json.dumps(last["outputs"]["view"]))
    assert host.results("boards/route", "view.json", *way)[0]["outputs"]["route"] == route


def test_a_cut_is_reported(host, cave):
    draw_map("other.png", "square", 1)
    _, result = host.results("boards/tiles", "new.png", "other.png", "--sequence", *stated("square"))
    assert (result["outputs"]["world"]["scene"], result["outputs"]["world"]["cut"]) == (2, True)
    assert "a new world begins" in result["warnings"][0]


def test_memory_does_not_grow_with_the_frames(host):
    frames = []
    for step in [*range(10), *range(10, 0, -1)]:
        draw_map("frame.ppm", "square", 1, camera=(9 * step, 5 * step))
        frames.append(Path("frame.ppm").read_bytes())
    with host.start("run", "boards/tiles", "-", "--sequence", "--format", "json", *stated("square")) as process:
        resident, lines = [], io.BufferedReader(process.stdout)
        for _ in range(30):
            for frame in frames:
                process.stdin.write(frame)
                world = json.loads(lines.readline())["outputs"]["world"]
            resident.append(int(Path(f"/proc/{process.pid}/statm").read_text().split()[1]))
        process.stdin.close()
    assert world["scene"] == 1
    assert resident[-1] - resident[4] < 250  # pages; the smallest copy of a frame would add 2,400


def test_the_reference_maps_have_their_own_shapes(host):
    folder = host.root.parent / "shared/data/tilemaps"
    if not folder.exists():
        pytest.skip("the reference data is not there")
    shapes = {name: label["shape"] for name, label in json.loads((folder / "labels.json").read_text()).items()}
    results = host.results("boards/tiles", *(folder / name for name in shapes), status=1)
    views = {name: result["outputs"].get("view") for name, result in zip(shapes, results, strict=True)}
    found = {name: view["shape"] for name, view in views.items() if view}
    assert found == {name: shapes[name] for name in found}
    assert len(found) >= 56


def test_the_camera_follows_the_reference_walks(host):
    files = sorted(host.root.parent.glob("shared/data/sequences/*/camera.json"))
    if not files:
        pytest.skip("the reference data is not there")
    for file in files:
        cameras = json.loads(file.read_text())
        results = host.results("boards/tiles", *map(file.with_name, cameras), "--sequence", "--set", "steps=48")
        for result, camera in zip(results, cameras.values(), strict=True):
            assert math.dist(result["outputs"]["world"]["camera"], camera) < 0.1, result["input"]
