import os
from pathlib import Path

import pytest
from playwright.sync_api import expect


@pytest.fixture
def open_report(browser):
    """Opens report.html, and afterwards checks that the page asked for nothing else."""
    page = browser.new_page(viewport={"width": 1400, "height": 1000})
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))

    def go():
        page.goto(Path("report.html").resolve().as_uri())
        return page

    yield go
    page.close()
    assert len([url for url in fetched if not url.startswith("data:")]) == 1


def test_every_stage_is_shown_and_a_cell_gives_its_evidence_on_hover(host, open_report):
    (result,) = host.results("azurlane/auto", host.sample, "--report", "report.html")
    page = open_report()
    stages = page.eval_on_selector_all(".stage", "cards => cards.map(card => card.dataset.stage)")
    assert stages == list(result["timing_ms"]["stages"])
    assert page.eval_on_selector_all(
        ".stage", "cards => cards.every(card => card.querySelector('img').naturalWidth > 0)"
    )
    expect(page.locator("[data-stage=hud]")).to_contain_text("hud.yaml:")

    expect(page.locator(".tip:visible")).to_have_count(0)
    cell = next(cell for cell in result["outputs"]["view"]["cells"] if cell["code"] == "3C")
    x, y = (sum(axis) / 4 for axis in zip(*cell["corners"], strict=True))
    box = page.locator(".result img").bounding_box()
    page.mouse.move(box["x"] + x * box["width"] / 1280, box["y"] + y * box["height"] / 720)
    expect(page.locator(".tip:visible")).to_contain_text("G2: 3C")
    assert cell["evidence"]
    for cue in cell["evidence"]:
        expect(page.locator(".tip:visible")).to_contain_text(cue)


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
