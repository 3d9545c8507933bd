import json
import re
import shutil
from pathlib import Path

import pytest
import yaml


@pytest.fixture
def shots(host, flat):
    flat("shots/menu.png", 40)
    shutil.copy(host.root / "samples/azurlane/sweep/1.png", "shots/map.png")
    host("eval", "azurlane/auto", "shots", "--record")
    return Path("shots")


def test_a_difference_fails_and_is_replaced_only_when_asked(host, shots):
    assert host("eval", "azurlane/auto", shots).stdout.endswith("\n2 of 2 as expected; score 1\n")
    recorded = (shots / "map.txt").read_text()
    (shots / "map.txt").write_text(recorded.replace("3M", "2M").replace("left, top", "left"))
    report = host("eval", "azurlane/auto", shots, "--record", status=1).stdout
    assert "map.png: H4: expected 2M, found 3M" in report
    assert 'expected "borders in sight: left", found "borders in sight: left, top"' in report
    host("eval", "azurlane/auto", shots, "--replace")
    assert (shots / "map.txt").read_text() == recorded


def test_an_expected_unknown_is_any_code_but_the_empty_one(host, shots):
    recorded = (shots / "map.txt").read_text()
    (shots / "map.txt").write_text(recorded.replace("3M", "??"))
    host("eval", "azurlane/auto", shots)
    (shots / "map.txt").write_text(recorded.replace("--", "??", 1))
    assert "expected ??, found --" in host("eval", "azurlane/auto", shots, status=1).stdout


def test_what_is_recorded_is_not_scored(host, shots):
    (shots / "map.txt").unlink()
    printed = host("eval", "azurlane/auto", shots, "--record").stdout
    assert "1 of 1 as expected" in printed
    assert "1 file recorded and not scored" in printed
    assert "recall" not in printed


def test_each_code_has_its_recall_and_precision(host, shots):
    recorded = (shots / "map.txt").read_text()
    empty, strong = recorded.count("--"), recorded.count("3M")
    (shots / "map.txt").write_text(recorded.replace("--", "ZZ", 3).replace("--", "3M", 1).replace("--", "**", 1))
    table = {
        line.split()[0]: line.split()[1:] for line in host("eval", "azurlane/auto", shots, status=1).stdout.splitlines()
    }
    assert table["ZZ"] == ["3", "0", "0", "0.00", "-"]
    assert table["3M"] == [str(strong + 1), str(strong), str(strong), f"{strong / (strong + 1):.2f}", "1.00"]
    assert table["--"] == [str(empty - 5), str(empty - 1), str(empty - 5), "1.00", f"{(empty - 5) / (empty - 1):.2f}"]


def test_tune_prints_only_what_it_changed(host, shots):
    Path("event.yaml").write_text("format: 1\nextends: azurlane/auto\nstages: {view: {with: {empty: ZZ}}}\n")
    searches = ["--search", "view.empty=ZZ|--", "--search", "view.covered=0.5|0.5", "--trials", 12]
    assert yaml.safe_load(host("tune", "event.yaml", shots, *searches).stdout) == {
        "maps": {"tuned": {"view": {"empty": "--"}}}
    }
    assert host("tune", "azurlane/auto", shots, *searches).stdout == ""


def test_a_typed_grid_is_read_like_a_recorded_one(host, shots):
    rows = [line[2:].replace("++", "**") for line in (shots / "map.txt").read_text().splitlines()[1:7]]
    typed = "\ufeff# typed\r\n\r\n" + "".join("\t" + row.replace(" ", "  ") + " \r\n\r\n" for row in rows)
    (shots / "map.txt").write_bytes(typed.encode())
    (shots / "menu.txt").write_bytes(b"no result \r\n")
    host("eval", "azurlane/auto", shots)


@pytest.mark.parametrize(
    ("text", "status", "message"),
    [
        (b"-- -- --\n-- --\n", 2, "map.txt:2: this row has 2 codes, and the first has 3"),
        (b"-- --- --\n", 2, 'map.txt:1: "---" is not a code'),
        (b"\n", 2, "expects nothing"),
        ("--".encode("utf-16"), 2, "save it as UTF-8"),
        (b"-- --\n", 1, "expected 2x1, found 9x6"),
        (b"no result\n", 1, 'expected "no result"'),
    ],
)
def test_what_is_wrong_with_an_expectation_is_named(host, shots, text, status, message):
    (shots / "map.txt").write_bytes(text)
    done = host("eval", "azurlane/auto", shots, status=status)
    assert message in done.stdout + done.stderr


def test_a_picture_without_an_expectation_fails(host, shots):
    (shots / "menu.txt").unlink()
    assert "there is no shots/menu.txt" in host("eval", "azurlane/auto", shots, status=1).stdout


def test_the_entry_that_tune_prints_gives_the_score_that_it_claims(host, shots):
    wrong = "format: 1\nextends: azurlane/perspective\nstages: {cleansed: {with: {column_pitch: [90, 95]}}}\n"
    Path("event.yaml").write_text(wrong)
    done = host(
        "tune", "event.yaml", shots, "--name", "true", "--search", "cleansed.column_pitch=[90, 95..150]", "--trials", 12
    )
    before, after = re.search(r"score (\S+) before and (\S+) after", done.stderr).groups()
    assert float(before) <= 0.5 < 0.95 < float(after)
    assert list(yaml.safe_load(done.stdout)["maps"]) == ["true"]
    Path("event.yaml").write_text(wrong + done.stdout)
    assert f"score {after}\n" in host("eval", "event.yaml", "--map", "true", shots, status=int(after != "1")).stdout


@pytest.mark.parametrize(
    ("search", "message"),
    [
        ("pich", 'did you mean "pitch"'),
        ("tilt=5", "nothing to search"),
        ("tilt=9..3", "rising"),
        ("tilt=1..900", "is 900"),
        ("tilt=5|900", "is 900"),
    ],
)
def test_a_bad_search_is_refused(host, shots, search, message):
    assert message in host("tune", "azurlane/perspective", shots, "--search", search, status=2).stderr


@pytest.mark.parametrize(
    ("search", "message"),
    [
        ("view.rules.lnd.all.terrain.++=0.3..0.9", 'did you mean "land"'),
        ("view.rules.land.al.terrain.++=0.3..0.9", 'did you mean "all"'),
        ("view.rules.land.all.terrain.+=0.3..0.9", 'did you mean "terrain.++"'),
        ("view.rules.land.all.terrain.+", 'did you mean "terrain.++"'),
        ("view.covered.x=0.3..0.9", "is a mapping"),
        ("view.rules.land.all.terrain.++=0.02..0.1", "reports nothing under"),
        ("view.empty=a|b", "is no code"),
        ("board.sure", 'does not depend on stage "board"'),
    ],
)
def test_a_search_that_can_have_no_effect_is_refused(host, shots, search, message):
    done = host("tune", "azurlane/chapter-07", "--map", "7-2", shots, "--search", search, "--trials", 3, status=2)
    assert message in done.stderr


def test_a_cue_with_a_dot_is_tuned(host, shots):
    Path("event.yaml").write_text(
        "format: 1\nextends: azurlane/auto\n"
        "stages: {view: {with: {rules: {green_land: null, land: {none: {terrain.++: 0.5}}}}}}\n"
    )
    search = "view.rules.land.none.terrain.++=0.5|1"
    printed = host("tune", "event.yaml", shots, "--search", search, "--trials", 6).stdout
    assert yaml.safe_load(printed)["maps"]["tuned"] == {"view": {"rules": {"land": {"none": {"terrain.++": 1}}}}}


def test_a_long_line_is_shown_whole_and_json_has_every_finding(host, shots):
    recorded = (shots / "map.txt").read_text()
    line = "borders in sight: " + "left, " * 20 + "bottom"
    (shots / "map.txt").write_text(recorded.replace("3M", "2M").replace("borders in sight: left, top", line))
    text = host("eval", "azurlane/auto", shots, status=1).stdout
    assert f'expected "{line}", found "borders in sight: left, top"' in text

    findings = json.loads(host("eval", "azurlane/auto", shots, "--format", "json", status=1).stdout)
    assert text.endswith(f"{findings['passed']} of {findings['judged']} as expected; score {findings['score']}\n")
    assert [(one["input"], one["passed"]) for one in findings["pictures"]] == [
        ("shots/map.png", False),
        ("shots/menu.png", True),
    ]
    first, *_, last = findings["pictures"][0]["differences"]
    assert (first["cell"], first["expected"], first["found"]) == ("H4", "2M", "3M")
    assert (last["cell"], last["expected"]) == (None, line)
    assert findings["codes"]["3M"]["precision"] == 0
