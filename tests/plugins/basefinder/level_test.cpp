#include "level/level.hpp"

#include <mapsight/pictures.hpp>

#include "level/objects.hpp"
#include "mazes.hpp"
#include "support/paths.hpp"
#include "support/tiled_files.hpp"

namespace mapsight::basefinder {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A map of 3 by 2 tiles, each 16 px square.
File small_tmx(const std::string& layers, const std::string& attributes = R"(orientation="orthogonal")") {
  return {"a.tmx", "<?xml version=\"1.0\"?>\n<map " + attributes +
                       R"( width="3" height="2" tilewidth="16" tileheight="16">)" + "\n" + layers + "</map>\n"};
}

std::string csv_layer(const std::string& name, const std::string& tiles) {
  return "<layer name=\"" + name + R"("><data encoding="csv">)" + tiles + "</data></layer>\n";
}

const std::string one_wall = csv_layer("Collision", "0,0,0,0,0,7");

std::vector<WallItem> named(const std::string& name) { return {{name}}; }

auto reading(const File& file, const LevelOptions& options = {}) {
  return [=] { read_level(file, options); };
}

std::vector<cv::Point> cells_named(const Level& level, const std::string& list) {
  std::vector<cv::Point> cells;
  for (const NamedPosition& found : positions_in(parse_yaml(list, "test"), "bases", level))
    cells.push_back(found.position);
  return cells;
}

std::string ldtk_level(const std::string& name, const std::string& values) {
  return R"({"identifier": ")" + name + R"(", "layerInstances": [
    {"__identifier": "Things", "__type": "Entities", "entityInstances": [
      {"__identifier": "Player", "px": [20, 8], "__pivot": [0.5, 1], "width": 8, "height": 8,
       "fieldInstances": [{"__identifier": "name", "__type": "String", "__value": "red"}]}]},
    {"__identifier": "Moss", "__type": "Tiles", "__cWid": 3, "__cHei": 2, "__gridSize": 8, "gridTiles": [{"px": [8, 8], "t": 0}]},
    {"__identifier": "Fine", "__type": "IntGrid", "__cWid": 1, "__cHei": 1, "__gridSize": 24, "intGridCsv": [1]},
    {"__identifier": "Collisions", "__type": "IntGrid", "__cWid": 3, "__cHei": 2, "__gridSize": 8, "intGridCsv": [)" +
         values + "]}]}";
}

}  // namespace

TEST(TiledMap, GivesTheSameWallsInEveryFormAndEncoding) {
  cv::RNG random(1);
  for (int trial = 0; trial < 4; ++trial) {
    cv::Mat1b open = scattered(random, {random.uniform(2, 40), random.uniform(2, 40)}, 0.3);
    open.row(0) = 0;  // an infinite map extends as far as its tiles
    open.col(0) = 0;
    const cv::Point origin(random.uniform(-40, 40), random.uniform(-40, 40));
    for (const auto& [file, form, infinite] : tiled_forms(open, origin)) {
      SCOPED_TRACE(form);
      for (const File& given : {file, File{"<bytes>", "\xEF\xBB\xBF" + file.bytes}}) {
        const Level level = read_level(given);
        EXPECT_TRUE(same(level.open, open));
        EXPECT_EQ(level.origin, infinite ? origin : cv::Point());
      }
    }
  }
}

TEST(TiledMap, IsRefusedByNameWhereverItIsCutShort) {
  for (const auto& [file, form, infinite] : tiled_forms(drawn({"##", "#."}), {})) {
    for (std::size_t length = 0; length < file.bytes.size(); length += infinite ? 97 : 7) {
      ASSERT_THAT(reading({file.name, file.bytes.substr(0, length)}), refuses(file.name)) << form << length;
    }
  }
}

TEST(TiledMap, NamesTheFaultInItsData) {
  const auto with_data = [](const std::string& attributes, const std::string& text) {
    return reading(small_tmx("<layer name=\"Collision\"><data " + attributes + '>' + text + "</data></layer>"));
  };
  EXPECT_THAT(with_data("encoding='csv'", "1,2,3"),
              refuses("a.tmx: the layer \"Collision\" is damaged: it has 3 tiles"));
  EXPECT_THAT(with_data("encoding='csv'", "1,2,3,4,5,6,7"), refuses("it has 7 tiles, but its size needs 6"));
  EXPECT_THAT(with_data("encoding='csv'", "1,2,-3,4,5,6"), refuses("tile 3 is \"-3\""));
  EXPECT_THAT(with_data("encoding='csv'", "1,2,3 4,5,6"), refuses("tile 3 is \"3 4\""));
  EXPECT_THAT(with_data("encoding='hex'", "00"), refuses("its encoding is \"hex\""));
  EXPECT_THAT(with_data("encoding='base64'", "AA*A"), refuses("not base64"));
  EXPECT_THAT(with_data("encoding='base64'", "AA==AAAA"), refuses("not base64"));
  EXPECT_THAT(with_data("encoding='base64'", "AAAA"), refuses("partway through a tile"));
  EXPECT_THAT(with_data("encoding='base64' compression='lz4'", "AAAA"), refuses("its compression is \"lz4\""));
  for (const std::string method : {"zlib", "gzip", "zstd"}) {
    const std::string attributes = "encoding='base64' compression='" + method + '\'';
    const std::string right = compressed(std::string(24, 0), method);
    EXPECT_NO_THROW(with_data(attributes, to_base64(right))());
    EXPECT_THAT(with_data(attributes, to_base64(right.substr(0, right.size() - 1))), refuses("does not decompress"));
    EXPECT_THAT(with_data(attributes, to_base64(compressed(std::string(1 << 20, 0), method))),
                refuses("does not decompress"));
    EXPECT_THAT(with_data(attributes, to_base64(compressed(std::string(20, 0), method))), refuses("it has 5 tiles"));
  }
}

TEST(TiledMap, IsRefusedPastItsLimitsBeforeAnythingIsDecoded) {
  const auto sized = [](const std::string& side, int layers) {
    std::string text = "<map width='" + side + "' height='" + side + "' tilewidth='8' tileheight='8'>";
    for (int i = 0; i < layers; ++i) text += csv_layer("Collision", "not decoded");
    return reading({"a.tmx", text + "</map>"});
  };
  EXPECT_THAT(sized("100000", 1), refuses("a.tmx: the layer \"Collision\" is 100000x100000, past the limit"));
  EXPECT_THAT(sized("8192", 5), refuses("a.tmx: its layers hold 335544320 tiles, past the limit"));
  EXPECT_THAT(sized("1e12", 1), refuses("a.tmx:1: \"width\" is"));
  EXPECT_THAT(sized("nan", 1), refuses("which is no number"));
  EXPECT_THAT(sized("1", 5000), refuses("more than 4096 layers"));

  std::string groups;
  for (int i = 0; i < 200; ++i) groups.insert(0, "<group>").append("</group>");
  EXPECT_THAT(reading(small_tmx(groups)), refuses("nested too deeply"));
  EXPECT_THAT(reading({"a.tmj", std::string(100'000, '[')}), refuses("a.tmj: its values are nested"));
  EXPECT_THAT(
      reading(small_tmx("<layer name='Walls'><data encoding='csv'><chunk x='0' y='0' width='1' height='1'>1</chunk>"
                        "<chunk x='9000000' y='0' width='1' height='1'>1</chunk></data></layer>",
                        "infinite='1'")),
      refuses("its tiles span 9000001x1"));
}

TEST(TiledMap, IsRefusedWithEntitiesOrAnotherGrid) {
  const std::string map = small_tmx(one_wall).bytes.substr(22);
  EXPECT_THAT(reading({"a.tmx", R"(<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>)" + map}),
              refuses("a.tmx:1: declares XML entities"));
  EXPECT_NO_THROW(read_level({"a.tmx", R"(<!DOCTYPE map SYSTEM "map.dtd">)" + map}));
  EXPECT_THAT(reading(small_tmx(one_wall, "orientation='hexagonal'")),
              refuses("a.tmx:2: the orientation is \"hexagonal\""));
  EXPECT_THAT(reading({"a.tsx", "<tileset/>"}), refuses("its root element is \"tileset\""));
  EXPECT_THAT(reading({"a.json", "{}"}), refuses("a.json: is no Tiled map"));
}

TEST(Walls, AreTheLayersForCollisionsOrElseTheLayersAreListed) {
  const auto open_with = [](const std::string& layers, LevelOptions options = {}) {
    options.empty_cells = EmptyCells::open;
    return cv::countNonZero(read_level(small_tmx(layers), options).open);
  };
  const std::string art = csv_layer("Wall tops", "1,1,1,1,0,0") + csv_layer("No collision", "1,1,1,0,0,0");
  const std::string walls = csv_layer("walls", "1,1,0,0,0,0");
  EXPECT_EQ(open_with(art + walls + one_wall), 5);
  EXPECT_EQ(open_with(art + walls), 4);
  EXPECT_EQ(open_with(art + one_wall, {.walls = named("Wall tops")}), 2);
  EXPECT_EQ(
      open_with(art + "<layer name='x'><properties><property name='collides' type='bool' value='true'/></properties>"
                      "<data encoding='csv'>0,0,0,0,0,1</data></layer>"),
      5);
  EXPECT_THAT(reading(small_tmx(art)), refuses("'walls=[Wall tops]'\n  --set 'walls=[No collision]'"));
  EXPECT_EQ(open_with(one_wall + csv_layer("collision 2", "1,0,0,0,0,0")), 4);
  EXPECT_THAT(reading(small_tmx(one_wall), {.walls = named("Colision")}), refuses("did you mean \"Collision\"?"));
  EXPECT_EQ(open_with(one_wall + "<objectgroup name='Boxes'><object width='32' height='16'/></objectgroup>",
                      {.walls = named("Boxes")}),
            4);

  const std::string groups = "<group name='a'>" + walls + one_wall + "</group><group name='b'>" + walls + "</group>";
  EXPECT_EQ(open_with(groups, {.walls = named("b/walls")}), 4);
  EXPECT_EQ(open_with(groups, {.walls = named("a")}), 3);
  EXPECT_EQ(open_with(groups, {.walls = named("walls")}), 4);
}

TEST(Terrains, CostWhatTheLastSaysAndAreAllThatIsOpenWhereNoLayerIsWalls) {
  const auto costs = [](const std::string& layers, std::vector<Terrain> terrains) {
    const Level level = read_level(small_tmx(layers), {.terrains = std::move(terrains)});
    std::vector<double> found(level.open.total());
    for (int i = 0; i < std::ssize(found); ++i)
      found[i] = level.open(i) != 0 ? level.metric.costs.at(level.metric.terrain(i)) : 0;
    return found;
  };
  const std::string ground = csv_layer("Ground", "1,2,2,3,0,2") + csv_layer("Road", "0,0,9,0,0,0");
  const Terrain mud{.layer = "Ground", .tiles{2}, .cost = 3};
  const Terrain road{.layer = "Road", .cost = 0.5};
  EXPECT_THAT(costs(ground + one_wall, {mud, road}), ElementsAre(1, 3, 0.5, 1, 0, 0));
  EXPECT_THAT(costs(ground, {road, mud, {.layer = "Ground", .tiles{0, 1}}}), ElementsAre(1, 3, 3, 0, 1, 3));
  EXPECT_THAT(costs(one_wall, {{.layer = "Collision", .tiles{7}, .cost = 4}}), ElementsAre(1, 1, 1, 1, 1, 4));
  EXPECT_THAT(read_level(small_tmx(ground), {.terrains{{.layer = "Road", .tiles{8}}}}).warnings,
              ElementsAre("no cell is of terrain 1"));
  EXPECT_THAT(reading(small_tmx(ground), {.terrains{{.colour = Colour{}}}}), refuses("is for a picture"));
}

TEST(Terrains, OfAPictureGoToTheNearestColourWithinTheTolerance) {
  cv::Mat3b picture;
  cv::merge(std::vector<cv::Mat>(3, cv::Mat1b({1, 4}, {100, 108, 116, 200})), picture);
  const File file{"a.png", encode_picture({picture}, "a.png")};
  const Level level = read_level(
      file,
      {.terrains{{.colour = Colour{100, 100, 100}}, {.colour = Colour{120, 120, 120}, .cost = 2}}, .tolerance = 20});
  EXPECT_TRUE(same(level.metric.terrain, cv::Mat1b({1, 4}, {1, 1, 2, 0})));
  EXPECT_TRUE(same(level.open, drawn({"...#"})));
  EXPECT_THAT(read_level(file, {.terrains{{.colour = Colour{1, 2, 3}}}}).warnings, ElementsAre(HasSubstr("[1, 2, 3]")));
  EXPECT_THAT(reading(file, {.walls = named("Collision")}), refuses("a.png: \"walls\" is for a Tiled map"));
}

TEST(Objects, StandOnTheTileUnderTheirCentre) {
  const Level level = read_level(small_tmx(one_wall + R"(
    <tileset firstgid="1" source="absent.tsx"/><tileset firstgid="50" objectalignment="topright"/>
    <objectgroup name="all">
      <object name="point" type="spawn" x="17" y="31"><point/></object>
      <object name="box" class="spawn" x="0" y="0" width="80" height="16"/>
      <object name="turned" x="16" y="0" width="48" height="16" rotation="90"/>
      <object name="tile" gid="2147483651" x="16" y="16" width="16" height="16"/>
      <object name="aligned" gid="50" x="16" y="16" width="16" height="16"/>
      <object name="polygon" x="0" y="0"><polygon points="32,16 48,16 40,32"/></object>
    </objectgroup>
    <group offsetx="16"><objectgroup offsety="16"><object name="shifted" x="1" y="1"/></objectgroup></group>)"));
  using P = cv::Point;
  EXPECT_THAT(cells_named(level, "all"), ElementsAre(P(1, 1), P(2, 0), P(0, 1), P(1, 0), P(0, 1), P(2, 1)));
  EXPECT_THAT(cells_named(level, "[shifted, [-4, 9], spawn]"), ElementsAre(P(1, 1), P(-4, 9), P(1, 1), P(2, 0)));
  EXPECT_THAT([&] { cells_named(level, "[bx]"); }, refuses("did you mean \"box\"?"));
  EXPECT_THAT([&] { cells_named(level, "[1, 2]"); }, refuses("must list positions and names"));

  const Level isometric = read_level(
      {"a.tmx",
       "<map orientation='isometric' width='3' height='2' tilewidth='64' tileheight='32'>" + one_wall +
           "<objectgroup name='all'><object x='70' y='40'/><object gid='1' x='64' y='32'/></objectgroup></map>"});
  EXPECT_THAT(cells_named(isometric, "all"), ElementsAre(P(2, 1), P(1, 0)));
}

TEST(Annotations, ReadBackFromTheCopyWithTheirTextAndLeaveTheRest) {
  const cv::Mat1b open = drawn({"###", "#.."});
  const std::string name = "<\"a\" & 'b'>";
  for (const auto& [file, form, infinite] : tiled_forms(open, {-5, 2})) {
    const Level level = read_level(file);
    const std::vector<cv::Point> bases{level.origin + cv::Point(1, 1), level.origin + cv::Point(2, 1)};
    const auto annotate = level.format == LevelFormat::tmx ? annotate_tmx : annotate_tmj;
    const Level copy = read_level({file.name, annotate(file, name, annotations_of(Bases{bases}, level.tile_size))});
    EXPECT_TRUE(same(copy.open, open)) << form;
    EXPECT_EQ(cells_named(copy, "[A, B]"), bases) << form;
    EXPECT_EQ(copy.object_layers.back().name, name);
  }
  const std::string kept = "<!-- kept -->\n <objectgroup id=\"4\">\n  <object id=\"9\"/>\n </objectgroup>\n";
  const std::string copy = annotate_tmx(small_tmx(one_wall + kept), "new", std::array{Annotation{"A", "base"}});
  EXPECT_THAT(copy, HasSubstr(one_wall + kept + "<objectgroup id=\"5\" name=\"new\">\n<object id=\"10\""));
  EXPECT_THAT(copy, HasSubstr(R"(nextlayerid="6" nextobjectid="11")"));
}

TEST(Ldtk, GivesTheLevelThatIsNamedWithItsEntities) {
  const std::string levels =
      R"("levels": [)" + ldtk_level("One", "0,0,0,0,1,2") + ',' + ldtk_level("Two", "1,0,0,0,0,0") + ']';
  for (const File& file : {File{"a.ldtk", '{' + levels + '}'},
                           File{"-", R"({"levels": [], "worlds": [{"identifier": "W",)" + levels + "}]}"}}) {
    EXPECT_THAT(reading(file, {.level = "One"}), refuses("does not say whether the values \"2\""));
    const Level level = read_level(file, {.walls = named("Collisions"), .level = "One"});
    EXPECT_TRUE(same(level.open, drawn({"...", ".##"})));
    EXPECT_THAT(cells_named(level, "[Player, red, Things]"),
                ElementsAre(cv::Point(2, 0), cv::Point(2, 0), cv::Point(2, 0)));
    EXPECT_TRUE(same(read_level(file, {.walls = named("Moss"), .level = "Two"}).open, drawn({"...", ".#."})));
    EXPECT_THAT(reading(file), refuses("has 2 levels, so name one with --set level=NAME; choose from"));
    EXPECT_THAT(reading(file, {.level = "Three"}), refuses("has no level \"Three\""));
    const Level coarse = read_level(file, {.level = "One", .terrains{{.layer = "Fine", .cost = 2}}});
    EXPECT_TRUE(same(coarse.metric.terrain, cv::Mat1b(2, 3, 1)));
  }
  EXPECT_THAT(reading({"a.ldtkl", ldtk_level("One", "0,0")}), refuses("a.ldtkl: the layer \"Collisions\" is damaged"));
}

TEST(Ldtk, ReadsASeparateLevelFromBelowTheProjectOnly) {
  test::Scratch scratch;
  std::filesystem::create_directory(scratch.path() / "game");
  scratch.write("game/One.ldtkl", ldtk_level("One", "1,0,0,0,0,0"));
  const auto project = [&](const std::string& path) {
    const std::string text =
        R"({"levels": [{"identifier": "One", "layerInstances": null, "externalRelPath": ")" + path + "\"}]}";
    return File{scratch.write("game.ldtk", text).string(), text};
  };
  EXPECT_TRUE(same(read_level(project("game/One.ldtkl")).open, drawn({"#..", "..."})));
  EXPECT_THAT(reading(project("game/Two.ldtkl")), refuses("Two.ldtkl\" is missing"));
  EXPECT_THAT(reading(project("game/../../One.ldtkl")), refuses("in or below the project's folder"));
  EXPECT_THAT(reading(project("/One.ldtkl")), refuses("is not named by a relative path"));
  EXPECT_THAT(reading(project("game.ldtk")), refuses("does not end in one of .ldtkl"));
  EXPECT_THAT(reading({"<bytes>", project("game/One.ldtkl").bytes}), refuses("given by its path"));
}

}  // namespace mapsight::basefinder
