"""The report, in Chromium."""

import os
import re
import shlex
import shutil
import signal
from pathlib import Path

import pytest
import yaml
from PIL import Image, ImageDraw
from playwright.sync_api import expect

MARKUP = """</script><b onmouseover="document.title=1">&amp;"""


@pytest.fixture
def open_report(browser):
    """Opens report.html, and afterwards checks that the page had no fault and asked for nothing else."""
    page = browser.new_page(viewport={"width": 1400, "height": 1000})
    faults = []
    page.on("pageerror", faults.append)
    allowed = re.compile(r"data:|file:.*/(report.html$|\.report.html.js\?)")
    page.on("request", lambda request: allowed.match(request.url) or faults.append(request.url))

    def go():
        page.goto(Path("report.html").resolve().as_uri())
        return page

    yield go
    page.close()
    assert faults == []


def with_rules(rules):
    text = {"format": 1, "extends": "azurlane/auto", "stages": {"view": {"with": {"rules": rules}}}}
    Path("mine.yaml").write_text(yaml.safe_dump(text))
    return "mine.yaml"


def on_screen(page, width, x, y):
    box = page.locator("#picture").bounding_box()
    return box["x"] + (x + 0.5) * box["width"] / width, box["y"] + (y + 0.5) * box["width"] / width


def drag(page, width, left, top, right, bottom):
    page.mouse.move(*on_screen(page, width, left, top))
    page.mouse.down()
    page.mouse.move(*on_screen(page, width, right, bottom))
    page.mouse.up()


def test_it_is_small_opens_on_the_result_and_a_click_gives_the_answer_of_why(host, open_report):
    pipeline = with_rules({"mystery": None, "covered_mystery": None})
    (result,) = host.results(pipeline, host.sample, "--report", "report.html")
    assert Path("report.html").stat().st_size < 2_000_000
    page = open_report()
    expect(page.locator("#picture")).to_be_in_viewport(ratio=1)
    expect(page.locator("[data-cell=A2]")).to_have_class(re.compile("doubtful"))
    expect(page.locator("[data-cell=G2]")).not_to_have_class(re.compile("doubtful"))

    page.click("[data-cell=G2] polygon")
    for line in host("why", pipeline, host.sample, "G2").stdout.splitlines():
        text, _, place = line.strip().partition("  ")
        expect(page.locator("#panel")).to_contain_text(text)
        expect(page.locator("#panel")).to_contain_text(Path(place).name)

    page.click(".all-stages > summary")
    stages = page.eval_on_selector_all(".stage", "cards => cards.map(card => card.dataset.stage)")
    assert stages == list(result["timing_ms"]["stages"])
    page.wait_for_function(
        """() => [...document.querySelectorAll('.stage')].every(card =>
             card.querySelector('canvas').getContext('2d').getImageData(9, 9, 1, 1).data[3] > 0)"""
    )
    expect(page.locator("[data-stage=hud]")).to_contain_text("hud.yaml:")


@pytest.mark.parametrize("flipped", [False, True])
def test_a_dragged_box_gives_a_detector_that_finds_its_mark_alone(host, open_report, flipped):
    picture = Image.open(host.sample).convert("RGB")
    (plain,) = host.results("azurlane/auto", host.sample)
    cell = next(cell for cell in plain["outputs"]["view"]["cells"] if (cell["col"], cell["row"]) == (3, 3))
    x, y = (round(sum(axis) / 4) for axis in zip(*cell["corners"], strict=True))
    mark = (x + 10, y - 30, x + 40, y - 5)
    ImageDraw.Draw(picture).rectangle(mark, (240, 30, 50))  # its hue is close to where the circle of hues ends
    (picture.transpose(Image.FLIP_TOP_BOTTOM) if flipped else picture).save("shot.png")
    flags = ["shot.png", *(["--set", "orientation=flipped"] if flipped else [])]
    host("run", "azurlane/auto", *flags, "--report", "report.html")
    page = open_report()
    if flipped:
        drag(page, 1280, *mark)
        expect(page.locator("#seen")).to_be_checked()
    drag(page, 1280, *mark)
    expect(page.locator("#box-cell")).to_have_value("D4")
    page.get_by_label("Code").fill("++")
    page.get_by_label("Name").fill("a: b")
    expect(page.locator(".detector")).to_contain_text("a: b")
    Path("mine.yaml").write_text("format: 1\nextends: azurlane/auto\n" + page.inner_text(".detector"))
    (result,) = host.results("mine.yaml", *flags)
    taken = [(c["col"], c["row"], c["code"]) for c in result["outputs"]["view"]["cells"] if c["rule"] == "a: b"]
    assert taken == [(3, 3, "++")]


@pytest.mark.parametrize(
    ("shape", "second", "steps"),
    [
        ("square", (196, 80), [48, 0, 0, 48]),
        ("isometric", (164, 112), [32, 16, -32, 16]),
        ("hex", (180, 80), [40, 0, 20, 34.6]),
    ],
)
def test_two_tile_centres_give_steps_and_origin_even_with_no_result(host, open_report, shape, second, steps):
    Image.new("RGB", (400, 300), "grey").save("shot.png")
    host("run", "azurlane/auto", "shot.png", "--report", "report.html", status=1)
    page = open_report()
    page.get_by_role("button", name="Tile centres").click()
    page.get_by_label("Shape").select_option(shape)
    page.get_by_label("Tiles apart").fill("2")
    for point in ((100, 80), second):
        page.mouse.click(*on_screen(page, 400, *point))
    settings = dict(word.split("=") for word in shlex.split(page.inner_text(".lattice"))[1::2])
    assert [value for step in yaml.safe_load(settings["steps"]) for value in step] == pytest.approx(steps, abs=0.3)
    assert yaml.safe_load(settings["origin"]) == pytest.approx([100, 80], abs=0.5)
    assert settings["shape"] == shape


@pytest.fixture
def shots(host):
    """a.png is labelled as it reads, but for the land on B2. b.png has no labels."""
    Path("shots").mkdir()
    shutil.copy(host.sample, "shots/a.png")
    host("eval", "azurlane/auto", "shots", "--record")
    Path("shots/a.txt").write_text(Path("shots/a.txt").read_text().replace("MY ++", "MY ZZ"))
    shutil.copy(host.sample, "shots/b.png")
    return "shots"


def test_under_watch_it_reloads_in_place_and_leads_with_what_was_fixed_and_broken(host, shots, open_report):
    with host.start("run", with_rules({}), shots, "--report", "report.html", "--watch") as process:
        try:
            assert any(b"watching" in line for line in process.stderr)
            page = open_report()
            expect(page.locator("#wrong button")).to_contain_text(["B2: ++, not ZZ"])
            page.select_option("#frames", "1")
            page.click("[data-cell=B1] polygon")
            page.set_viewport_size({"width": 1400, "height": 500})
            page.evaluate("scrollTo(0, 300)")
            top = page.locator("#picture").bounding_box()["y"]

            with_rules({"land": {"code": "ZZ"}})
            expect(page.locator("#fixed button")).to_contain_text(["B2: ++ → ZZ"])
            expect(page.locator("#broken button").first).to_contain_text("B1: ++ → ZZ, not ++")
            expect(page.locator("#changed button")).to_have_count(page.locator("#broken button").count() + 1)
            page.wait_for_function(
                "() => document.querySelector('#fixed canvas').getContext('2d').getImageData(9, 9, 1, 1).data[3]"
            )
            expect(page.locator("#panel")).to_contain_text("B1 is ZZ")
            expect(page.locator("article:visible h2")).to_contain_text("b.png")
            assert page.locator("#picture").bounding_box()["y"] == pytest.approx(top, abs=2)
            page.click("#fixed button")
            expect(page.locator("article:visible h2")).to_contain_text("a.png")

            with_rules({"land": {MARKUP: 1}})
            expect(page.locator("#faults")).to_contain_text(MARKUP)
            shutil.copy(host.root / "samples/azurlane/sweep/1.png", "shots/a.png")
            with_rules({"land": {"code": "ZZ"}})
            expect(page.locator("#broken button")).to_contain_text(["grid: 8x5 → 9x6"])
            expect(page.locator("#faults")).to_be_hidden()
        finally:
            process.send_signal(signal.SIGINT)
    assert not Path(".report.html.js").exists()


def test_a_report_is_compared_with_the_one_that_it_replaces(host, shots):
    def run(rules):
        return host("run", with_rules(rules), shots, "--report", "report.html").stderr

    Path("report.html").write_text('another\npage {"readings": 3}\n')
    assert "since the last report" not in run({})
    assert "0 fixed, 1 broken, 1 otherwise changed" in run({"selected_fleet": {"code": "ZZ"}})
    assert "1 fixed, 0 broken, 1 otherwise changed" in run({})
    for labels in Path(shots).glob("*.txt"):
        labels.unlink()
    assert "2 changes, which no label calls right" in run({"selected_fleet": {"code": "ZZ"}})


def test_a_picture_is_compared_however_its_path_is_typed(host, shots, monkeypatch):
    host("run", "azurlane/auto", "shots/a.png", "--report", "report.html")
    pipeline = Path(with_rules({"selected_fleet": {"code": "ZZ"}})).resolve()
    said = host("run", pipeline, Path(shots).resolve(), "--report", "report.html").stderr
    assert "0 fixed, 1 broken, 0 otherwise changed; that report lacks 1 of these inputs" in said
    monkeypatch.chdir(shots)
    said = host("run", "azurlane/auto", ".", "--report", "../report.html").stderr
    assert "1 fixed, 0 broken, 1 otherwise changed\n" in said


def test_labels_that_cannot_be_read_are_named_on_the_terminal(host, shots):
    Path("shots/a.txt").write_text("-- --\n--\n")
    assert re.search("labels are not used: .*a.txt", host("run", "azurlane/auto", shots, "--report", "r.html").stderr)


def test_a_cell_that_is_unlike_its_label_is_answered_for_that_code(host, shots, open_report):
    Path("shots/a.txt").write_text(Path("shots/a.txt").read_text().replace("MY ZZ", "MY --"))
    host("run", "azurlane/auto", shots, "--report", "report.html")
    page = open_report()
    page.click("#wrong button")
    expect(page.locator("#panel")).to_contain_text("this makes it --")
    expect(page.locator("#panel")).to_contain_text("The YAML goes under stages.")


def test_watch_follows_labels_and_the_files_that_parameters_name(host, shots, open_report):
    def learn(cell, name):
        host("learn", "azurlane/auto", host.sample, cell, "--name", name, "--folder", "templates")

    learn("C3", "fleet")
    stage = "{use: classify.templates, in: {cells: cells, where: occupied}, with: {folder: templates, code: ZZ}}"
    Path("mine.yaml").write_text(f"format: 1\nextends: azurlane/auto\nstages:\n  mine: {stage}\n")
    with host.start("run", "mine.yaml", shots, "--report", "report.html", "--watch") as process:
        try:
            assert any(b"watching" in line for line in process.stderr)
            page = open_report()
            learn("G2", "fleet")
            expect(page.locator("[data-cell=G2]")).to_contain_text("ZZ", timeout=30_000)
            Path("shots/b.txt").write_text("no result\n")
            expect(page.locator("#wrong")).to_contain_text("b.png", timeout=30_000)
        finally:
            process.send_signal(signal.SIGINT)


def test_an_input_that_is_given_twice_can_be_chosen_twice(host, open_report):
    host("run", "azurlane/auto", host.sample, host.sample, "--report", "report.html")
    page = open_report()
    page.select_option("#frames", "1")
    expect(page.locator("#run-2 #picture")).to_be_visible()


def test_the_name_of_a_rule_and_a_code_stay_text(host, open_report):
    pipeline = with_rules({MARKUP: {"code": "<b", "priority": 99, "all": {"size_3": 0.8}}})
    host("run", pipeline, host.sample, "--report", "report.html")
    page = open_report()
    page.click("[data-cell=G2] polygon")
    expect(page.locator("#panel")).to_contain_text(f'The rule "{MARKUP}" decided it')
    expect(page.locator("[data-cell=G2] text")).to_have_text("<b")
    expect(page.locator("b, [onmouseover]")).to_have_count(0)


def test_a_failed_frame_shows_where_it_stopped_and_text_stays_text(host, probe, flat, open_report):
    name = flat("""<img src=x onerror="document.title=1">&amp;'.png""", 9)
    host("run", probe, name, "gone.png", "--set", "way=no_result", "--report", "report.html", status=1)
    page = open_report()
    expect(page.locator(".stage.stopped .reason")).to_have_text('Stopped at stage "last": nothing <b>here</b>')
    expect(page.locator("#run-1 h2")).to_contain_text(name)
    expect(page.locator("#run-2 .reason")).to_contain_text("gone.png: cannot be read")
    expect(page.locator("b, [onerror]")).to_have_count(0)


def test_a_file_name_that_is_not_utf8_leaves_the_page_valid(host, probe, flat):
    host("run", probe, flat(os.fsdecode(b"caf\xe9.png"), 9), "--report", "report.html")
    assert "caf\ufffd.png" in Path("report.html").read_bytes().decode()
