"""list, inspect, explain, schema and help."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml


@pytest.fixture
def validator(host):
    schema = json.loads((host.root / "pipelines/schema.json").read_text())
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


def test_generated_files_are_current(host):
    assert host("inspect", "--markdown").stdout == (host.root / "docs/reference/stages.md").read_text(), "run make docs"
    assert host("schema").stdout == (host.root / "pipelines/schema.json").read_text(), "run make docs"


def test_shipped_pipelines_pass_check_point_to_the_schema_and_fit_it(host, validator):
    files = sorted((host.root / "pipelines").rglob("*.yaml"))
    assert host("check", *files).stdout.count(": ok\n") == len(files) > 0
    for file in files:
        text = file.read_text()
        pointer = re.match(r"# yaml-language-server: \$schema=(.*)\n", text)
        assert pointer, file
        assert (file.parent / pointer[1]).resolve() == host.root / "pipelines/schema.json"
        validator.validate(yaml.safe_load(text))


@pytest.mark.parametrize(
    ("right", "wrong", "text"),
    [
        ("stages", "stage", "%s: {}"),
        ("lines.peaks", "line.peaks", "stages: {p: {use: %s}}"),
        ("prominence", "prominance", "stages: {p: {use: lines.peaks, with: {%s: 10}}}"),
        ("prominence", "threshold", "stages: {p: {use: lines.peaks, with: {%s: 10}}}"),
        ("10", "-10", "stages: {p: {use: lines.peaks, with: {prominence: %s}}}"),
        ("image", "imgae", "stages: {p: {use: lines.peaks, in: {%s: a}}}"),
        ("prominence", "prominance", "stages: {inherited: {with: {%s: 10}}}"),
        ("layout", "layuot", "maps: {7-2: {board: {%s: SP MB}}}"),
        ("enemy", "enemey", "maps: {7-2: {board: {spawns: [{battle: 0, %s: 1}]}}}"),
    ],
)
def test_the_schema_rejects_a_typo(validator, right, wrong, text):
    assert validator.is_valid(yaml.safe_load("format: 1\n" + text % right))
    assert not validator.is_valid(yaml.safe_load("format: 1\n" + text % wrong))


def test_list_and_inspect_name_the_library(host, probe):
    assert re.search(r"good/probe.so\n  probe.brightness +Measures a picture.", host("list").stdout)
    text = host("inspect", "probe.scale").stdout
    assert "good/probe.so" in text
    assert "factor: a whole number from 0 to 20; default 2\n      Not 13." in text
    assert 'did you mean "probe.scale"' in host("inspect", "probe.scael", status=2).stderr


def test_explain_says_where_each_value_was_set(host, probe):
    Path("child.yaml").write_text(
        "format: 1\nextends: probe.yaml\nstages: {one: {use: probe.constant}, two: {use: probe.constant}}\n"
        "maps:\n  m:\n    one: {value: 4}\n"
    )
    text = host("explain", "child.yaml", "--map", "m", "--set", "way=error").stdout
    for line in (
        r"value: 4 +# child.yaml:6",
        r"value: 1 +# default",
        r"way: error +# --set",
        r"use: probe.sum +# probe.yaml:5",
    ):
        assert re.search(line + "\n", text)
    assert yaml.safe_load(text)["stages"]["total"]["in"]["terms"] == ["level.mean", "one.number", "two.number"]


def test_an_explained_pipeline_gives_the_same_result(host):
    Path("flat.yaml").write_text(host("explain", "azurlane/chapter-07", "--map", "7-2").stdout)
    (flat,) = host.results("flat.yaml", host.sample)
    (layered,) = host.results("azurlane/chapter-07", "--map", "7-2", host.sample)
    assert flat["outputs"]["view"] == layered["outputs"]["view"]
    assert flat["outputs"]["plan"] == layered["outputs"]["plan"]


def test_the_graph_keeps_names_as_text(host, probe):
    Path("child.yaml").write_text("format: 1\nextends: probe.yaml\nstages: {'a\"] <b>': {use: probe.constant}}\n")
    graph = host("explain", "child.yaml", "--format", "mermaid").stdout
    assert 'stage2 -.->|"carry"| stage1' in graph
    assert '["a#34;#93; #60;b#62;<br>probe.constant"]' in graph


def test_every_command_has_help_with_an_example(host):
    commands = re.findall(r"^  ([a-z][a-z-]+) +[A-Z]", host("--help").stdout, re.MULTILINE)
    assert {"run", "check", "new-plugin", "learn", "simulate"} <= set(commands)
    for command in commands:
        assert f"  mapsight {command} " in host(command, "--help").stdout
    assert 'did you mean "check"' in host("chekc", status=2).stderr
