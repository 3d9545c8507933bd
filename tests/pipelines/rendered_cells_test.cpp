// The reading of cells by auto.yaml, on boards in the project's own art.

#include <gmock/gmock.h>

#include <mapsight/pictures.hpp>
#include <mapsight/pipeline.hpp>
#include <mapsight/types/view.hpp>
#include <opencv2/imgproc.hpp>

#include "support/painter.hpp"

namespace mapsight::test {
namespace {

/// Whether a cell and the marks above it, up to the selected fleet's arrow, are clear of the bars at the top.
bool in_full_view(const ViewCell& cell) {
  constexpr double bars_bottom = 108;
  const double width = cell.corners[2].x - cell.corners[3].x;
  const double marks_height = (cell.code == "FL" ? 2.3 : 1.5) * width;
  return cell.confidence == 1 && !cell.hidden && cell.corners[3].y - marks_height > bars_bottom;
}

bool is_object(const std::string& code) { return code != "--" && code != "++" && code != "==" && code != "??"; }

/// The cell of `view` that lies where a true cell does, or null.
const ViewCell* cell_over(const ViewCell& wanted, const View& view) {
  const cv::Point2d place = project(view.lattice.homography.inv(), (wanted.corners[0] + wanted.corners[2]) / 2);
  return view.find(cvFloor(place.x), cvFloor(place.y));
}

std::string evidence_of(const ViewCell& cell) {
  std::string text;
  for (const Sighting& sighting : cell.evidence) text += cv::format(", %s %.2f", sighting.cue.c_str(), sighting.score);
  return text;
}

struct Tally {
  int objects = 0;
  int faults = 0;
  int unnamed = 0;
  int land_as_water = 0;
  int others = 0;  ///< water, wrecks and land
  std::string text;

  /// A wreck reads as empty. Of what is no object, a cell that is left unread is counted apart.
  void add(const View& truth, const View& view, const std::string& subject, bool (*counts)(const ViewCell&)) {
    for (const ViewCell& wanted : truth.cells) {
      if (!counts(wanted)) continue;
      const ViewCell* read = cell_over(wanted, view);
      const std::string code = read != nullptr ? read->code : "..";
      objects += is_object(wanted.code) ? 1 : 0;
      others += is_object(wanted.code) ? 0 : 1;
      if (code == wanted.code) continue;
      if (!is_object(wanted.code) && (code == "--" || code == "??")) {
        unnamed += code == "??" ? 1 : 0;
        land_as_water += wanted.code == "++" && code == "--" && !read->hidden ? 1 : 0;
        continue;
      }
      ++faults;
      text.append(subject)
          .append(": ")
          .append(cell_name({wanted.col, wanted.row}))
          .append(" is ")
          .append(wanted.code)
          .append(", read ")
          .append(code)
          .append("\n");
    }
  }
};

View auto_view(const Image& image) {
  static const Pipeline pipeline = Pipeline::load("azurlane/auto");
  return pipeline.run(Value::of(image)).get<View>("view");
}

TEST(RenderedCells, TheSampleOfEveryCodeIsReadWithoutFault) {
  const View view = auto_view(read_picture(source_path("samples/azurlane/codes.png")));
  const Pipeline render = Pipeline::load("azurlane/render");
  const Result drawn =
      render.run(read_input(render.inputs().front(), source_path("samples/azurlane/codes.scene.yaml")));
  Tally tally;
  tally.add(drawn.get<View>("truth"), view, "codes.png", [](const ViewCell&) { return true; });
  EXPECT_GE(tally.objects, 12);
  EXPECT_EQ(tally.text, "");
  EXPECT_EQ(tally.unnamed + tally.land_as_water, 0);
}

TEST(RenderedCells, TheSmallEmblemMakesABossInRedAndASirenInOrange) {
  const Image sample = read_picture(source_path("samples/azurlane/codes.png"));
  const View plain = auto_view(sample);
  const cv::Matx33d& tiles = plain.lattice.homography;
  const auto tile_of = [&](const std::string& code) {
    const ViewCell& cell = plain.cells.at(std::ranges::find(plain.cells, code, &ViewCell::code) - plain.cells.begin());
    return cv::Point{cell.col, cell.row};
  };
  const cv::Point siren = tile_of("SI");
  const auto face_on = [&](cv::Point2d tile, cv::Point2d offset, double scale) {
    const cv::Point2d centre = project(tiles, tile + cv::Point2d{0.5, 0.5});
    const double half_width = project(tiles, tile + cv::Point2d{1, 0.5}).x - centre.x;
    const cv::Point2d half = cv::Point2d{0.65, 0.35} * (scale * half_width);
    return cv::Rect{centre + offset * half_width - half, centre + offset * half_width + half};
  };
  const cv::Mat emblem = sample.pixels(face_on(tile_of("BO"), {-0.05, -0.1}, 1));
  const cv::Matx33f red_to_orange{0.3F, 0, 0, 0, 0, 0.6F, 0, 0, 1};
  for (const double scale : {0.45, 0.55, 0.65}) {
    // Laid on the siren's tile, where a character boss wears it.
    const Image marked{.pixels = sample.pixels.clone()};
    cv::Mat badge = marked.pixels(face_on(siren, {0.33, 0}, scale));
    cv::resize(emblem, badge, badge.size(), 0, 0, cv::INTER_AREA);
    EXPECT_EQ(auto_view(marked).find(siren.x, siren.y)->code, "BO") << scale;
    cv::transform(badge, badge, red_to_orange);
    const View view = auto_view(marked);
    EXPECT_EQ(view.find(siren.x, siren.y)->code, "SI") << scale;
    EXPECT_EQ(std::ranges::count(view.find(siren.x, siren.y)->evidence, "siren_badge", &Sighting::cue), 1) << scale;
  }
}

/// What is read on a cell of an open 9 by 8 board, where `code` stands with `in_front` one row nearer.
ViewCell read_alone(const std::string& code, const std::string& in_front, CellIndex place, const std::string& theme) {
  render::Scene scene{
      .codes = std::vector(8, std::vector<std::string>(9, "--")), .camera = {.centre = {4.5, 4.5}}, .theme = theme};
  scene.codes[place.row][place.col] = code;
  scene.codes[place.row + 1][place.col] = in_front;
  scene.codes[6][2] = "Fl";  // its hexagon shows that this is a campaign map
  const View truth = painter().truth(scene).view;
  const View view = auto_view({.pixels = painter().draw(scene)});
  const ViewCell* read = cell_over(*truth.find(place.col, place.row), view);
  return read != nullptr ? *read : ViewCell{};
}

TEST(RenderedCells, AFleetWhoseHexagonIsUnderTheTitleBarIsAFleetOrUnnamed) {
  for (const char* theme : {"ocean", "night", "lagoon", "ice", "dusk", "storm"}) {
    for (const char* code : {"FL", "Fl"}) {
      for (const int col : {5, 7})
        EXPECT_THAT(read_alone(code, "--", {col, 1}, theme).code, testing::AnyOf(code, "??")) << theme << ' ' << col;
    }
  }
}

TEST(RenderedCells, ASirenWithNoFrameIsNeverAFleet) {
  render::Art art = painter().art();
  art.codes.at("SI").sprites.erase(art.codes.at("SI").sprites.begin());  // its frame
  const render::Painter unframed(std::move(art));
  for (const char* theme : {"ocean", "night", "lagoon", "ice", "dusk", "storm"}) {
    render::Scene scene{
        .codes = std::vector(8, std::vector<std::string>(9, "--")), .camera = {.centre = {4.5, 4.5}}, .theme = theme};
    const CellIndex in_the_open{4, 4};
    const CellIndex under_the_bar{6, 1};
    for (const CellIndex place : {in_the_open, under_the_bar}) scene.codes[place.row][place.col] = "SI";
    const View truth = painter().truth(scene).view;
    const View view = auto_view({.pixels = unframed.draw(scene)});
    const ViewCell& open = *cell_over(*truth.find(in_the_open.col, in_the_open.row), view);
    EXPECT_EQ(open.code, "SI") << theme << evidence_of(open);
    EXPECT_EQ(open.rule, "frameless_siren") << theme;
    EXPECT_EQ(cell_over(*truth.find(under_the_bar.col, under_the_bar.row), view)->code, "??") << theme;
  }
}

TEST(RenderedCells, ABossUnderTheHudIsNoEnemy) {
  for (int step = 0; step < 12; ++step) {
    // It slides under the title bar, and under the fleet's bar and its effects.
    render::Scene scene{.codes = std::vector(8, std::vector<std::string>(9, "--")),
                        .camera = {.centre = {4.5, 4.4 + 0.2 * step}}};
    for (const int col : {1, 3, 7}) scene.codes[1][col] = "BO";
    for (const ViewCell& cell : auto_view({.pixels = painter().draw(scene)}).cells)
      EXPECT_THAT(cell.code, testing::AnyOf("--", "??", "BO")) << step << evidence_of(cell);
  }
}

TEST(RenderedCells, AFleetInFrontOfABeachIsNoSubmarine) {
  for (int seed = 1; seed <= 12; ++seed) {
    render::Scene scene{
        .codes = std::vector(5, std::vector<std::string>(8, "--")), .camera = {.centre = {4.5, 3.2}}, .seed = seed};
    const int row = (seed - 1) % 3;
    for (const int col : {4, 5, 6}) scene.codes[row][col] = "++";
    scene.codes[row + 1][6] = "Fl";
    scene.codes[4][1] = "FL";
    const View view = auto_view({.pixels = painter().draw(scene)});
    EXPECT_EQ(std::ranges::count(view.cells, "ss", &ViewCell::code), 0) << seed;
    EXPECT_EQ(cell_over(*painter().truth(scene).view.find(6, row + 1), view)->code, "Fl") << seed;
  }
}

TEST(RenderedCells, ABossOrASirenIsReadBehindAShip) {
  for (const char* code : {"BO", "SI"}) {
    for (const char* ship : {"1L", "2M", "3C"}) {
      for (const CellIndex place : {CellIndex{2, 2}, {4, 2}, {7, 2}, {3, 4}, {6, 4}, {6, 1}, {8, 1}}) {
        const ViewCell read = read_alone(code, ship, place, "ocean");
        EXPECT_EQ(read.code, code) << ship << " in front of " << cell_name(place) << evidence_of(read);
      }
    }
  }
}

TEST(RenderedCells, NoObjectIsPlainlyEmptyWhereverItStands) {
  int objects = 0;
  int ghosts = 0;
  for (int seed = 1; seed <= 200; ++seed) {
    const render::Scene scene = render::random_scene(painter().art(), seed);
    const View truth = painter().truth(scene).view;
    const View view = auto_view({.pixels = painter().draw(scene)});
    for (const ViewCell& wanted : truth.cells) {
      const ViewCell* read = cell_over(wanted, view);
      if (read == nullptr) continue;
      objects += is_object(wanted.code) ? 1 : 0;
      ghosts += !is_object(wanted.code) && is_object(read->code) ? 1 : 0;
      if (!is_object(wanted.code) || read->code != "--") continue;
      EXPECT_TRUE(read->hidden) << "seed " << seed << ": " << wanted.code << " on "
                                << cell_name({wanted.col, wanted.row}) << evidence_of(*read);
    }
  }
  std::cout << ghosts << " read where there is none, " << objects << " objects\n";
  ASSERT_GT(objects, 1000);
  EXPECT_LE(ghosts, 3);
}

TEST(RenderedCells, RandomBoardsAreRead) {
  Tally tally;
  for (int seed = 1; seed <= 100; ++seed) {
    const render::Scene scene = render::random_scene(painter().art(), seed);
    tally.add(painter().truth(scene).view, auto_view({.pixels = painter().draw(scene)}), "seed " + std::to_string(seed),
              in_full_view);
  }
  std::cout << tally.faults << " faults, " << tally.objects << " objects; " << tally.unnamed << " of " << tally.others
            << " other cells unnamed\n"
            << tally.text;
  ASSERT_GT(tally.objects, 300);
  EXPECT_LE(tally.faults, 1);
  EXPECT_LE(tally.unnamed, tally.others / 100);
  EXPECT_LE(tally.land_as_water, 2);
}

}  // namespace
}  // namespace mapsight::test
