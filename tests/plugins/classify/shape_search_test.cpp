#include "shape_search.hpp"

#include <gtest/gtest.h>

#include "probe_kernels.hpp"
#include "scene.hpp"
#include "support/targets.hpp"

namespace mapsight::classify {
namespace {

const Polygon chevron{{-0.4F, -0.3F}, {0, -0.05F}, {0.4F, -0.3F}, {0.4F, 0}, {0, 0.3F}, {-0.4F, 0}};
const cv::Scalar chevron_yellow{120, 230, 255};
const Place near_centre{.origin = {.x = {-0.3, 0.3}, .y = {-0.3, 0.3}}};

Mark chevron_mark() { return {.outline = trace_outline({&chevron, 1}, {}, 0.05F), .colour = {.hue = {30, 70}}}; }

double chevron_score(const Cells& cells, const Place& place = near_centre) {
  const auto match = find_shape(cells.image.pixels, chevron_mark(), place, cells.all.front());
  return match ? match->agreement : 0;
}

TEST(Outline, NormalsPointInwardWhicheverWayAPolygonWinds) {
  for (const Polygon& polygon : {chevron, Polygon(chevron.rbegin(), chevron.rend())}) {
    const Outline outline = trace_outline({&polygon, 1}, {}, 0.05F);
    ASSERT_EQ(outline.inside.size, most_probes);
    for (std::size_t i = 0; i < outline.edges.size; ++i)
      EXPECT_GT(cv::pointPolygonTest(polygon, outline.edges[i] + outline.inward[i] * 1e-3F, false), 0);
  }
}

TEST(Outline, AFigureThinnerThanTheMarginHasNoProbes) {
  EXPECT_EQ(trace_outline({&chevron, 1}, {}, 0.3F).inside.size, 0);
}

/// What `scan_probes` does, one pixel at a time.
bool probes_pass(const cv::Mat3b& picture, const Mark& mark, cv::Point origin, float scale) {
  const Outline& outline = mark.outline;
  const auto level = [&](cv::Point2f point) { return mark.channel(picture(origin + nearest_pixel(point * scale))); };
  std::size_t passes = 0;
  for (std::size_t i = 0; i < outline.inside.size; ++i) {
    if (i == first_probes && passes < first_passes) return false;
    passes += level(outline.inside[i]) - level(outline.outside[i]) >= mark.contrast ? 1 : 0;
  }
  return 2 * passes > outline.inside.size;
}

TEST(ShapeKernels, EveryTargetProbesAsScalarCodeDoes) {
  constexpr float scale = 40;
  cv::Mat3b picture(80, 150);
  cv::RNG(2).fill(picture, cv::RNG::UNIFORM, 0, 256);
  Mark mark = chevron_mark();
  const cv::Rect extent = probe_offsets(picture, mark.outline, scale, cv::Range::all()).extent;
  const cv::Rect everywhere(-extent.tl(), picture.size() - extent.size() + cv::Size(1, 1));
  for (const Channel channel : {Channel{Primary::red}, Channel{Primary::green, Primary::blue}}) {
    mark.channel = channel;
    for (const auto& [step, area] :
         {std::pair(1, everywhere), {3, everywhere - cv::Size(0, 1)}, {7, everywhere - cv::Size(5, 1)}}) {
      std::vector<cv::Point> expected;
      for (int y = area.y; y < area.br().y; y += step) {
        for (int x = area.x; x < area.br().x; x += step) {
          if (probes_pass(picture, mark, {x, y}, scale)) expected.emplace_back(x, y);
        }
      }
      ASSERT_FALSE(expected.empty());
      test::on_every_target([&, step = step, area = area] {
        std::vector<cv::Point> found;
        scan_probes(picture, area, step, probe_offsets(picture, mark.outline, scale, cv::Range::all()), channel,
                    mark.contrast, found);
        EXPECT_EQ(found, expected);
      });
    }
  }
}

TEST(ShapeKernels, EveryTargetGivesOneScoreToAMarkThatIsCutOff) {
  Cells cells = open_sea(1, 1);
  paint(cells, cells.all.front(), chevron, chevron_yellow, {0, -0.85});
  const Place high{.origin = {.x = {-0.1, 0.1}, .y = {-1.5, -0.5}}};
  const double score = chevron_score(cells, high);
  ASSERT_GT(score, 0.5);
  test::on_every_target([&] { EXPECT_EQ(chevron_score(cells, high), score); });
}

TEST(FindShape, RecoversPlaceAndSizeAtAnyResolution) {
  cv::RNG random(1);
  for (int trial = 0; trial < 40; ++trial) {
    Cells cells = open_sea(1, 1, random.uniform(70, 400));
    const Cell& cell = cells.all.front();
    const cv::Point2d shift{random.uniform(-0.27, 0.27), random.uniform(-0.27, 0.27)};
    const double scale = random.uniform(0.92, 1.08);
    paint(cells, cell, chevron, chevron_yellow, shift, scale);
    const ShapeMatch match = find_shape(cells.image.pixels, chevron_mark(), near_centre, cell).value_or(ShapeMatch{});
    EXPECT_GT(match.agreement, 0.85) << trial;
    EXPECT_LT(cv::norm(match.pose.origin - to_pixels(cell, shift)) / cell.half_width, 0.06) << trial;
    EXPECT_NEAR(match.pose.scale / cell.half_width, scale, 0.13) << trial;
  }
}

TEST(FindShape, DimmingCostsLittleAndCoverCostsItsShare) {
  Cells cells = open_sea(1, 1);
  paint(cells, cells.all.front(), chevron, chevron_yellow);
  cells.image.pixels *= 0.4;
  EXPECT_GT(chevron_score(cells), 0.9);
  paint(cells, cells.all.front(), {{0.2F, -1}, {1, -1}, {1, 1}, {0.2F, 1}}, {0, 0, 0});
  EXPECT_NEAR(chevron_score(cells), 0.65, 0.1);
}

TEST(FindShape, TheWrongColourIsRefusedUnlessThePictureIsGrey) {
  Cells cells = open_sea(1, 1);
  paint(cells, cells.all.front(), chevron, {255, 255, 120});
  EXPECT_EQ(chevron_score(cells), 0);
  cv::Mat grey;
  cv::cvtColor(cells.image.pixels, grey, cv::COLOR_BGR2GRAY);
  cv::cvtColor(grey, cells.image.pixels, cv::COLOR_GRAY2BGR);
  EXPECT_GT(chevron_score(cells), 0.9);
}

TEST(FindShape, AMarkBeyondItsPlaceIsNotTaken) {
  Cells cells = open_sea(1, 1);
  paint(cells, cells.all.front(), chevron, chevron_yellow, {0, 0.38});
  EXPECT_LT(chevron_score(cells), 0.5);
}

TEST(FindShape, ClutterStaysUnderTheDefaultThreshold) {
  Cells cells = open_sea(1, 1);
  for (int seed = 1; seed <= 100; ++seed) {
    cells.image.pixels = clutter(cells.image.pixels.size(), seed);
    EXPECT_LT(chevron_score(cells), 0.7) << seed;
  }
}

TEST(FindShape, AMarkCutByThePicturesTopIsStillSeen) {
  Cells cells = open_sea(1, 1);
  paint(cells, cells.all.front(), chevron, chevron_yellow, {0, -0.85});
  EXPECT_NEAR(chevron_score(cells, {.origin = {.x = {-0.1, 0.1}, .y = {-1.5, -0.5}}}), 0.6, 0.1);  // the share in sight
}

}  // namespace
}  // namespace mapsight::classify
