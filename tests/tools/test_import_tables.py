"""`import-tables` on small tables written here in the game's manner, and `write-chapters`."""

import json
import shutil
from pathlib import Path

import pytest
import yaml

KINDS = {"--": 0, "SP": 1, "MM": 2, "MA": 3, "Me": 4, "ME": 6, "MB": 8, "MS": 12, "__": 16, "++": 0, "??": 77}
TOP, LEFT = 2, 1  # the tables' row and column of A1
MAPS = "sharecfgdata/chapter_template"
CLEAR = "sharecfgdata/chapter_template_loop"


def at(cell):
    return [TOP + int(cell[1:]) - 1, LEFT + ord(cell[0]) - ord("A")]


def grids(*rows, **sides):
    cells = {f"{chr(65 + x)}{y + 1}": code for y, row in enumerate(rows) for x, code in enumerate(row.split())}
    return [[*at(cell), sides.get(cell, code != "++"), KINDS[code]] for cell, code in reversed(cells.items())]


def record(number=1, name="D3", **fields):
    empty = dict.fromkeys(["box_list", "random_box_list", "land_based", "weather_grids", "alarm_cell"], "")
    off = dict.fromkeys(["is_ai", "is_ambush", "is_air_attack", "is_limit_move", "support_group_num"], 0)
    waves = {"enemy_refresh": [1], "elite_refresh": [0], "ai_refresh": [0], "box_refresh": [0], "boss_refresh": 1}
    place = {"id": number, "chapter_name": name, "act_id": 50, "map": 900, "win_condition": [[1, 1]]}
    return {**empty, **off, **waves, **place, "grids": grids("SP -- ME", "-- -- MB"), **fields}


def event(*effects, kind=3, cell=None, trigger=3, in_clear_mode=False):
    return {"type": kind, "address": at(cell) if cell else [], "preinstall": trigger, "effect": effects}, in_clear_mode


def enemies(*cells):
    return ["enemy", [[7, at(cell)] for cell in cells]]


def write_tables(*maps, events=(), by_id=False, **others):
    """The events are those of map 1."""
    lists = {"event_list": list(range(len(events))), "event_list_loop": [i for i, e in enumerate(events) if e[1]]}
    tables = {
        MAPS: list(maps),
        CLEAR: others.get("clear", [{"id": 0}]),
        "ShareCfg/expedition_data_by_map": [
            {"map": 7, "type": 1, "name": "Night"},
            {"map": 207, "type": 2, "name": "Night", "bind_map": 7},
            {"map": 900, "type": 4, "name": "Red Tide - Pt. 1|| ||CHAPTER EX||E.X."},
            {"map": 901, "type": 4, "name": "Blue\nmaps: Moon"},
        ],
        "ShareCfg/map_event_list": [{"chapter_id": 1, **lists}],
        "ShareCfg/map_event_template": [{"id": i, **fields} for i, (fields, _) in enumerate(events)],
        "ShareCfg/land_based_template": [{"id": 1, "type": 1, "function_args": [0, -3]}, {"id": 2, "type": 2}],
        "ShareCfg/chapter_group_refresh": others.get("groups", []),
        "ShareCfg/chapter_model_multistageboss": others.get("stages", []),
    }
    for name, table in tables.items():
        keyed = {one.get("id", one.get("chapter_id", one.get("map"))): one for one in table} | {"all": [1]}
        file = Path("tables", name + ".json")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(
            json.dumps(keyed, indent=1) if by_id else json.dumps(table), encoding="utf-8-sig" if by_id else "utf-8"
        )


def maps_of(file):
    return yaml.safe_load(Path(file).read_text(encoding="utf-8"))["maps"]


@pytest.fixture
def board(host):
    """Imports the map D3, which must pass `check` with no warning."""

    def run(*arguments, **tables):
        write_tables(*arguments, **tables)
        host("import-tables", "tables", "--out", "out")
        assert host("check", "out/event-50.yaml").stderr == ""
        return maps_of("out/event-50.yaml")["D3"]["board"]

    return run


def test_a_chapter_is_tidy_and_marks_its_guesses(board):
    layout = grids("SP Me ME MS", "++ MM MB ME", "__ MA -- --")
    waves = {"enemy_refresh": [1, 0, 5], "elite_refresh": [1, 1], "ai_refresh": [2, 1], "box_refresh": [0, 1]}
    board(record(grids=layout, is_limit_move=1, is_air_attack=1, random_box_list=[4001], **waves))
    assert Path("out/event-50.yaml").read_text().split("\n", 1)[1] == (
        """format: 1
extends: azurlane/campaign

maps:
  # Red Tide - Pt. 1, map 1
  D3:
    board:
      layout: |
        SP Me ME MS
        ++ MM MB ME
        __ MA -- --
      spawns:
        - {battle: 0, enemy: 2, siren: 1}
        - {battle: 1, siren: 1, mystery: 1, boss: 1}
        - {battle: 2, enemy: 1}
      ambush: true
      # Guess: the limit depends on your fleet's speed, and few fleets have less
      step_limit: 2
      # Guess: the tables do not say how sirens move, and nearly all move in one of these ways
      siren_moves: {every: [2, 3], reach: 2}
      mystery_enemies: true
"""
    )
    assert "guessed: step_limit\n    left out: air raids" in Path("out/report.txt").read_text()


def test_clear_mode_has_what_differs(board):
    clear = {"id": 1, "grids": "&&", "boss_refresh": 0, "enemy_refresh": [0], "is_ambush": 0}
    assert board(record(is_ambush=1), clear=[clear])["when_clear"] == {"spawns": [{"battle": 0, "boss": 1}]}


def test_walls_batteries_and_portals(board):
    layout = grids("SP -- ME", "-- ++ MB", A1=1 + 4, B1=2 + 4 + 8)
    portal = event(["jump", *at("C1")], ["jumpsub", *at("C1")], kind=4, cell="A2")
    got = board(record(grids=layout, land_based=[[*at("B2"), 1], [*at("B2"), 2]]), events=[portal])
    assert got["walls"] == [["A1", "B1"], ["A1", "A2"]]
    assert (got["batteries"], got["portals"]) == ([{"cell": "B2", "facing": "left"}], [["A2", "C1"]])
    assert "left out: buildings" in Path("out/report.txt").read_text()


@pytest.mark.parametrize(
    ("fields", "events", "expected"),
    [
        (
            {},
            [event(enemies("B1")), event(kind=2, cell="B2")],
            {"fortresses": ["B1"], "gates": [{"cells": ["B2"], "opened_by": ["B1"]}], "poor_data": None},
        ),
        ({}, [event(kind=2, cell="B1"), event(kind=2, cell="B2", trigger=4)], {"maze": [["B1"], ["B2"]]}),
        ({"is_ai": 1}, [event(enemies("B1", "B2"))], {"sirens": ["B1", "B2"], "poor_data": None}),
        ({"is_ai": 1}, [event(enemies("C2"))], {"sirens": None, "poor_data": True}),
        ({}, [event(enemies("B1")), event(enemies("B2"))], {"layout": "SP Me ME\n-- Me MB\n", "poor_data": True}),
        ({}, [event(kind=2, cell="B1")], {"gates": None, "poor_data": True}),
        ({}, [event(kind=2, cell="B1", in_clear_mode=True)], {"gates": None, "poor_data": None}),
        ({"boss_refresh": 2}, [], {"poor_data": True}),
        ({"grids": grids("SP ME")}, [], {"poor_data": True}),
        ({"grids": grids("SP ME ?? MB")}, [], {"layout": "SP ME -- MB\n", "poor_data": True}),
        ({"win_condition": [[3, 0]]}, [], {"spawns": [{"battle": 0, "enemy": 1}]}),
    ],
)
def test_a_pattern_becomes_a_rule_and_anything_else_is_distrusted(board, fields, events, expected):
    got = board(record(**fields), events=events)
    assert {key: got.get(key) for key in expected} == expected


def test_clear_mode_is_trusted_without_the_scripted_enemies(board):
    clear = board(record(), events=[event(enemies("B1"))], clear=[{"id": 1}])["when_clear"]
    assert (clear["layout"], clear["poor_data"]) == ("SP -- ME\n-- -- MB\n", False)


def test_groups_of_enemies_and_a_boss_in_stages(board):
    groups = [{"id": 1, "grids_group_list": [[at("B2"), at("B1")], [at("A2")]], "enemy_refresh": [[2], [0, 1]]}]
    got = board(record(enemy_refresh=[0]), groups=groups, stages=[{"id": 1, "boss_refresh": [1, 2]}], by_id=True)
    assert (got["enemy_cells"], got["boss_stages"]) == (["B1", "A2", "B2"], True)
    assert got["spawns"] == [{"battle": 0, "enemy": 2}, {"battle": 1, "enemy": 1, "siren": 1}, {"battle": 4, "boss": 1}]


def test_stages_that_name_no_map_are_reported(board):
    got = board(record(grids=grids("SP ME")), stages=[{"boss_refresh": [1, 2]}])
    assert got["poor_data"] and "any stages that it has" in Path("out/report.txt").read_text()


MANY = [
    record(1, "D3"),
    record(2, "D3 ", map=901),
    record(3, "a: #b", map=901, act_id=51, support_group_num=1),
    record(702, "7\u20132", act_id=0, map=7),
    record(10702, "7\u20132", act_id=0, map=207),
]


@pytest.mark.parametrize(
    ("chosen", "expected"),
    [
        ([], {"event-50": ["D3-1", "D3-2"], "event-51": ["a: #b"], "chapter-07": ["7-2"], "chapter-07-hard": ["7-2"]}),
        (["--event", "50"], {"event-50": ["D3-1", "D3-2"]}),
        (["--event", "red TIDE"], {"event-50": ["D3"]}),
    ],
)
def test_maps_go_to_their_files_under_names_of_their_own(host, chosen, expected):
    write_tables(*MANY)
    host("import-tables", "tables", "--out", "out", *chosen)
    assert {file.stem: list(maps_of(file)) for file in Path("out").glob("*.yaml")} == expected


def test_either_form_of_the_tables_gives_the_same_files(host):
    written = []
    for by_id in (False, True):
        write_tables(*MANY, events=[event(enemies("B1"))], by_id=by_id)
        host("import-tables", "tables", "--out", by_id)
        written.append({file.name: file.read_bytes() for file in Path(str(by_id)).iterdir()})
    assert written[0] == written[1] and b"azurlane/campaign-support" in written[0]["event-51.yaml"]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda: shutil.rmtree("tables/ShareCfg"), "ShareCfg/map_event_list.json\n  ShareCfg/map_event_template.json"),
        (lambda: Path(f"tables/{CLEAR}.json").write_text('[{"id": 1'), "_loop.json: this is not JSON, or is cut short"),
        (lambda: Path(f"tables/{MAPS}.json").write_text("{}"), "this table has no records"),
        (lambda: Path(f"tables/{MAPS}.json").write_text("[" * 10**5 + "]" * 10**5), "in place of a record"),
        (lambda: write_tables(*MANY, record(9, boss_refresh="4")), 'record 9, boss_refresh: found "4" in place of a'),
        (lambda: write_tables(record(grids=grids("SP ME", "MB"))), "its 3 cells do not fill a rectangle"),
        (lambda: write_tables(record(grids=[])), "its 0 cells do not fill a rectangle"),
        (lambda: write_tables(record(map=5)), "expedition_data_by_map.json has no record 5"),
        (lambda: write_tables(record(), record()), "two records have this id"),
        (lambda: write_tables(record(), events=[event(enemies("Z1"))]), "found 26 in place of a whole number from 1"),
    ],
)
def test_damaged_tables_are_refused_and_nothing_is_written(host, damage, message):
    write_tables(*MANY)
    damage()
    assert message in host("import-tables", "tables", "--out", "out", status=2).stderr
    assert [path.name for path in Path().iterdir()] == ["tables"]


def test_nothing_is_overwritten(host):
    write_tables(record())
    assert 'the name "Green"' in host("import-tables", "tables", "--out", "out", "--event", "Green", status=2).stderr
    Path("out").mkdir()
    host("import-tables", "tables", "--out", "out/")
    Path("out/event-50.yaml").write_text("edited")
    assert "not an empty folder" in host("import-tables", "tables", "--out", "out", status=2).stderr
    assert Path("out/event-50.yaml").read_text() == "edited"
    assert sorted(path.name for path in Path("out").iterdir()) == ["event-50.yaml", "report.txt"]


def test_what_a_killed_import_left_is_removed(host):
    write_tables(record())
    for leftover in ("old/.importing-12", ".new.importing-34", ".other.importing-56"):
        Path(leftover).mkdir(parents=True)
        Path(leftover, "event-50.yaml").touch()
    for out in ("old", "new"):
        host("import-tables", "tables", "--out", out)
        assert sorted(path.name for path in Path(out).iterdir()) == ["event-50.yaml", "report.txt"]
    assert [path.name for path in Path().glob(".*")] == [".other.importing-56"]


@pytest.mark.parametrize("typed", ["Sample  Straits", "sample\u2013straits", "\u201cSample\xa0Straits\u201d"])
def test_an_event_is_found_with_any_blanks_and_punctuation(host, typed):
    tables = host.root / "samples/azurlane/tables"
    assert "event-9001.yaml: 2 maps" in host("import-tables", tables, "--event", typed, "--out", "out").stdout
    assert "no event has" in host("import-tables", tables, "--event", "?", "--out", "none", status=2).stderr


def write_draft(maps):
    draft = {"format": 1, "extends": "azurlane/campaign", "maps": maps}
    Path("draft.json").write_text(json.dumps(draft, ensure_ascii=False), encoding="utf-8")


@pytest.mark.parametrize("name", ["<<", "08", "1e3", "null", "---", "a\x85b", "a\u2028b", "\xa0a\t", "ship 🚢"])
def test_a_written_map_keeps_its_name(host, name):
    write_draft({name: {"board": {"layout": "SP MB\n"}}})
    host("write-chapters", ".")
    host("explain", "draft.yaml", f"--map={name}")


def test_a_map_that_check_refuses_is_left_out_alone(host):
    row = "SP" + " --" * 19 + "\n"
    walls = [[f"{column}1", f"{column}2"] for column in "ABCDEFGHIJKLMNOPQRST"]
    maps = {"long": {"layout": row * 2, "walls": walls}, "bad": {"layout": "SP XX\n"}, "last": {"layout": row}}
    write_draft({name: {"board": board} for name, board in maps.items()})
    (finding,) = map(json.loads, host("write-chapters", ".", status=1).stdout.splitlines())
    assert (finding["file"], finding["map"], finding["refused"]) == ("draft.yaml", "bad", True)
    assert maps_of("draft.yaml") == {name: {"board": maps[name]} for name in ("long", "last")}
    assert max(map(len, Path("draft.yaml").read_text().splitlines())) <= 120
    assert "nothing is overwritten" in host("write-chapters", ".", status=2).stderr


def test_the_games_own_tables_give_the_shipped_chapters(host):
    tables = host.root.parent / "shared/data/azurlane/tables"
    if not tables.exists():
        pytest.skip("the reference data is not here")
    summary = host("import-tables", tables, "--out", "out").stdout
    assert summary.startswith("1036 of 1036 maps") and "with a warning: 0" in summary
    for name in (f"chapter-{number:02}.yaml" for number in range(1, 14)):
        assert maps_of(f"out/{name}") == maps_of(host.root / "pipelines/azurlane" / name)
