"""The labelling page, in Chromium."""

import base64
import shutil
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

ODD_NAME = """<img onerror="alert(1)">&'海图"""

# A person chooses the folder in a dialog, which a test cannot reach. This stands in for it, on a real folder.
FOLDER_DIALOG = """
window.showDirectoryPicker = async () => ({
  name: await chosenName(),
  getFileHandle: async (name, options) => {
    if (!options?.create && !(await readChosen(name))) throw new DOMException("not found", "NotFoundError");
    const getFile = async () => {
      const [bytes, lastModified] = await readChosen(name);
      return new File([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], name, { lastModified });
    };
    const write = async (data) => writeChosen(name, [...new Uint8Array(await new Blob([data]).arrayBuffer())]);
    return { getFile, createWritable: async () => ({ write, close: async () => {} }) };
  },
});
"""


def stand_in_for_dialog(page):
    def read(name):
        file = page.chosen / name
        return [base64.b64encode(file.read_bytes()).decode(), file.stat().st_mtime * 1000] if file.exists() else None

    page.expose_function("chosenName", lambda: page.chosen.name)
    page.expose_function("readChosen", read)
    page.expose_function("writeChosen", lambda name, data: (page.chosen / name).write_bytes(bytes(data)))
    page.add_init_script(FOLDER_DIALOG)


@pytest.fixture
def shots(host):
    Path("shots").mkdir()
    shutil.copy(host.sample, "shots/a.png")
    shutil.copy(host.root / "samples/azurlane/sweep/1.png", f"shots/{ODD_NAME}.png")
    return Path("shots")


@pytest.fixture
def open_page(host, shots, browser):
    page = browser.new_page(viewport={"width": 1600, "height": 1000})
    stand_in_for_dialog(page)
    faults = []
    page.on("pageerror", faults.append)
    page.on("request", lambda request: request.url.startswith(("data:", "file:")) or faults.append(request.url))

    def go(pipeline="azurlane/auto", folder=shots):
        """With no pipeline, the same page is opened again."""
        if pipeline:
            host("label", pipeline, folder)
        page.chosen = folder
        page.goto((folder / "label.html").resolve().as_uri())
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


@pytest.fixture
def game(host):
    """Two pictures of 7x5 cells. boards/any reads every piece as ??."""
    Path("game").mkdir()
    for name in ("1.png", "2.png", "1.txt"):
        shutil.copy(host.root / "samples/training/shots" / name, "game")
    return Path("game")


def correct(page, picture, name, code):
    click_cell(page, name, picture)
    page.keyboard.type(code)


def save(page, message="Text files saved"):
    page.evaluate("document.getElementById('message').textContent = ''")
    page.click("#save")
    expect(page.locator("#message")).to_contain_text(message)


def edit(file, old, new):
    file.write_bytes(file.read_bytes().replace(old, new, 1))
    return file.read_bytes()


@pytest.mark.parametrize("browser_forgets", [False, True])
def test_a_second_visit_to_the_same_page_keeps_the_saved_labels(game, open_page, browser_forgets):
    page = open_page("boards/any", game)
    correct(page, "2.png", "B1", "Sh")
    click_cell(page, "A1", "2.png")
    page.keyboard.press("Shift+Enter")
    expect(page.locator("#message")).to_contain_text("?? is no label")
    save(page)
    unnamed = (game / "2.txt").read_text().count("**")
    assert unnamed == 15
    correct(page, "1.png", "A1", "Tr")
    save(page)
    first = (game / "2.txt").read_text()
    if browser_forgets:
        page.evaluate("localStorage.clear()")
    open_page(None, game)
    correct(page, "2.png", "A1", "Wf")
    save(page)
    assert (game / "2.txt").read_text() == first.replace("--", "Wf", 1)
    expect(page.locator("#progress")).to_have_text(f"{70 - unnamed} of 70 cells checked, 0 not saved")


@pytest.mark.parametrize("form", [b" ", b",", "\u3000".encode()])
def test_hand_edits_comments_and_the_form_of_a_file_stay(game, open_page, form):
    page = open_page("boards/any", game)
    correct(page, "1.png", "B1", "QQ")
    grid = (game / "1.txt").read_bytes().replace(b"Wf", b"##").replace(b" ", form).replace(b"\n", b" # caf\xe9\r\n")
    edited = b"\xef\xbb\xbf## to do\r\n" + grid + b"borders in sight: left\r\n"
    (game / "1.txt").write_bytes(edited)
    save(page)
    assert (game / "1.txt").read_bytes() == edited.replace(b"--" + form + b"--", b"--" + form + b"QQ", 1)


def test_where_both_changed_a_cell_the_later_stands_and_a_guess_never_does(game, open_page):
    page = open_page("boards/any", game)
    correct(page, "1.png", "A1", "QQ")
    edited = edit(game / "1.txt", b"--", b"Tr")
    (game / "2.txt").write_bytes(edited)
    click_cell(page, "A1", "2.png")
    page.keyboard.press("Shift+Enter")
    save(page, "1.txt had Tr at A1 and this page QQ; Tr stands.")
    assert (game / "1.txt").read_bytes() == (game / "2.txt").read_bytes() == edited


@pytest.mark.parametrize("text", ["-- --\n", "no result\n", ". . S\n", "-- -- -- -- -- -- --\n" * 6])
def test_a_file_that_no_longer_fits_is_left_alone_and_the_others_are_saved(game, open_page, text):
    page = open_page("boards/any", game)
    correct(page, "1.png", "A1", "QQ")
    correct(page, "2.png", "A1", "QQ")
    (game / "1.txt").write_text(text)
    save(page, "Text files saved: 1. Not saved: 1.txt has")
    assert (game / "1.txt").read_text() == text
    expect(page.locator("#progress")).to_contain_text("1 not saved")


def test_another_folder_is_left_alone_and_the_work_waits_for_the_right_one(game, open_page):
    before = (game / "1.txt").read_text()
    page = open_page("boards/any", game)
    correct(page, "1.png", "A1", "QQ")
    open_page("boards/any", game)
    other = page.chosen = Path(shutil.copytree(game, "other"))
    save(page, "Not saved: choose")  # the same pictures, so it asks, and the test says no
    shutil.copy(game / "2.png", other / "1.png")
    save(page, "Not saved: that folder's 1.png is another picture")
    (other / "1.png").unlink()
    save(page, "Not saved: that folder has no 1.png")
    assert (other / "1.txt").read_text() == before
    page.chosen = game
    save(page)
    assert (game / "1.txt").read_text() == before.replace("--", "QQ", 1)


def test_a_zip_holds_comments_earlier_visits_and_what_was_read_from_the_folder(game, open_page):
    edit(game / "1.txt", b"\n", b" # mine\n")
    page = open_page("boards/any", game)
    correct(page, "1.png", "A1", "QQ")
    unpack(page, game)
    edited = edit(game / "1.txt", b"Tr", b"ZZ")
    assert edited.startswith(b"QQ -- -- Sh Sh -- -- # mine")
    page.set_input_files("#folder", game)
    expect(page.locator("#message")).to_have_text("The folder's text files are read.")
    open_page(None, game)
    correct(page, "1.png", "B1", "RR")
    unpack(page, game)
    assert (game / "1.txt").read_bytes() == edited.replace(b"--", b"RR", 1)


def test_a_folder_past_a_limit_is_refused(host, game):
    codes = [a + b for a in "ABCDEFGHIJKLMNOPQRSTUVWXYZ" for b in "abcdefghijklmnopqrst"]
    (game / "1.txt").write_text("".join(" ".join(codes[at : at + 20]) + "\n" for at in range(0, 520, 20)))
    assert "limit of 500 different codes" in host("label", "boards/any", game, status=2).stderr
    for number in range(3, 1002):
        (game / f"{number}.png").touch()
    assert "limit of 1000 pictures" in host("label", "boards/any", game, status=2).stderr


def test_a_picture_that_cannot_be_labelled_is_named(host, shots, flat):
    flat("shots/menu.png", 40)
    (shots / "a.txt").write_text("-- --\n")
    warnings = host("label", "azurlane/auto", shots, "--out", "page.html").stderr
    assert "menu.png is left out" in warnings
    assert "a.png is left out: shots/a.txt:1: the file has 2x1 cells" in warnings
    assert "must end in .html" in host("label", "azurlane/auto", shots, "--out", "shots/a.png", status=2).stderr
