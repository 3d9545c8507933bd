// Where boards/any takes a board to end: under covers, across rivers, beside other boards, and at its limits.

#include <gmock/gmock.h>

#include <mapsight/files.hpp>
#include <mapsight/pictures.hpp>
#include <mapsight/pipeline.hpp>
#include <mapsight/types/view.hpp>
#include <nlohmann/json.hpp>
#include <opencv2/imgproc.hpp>

#include "support/board_samples.hpp"
#include "support/paths.hpp"

namespace mapsight::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Result run_on(const cv::Mat& picture, std::vector<std::string> settings = {}) {
  return Pipeline::load("boards/any", {.settings = std::move(settings)}).run(Value::of(Image{picture}));
}

cv::Mat case_picture(const std::string& name) {
  return read_picture(source_path("tests/pipelines/cases/" + name)).pixels;
}

/// The size and each side that has no border, such as "4x5 right"; or the cause of a refusal.
std::string summary(const Result& result) {
  if (result.status != Status::ok) return std::string(result.cause());
  const View& view = result.get<View>("view");
  std::string text = std::to_string(view.columns) + 'x' + std::to_string(view.rows);
  const auto& [left, right, top, bottom] = view.lattice.borders;
  for (const auto& [name, border] : {std::pair(" left", left), {" right", right}, {" top", top}, {" bottom", bottom}}) {
    if (!border.line) text += name;
  }
  return text;
}

cv::Mat3b blank_page(cv::Size size) { return {size, cv::Vec3b::all(220)}; }

void rule(cv::Mat3b& picture, cv::Point corner, cv::Size cells, int pitch) {
  for (int x = 0; x <= cells.width; ++x)
    picture(cv::Rect(corner.x + x * pitch, corner.y, 1, cells.height * pitch + 1)) = cv::Vec3b::all(60);
  for (int y = 0; y <= cells.height; ++y)
    picture(cv::Rect(corner.x, corner.y + y * pitch, cells.width * pitch + 1, 1)) = cv::Vec3b::all(60);
}

/// Paints over a board from `line` to beyond one of its sides, which are numbered left, right, top, bottom.
cv::Mat covered(const cv::Mat& picture, const cv::Matx33d& homography, cv::Size cells, int side, double line,
                const cv::Scalar& colour) {
  cv::Rect2d cover(-1.5, -1.5, cells.width + 3, cells.height + 3);
  (side < 2 ? cover.width : cover.height) -= line + 1.5;
  if (side % 2 == 1) (side < 2 ? cover.x : cover.y) = line;
  std::vector<cv::Point> polygon;
  for (const cv::Point2d corner : {cover.tl(), {cover.br().x, cover.y}, cover.br(), {cover.x, cover.br().y}})
    polygon.emplace_back(project(homography, corner));
  cv::Mat result = picture.clone();
  cv::fillConvexPoly(result, polygon, colour);
  return result;
}

TEST(BoardExtent, JoinsTheHalvesOfXiangqi) {
  const cv::Mat picture = case_picture("xiangqi-river/start.png");
  EXPECT_EQ(summary(run_on(picture, {"points=true"})), "9x10");
  EXPECT_EQ(summary(run_on(picture, {"points=true", "size=[9, 10]"})), "9x10");
  EXPECT_EQ(summary(run_on(picture.t(), {"points=true"})), "10x9");
}

TEST(BoardExtent, JoinsEqualHalvesThatNoLineBridges) {
  for (const int river : {1, 2}) {
    cv::Mat3b picture = blank_page({340, 380});
    rule(picture, {40, 40}, {8, 4}, 30);
    rule(picture, {40, 160 + 30 * river}, {8, 4}, 30);
    EXPECT_EQ(summary(run_on(picture)), "8x" + std::to_string(8 + river));
  }
}

TEST(BoardExtent, KeepsTwoBoardsApartAtAnyGap) {
  for (const int gap : {9, 15, 24, 30, 39, 60}) {
    cv::Mat3b picture = blank_page({620, 320});
    for (int i = 0; i < 2 * 64; ++i) {
      const cv::Point cell(i % 8, i / 8 % 8);
      const cv::Point corner = cv::Point(40 + i / 64 * (240 + gap), 40) + 30 * cell;
      picture(cv::Rect(corner, cv::Size(30, 30))) =
          (cell.x + cell.y) % 2 == 0 ? cv::Vec3b(200, 235, 235) : cv::Vec3b(80, 150, 110);
    }
    const Result result = run_on(picture);
    EXPECT_EQ(summary(result), "8x8") << gap;
    EXPECT_THAT(result.warnings, ElementsAre(HasSubstr("another board has 8x8 cells"))) << gap;
  }
}

TEST(BoardExtent, CountsEveryLineOfAFineGrid) {
  EXPECT_EQ(summary(run_on(case_picture("grid-130x130/grid.png"))), "130x130");
  EXPECT_EQ(summary(run_on(case_picture("grid-30x16/grid.png"))), "30x16");
}

TEST(BoardExtent, RefusesAGridPastTheLimitAndNotEveryOtherLineOfIt) {
  for (const int columns : {256, 280}) {
    cv::Mat3b picture = blank_page({2900, 200});
    rule(picture, {40, 40}, {columns, 12}, 10);
    const Result result = run_on(picture);
    EXPECT_EQ(summary(result), columns == 256 ? "256x12" : "no_map");
    EXPECT_EQ(result.reason.find("past the limit of 256") != std::string::npos, columns > 256);
  }
}

TEST(BoardExtent, FindsSmallCellsOnALargeScreen) {
  const Result result = run_on(case_picture("small-cells-on-a-large-screen/desktop.png"));
  ASSERT_EQ(summary(result), "30x16");
  const View& view = result.get<View>("view");
  EXPECT_LT(cv::norm(view.cells.front().corners[0] - cv::Point2d(1400, 800)), 1.5);
  EXPECT_LT(cv::norm(view.cells.back().corners[2] - cv::Point2d(1880, 1056)), 1.5);

  cv::Mat3b screen = blank_page({3840, 2160});
  rule(screen, {3001, 203}, {12, 10}, 7);
  EXPECT_EQ(summary(run_on(screen)), "12x10");
}

TEST(BoardExtent, HasNoBorderWhereADiagramIsCut) {
  const cv::Mat picture = case_picture("partial-go-board/corner.png");
  EXPECT_EQ(summary(run_on(picture, {"points=true"})), "10x9 left bottom");
  EXPECT_EQ(summary(run_on(picture, {"points=true", "size=[10, 9]"})), "10x9 left bottom");
}

TEST(BoardExtent, HasNoBorderUnderACover) {
  EXPECT_EQ(summary(run_on(case_picture("half-covered/whole.png"))), "7x5");
  EXPECT_EQ(summary(run_on(case_picture("half-covered/covered.png"))), "4x5 right");
}

TEST(BoardExtent, NoStyleOfCoveredBoardPassesForAWholeOne) {
  for (int style = 0; style < board_styles; ++style) {
    const BoardScene scene = posed(static_cast<BoardStyle>(style), {9, 8});
    const cv::Mat3b whole = draw_board(scene);
    for (const double line : {5.0, 5.33, 5.8}) {
      const cv::Mat picture = covered(whole, scene.homography, scene.cells, 1, line, {200, 90, 160});
      const std::string found =
          summary(run_on(picture, {scene.style == BoardStyle::stones ? "points=true" : "points=false"}));
      EXPECT_TRUE(found == "in_doubt" || found.ends_with("x8 right")) << style << ' ' << line << ": " << found;
    }
  }
}

TEST(BoardExtent, FewCoveredRealBoardsPassForWholeOnes) {
  SKIP_WITHOUT_DATA();
  const Json labels = Json::parse(read_file(data_path("boards/labels.json")));
  cv::RNG random(1);
  int index = 0;
  int tried = 0;
  std::vector<std::string> passed;
  for (const auto& [name, label] : labels.items()) {
    if (index++ % 5 != 2) continue;
    const std::string folder = label["set"];
    const cv::Mat picture = read_picture(data_path("boards/" + folder + '/' + name)).pixels;
    const std::string points = folder.starts_with("go-") ? "points=true" : "points=false";
    const Result whole = run_on(picture, {points});
    if (whole.status != Status::ok) continue;
    EXPECT_THAT(summary(whole), testing::Not(HasSubstr(" "))) << name;

    const View& view = whole.get<View>("view");
    const int side = random.uniform(0, 4);
    const int in_sight = 2 * (side < 2 ? view.columns : view.rows) / 3;
    const double line = in_sight + random.uniform(0.15, 0.85);
    const cv::Scalar tint{random.uniform(0.0, 255.0), random.uniform(0.0, 255.0), random.uniform(0.0, 255.0)};
    const std::array colours{cv::Scalar::all(0), cv::Scalar::all(128), cv::Scalar::all(255), tint};
    const Result result = run_on(
        covered(picture, view.lattice.homography, {view.columns, view.rows}, side, line, colours[random.uniform(0, 4)]),
        {points});
    ++tried;
    if (result.status == Status::ok && summary(result).find(' ') == std::string::npos) passed.push_back(name);
  }
  EXPECT_GE(tried, 50);
  EXPECT_LT(10 * std::ssize(passed), tried) << testing::PrintToString(passed);
}

}  // namespace
}  // namespace mapsight::test
