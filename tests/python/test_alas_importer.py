"""The importer, on a small checkout written here in Alas's manner."""

import json

import pytest
import yaml
from PIL import Image

import mapsight
from mapsight.alas.importer import Options, import_checkout

DEFAULTS = """
class ManualConfig:
    MAP_HAS_AMBUSH = True
    MAP_HAS_MAZE = False
    MOVABLE_ENEMY_FLEET_STEP = 3
"""
PLAIN = '''
MAP = CampaignMap("x")
MAP.map_data = """
    SP -- ME
    ++ MS MB
"""
'''
RICH = '''
from .base import Config as Base
MAP = CampaignMap("B1")
MAP.shape = "C2"
MAP.map_data = """
    SP -- Me
    ME MS MB
"""
MAP.map_data_loop = """
    SP -- --
    ME -- MB
"""
MAP.weight_data = """
    50 50 10
    50 90 50
"""
MAP.wall_data = """
    o | o   o ,
          +---,
    o   o   o ,
"""
MAP.spawn_data = [{"battle": 0, "enemy": 1 + 1, "siren": 1}, {"battle": 2, "boss": 1}]
MAP.spawn_data_loop = [{"battle": 0, "boss": 1}]
MAP.portal_data = [("A1", "C1")]
A1, B1, C1, A2, B2, C2 = MAP.flatten()
MAP.fortress_data = [A2, (B2, C2)]
MAP.maze_data = [("B1",)]
MAP.ignore_prediction(A1, is_siren=True)
MAP.show()

class Config(Base):
    MAP_HAS_WALL = True
    MAP_HAS_PORTAL = True
    MAP_HAS_FORTRESS = True
    MAP_HAS_MAZE = False
    MAP_HAS_FLEET_STEP = True
    MOVABLE_ENEMY_TURN = (3, 2)
    MAP_SWIPE_MULTIPLY = (1.25, 1 / 2)
    STAR_REQUIRE_1 = 0
    INTERNAL_LINES_FIND_PEAKS_PARAMETERS = {"height": (80, 255 - 24), "width": 1, "distance": 30}

class Campaign:
    def battle_0(self):
        self.air_strike(A1)
'''
RARE = '''
class Stages:
    def merge(self, info):
        self.is_siren = info.is_boss and self.may_siren

MAP = CampaignMap()
MAP.grid_class = Stages
MAP.map_data = """
    SP -- ME SI
    ++ MS MB --
"""
A1, B1, C1, D1, A2, B2, C2, D2 = MAP.flatten()
MAP.land_based_data = [["A2", "right"]]
MAP.maze_data = [("B1",), ("D2",)]
MAP.bouncing_enemy_data = [(B1, C1)]
MAP.map_covered = ["C1"]
OVERRIDE = CampaignMap()
OVERRIDE.map_data = "-- ME -- --"

class Config:
    MAP_HAS_LAND_BASED = True
    MAP_HAS_MAZE = True
    MAP_HAS_BOUNCING_ENEMY = True
    MAP_HAS_DECOY_ENEMY = True
    MAP_HAS_MOVABLE_NORMAL_ENEMY = True
    MAP_MYSTERY_HAS_CARRIER = True
    POOR_MAP_DATA = True

class Campaign:
    ENEMY_FILTER = "1L > 3L > 2M"
    def map_data_init(self, map_):
        D1.is_siren = True
        ASSETS.ui_mask = MASK_MAP_UI_SUPPORT.image
        for grid in OVERRIDE: ...
    def battle_5(self):
        self.clear_filter_enemy(self.ENEMY_FILTER, preserve=0)
    def battle_0(self):
        self.clear_filter_enemy(self.ENEMY_FILTER, preserve=2)
'''
STRAIT = '''
MAP = CampaignMap("A1")
MAP.map_data = """
    SP -- ++ ++ -- --
    {row}
    -- -- ++ ++ -- --
    ME -- ++ ++ -- --
"""
MAP.spawn_data = [{{"battle": 0, "{kind}": 1}}, {{"battle": 1, "boss": 1}}]
'''
BASE = """
class Config:
    MAP_HAS_AMBUSH = False
    MAP_HAS_MOVABLE_ENEMY = True
    MOVABLE_ENEMY_TURN = (9,)
"""


@pytest.fixture
def checkout(tmp_path):
    def write(**maps):
        files = {f"campaign/event/{name}.py": text for name, text in maps.items()}
        for name, text in {"module/config/config_manual.py": DEFAULTS, **files}.items():
            (tmp_path / "alas" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "alas" / name).write_bytes(text.encode())
        return tmp_path / "alas"

    return write


@pytest.fixture
def out(tmp_path):
    return tmp_path / "imported"


def board_of(out, name, **settings):
    result = mapsight.Pipeline(out / "event.yaml", map=name, **settings).run(outputs="board")
    return json.loads(result.to_json())["outputs"]["board"]


def test_every_rule_is_carried_over(checkout, out):
    import_checkout(checkout(base=BASE, b1=RICH), out, Options(step_limit=4))
    expected = {
        "layout": ["SP -- Me", "ME MS MB"],
        "spawns": [{"battle": 0, "enemy": 2, "siren": 1}, {"battle": 2, "boss": 1}],
        "weights": ["50 50 10", "50 90 50"],
        "walls": [["A1", "B1"], ["C1", "C2"]],
        "portals": [["A1", "C1"]],
        "gates": [{"cells": ["B2", "C2"], "opened_by": ["A2"]}],
        "fortresses": ["A2"],
        "false_readings": [{"cell": "A1", "code": "SI"}],
        "ambush": False,
        "step_limit": 4,
        "siren_moves": {"every": [2, 3], "reach": 3},
    }
    board = board_of(out, "B1")
    assert {key: board[key] for key in expected} == expected
    clear = board_of(out, "B1", clear=True)
    assert (clear["layout"], clear["spawns"]) == (["SP -- --", "ME -- MB"], [{"battle": 0, "boss": 1}])
    assert yaml.safe_load((out / "event.yaml").read_text())["maps"]["B1"]["board"]["gain"] == [0.8, 2]


def test_the_rarer_rules_are_too(checkout, out):
    report = import_checkout(checkout(a1=RARE), out)
    expected = {
        "layout": ["SP -- ME MS", "++ MS MB --"],
        "sirens": ["D1"],
        "batteries": [{"cell": "A2", "facing": "right"}],
        "maze": [["B1"], ["D2"]],
        "patrols": [["B1", "C1"]],
        "covered": ["C1"],
        "enemy_cells": ["B1"],
        "enemy_moves": {"every": [1], "reach": 1},
        **dict.fromkeys(["boss_stages", "decoys", "mystery_enemies", "poor_data"], True),
    }
    board = board_of(out, "A1")
    assert {key: board[key] for key in expected} == expected
    assert not {"batteries", "maze", "patrols", "decoys", "enemy_moves"} & board_of(out, "A1", clear=True).keys()
    stages = yaml.safe_load((out / "event.yaml").read_text())["maps"]["A1"]
    assert stages["policy"] == {"siren": 400}
    assert "support panel" in stages["hud"]["regions"]
    assert "lacks" not in str(report)


def stages_of(out, name="A1"):
    return yaml.safe_load((out / "event.yaml").read_text())["maps"][name]


@pytest.mark.parametrize("kept", ["", "MAP_HAS_MOVABLE_NORMAL_ENEMY", "POOR_MAP_DATA"])
def test_the_order_of_targets_is_imported_only_where_alas_heeds_it(checkout, out, kept):
    text = RARE
    for setting in {"MAP_HAS_MOVABLE_NORMAL_ENEMY", "POOR_MAP_DATA"} - {kept}:
        text = text.replace(f"{setting} = True", "")
    report = import_checkout(checkout(a1=text), out)
    order = {} if kept else {"order": ["1L", "3L", "2M"], "preserve": 2}
    assert stages_of(out)["policy"] == {"siren": 400, **order}
    assert ("ENEMY_FILTER: Alas ignores it too" in str(report)) == bool(kept)


def test_clear_mode_trusts_poor_data_that_is_complete(checkout, out):
    poor = PLAIN + "class Config: POOR_MAP_DATA = True\n"
    table = "MAP.spawn_data = [{'battle': 0, 'boss': 1}]"
    import_checkout(checkout(a1=poor + table, a2=poor, a3=poor.replace("SP", "--") + table), out)
    assert board_of(out, "A1")["poor_data"]
    assert ["poor_data" in board_of(out, name, clear=True) for name in ("A1", "A2", "A3")] == [False, True, True]


@pytest.mark.parametrize(
    ("properties", "codes"),
    [
        ("enemy_scale=1, enemy_genre='Enemy'", ["1E"]),
        ("enemy_scale=2", ["2L", "2M", "2C", "2T", "2E"]),
        ("is_enemy=True, enemy_genre='Main'", ["0M", "1M", "2M", "3M"]),
        ("is_enemy=True", ["0E"]),
        ("is_boss=True", ["BO"]),
        ("enemy_scale=1, is_moving=True", []),
    ],
)
def test_a_false_reading_is_no_wider_than_in_alas(checkout, out, properties, codes):
    report = import_checkout(checkout(a1=f"{PLAIN}MAP.ignore_prediction('C1', {properties})"), out)
    assert [reading["code"] for reading in stages_of(out)["board"].get("false_readings", [])] == codes
    assert ("ignore_prediction" in str(report)) == (not codes)


@pytest.mark.parametrize(
    ("drawn", "scripted", "listed", "kept"),
    [("SI", ["B1"], 1, None), ("SI", ["B1", "B2"], 2, ["B2"]), ("MS", ["B1", "B2"], 1, None)],
)
def test_sirens_are_fixed_only_where_all_the_data_agrees(checkout, out, drawn, scripted, listed, kept):
    text = PLAIN.replace("MS", drawn) + f"MAP.spawn_data = [{{'battle': 0, 'siren': {listed}}}]\n"
    text += "class Campaign:\n def map_data_init(self): " + "; ".join(f"{cell}.is_siren = True" for cell in scripted)
    report = import_checkout(checkout(a1=text), out)
    assert stages_of(out)["board"].get("sirens") == kept
    assert board_of(out, "A1")["layout"] == ["SP MS ME", "++ MS MB"]
    assert "data changed or left out: sirens: " in str(report)


def read_strait(out, cli, folder, code, cell, **settings):
    """The imported map's outputs, for a picture that has `code` on `cell` of the strait's row."""
    sea, row = "-- -- ++ ++ -- --", " ".join(code if f"{column}2" == cell else "--" for column in "ABCDEF")
    scene = {"layout": [sea, " ".join(["--"] * 6), sea, sea], "state": ["FL" + sea[2:], row, sea, sea]}
    (folder / "scene.yaml").write_text(json.dumps({"format": 1, **scene, "camera": {"centre": [3, 1.6]}}))
    assert cli("run", "azurlane/render", folder / "scene.yaml", "--out", folder).returncode == 0
    result = mapsight.Pipeline(out / "event.yaml", map="A1", **settings).run(folder / "board.png")
    return json.loads(result.to_json())["outputs"]


def test_an_enemy_unlike_the_false_reading_of_its_cell_blocks_the_way(checkout, out, cli, tmp_path):
    script = 'MAP.ignore_prediction("C2", enemy_scale=1, enemy_genre="Enemy")'
    import_checkout(checkout(a1=STRAIT.format(row="-- -- ME -- -- MB", kind="enemy") + script), out)
    outputs = read_strait(out, cli, tmp_path, "3M", "C2", goal="F2")
    assert outputs["board"]["state"][1].split()[2] == "3M"
    assert outputs["plan"]["blockers"] == ["C2"]


def test_a_siren_that_the_script_and_the_layout_place_apart_is_one_siren(checkout, out, cli, tmp_path):
    script = "class Campaign:\n def map_data_init(self, given): C2.is_siren = True"
    import_checkout(checkout(a1=STRAIT.format(row="-- -- -- -- SI MB", kind="siren") + script), out)
    outputs = read_strait(out, cli, tmp_path, "SI", "E2")
    assert " ".join(outputs["board"]["state"]).count("SI") == 1
    assert outputs["plan"]["goal"] == "E2"


def test_the_rest_is_reported(checkout, out):
    import_checkout(checkout(base=BASE, b1=RICH), out)
    assert (out / "report.txt").read_text().split("\n\n")[1].splitlines() == [
        "campaign/event/b1.py -> event.yaml --map B1",
        "  data changed or left out: maze_data: no setting turns it on, so Alas ignores it too",
        "  rules that mapsight lacks: air strikes",
        "  code, which is never run: line 29, which uses MAP; battle_0",
        "  settings with no counterpart: STAR_REQUIRE_1",
        "  tuning of Alas's detection, which is not used: INTERNAL_LINES_FIND_PEAKS_PARAMETERS",
    ]


def test_tuning_goes_to_the_perspective_method(checkout, out):
    report = import_checkout(checkout(base=BASE, b1=RICH), out, Options(grid="perspective"))
    peaks = yaml.safe_load((out / "event.yaml").read_text())["maps"]["B1"]["inner_peaks"]
    assert peaks == {"height": [80, 231], "width": [1, 10000], "prominence": 0, "distance": 30, "wlen": None}
    assert not report.skipped and "PEAKS" not in str(report)


def test_no_code_is_run(checkout, out, tmp_path):
    touch = f"open({str(tmp_path / 'ran')!r}, 'w')"
    report = import_checkout(checkout(a1=f"{touch}\n{PLAIN}\nMAP.spawn_data = {touch}"), out)
    assert not (tmp_path / "ran").exists()
    assert "spawn_data: only running the code of line 9 would give its value" in str(report)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("MAP = (", "cannot be parsed"),
        ("MAP = make_map()", "only running the code of line 1"),
        ("from .a2 import MAP", "only running the code of line 1"),
        ("MAP = CampaignMap()", "no layout"),
        (PLAIN + "MAP.portal_data = [('A1', 'Z9')]\nclass Config: MAP_HAS_PORTAL = True", '"Z9" is no cell'),
    ],
)
def test_a_bad_map_is_left_out_alone(checkout, out, cli, text, reason):
    done = cli(checkout(a1=PLAIN, a2=text, a3=PLAIN), out, program="mapsight-import-alas")
    assert done.returncode == 1 and done.stdout.startswith("2 of 3 maps")
    assert "a2.py" in done.stderr and reason in done.stderr
    assert mapsight.Pipeline(out / "event.yaml").maps == ["A1", "A3"]


def test_a_layout_is_mended_as_alas_reads_it(checkout, out):
    report = import_checkout(checkout(a1=PLAIN.replace("MS MB", "XY")), out)
    assert board_of(out, "A1")["layout"] == ["SP -- ME", "++ -- --"]
    assert "'XY' at B2 became sea" in str(report) and "2 rows of 3" in str(report)


def test_a_file_saved_in_notepad_reads_the_same(checkout, out):
    import_checkout(checkout(a1=PLAIN, a2="\ufeff" + PLAIN.replace("\n", "  \r\n")), out)
    assert board_of(out, "A2") == {**board_of(out, "A1"), "map": "A2"}


def test_the_campaign_is_split_into_chapters(checkout, out):
    folder = checkout() / "campaign/campaign_main"
    folder.mkdir(parents=True)
    (folder / "campaign_7_2.py").write_text(PLAIN)
    (folder / "campaign_7_2_1.py").write_text("from .campaign_7_2 import MAP as OTHER\nMAP = copy.copy(OTHER)")
    import_checkout(folder.parents[1], out)
    assert mapsight.Pipeline(out / "chapter-07.yaml").maps == ["7-2", "7-2-1"]


def test_a_sirens_template_finds_it(checkout, out, shot):
    root = checkout(a1=PLAIN + "class Config:\n MAP_HAS_SIREN = True\n MAP_SIREN_TEMPLATE = ['Dace', 'Lost', 'Torn']")
    cell = next(c for c in mapsight.Pipeline("azurlane/auto").run(shot).view.cells if c.code == "FL")
    (left, _), (right, _) = cell.corners[3], cell.corners[2]
    x, y, half = (left + right) / 2, (cell.corners[0][1] + cell.corners[3][1]) / 2, (right - left) / 2
    lightness = Image.fromarray((shot.max(axis=2) // 2) + (shot.min(axis=2) // 2))
    cut = lightness.resize((24, 30), box=(x - 0.2 * half, y - 0.8 * half, x + 0.2 * half, y - 0.3 * half))
    assets = root / "assets/cn/template"
    assets.mkdir(parents=True)
    cut.rotate(180).save(assets / "TEMPLATE_SIREN_Dace.gif", save_all=True, append_images=[cut])
    (assets / "TEMPLATE_SIREN_Torn.gif").write_text("GIF89a")

    report = import_checkout(root, out)
    assert "SIREN_Lost is missing; SIREN_Torn cannot be read" in str(report)
    assert sorted(file.name for file in (out / "templates/SIREN_Dace").iterdir()) == ["1.png", "2.png"]
    view = mapsight.Pipeline(out / "event.templates.yaml", map="A1").run(shot, outputs="view").view
    assert [(c.col, c.row) for c in view.cells if c.code == "SI"] == [(cell.col, cell.row)]


def test_nothing_is_overwritten(checkout, out, cli, tmp_path):
    root = checkout(a1=PLAIN)
    assert cli(root, out, program="mapsight-import-alas").returncode == 0
    (out / "event.yaml").write_text("edited")
    again = cli(root, out, program="mapsight-import-alas")
    assert (again.returncode, (out / "event.yaml").read_text()) == (2, "edited") and "not empty" in again.stderr
    with pytest.raises(mapsight.Error, match="no Alas checkout"):
        import_checkout(tmp_path, tmp_path / "other")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["alas", "imported"]
