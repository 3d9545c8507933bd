"""The labelling page, in Chromium."""

import shutil
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

ODD_NAME = """<img onerror="alert(1)">&'海图"""

# A person chooses the folder in a dialog, which a test cannot reach.
FOLDER_DIALOG = """
window.written = {};
window.showDirectoryPicker = async () => ({
  getFileHandle: async (name, options) => {
    if (!options && !window.rightFolder) throw new Error("not found");
    return { createWritable: async () => ({ write: async (text) => (written[name] = text), close: async () => {} }) };
  },
});
"""


@pytest.fixture
def shots(host):
    Path("shots").mkdir()
    shutil.copy(host.sample, "shots/a.png")
    shutil.copy(host.root / "samples/azurlane/sweep/1.png", f"shots/{ODD_NAME}.png")
    return Path("shots")


@pytest.fixture
def open_page(host, shots, browser):
    page = browser.new_page(viewport={"width": 1600, "height": 1000})
    page.add_init_script(FOLDER_DIALOG)
    faults = []
    page.on("pageerror", faults.append)
    page.on("request", lambda request: request.url.startswith(("data:", "file:")) or faults.append(request.url))

    def go():
        host("label", "azurlane/auto", shots)
        page.goto((shots / "label.html").resolve().as_uri())
        expect(page.locator("#progress")).to_contain_text("cells checked")
        return page

    yield go
    page.close()
    assert faults == []


def click_cell(page, name, picture="a.png"):
    page.select_option("#pictures", picture)
    page.click(f"[data-cell={name}] polygon")


def unpack(page, folder):
    with page.expect_download() as download:
        page.click("#download")
    with zipfile.ZipFile(download.value.path()) as archive:
        archive.extractall(folder)
        return archive.namelist()


def test_corrections_end_as_the_files_that_eval_reads(host, shots, open_page):
    page = open_page()
    click_cell(page, "G2")
    page.keyboard.type("#1")
    click_cell(page, "A1")
    page.keyboard.press("Shift+Enter")
    click_cell(page, "C3", f"{ODD_NAME}.png")
    page.keyboard.press("ArrowRight")
    page.keyboard.type("ZZ")
    assert sorted(unpack(page, shots)) == [f"{ODD_NAME}.txt", "a.txt"]

    differences = [
        line for line in host("eval", "azurlane/auto", shots, status=1).stdout.splitlines() if ".png" in line
    ]
    assert [line.split(".png: ")[1].split(",")[0] for line in differences] == ["D3: expected ZZ", "G2: expected #1"]
    assert "**" not in (shots / "a.txt").read_text()
    assert (shots / f"{ODD_NAME}.txt").read_text().count("**") > 30


def test_the_least_certain_cell_comes_first_and_its_like_are_labelled_at_once(host, shots, open_page):
    cells = [cell for result in host.results("azurlane/auto", shots) for cell in result["outputs"]["view"]["cells"]]
    page = open_page()
    expect(page.locator("#current")).to_contain_text(f"confidence {min(cell['confidence'] for cell in cells):g}.")

    (result,) = host.results("azurlane/auto", shots / "a.png")
    enemy = next(cell for cell in result["outputs"]["view"]["cells"] if cell["code"] == "MY")
    click_cell(page, f"{chr(ord('A') + enemy['col'])}{enemy['row'] + 1}")
    expect(page.locator("#alike figure").nth(1)).to_have_text("MY")
    page.locator("#alike figure").nth(4).click(modifiers=["Shift"])
    page.keyboard.type("QQ")
    expect(page.locator("#progress")).to_contain_text(f"5 of {len(cells)} cells checked")
    page.keyboard.press("Control+z")
    expect(page.locator("#progress")).to_contain_text(f"0 of {len(cells)} cells checked")


def test_no_work_is_lost_to_a_reload_a_wrong_folder_or_a_second_visit(host, shots, open_page):
    host("eval", "azurlane/auto", shots, "--record")
    recorded = (shots / "a.txt").read_text()
    page = open_page()
    click_cell(page, "G2")
    page.keyboard.press("Delete")
    page = open_page()
    page.click("#save")
    expect(page.locator("#message")).to_contain_text("Not saved: that folder has no")

    page.evaluate("window.rightFolder = true")
    page.click("#save")
    expect(page.locator("#progress")).to_contain_text("0 not saved")
    written = page.evaluate("written")
    assert list(written) == ["a.txt"]
    assert written["a.txt"].split() == recorded.replace("3C", "--", 1).partition("\n")[2].split()


def test_a_picture_that_cannot_be_labelled_is_named(host, shots, flat):
    flat("shots/menu.png", 40)
    (shots / "a.txt").write_text("-- --\n")
    warnings = host("label", "azurlane/auto", shots, "--out", "page.html").stderr
    assert "menu.png is left out" in warnings
    assert "a.png is left out: its text file does not describe the" in warnings
    assert "must end in .html" in host("label", "azurlane/auto", shots, "--out", "shots/a.png", status=2).stderr
