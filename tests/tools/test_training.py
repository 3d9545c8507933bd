"""mapsight train, and the guide to it."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

QUICK = ("--side", 16, "--folds", 2)


@pytest.fixture
def game(host):
    shutil.copytree(host.root / "samples/training", ".", dirs_exist_ok=True)


def codes_of(host, *arguments):
    (result,) = host.results(*arguments)
    return [cell["code"] for cell in result["outputs"]["view"]["cells"]]


def truth():
    return Path("scenes/new.scene.yaml").read_text().split("state: |")[1].split("camera")[0].split()


def test_the_guide_prints_what_it_says_and_ends_with_a_reader(host, game):
    guide = (host.root / "docs/guides/another-game.md").read_text()
    steps = re.findall(r"```console\n\$ (.*?)\n(.*?)```", guide, flags=re.DOTALL)
    assert len(steps) == 4
    for command, shown in steps:
        program, *arguments = shlex.split(command)
        printed = Path(*arguments).read_text() if program == "cat" else host(*arguments).stdout
        assert re.fullmatch(re.escape(shown).replace(r"\.\.\.", ".*"), printed, flags=re.DOTALL), printed
    assert codes_of(host, "reader/pipeline.yaml", "new.png") == truth()

    picture = Image.open("new.png").convert("RGB")
    x, y = picture.width // 2, picture.height // 2
    ImageDraw.Draw(picture).regular_polygon((x, y, 19), 3, fill="magenta", outline="yellow")
    picture.save("strange.png")
    stored = host.root / "tests/tools/stored/574fe65/reader/pipeline.yaml"
    assert codes_of(host, stored, "strange.png") == [*truth()[:17], "??", *truth()[18:]]
    (result,) = host.results("reader/pipeline.yaml", "strange.png")
    middle = result["outputs"]["view"]["cells"][17]
    assert (middle["code"], middle["confidence"]) == ("??", 0)
    assert [cell["code"] for cell in result["outputs"]["view"]["cells"] if cell != middle] == truth()[:17] + truth()[
        18:
    ]


def test_a_reader_holds_across_sizes_and_refuses_another_game(host, game):
    rows = Path("shots/1.txt").read_text()
    Path("shots/1.txt").write_text(rows.replace("Sh", "??", 1))
    assert (
        "4 pictures, 139 cells, 4 codes" in host("train", "boards/any", "shots", "--out", "reader", "--folds", 2).stdout
    )
    picture = Image.open("new.png").convert("RGB")
    Path("copies").mkdir()
    for percent in (50, 65, 75, 90, 130, 200):
        picture.resize((picture.width * percent // 100, picture.height * percent // 100)).save(f"copies/{percent}.png")
    picture.save("copies/lossy.jpg", quality=40)
    picture.crop((1, 2, *picture.size)).save("copies/cropped.png")
    results = host.results("reader/pipeline.yaml", "copies")
    assert [[cell["code"] for cell in result["outputs"]["view"]["cells"]] for result in results] == [truth()] * 8

    picture.transpose(Image.Transpose.ROTATE_90).save("turned.png")
    for other in ("turned.png", host.root / "samples/boards/stones.png"):
        (result,) = host.results("reader/pipeline.yaml", other, status=1)
        assert result["cause"] == "unfamiliar", other
        assert host.results("reader/pipeline.yaml", other, "--set", "learnt.propose=false")


def test_the_written_pipeline_holds_the_settings_and_runs_from_anywhere(host, game, monkeypatch):
    shutil.copytree(host.root / "samples/azurlane/templates", "my: templates")
    Path("own.yaml").write_text(
        "format: 1\nextends: boards/any\nstages:\n"
        "  mine: {use: classify.templates, in: {cells: cells}, with: {folder: missing}}\n"
        "  view: {in: {evidence: [mine]}}\n"
    )
    settings = ("--set", "size=[7, 5]", "--set", "mine.folder='my: templates'")
    host("train", "own.yaml", "shots", "--out", "a/b", *settings, *QUICK)
    expected = truth()
    monkeypatch.chdir("shots")
    assert codes_of(host, "../a/b/pipeline.yaml", "../new.png") == expected
    assert "grid_extent: {with: {size: [7, 5]}}" in Path("../a/b/pipeline.yaml").read_text()


def test_training_again_loses_no_pipeline_file(host, game):
    Path("reader").mkdir()
    Path("reader/pipeline.yaml").write_text("format: 1\nextends: boards/any\n")
    refused = host("train", "reader/pipeline.yaml", "shots", "--out", "reader", status=2)
    assert "give another folder" in refused.stderr

    host("train", "boards/any", "shots", "--out", "reader", *QUICK)
    assert Path("reader/pipeline.yaml.old").read_text() == "format: 1\nextends: boards/any\n"
    edited = Path("reader/pipeline.yaml").read_text() + "# mine\n"
    Path("reader/pipeline.yaml").write_text(edited)
    model = Path("reader/cells.model").read_text()
    host("train", "reader/pipeline.yaml", "shots", "--out", "reader", "--seed", 2, *QUICK)
    assert Path("reader/pipeline.yaml").read_text() == edited
    assert Path("reader/cells.model").read_text() != model


def train(host, *options, status=0):
    return host("train", "boards/any", "shots", "--out", "reader", *QUICK, *options, status=status)


def files_in(folder):
    return {file.name: file.read_bytes() for file in Path(folder).iterdir()}


def test_a_file_that_cannot_be_used_is_an_error_and_the_reader_stays(host, game):
    train(host)
    reader = files_in("reader")
    assert sorted(reader) == ["cells.model", "pipeline.yaml"]
    Path("shots/1.txt").write_text("# mine\nSh Wf\n")
    rows = Path("shots/2.txt").read_text().splitlines()
    Path("shots/2.txt").write_text("\n".join([*rows[:2], "ShWf--------Tr", *rows[3:]]))
    Path("shots/3.png").write_bytes(b"not a picture")
    errors = train(host, status=2).stderr
    assert "1.txt:2: the file has 2x1 cells, and the pipeline finds 7x5" in errors
    assert '2.txt:3: "ShWf--------Tr" is not a row' in errors
    assert "3.png" in errors

    Path("shots/1.txt").write_text("")
    Path("shots/2.txt").write_text("-- --\n-- a_\n")
    Path("shots/3.txt").unlink()
    Path("shots/3.txt").mkdir()
    Path("shots/4.txt").write_text("-- -- Sheep\n")
    errors = train(host, status=2).stderr
    for fault in ("1.txt: expects nothing", '2.txt:2: "a_" cannot be', "3.txt: cannot be read", '4.txt:1: "Sheep"'):
        assert fault in errors
    assert files_in("reader") == reader


def test_it_names_what_has_nothing_to_teach(host, game):
    Path("shots/1.txt").write_text("no result\n")
    Path("shots/2.txt").rename("shots/2.png.txt")
    Path("shots/3.txt").write_text("** ** ** ** ** ** **\n" * 5)
    Path("shots/4.txt").write_text("-- -- -- -- -- -- **\n" * 5)
    done = train(host, status=1)
    for note in ("1.txt: it says", "2.png.txt: no picture has", "3.txt: none of its", "1 picture with no text file"):
        assert note in done.stdout
    assert 'every labelled cell is "--"' in done.stderr
    assert "no multiple of 4" in host("train", "boards/any", "shots", "--out", "reader", "--side", 30, status=2).stderr
    assert not Path("reader").exists()


def test_a_folder_past_a_limit_is_refused_before_any_picture_is_read(host):
    def refusal(texts):
        shutil.rmtree("shots", ignore_errors=True)
        Path("shots").mkdir()
        for number, text in enumerate(texts):
            Path(f"shots/{number}.png").touch()
            Path(f"shots/{number}.txt").write_text(text)
        return train(host, status=2).stderr

    codes = [a + b for a in "ABCDEFGHIJKLMNOPQRSTUVWXYZ" for b in "abcdefghijklmnopqrst"]
    assert "limit of 500 different codes" in refusal(f"-- {code}" for code in codes[:500])
    assert "limit of 200000 labelled cells" in refusal([("-- " * 250 + "\n") * 250] * 4)
    assert "limit of 10000 labelled pictures" in refusal(["-- Sh"] * 10_001)


# Ends the process at the rename whose number is in STOP_AT, as a kill would.
STOPPER = """
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
extern "C" int rename(const char* from, const char* to) noexcept {
  static int left = std::atoi(std::getenv("STOP_AT"));
  if (--left == 0) std::_Exit(137);
  return renameat(AT_FDCWD, from, AT_FDCWD, to);
}
"""


def test_killed_at_any_step_it_leaves_a_whole_old_or_new_reader(host, game):
    def reader():
        pipeline = Path("reader/pipeline.yaml").read_text()
        model = re.search(r"model: ([\w.]+)", pipeline)[1]
        return pipeline.replace(model, "MODEL"), Path("reader", model).read_text()

    subprocess.run(["c++", "-shared", "-fPIC", "-xc++", "-", "-o", "stopper.so"], input=STOPPER.encode(), check=True)
    train(host)
    old = reader()
    shutil.copytree("reader", "old")
    command = [host.program, "train", "boards/any", "shots", "--out", "reader", "--set", "size=[7,5]"]
    command += ["--side", "8", "--folds", "2"]
    left = []
    status = 137
    while status == 137:
        shutil.rmtree("reader")
        shutil.copytree("old", "reader")
        stopping = {"LD_PRELOAD": str(Path("stopper.so").resolve()), "STOP_AT": str(len(left) + 1)}
        status = subprocess.run(command, env=os.environ | stopping, capture_output=True, check=False).returncode
        left.append(reader())
    new = left.pop()
    assert status == 0
    assert new[0] != old[0]
    assert new[1] != old[1]
    assert set(left) == {old, new}


@pytest.mark.parametrize("turn", [0, 5])
def test_a_sequence_keeps_the_grid_while_it_holds_and_reads_as_cold_runs_do(host, game, turn):
    host("train", "boards/any", "shots", "--out", "reader", *QUICK)
    picture = Image.open("new.png").convert("RGB")
    (result,) = host.results("reader/pipeline.yaml", "new.png")
    boxes = [
        (*map(round, cell["corners"][0]), *map(round, cell["corners"][2]))
        for cell in result["outputs"]["view"]["cells"]
    ]
    played = picture.copy()
    played.paste(picture.crop(boxes[13]), boxes[10][:2])  # a wolf comes
    narrower = played.copy()
    ImageDraw.Draw(narrower).rectangle((boxes[6][0] + 2, 0, *picture.size), picture.getpixel((0, 0)))
    frames = [picture, picture, played, played.rotate(0, translate=(3, 0)), narrower, played]
    for index, frame in enumerate(frames):
        frame.rotate(turn, Image.Resampling.BILINEAR, fillcolor=picture.getpixel((0, 0))).save(f"{index}.png")
    files = [f"{index}.png" for index in range(len(frames))]

    def views(*options):
        return [result["outputs"]["view"] for result in host.results("reader/pipeline.yaml", *files, *options)]

    cold, followed = views(), views("--sequence")
    codes = [[[cell["code"] for cell in view["cells"]] for view in run] for run in (cold, followed)]
    assert codes[0] == codes[1]
    assert codes[1][2][10] == "Wf"
    assert [view["columns"] for view in followed] == [7, 7, 7, 7, 6, 7]
    assert followed[3]["homography"] == cold[3]["homography"]
    seeds = host.results("reader/pipeline.yaml", *files, "--sequence", "--output", "grid_seeds")
    assert [result["outputs"]["grid_seeds"]["count"] > 0 for result in seeds] == [True, False, False, True, True, True]
