"""why, and explain for a stage or a key."""

import re
import shlex
from pathlib import Path

import pytest
import yaml


def write(rules, stages=""):
    Path("mine.yaml").write_text(
        f"format: 1\nextends: azurlane/auto\nstages:\n  view:\n    with:\n      rules:\n        {rules}\n  {stages}\n"
    )
    return "mine.yaml"


def codes(host, *arguments):
    (result,) = host.results(*arguments, host.sample)
    return {f"{'ABCDEFGH'[c['col']]}{c['row'] + 1}": c["code"] for c in result["outputs"]["view"]["cells"]}


def offers(text):
    """Each as the code that it promises, the number of other cells that it changes, and its flags."""
    found = re.findall(r"this makes it (..), and changes (no|\d+) other.*\n +(--set .*)", text)
    return [(code, 0 if count == "no" else int(count), shlex.split(flags)) for code, count, flags in found]


def assert_true_offers(host, pipeline, cell, text):
    before = codes(host, pipeline)
    for code, count, flags in offers(text):
        after = codes(host, pipeline, *flags)
        assert after[cell] == code != before[cell]
        assert sum(after[name] != before[name] for name in before) == count + 1


def test_it_names_the_rule_the_score_and_the_line_of_each_threshold(host):
    pipeline = write("mystery: {all: {question_mark: 0.9}}")
    text = host("why", pipeline, host.sample, "a2").stdout
    assert text.startswith("A2 is MY")
    assert 'The rule "covered_mystery" decided it' in text
    file, line = re.search(r"bubble has 0\.\d+, and needs 0.72 +(.*):(\d+)\n", text).groups()
    assert "bubble: 0.72" in Path(file).read_text().splitlines()[int(line) - 1]

    pipeline = write("mystery: {all: {question_mark: 0.9}}\n        covered_mystery: null")
    text = host("why", pipeline, host.sample, "A2").stdout
    assert re.search(r"question_mark has 0\.\d+, and needs 0.9 +mine.yaml:7\n", text)
    assert "MY" in [code for code, _, _ in offers(text)]
    assert_true_offers(host, pipeline, "A2", text)


@pytest.mark.parametrize(
    ("cell", "code"), [("A2", "++"), ("B2", "--"), ("E4", "Fl"), ("E4", "ss"), ("C3", "??"), ("G2", None), ("E3", "++")]
)
def test_every_setting_that_it_offers_does_what_it_says(host, cell, code):
    text = host("why", "azurlane/auto", host.sample, cell, *(["--code", code] if code else [])).stdout
    assert offers(text)
    assert code is None or offers(text)[0][0] == code
    assert_true_offers(host, "azurlane/auto", cell, text)


def test_a_rule_with_an_odd_name_gets_flags_and_yaml_that_work(host):
    pipeline = write('"it\'s a.b=c": {code: ZZ, all: {terrain.++: 0.5, foliage: 1}}')
    text = host("why", pipeline, host.sample, "B2", "--code", "ZZ").stdout
    assert 'it comes after "land"' in text
    assert len(offers(text)) == 1
    assert_true_offers(host, pipeline, "B2", text)
    Path("next.yaml").write_text("format: 1\nextends: mine.yaml\nstages:\n " + re.search("stages: (.*)", text)[1])
    assert codes(host, "next.yaml")["B2"] == "ZZ"


def test_a_detector_with_its_own_code_is_named_whether_it_won_fell_short_or_saw_nothing(host):
    def why(colour, *flags):
        patches = (
            f"[{{box: &b {{x: [-1, 1], y: [-1, 1]}}, colour: {colour}}}" + ", {box: *b, colour: {hue: [9, 9]}}" * 2
        )
        stage = f"own: {{use: classify.colour, in: {{cells: cells}}, with: {{code: ZZ, patches: {patches}]}}}}"
        return host("why", write("{}", stage), host.sample, "D4", "--code", "ZZ", *flags).stdout

    assert 'The detector "own" can give ZZ, but did not see it with a score of 0.5' in why("{}")
    text = why("{}", "--set", "own.threshold=0.1")
    assert 'The cue "own" proposes ZZ, but has 0.333' in text
    assert codes(host, "mine.yaml", "--set", "own.threshold=0.1", *offers(text)[0][2])["D4"] == "ZZ"
    whole = "own.patches=[{box: {x: [-1, 1], y: [-1, 1]}, colour: {}}]"
    assert 'The detector "own" gave the code itself' in why("{}", "--set", whole)


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [(["3G"], 2, "is no cell"), (["Z9"], 1, "runs from A1 to H5"), (["A1", "--code", "land"], 2, "is no code")],
)
def test_a_bad_question_is_refused(host, arguments, status, message):
    assert message in host("why", "azurlane/auto", host.sample, *arguments, status=status).stderr


def test_it_takes_a_map_and_says_when_there_is_no_cell_to_ask_about(host, flat, probe):
    assert "G2 is 3C" in host("why", "azurlane/chapter-07", host.sample, "G2", "--map", "7-2").stdout
    assert "gave no result" in host("why", "azurlane/auto", flat("a.png", 9), "A1", status=1).stderr
    assert "none of its stages gives a view" in host("why", probe, "a.png", "A1", status=2).stderr


def test_explain_takes_a_stage_a_short_name_or_a_key(host):
    def explain(key):
        return host("explain", write("land: {all: {terrain.++: 0.5}}"), key).stdout

    assert list(yaml.safe_load(explain("terrain"))["stages"]) == ["terrain"]
    assert yaml.safe_load(explain("crop")) == {"stages": {"upright": {"with": {"area": None}}}}
    assert re.search(r"terrain\.\+\+: 0.5 +# mine.yaml:7\n", explain("view.rules.land.all.terrain.++"))
    assert re.search(r"pick: every +# default\n", explain("view.rules.land.pick"))
    for wrong, right in {"terain": "terrain", "view.rules.lnd": "land", "view.rules.land.al": "all"}.items():
        assert f'did you mean "{right}"' in host("explain", "mine.yaml", wrong, status=2).stderr


def test_a_cue_that_the_model_never_gives_is_warned_of_where_it_is_named(host):
    def warnings(cue):
        return host("check", write(f"land: {{all: {{{cue}: 0.5}}}}")).stderr

    assert re.search(r'mine.yaml:7:\d+: stage "terrain" never gives the cue "\+x"', warnings("terrain.+x"))
    assert not warnings("terrain.0L")
    assert not warnings("terrain")


def test_the_caveats_come_before_a_risky_setting(host):
    text = host("why", "azurlane/auto", host.sample, "B4", "--code", "FL").stdout
    assert text.index("drops a cue") < text.index("=null")
    assert text.index("meant for one cell") < text.index("pick=every")


def test_under_a_map_that_sets_the_rule_the_yaml_is_for_that_map(host):
    rules = "{mystery: {all: {question_mark: 0.99}}, covered_mystery: null}"
    Path("mine.yaml").write_text(f"format: 1\nextends: azurlane/auto\nmaps:\n  night: {{view: {{rules: {rules}}}}}\n")
    text = host("why", "mine.yaml", host.sample, "A2", "--code", "MY", "--map", "night").stdout
    section, entry = re.search(r"or under (\w+): (.*)", text).groups()
    Path("next.yaml").write_text(f"format: 1\nextends: mine.yaml\n{section}:\n {entry}")
    assert codes(host, "mine.yaml", "--map", "night")["A2"] == "??"
    assert codes(host, "next.yaml", "--map", "night")["A2"] == "MY"
