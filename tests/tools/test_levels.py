"""Levels as editors save them: where their walls and objects are, and what the report says of them."""

import json
import re
import shlex
from pathlib import Path

import pytest
from PIL import Image

CASES = Path(__file__).with_name("cases") / "levels"
SOLID = '<properties><property name="collides" type="bool" value="true"/></properties>'
SQUARE = '<objectgroup><object x="0" y="0" width="16" height="16"/></objectgroup>'
COLUMN = "..1.. ..1.. ....."
GAP = "..... ..... ..1.."  # the way round COLUMN


def flags(*settings):
    return [word for setting in settings for word in ("--set", setting)]


def balance(host, file, *settings):
    (result,) = host.results("basefinder/balance", file, *flags(*settings))
    return result["outputs"]["balance"]


def case(name):
    (file,) = (CASES / name).glob("level.*")
    return file


def layer(name, rows, inner="", attributes=""):
    cells = ",".join(rows.replace(" ", "").replace(".", "0"))
    return f'<layer name="{name}" {attributes}>{inner}<data encoding="csv">{cells}</data></layer>'


def tiles(*inner, attributes='tilewidth="16" tileheight="16"'):
    each = "".join(f'<tile id="{number}">{text}</tile>' for number, text in enumerate(inner))
    return f'<tileset firstgid="1" {attributes}>{each}</tileset>'


def objects(name, *each):
    return f'<objectgroup name="{name}">{"".join(each)}</objectgroup>'


def box(name, x, y):
    return f'<object name="{name}" x="{16 * x}" y="{16 * y}" width="16" height="16"/>'


def marked(name, value):
    return f'<properties><property name="{name}" value="{value}"/></properties>'


def tmx(*parts, name="level.tmx"):
    """A map of 5 by 3 tiles."""
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(f'<map width="5" height="3" tilewidth="16" tileheight="16">{"".join(parts)}</map>', "utf-8")
    return name


def ldtk(values, *levels, layer_name="Collisions"):
    """A project whose levels are 5 by 3 cells, with a Spawn in each top corner."""
    spawns = [{"__identifier": "Spawn", "px": [x, 0], "width": 8, "height": 8} for x in (0, 32)]
    grid = {"__identifier": layer_name, "__type": "IntGrid", "__cWid": 5, "__cHei": 3, "__gridSize": 8}
    named = [{"value": value, "identifier": name} for value, name in enumerate(values, 1)]

    def level(number, rows):
        cells = [int(cell) for cell in rows.replace(" ", "").replace(".", "0")]
        things = {"__identifier": "Things", "__type": "Entities", "entityInstances": spawns}
        return {"identifier": f"Level_{number}", "layerInstances": [things, {**grid, "intGridCsv": cells}]}

    definitions = {"layers": [{"identifier": layer_name, "intGridValues": named}]}
    project = {"defs": definitions, "levels": [level(*each) for each in enumerate(levels)]}
    Path("world.ldtk").write_text(json.dumps(project))
    return "world.ldtk"


def across(host, file, *settings):
    """The steps between the top corners: 4 with no wall, and 8 round COLUMN."""
    return balance(host, file, "bases=[[0,0],[4,0]]", *settings)["links"][0]["distance"]


def settings_offered(host, file):
    refusal = host("run", "basefinder/best-pair", file, status=1).stderr
    return [shlex.split(line)[1] for line in re.findall(r"^ +(--set .*)", refusal, re.MULTILINE)]


@pytest.mark.parametrize(
    ("name", "bases", "steps"),
    [
        ("object-walls", "[a,[6,2]]", 18),
        ("group-called-collision", "[a,[6,2]]", 18),
        ("tile-collides", "[a,[6,2]]", 18),
        ("second-layer-collides", "spawn", 24),
        ("walls-and-collision", "spawn", 16),
        ("name-in-two-scripts", "spawn", 16),
        ("ladder", "[Player,Chest]", 6),
        ("external-tile-set-alignment", "spawn", 10),
        ("tile-collision-shapes", "spawn", 14),
        ("oversized-tile", "spawn", 16),
        ("ldtk-nudged-tiles", "[[0,0],[8,0]]", 20),
    ],
)
def test_walls_are_where_the_file_says(host, name, bases, steps):
    assert balance(host, case(name), f"bases={bases}")["links"][0]["distance"] == steps


@pytest.mark.parametrize(
    ("name", "bases", "positions"),
    [
        ("template-class", "spawn", [[1, 1], [8, 1], [8, 8]]),
        ("template-position", "a", [[2, 2]]),
        ("class-from-tile", "mine", [[10, 5], [3, 5]]),
        ("name-hides-class", "spawn", [[2, 5], [18, 5], [10, 2]]),
        ("external-tile-set-alignment", "spawn", [[2, 3], [10, 3]]),
        ("iso-centre", "a", [[3, 5]]),
        ("tileoffset", "a", [[4, 2]]),
        ("polygon-centre", "a", [[4, 4]]),
        ("tall-entity-pivot", "Spawn", [[2, 1], [10, 5]]),
        ("offset-layers", "Spawn", [[1, 1], [11, 5]]),
        ("iso-rotated", "a", [[4, 6]]),
        ("class-near-miss", "spawn", [[0, 0], [5, 3]]),
    ],
)
def test_objects_are_where_the_editor_draws_them(host, name, bases, positions):
    assert [base["position"] for base in balance(host, case(name), f"bases={bases}")["bases"]] == positions


def test_a_layers_class_counts_as_its_name(host):
    found = balance(host, case("layer-class"), "bases=a")
    assert found == balance(host, case("layer-class"), "bases=a", "walls=Blockers")
    assert found["reachable"] == 99


def test_the_output_says_what_was_passed_over_and_how_to_take_it(host):
    file = case("walls-and-collision")
    walls = balance(host, file, "bases=spawn")["walls"]
    assert walls["taken"] == ['the layer "Collision"']
    assert walls["passed_over"] == [{"what": 'the layer "Walls"', "setting": "walls=[Collision, Walls]", "area": 8}]
    assert balance(host, file, "bases=spawn", "walls=[Collision,Walls]")["links"][0]["distance"] == 24
    assert 'passed over: the layer "Walls"' in host("run", "basefinder/best-pair", file).stdout


def test_cells_with_no_ground_are_closed_but_air_is_not(host):
    (result,) = host.results("basefinder/best-pair", case("void"))
    assert (result["outputs"]["pair"]["positions"], result["outputs"]["pair"]["distance"]) == ([[3, 3], [21, 7]], 22)
    island = tmx(layer("Ground", "11.11 11.11 11111"), layer("Collision", "." * 15))
    assert (across(host, island), across(host, island, "empty_cells=open")) == (8, 4)
    assert across(host, tmx(layer("Clouds", "1.... ..... ....."), layer("Collision", "..... ..... 11111"))) == 4


def test_a_room_with_thin_walls_has_no_ground_round_it(host):
    fence = objects("Collision", '<object><polyline points="0,48 48,48 48,0"/></object>')
    file = tmx(layer("a", "111.. 111.. 111.."), fence)
    Path(file).write_text(Path(file).read_text().replace('width="5"', 'width="9"').replace("1,0,0", "1" + ",0" * 6))
    assert balance(host, file, "bases=[[0,0]]")["unreachable"] == []


def test_chunks_that_lie_far_apart_are_refused_before_the_space_between_is_made(host):
    assert "but stores only 512" in host("run", "basefinder/best-pair", case("far-chunks"), status=1).stderr


@pytest.mark.parametrize(
    ("name", "settings", "race"),
    [("offset-layers", ["bases=Spawn"], None), ("even-sized-objects", ["bases=spawn", "objectives=ore"], 0)],
)
def test_a_map_with_a_half_turn_is_fair(host, name, settings, race):
    assert balance(host, case(name), *settings)["unfairness"] == {"territory": 0, "race": race}


def test_links_that_a_quarter_turn_exchanges_are_alike(host):
    links = balance(host, case("bottlenecks-on-a-symmetric-map"), "bases=spawn")["links"]
    sides = [link for link in links if link["distance"] == 22]
    assert [[gap["width"] for gap in link["passages"]] for link in sides] == [[2, 5]] * 4
    assert len({link["lanes"] for link in sides}) == 1


def test_a_race_ends_beside_a_solid_objective(host):
    (derrick,) = balance(host, case("solid-objective"), "bases=spawn", "objectives=derrick")["objectives"]
    assert (derrick["first"], derrick["lead"], derrick["beside"]) == (1, 1, True)
    (fair,) = host.results("basefinder/fair", case("solid-objective"), *flags("count=2", "objectives=derrick"))
    assert fair["outputs"]["balance"]["unfairness"]["race"] == 0


def test_a_map_is_scaled_to_its_scenario(host):
    room = CASES / "scaled-scenario/room.map"
    (result,) = host.results("basefinder/scenario", room, "--input", f"scenario={room}.scen")
    assert result["outputs"]["routes"]["lengths"] == [7]


BOX = 'x="32" y="0" width="16" height="32"'
WAYS_TO_DRAW_THE_COLUMN = {
    "compound name": [layer("collisionlayer2", COLUMN)],
    "name with a suffix": [layer("trees_blocking", COLUMN), layer("grass_nonblocking", "1" * 15)],
    "group's property": [f'<group name="Rock">{SOLID}{layer("a", COLUMN)}</group>'],
    "not walkable": [tiles('<properties><property name="walkable" value="false"/></properties>'), layer("a", COLUMN)],
    "tile's class": ['<tileset firstgid="1"><tile id="0" class="Wall"/></tileset>', layer("a", COLUMN)],
    "object's class": [objects("Things", f'<object type="wall" {BOX}/>', '<object x="16" width="16" height="48"/>')],
    "ellipse": [objects("Collision", f"<object {BOX}><ellipse/></object>")],
    "polygon": [objects("Collision", '<object x="32"><polygon points="0,0 16,0 8,32"/></object>')],
    "rotated": [objects("Collision", '<object x="48" width="32" height="16" rotation="90"/>')],
    "line on a border": [objects("Collision", '<object x="32"><polyline points="0,0 0,32"/></object>')],
    "thin hitbox": [tiles('<objectgroup><object width="2" height="16"/></objectgroup>'), layer("a", COLUMN)],
    "hitbox of an object": [tiles(SQUARE), objects("Trees", '<object gid="1" x="32" y="32" width="16" height="32"/>')],
    "flipped hitbox": [
        tiles(SQUARE, attributes='tilewidth="16" tileheight="48"'),
        layer("a", "..1.. ..... .....").replace("0,0,1,", "0,0,1073741825,"),
        objects("Things", '<object name="wall" x="32" y="16" width="16" height="16"/>'),
    ],
    "shifted layer": [layer("Collision", "." * 15), layer("Solid", "1.... 1.... .....", attributes='offsetx="32"')],
    "marks and a layer of walls": [
        tiles("", SOLID),
        layer("Walls", "..1.. ..... ....."),
        layer("a", "..... ..2.. ....."),
    ],
    "sides of a room": [
        objects("Walls", f'<object name="ceiling" {BOX}/>', '<object name="left wall" y="32" width="16" height="16"/>')
    ],
    "a tree among enemies": [
        objects("Obstacles", f'<object name="tree" {BOX}/>', box("wall", 0, 2), box("player", 1, 1), box("rifle", 3, 1))
    ],
    "top wall": [objects("Things", f'<object name="TopWall" {BOX}/>', box("LeftWall", 0, 2))],
    "the player's house": [objects("Collision", f'<object name="player_house" {BOX}/>')],
    "obstacles and tiles of walls": [layer("Walls", COLUMN), objects("Obstacles", box("", 0, 2))],
    "but for a player who collides": [
        objects(
            "Things",
            f"<object {BOX}>{SOLID}</object>",
            f'<object type="Player" x="16" y="32" width="16" height="16">{SOLID}</object>',
        )
    ],
    "but for the hitboxes of coins": [tiles(SQUARE), layer("Level", COLUMN), layer("Coins", "..... ..... ..1..")],
    "but for a group's shadows": [
        f'<group name="Walls">{layer("Stone", COLUMN)}{layer("Shadows", "..... ..... ..1..")}</group>'
    ],
    "but for a group's coins": [
        f'<group name="Collision">{layer("Stone", COLUMN)}{layer("Coins", "..... ..... ..1..")}</group>'
    ],
    "but for one side of a tile": [tiles(SOLID, marked("collide_left", "true")), layer("a", "..1.. ..1.. ..2..")],
    "the railing of a bridge": [tiles(SQUARE), layer("Bridge", COLUMN)],
    "marks on a layer of stairs": [tiles(SOLID), layer("Stairs", COLUMN)],
    "hitboxes, and tufts of grass": [tiles(SQUARE), layer("Items", COLUMN), layer("Grass", "..... ..... ..2..")],
    "hitboxes below the player": [tiles(SQUARE), layer("Below Player", COLUMN)],
    "number of a physics layer": [tiles(SQUARE), layer("a", "..1.. ..1.. ..2..", marked("collision_layer", "1"))],
    "walls on a floor": [layer("Ground", "1" * 15), layer("Path", "..... ..... 11111"), layer("Walls", COLUMN)],
    "trees that are the art of shapes": [layer("Trees", "..1.. ..1.. ..1.."), objects("Obstacles", f"<object {BOX}/>")],
    "collisions and scenery": [layer("Trees", "..... ..... ..1.."), layer("Collision", COLUMN)],
    "but for a trigger": [objects("Collision", f"<object {BOX}/>", '<object type="trigger" width="80" height="48"/>')],
    "but for a sensor": [
        objects(
            "Things",
            f"<object {BOX}>{SOLID}</object>",
            f'<object x="32" y="32" width="16" height="16">{SOLID}</object>'.replace(
                "</properties>", '<property name="sensor" value="true"/></properties>'
            ),
        )
    ],
    "but for a wall that does not collide": [
        objects(
            "Things",
            f'<object type="wall" {BOX}/>',
            f'<object type="wall" x="32" y="32" width="16" height="16">{marked("collides", "false")}</object>',
        )
    ],
    "an unset trigger": [
        tiles(SOLID.replace("</prop", '<property name="trigger" value=""/></prop')),
        layer("a", COLUMN),
    ],
    "but for a layer of coins that collide": [layer("Solid", COLUMN), layer("Coins", GAP, SOLID)],
    "but for a tile's navigation mesh": [
        tiles(SQUARE, SQUARE.replace("<object ", '<object type="navigation" ')),
        layer("a", "22122 22122 22222"),
    ],
    "but for a copy": [layer("Collision", COLUMN), layer("Copy of Collision", GAP)],
    "but for the collisions of coins": [layer("Collision", COLUMN), layer("Coin collision", GAP)],
    "decorations that collide": [layer("decor_collide", COLUMN), layer("decor_nocollide", GAP)],
    "collisions in Portuguese": [layer("Colisões", COLUMN)],
    "T and F": [tiles(marked("Passable", "F"), marked("Passable", "T")), layer("a", "22122 22122 22222")],
    "boundaries": [objects("boundaries", box("", 2, 0), box("", 2, 1), box("", 0, 2), box("", 4, 2))],
    "collisions that all have shapes": [
        tiles(SQUARE, '<objectgroup><object y="14" width="16" height="2"/></objectgroup>'),
        layer("Collision", "..1.. ..1.. ..2.."),
    ],
    "a box round the map": [objects("Collision", f"<object {BOX}/>", '<object width="80" height="48"/>')],
    "walls on a floor with no name": [layer("Tile Layer 1", "1" * 15), layer("Walls", COLUMN)],
    "walls and decorations": [layer("Walls", COLUMN), *(layer(name, GAP) for name in ("Details", "Roof", "Decor"))],
    "walls and named things": [objects("Walls", f"<object {BOX}/>"), objects("Things", box("quest", 2, 2))],
}


@pytest.mark.parametrize("way", WAYS_TO_DRAW_THE_COLUMN)
def test_every_way_to_draw_a_wall_gives_the_same_route(host, way):
    assert across(host, tmx(*WAYS_TO_DRAW_THE_COLUMN[way])) == 8


TOP, BELOW = "..1.. ..... .....", "..... ..1.. ....."
WAYS_TO_LEAVE_HALF_IN_DOUBT = {
    "ground from the side": [layer("Sky", "1" * 15), layer("Walls", TOP), layer("Ground", BELOW)],
    "ground under the air": [layer("Blocks", TOP), layer("Terrain", BELOW)],
    "platforms": [layer("Walls", TOP), layer("Platforms", BELOW)],
    "layers of shapes": [objects("Walls", box("", 2, 0)), objects("Ground", box("", 2, 1))],
    "names of shapes": [objects("Bodies", box("wall", 2, 0), box("floor", 2, 1))],
    "shapes only on slopes": [tiles(SQUARE), layer("Platforms", "..1.. ..2.. 2...2")],
    "trees": [layer("Ground", "1" * 15), layer("Walls", TOP), layer("Trees", BELOW)],
    "more walls": [layer("Walls", TOP), layer("Inner walls", BELOW)],
    "water": [layer("Walls", TOP), layer("Water", BELOW)],
    "classes of tiles": [
        '<tileset firstgid="1"><tile id="0" class="wall"/><tile id="1" class="rock"/></tileset>',
        layer("a", "..1.. ..2.. ....."),
    ],
    "an empty layer of collisions": [layer("Collision", "." * 15), layer("Walls", TOP), layer("Fences", BELOW)],
    "a layer that says nothing": [layer("Floor", "1" * 15), layer("Walls", TOP), layer("Objects", BELOW)],
    "shapes that say nothing": [objects("Walls", box("", 2, 0)), objects("Desks", box("", 2, 1))],
    "parts of walls": [layer("Walls", TOP), layer("Wall fronts", BELOW)],
    "an invisible barrier": [objects("Colliders", box("", 2, 0)), layer("Platforms", BELOW)],
    "an invisible barrier by unnamed ground": [objects("Barriers", box("", 2, 0)), layer("Main", BELOW)],
    "kinds of collision": [tiles(marked("collision", 1), marked("collision", 2)), layer("a", "..1.. ..2.. .....")],
    "an unmarked tile among collisions": [tiles(SOLID), layer("Collision", "..1.. ..2.. .....")],
    "stairs among solids": [
        objects("Collision", *(box(*each).replace("name", "type") for each in (("solid", 2, 0), ("stairs", 2, 1))))
    ],
}


@pytest.mark.parametrize("way", WAYS_TO_LEAVE_HALF_IN_DOUBT)
def test_what_blocks_in_some_games_must_be_decided(host, way):
    file = tmx(*WAYS_TO_LEAVE_HALF_IN_DOUBT[way])
    assert [across(host, file, "empty_cells=open", setting) for setting in settings_offered(host, file)] == [6, 8]


RIVER = "22122 22122 22122"


def test_a_bridge_opens_the_water_that_would_cut_it(host):
    file = tmx(tiles(SOLID), layer("Ground", RIVER), layer("Bridge", "..... ..... .333."))
    assert across(host, file) == 8
    assert balance(host, file, "bases=[[0,0]]")["walls"]["taken"][1] == 'but not under the layer "Bridge"'
    assert across(host, file, "walls=collides") is None
    assert across(host, file, "walls=[collides, {layer: Bridge, open: true}]") == 8
    assert across(host, file, "walls=[{layer: Bridge, open: true}, collides]") is None


def test_a_bridge_opens_no_collisions_no_solid_ground_and_nothing_beside_a_clear_deck(host):
    assert across(host, tmx(layer("Collision", RIVER.replace("2", ".")), layer("Bridge", GAP))) is None
    side_view = [tiles(SOLID), layer("Terrain", COLUMN), layer("Bridge", "..3.. ..... .....")]
    assert across(host, tmx(*side_view)) == 8
    railed = layer("Bridge", "..... .333. .333.")
    assert across(host, tmx(tiles(SOLID), layer("Ground", "22122 22122 22222"), railed)) == 8


def test_a_sea_that_fills_the_map_lies_under_the_ground(host):
    land = [layer("Sea", "1" * 15), layer("Ground", "22222 22.22 22222")]
    assert across(host, tmx(tiles(SOLID), *land, layer("Things", TOP))) == 8
    file = tmx(*land, layer("Walls", TOP))
    assert [across(host, file, setting) for setting in settings_offered(host, file)] == [6, 8]


def test_boundaries_that_cover_most_of_the_map_are_not_taken(host):
    rooms = objects("Boundaries", *(f'<object x="{16 * x}" width="16" height="48"/>' for x in range(4)))
    assert settings_offered(host, tmx(layer("a", COLUMN), rooms))[0] == "walls=[Boundaries]"


def test_a_polygon_round_the_player_is_only_an_edge(host):
    room = objects("Collision", '<object><polygon points="0,0 32,0 32,32 48,32 48,0 80,0 80,48 0,48"/></object>')
    assert across(host, tmx(room, objects("Things", box("player", 0, 1)))) == 8
    ground = objects("Collision", '<object y="32" width="80" height="16"/>')
    on_the_edge = objects("Things", '<object name="player" x="8" y="32"/>')
    assert balance(host, tmx(ground, on_the_edge), "bases=[[0,0]]")["reachable"] == 10


def test_a_tile_of_collisions_that_the_player_stands_in_must_be_decided(host):
    file = tmx(layer("Collision", "221.. 222.. 222.."), objects("Things", box("player", 1, 1)))
    if_open, if_closed = settings_offered(host, file)
    assert across(host, file, if_open, "empty_cells=open") == 6
    assert balance(host, file, "bases=[[4,0]]", if_closed)["reachable"] == 6


def test_a_terrain_is_decided(host):
    assert across(host, tmx(*WAYS_TO_LEAVE_HALF_IN_DOUBT["water"]), "terrains=[{layer: Water, cost: 2}]") == 7
    file = ldtk(["wall", "water"], "..1.. ..2.. .....")
    assert across(host, file, "terrains=[{layer: Collisions, tiles: [2], cost: 2}]") == 7


def test_a_solid_entity_does_not_explain_an_int_grid(host):
    file = ldtk([None], "..... ..1.. .....", layer_name="IntGrid")
    project = json.loads(Path(file).read_text())
    crate = {"__identifier": "Block", "px": [16, 0], "width": 8, "height": 8}
    project["levels"][0]["layerInstances"][0]["entityInstances"].append(crate)
    Path(file).write_text(json.dumps(project))
    assert [across(host, file, setting) for setting in settings_offered(host, file)] == [6, 8]


def test_walls_may_name_a_value_that_a_level_does_not_use(host):
    file = ldtk(["wall", "water"], COLUMN)
    assert across(host, file, "walls=[wall,water]") == 8
    (result,) = host.results("basefinder/best-pair", file, *flags("walls=[{except: [watre]}]"))
    assert '"watre"; did you mean "water"?' in result["warnings"][0]


def test_a_limit_on_fairness_warns_of_a_lone_base(host):
    (result,) = host.results(
        "basefinder/check", tmx(layer("Collision", COLUMN)), *flags("bases=[[0,0]]", "territory=0")
    )
    assert "only one base" in result["warnings"][0]


def test_a_fence_closes_no_cell_and_stops_diagonals_and_placement(host):
    file = tmx(*WAYS_TO_DRAW_THE_COLUMN["line on a border"])
    found = balance(host, file, "bases=[[1,1],[2,1]]", "diagonals=true")
    assert (found["reachable"], found["links"][0]["distance"]) == (15, 3)
    assert [gap["width"] for gap in balance(host, file, "bases=[[0,0],[4,0]]")["links"][0]["passages"]] == [1]
    parted = tmx(objects("Collision", '<object x="32"><polyline points="0,0 0,48"/></object>'))
    (result,) = host.results("basefinder/best-pair", parted)
    pair = result["outputs"]["pair"]
    assert (pair["distance"], [pocket["area"] for pocket in pair["unreachable"]]) == (4, [6])


def test_a_map_that_does_not_say_is_refused_with_settings_that_work(host):
    marked = tiles('<properties><property name="hard" value="true"/></properties>')
    file = tmx(marked, layer("Bob's rocks, &quot;big&quot;", COLUMN), layer("Wall shadows", "2.... ..... ....."))
    offered = [setting for setting in settings_offered(host, file) if "Bob" in setting]
    assert [across(host, file, "empty_cells=open", setting) for setting in offered] == [8, 8]
    assert across(host, file, "empty_cells=open", "walls=hard") == 8
    filled = tmx(layer("Collision", "22122 22122 22222"))
    assert across(host, filled, settings_offered(host, filled)[1]) == 8


def test_a_refusal_offers_all_but_what_is_walkable_and_no_characters(host):
    things = objects("Spawns", box("player", 0, 0))
    file = tmx(tiles("", marked("walkable", "true")), layer("a", "22122 22122 22222"), things)
    offered = settings_offered(host, file)
    assert across(host, file, offered[-1]) == 8
    assert "except: [walkable]" in offered[-1]
    assert not any("Spawns" in setting for setting in offered)


@pytest.mark.parametrize("layer_name", ["Collisions", "IntGrid"])
@pytest.mark.parametrize("value", ["water", "ground", "ice", None])
def test_a_doubtful_value_among_an_int_grids_walls_must_be_decided(host, layer_name, value):
    file = ldtk(["wall", value], "..2.. ..1.. .....", layer_name=layer_name)
    assert [across(host, file, setting) for setting in settings_offered(host, file)] == [4, 8]
    assert across(host, file, f"walls=[wall,{value or 2}]") == 8


@pytest.mark.parametrize("value", ["background", "bridge"])
def test_a_value_of_collisions_that_need_not_be_solid_must_be_decided(host, value):
    file = ldtk(["dirt", value], "..1.. ..2.. .....")
    assert [across(host, file, setting) for setting in settings_offered(host, file)] == [6, 8]


def test_a_level_names_files_only_as_tile_sets_and_templates(host):
    def warnings(source):
        file = tmx(f'<tileset firstgid="1" source="{source}"/>', layer("Collision", COLUMN), name="maps/level.tmx")
        return " ".join(host.results("basefinder/best-pair", file)[0].get("warnings", []))

    for name in ("set.tsx", "set.txt"):
        Path(name).write_text("<tileset/>")
    assert warnings("../set.tsx") == warnings("..\\set.tsx") == ""
    assert "which is missing" in warnings("set.tsx")
    assert "does not end in one of" in warnings("../set.txt")
    assert "not named by a relative path" in warnings(Path("set.tsx").resolve())
    Path("other.xml").write_text("<private/>")
    file = tmx('<tileset firstgid="1" source="other.xml"/>', layer("Collision", COLUMN))
    refusal = host("run", "basefinder/best-pair", file, status=1).stderr
    assert "other.xml:1: is no Tiled tileset" in refusal
    assert "private" not in refusal


def test_bases_that_are_cut_off_come_first_and_no_figure_calls_that_fair(host):
    file = tmx(layer("Collision", "..1.. ..1.. ..1.."))
    text = host("run", "basefinder/balance", file, "--set", "bases=[[0,0],[4,0]]").stdout
    assert text.startswith("cut off: base A at [0, 0] cannot reach base B at [4, 0]\n")
    assert "differ" not in text
    assert "unreachable: none" not in text
    found = balance(host, file, "bases=[[0,0],[4,0]]")
    assert (found["connected"], found["unfairness"]["territory"]) == (False, None)


def test_a_race_that_diagonals_would_turn_says_so(host):
    settings = flags("bases=[[0,0],[52,20]]", "objectives=[[20,20],[50,20]]")
    Path("open.map").write_text("type octile\nheight 30\nwidth 60\nmap\n" + ("." * 60 + "\n") * 30)
    text = host("run", "basefinder/balance", "open.map", *settings).stdout
    assert "B by 8 steps (A 40, B 32); but with diagonal steps, A by 3.72 tiles\n" in text
    assert text.count("but with") == 1
    assert "movement: 4 directions" in text


def test_a_colour_that_is_left_out_shows_in_the_result_and_on_the_chart(host):
    picture = Image.new("RGB", (40, 20))
    picture.paste((255, 255, 255), (2, 2, 38, 6))
    picture.paste((200, 150, 50), (10, 6, 14, 16))
    picture.save("paths.png")
    (result,) = host.results("basefinder/best-pair", "paths.png", "--out", "out")
    left_out = [{"colour": [200, 150, 50], "area": 40, "position": [10, 6]}]
    assert result["outputs"]["pair"]["walls"]["left_out"] == left_out
    chart = Image.open("out/pair.png")
    assert chart.getpixel((350, 400)) != chart.getpixel((750, 400))


def test_one_player_gets_routes_and_nothing_about_contested_ground(host):
    file = tmx(layer("Collision", ".1.1. .1.1. ...1."))
    settings = ["bases=[[0,0]]", "objectives=[[2,0],[4,0]]"]
    near, far = balance(host, file, *settings)["objectives"]
    assert near["route"] == [[0, 0], [0, 2], [2, 2], [2, 0]]
    assert "route" not in far
    text = host("run", "basefinder/balance", file, *flags(*settings)).stdout
    assert text.startswith("cut off: objective 2 at [4, 0] cannot be reached from base A at [0, 0]\n")
    assert "objective 1 at [2, 0]: 6 steps\n" in text
    assert not re.search("contested|front|unfair|territor", text)


@pytest.mark.parametrize(
    ("rows", "settings", "rules"),
    [
        (COLUMN, ["objectives=[[2,2]]", "territory=0", "race=0"], []),
        ("..1.. ..1.. ..1..", ["territory=1"], ["connected"]),
        ("....1 ..... .....", [], ["connected"]),
        ("..... ..1.. .1.1.", ["objectives=[[2,2]]"], ["reachable"]),
        (COLUMN, ["objectives=[[2,0]]"], ["reachable"]),
        (COLUMN, ["objectives=exit"], ["reachable"]),
        ("..... ..1.. .1.1.", ["objectives=[exit,key,[2,2]]"], ["reachable"] * 3),
        (COLUMN, ["objectives=[exit,[1,2]]", "race=1"], ["reachable"]),
        ("...1. ...1. .....", ["territory=0.1"], ["territory"]),
        (COLUMN, ["objectives=[[1,2]]", "race=1"], ["race"]),
        (COLUMN, ["objectives=[[1,2]]", "race=2"], []),
    ],
)
def test_check_fails_on_each_breach(host, rows, settings, rules):
    given = [tmx(layer("Collision", rows)), *flags("bases=[[0,0],[4,0]]", *settings), "--out", "out"]
    (result,) = host.results("basefinder/check", *given, status=int(bool(rules)))
    check = result["outputs"]["check"]
    assert (check["passed"], [breach["rule"] for breach in check["breaches"]]) == (not rules, rules)
    assert Path("out/check.png").exists()


def test_check_takes_a_games_folder_and_every_level_of_a_project(host):
    ldtk(["wall"], COLUMN, "..1.. ..1.. ..1..", "..1.. .1... 1....")
    tmx(layer("Collision", COLUMN), objects("Things", '<object type="spawn" x="8" y="8"/>'), name="maps/good.tmx")
    Image.new("RGB", (4, 4)).save("maps/art.png")
    Path("maps/set.tsx").write_text("<tileset/>")
    Path("maps/set.json").write_text('{"type": "tileset", "tilewidth": 16}')
    for more in ([], ["level=all"]):
        good, *breaches = host(
            "run", "basefinder/check", ".", *flags("bases=spawn", *more), status=1
        ).stdout.splitlines()
        assert good.startswith("./maps/good.tmx: passed; ")
        assert breaches == [
            f'./world.ldtk: Level_{number}: connected: base A "Spawn" at [0, 0] cannot reach base B "Spawn" at [4, 0]'
            for number in (1, 2)
        ]
    host("run", "basefinder/check", "world.ldtk", *flags("bases=spawn", "level=Level_0"))
    refusal = host("run", "basefinder/balance", "world.ldtk", *flags("bases=spawn", "level=all"), status=1).stderr
    assert "only basefinder/check" in refusal
