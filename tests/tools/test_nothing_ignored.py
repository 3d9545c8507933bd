"""A setting with no effect gets a warning, and nothing that a run writes is lost or left behind."""

import json
import subprocess
from pathlib import Path

import pytest


def extending(text):
    Path("mine.yaml").write_text(f"format: 1\nextends: azurlane/auto\n{text}\n")
    return "mine.yaml"


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("stages: {view: {with: {rules: {mistery: null}}}}", 'no "mistery" to remove from "rules" of stage "view"'),
        ("stages: {hud: {with: {regions: {fleet barr: null}}}}", 'did you mean "fleet bar"'),
        ("maps: {a: {view: {hides: {ZZ: null}}}}", 'no "ZZ" to remove'),
    ],
)
def test_removing_what_is_not_there_gets_a_warning(host, text, warning):
    assert warning in host("check", extending(text)).stderr


def test_removing_what_is_there_gets_none_even_twice(host):
    pipeline = extending("stages: {hud: {with: {regions: {effects: null}}}}")
    assert host("check", pipeline, "--set", "hud.regions.effects=null").stderr == ""


def test_a_misspelt_region_of_the_hud_gets_a_warning(host):
    stage = "stages: {mode: {use: classify.hud, in: {cells: cells}, with: {region: %s}}}"
    assert 'did you mean "radar"' in host("check", extending(stage % "rader")).stderr
    assert host("check", extending(stage % "radar")).stderr == ""


def test_a_value_for_a_stage_that_is_not_run_gets_a_warning(host):
    Path("values").write_text("{goal: A2}\n")
    arguments = ["azurlane/chapter-07", "--map", "7-2", host.sample, "--values", "values"]
    assert 'the value "goal" has no effect' in host.results(*arguments, "--output", "view")[0]["warnings"][0]
    assert "warnings" not in host.results(*arguments)[0]


def test_a_comment_among_the_values_belongs_to_no_frame(host):
    Path("values").write_text("\ufeff# goals\n{goal: A2}\n\n  # the last\n{goal: C2}\n# end\n")
    done = host(
        "run", "azurlane/chapter-07", "--map", "7-2", *[host.sample] * 3, "--values", "values", "--format", "json"
    )
    first, blank, last = (json.loads(line)["outputs"]["plan"]["goal"] for line in done.stdout.splitlines())
    assert (first, last) == ("A2", "C2")
    assert blank not in (first, last)
    assert "warning" not in done.stderr


def test_two_processes_on_one_kept_file_lose_no_frame(host, probe):
    Path("sum.yaml").write_text(f"format: 1\nextends: {probe}\n")
    arguments = ["run", "sum.yaml", "-", "--raw", "4x3", "--format", "json", "--keep", "x=kept.json"]
    with host.start(*arguments) as first, host.start(*arguments) as second:
        for _ in range(30):
            for process in (first, second):
                process.stdin.write(b"\1" * 36)
            for process in (first, second):
                assert json.loads(process.stdout.readline())["status"] == "ok"
    assert json.loads(Path("kept.json").read_text()) == 60


def test_the_drafts_of_a_killed_run_are_removed_and_those_of_a_living_one_are_not(host, probe, flat):
    with subprocess.Popen(["true"]) as ended:
        pass
    Path("out").mkdir()
    for name in (f".mapsight-{ended.pid}-0.tmp", ".mapsight-1-0.tmp", ".mapsight-notes.tmp"):
        Path("out", name).touch()
    host("run", probe, flat("a.png", 9), "--out", "out")
    left = {file.name for file in Path("out").iterdir()}
    assert left == {"copy.png", ".mapsight-written.json", ".mapsight-1-0.tmp", ".mapsight-notes.tmp"}


def test_a_dangling_link_is_written_through(host, probe, flat):
    Path("out").mkdir()
    Path("out/copy.png").symlink_to("../elsewhere.png")
    host("run", probe, flat("a.png", 9), "--out", "out")
    assert Path("out/copy.png").is_symlink()
    assert Path("elsewhere.png").read_bytes().startswith(b"\x89PNG")

    Path("elsewhere.png").unlink()
    Path("elsewhere.png").symlink_to("out/copy.png")
    assert "cannot be written" in host("run", probe, "a.png", "--out", "out", status=1).stderr


def test_an_unknown_plugin_suggests_the_plugin_path(host):
    assert "--plugin-path" in host("check", extending("stages: {glow: {use: acme.glow}}"), status=2).stderr
    assert "--plugin-path" not in host("check", extending("stages: {glow: {use: lines.glow}}"), status=2).stderr


def test_a_plugin_that_throws_as_it_loads_stops_neither_list_nor_help(host, monkeypatch):
    monkeypatch.setenv("MAPSIGHT_PLUGIN_PATH", str(host.build / "tests/framework/throwing"))
    done = host("list")
    assert "lines.peaks" in done.stdout
    assert "throwing.so: crashes as it is loaded" in done.stderr
    assert "Commands:" in host("--help").stdout


def test_a_cue_with_a_dot_can_be_set_added_and_named(host):
    pipeline = extending("names: {land: view.rules.land.all.terrain.++}")
    settings = ["land=0.4", "view.rules.land.none.terrain=0.8", "view.rules.land.none.terrain.OB=0.7"]
    text = host("explain", pipeline, "view.rules.land", *(f"--set={setting}" for setting in settings)).stdout
    for line in ("terrain.++: 0.4 ", "terrain: 0.8 ", "terrain.OB: 0.7 "):
        assert line in text


@pytest.mark.parametrize(
    "parameters",
    [
        "rules: {land: {all: {terain: 0.5}}}",
        "rules: {land: {all: {terrain.++: 0.1}}}",
        "rules: {land: {claims: [terain]}}",
        "signs: {terain: 0.5}",
        "busy: {banner: {terain: 0.5}}",
        "occlusion: {gains: {terain: 2}}",
        "readings: {ammo: {from: terain}}",
    ],
)
def test_a_warning_points_at_the_file_that_caused_it(host, parameters):
    assert host("check", extending(f"stages: {{view: {{with: {{{parameters}}}}}}}")).stderr.startswith(
        "warning: mine.yaml:3:"
    )


def test_a_parameter_without_its_stage_is_told_its_key(host):
    assert '"board.step_limits"' in host("check", "azurlane/chapter-07", "--set", "step_limits=[3]", status=2).stderr
