"""What `run` is passed is not lost, what it writes is read again, and --out holds no stale result."""

import json
from pathlib import Path

import pytest

CHAPTER = ["azurlane/chapter-07", "--map", "7-2"]
SWIPE = {"swipe": [-400, 0]}


@pytest.fixture
def play(host, flat):
    """The last line of a game whose frames are (picture, values), in one process or in one for each frame."""
    pictures = {"map": host.sample, "menu": flat("menu.png", 9), "damaged": "damaged.png"}
    Path("damaged.png").write_text("no picture")

    def run(frames, *flags):
        Path("values").write_text("".join(json.dumps(values) + "\n" for _, values in frames))
        files = [pictures[picture] for picture, _ in frames]
        with host.start("run", *CHAPTER, *files, "--values", "values", "--format", "json", *flags) as process:
            return [json.loads(line) for line in process.communicate()[0].splitlines()]

    def game(frames, apart=False):
        Path("game.yaml").unlink(missing_ok=True)
        if apart:
            return [run([frame], "--keep", "board=game.yaml")[0] for frame in frames]
        return run(frames, "--sequence")

    return game


@pytest.mark.parametrize("apart", [False, True])
@pytest.mark.parametrize(
    ("frames", "told"),
    [
        ([("menu", SWIPE), ("map", {})], SWIPE),
        ([("damaged", {"moved": "A2"}), ("menu", {}), ("map", {})], {"moved": "A2"}),
        ([("map", {"moved": "A2", "centre": "Z99"}), ("map", {})], {"moved": "A2"}),
        ([("menu", {"moved": "A2", "gaol": "A1"}), ("map", {})], {"moved": "A2"}),
        ([("menu", {"moved": "A2", "battles": 1}), ("map", {"moved": "C2"})], {"moved": "A2 C2"}),
        (
            [("menu", {"battles": 1}), ("menu", {"battles": 2, "moved": "A2"}), ("map", {})],
            {"moved": "A2", "battles": 2},
        ),
        ([("menu", {"moved": "A2"}), ("menu", {"moved": "A2"}), ("map", {"moved": "A2 C2"})], {"moved": "A2 C2"}),
        ([("menu", SWIPE), ("map", {"swipe": [395, 0]})], {"swipe": [-5, 0]}),
        ([("menu", {"moved": "Z99", **SWIPE}), ("map", {}), ("map", {})], SWIPE),
    ],
)
def test_what_was_passed_with_a_frame_with_no_result_counts_with_the_next(play, frames, told, apart):
    *failed, last = play([("map", {}), *frames], apart)[1:]
    assert all(line["status"] != "ok" for line in failed)
    assert last["outputs"] == play([("map", {}), ("map", told)], apart)[-1]["outputs"]
    assert last["outputs"] != play([("map", {}), ("map", {})], apart)[-1]["outputs"]


def test_a_swipe_that_is_passed_again_is_held_once_and_used_once(play):
    def held():
        return json.loads(Path("game.yaml").read_text()).get("kept_with", {}).get("held")

    play([("menu", SWIPE), ("damaged", SWIPE), ("menu", {"swipe": [0, 9]})], apart=True)
    assert held() == [{"board.swipe": [-400, 0]}, {"board.swipe": [0, 9]}]
    assert play([("menu", SWIPE), ("map", SWIPE)], apart=True)[-1]["status"] == "ok"
    assert held() is None


def test_a_refused_move_before_the_first_result_fails_one_frame(play):
    lines = play([("menu", {"moved": "Z99"}), ("map", {}), ("map", {})], apart=True)
    assert [line["status"] for line in lines] == ["no_result", "error", "ok"]


def test_files_that_a_run_wrote_are_taken_by_the_next_whatever_their_names(host, probe, flat):
    flags = ["--keep", "x=game.yaml", "--trace", "times.txt", "--report", "page.htm"]
    assert [host.results(probe, flat("a.png", 5), *flags)[0]["outputs"]["x"] for _ in range(2)] == [5, 10]
    picture = Path(flat("b.png", 5)).read_bytes()
    host("run", probe, "a.png", "--keep", "x=b.png", status=2)
    assert Path("b.png").read_bytes() == picture


@pytest.mark.parametrize("flags", [[], ["--sequence"]])
@pytest.mark.parametrize("picture", ["menu.png", "missing.png"])
def test_a_run_with_no_result_removes_earlier_results_and_nothing_else(host, flat, picture, flags):
    host("run", *CHAPTER, host.sample, "--out", "out")
    Path("out/notes.txt").write_text("mine")
    Path("out/board.json").write_text("edited")
    flat("menu.png", 9)
    host("run", *CHAPTER, picture, "--out", "out", *flags, status=1)
    assert {file.name for file in Path("out").iterdir()} == {"notes.txt", "board.json"}


def test_an_input_and_the_results_of_another_pipeline_stay(host, probe, flat):
    host("run", probe, flat("a.png", 5), "--out", "out")
    host("run", *CHAPTER, host.sample, "--out", "out")
    Path("values").write_text("{no_such: 1}\n")
    host("run", *CHAPTER, "out/board.png", "--out", "out", "--values", "values", status=1)
    assert Path("out/board.png").exists()
    assert Path("out/copy.png").exists()
    assert not Path("out/board.json").exists()


def test_a_board_with_the_escapes_that_python_writes(host):
    Path("board.json").write_text(json.dumps({"map": "ship 🚢", "layout": ["SP -- MB"], "state": ["FL -- BO"]}))
    assert host.results("azurlane/plan", "board.json")[0]["outputs"]["plan"]["goal"] == "C1"


def test_a_comment_among_the_values_takes_no_frame_and_hides_no_line(host, probe, flat):
    text = "# first\r\n{way: no_result}\r\n# second\r\n{}\r\n"
    arguments = [probe, flat("a.png", 5), "a.png", "--values", "values"]
    Path("values").write_bytes(text.encode("utf-16"))
    assert [line["status"] for line in host.results(*arguments, status=1)] == ["no_result", "ok"]
    Path("values").write_bytes(text.replace("\n", "").encode())
    assert "CR alone" in host.results(*arguments, status=1)[0]["reason"]


def test_an_explored_map_named_as_the_merge_key_loads_again(host):
    host("run", "azurlane/explore", host.sample, "--set", 'name="<<"', "--out", "out")
    assert host.results("out/map.yaml", "--map", "<<", "--output", "board")[0]["outputs"]["board"]["map"] == "<<"
