"""mapsight train, and the guide to it."""

import re
import shlex
import shutil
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
    (result,) = host.results("reader/pipeline.yaml", "strange.png")
    middle = result["outputs"]["view"]["cells"][17]
    assert (middle["code"], middle["confidence"]) == ("--", 0)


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


def test_it_says_what_is_wrong_with_a_folder_and_writes_nothing(host, game):
    Path("shots/1.txt").write_text("Sh Wf\n")
    Path("shots/2.txt").unlink()
    Path("shots/3.png").write_bytes(b"not a picture")
    Path("shots/4.txt").write_text("-- -- -- -- -- -- **\n" * 5)
    done = host("train", "boards/any", "shots", "--out", "reader", status=1)
    assert "1.png: its text file has 2x1 cells, and the pipeline finds 7x5" in done.stdout
    assert "skipped 1 picture with no text file" in done.stdout
    assert re.search("skipped .*3.png", done.stdout)
    assert 'every labelled cell is "--"' in done.stderr

    Path("shots/4.txt").write_text("-- -- Sheep\n")
    assert '4.txt:1: "Sheep" is not a code' in host("train", "boards/any", "shots", "--out", "reader", status=2).stderr
    assert "no multiple of 4" in host("train", "boards/any", "shots", "--out", "reader", "--side", 30, status=2).stderr
    assert not Path("reader").exists()
