#include "find/lookalikes.hpp"

#include <opencv2/imgproc.hpp>

namespace mapsight::tiles {
namespace {

constexpr int faint_ink = 16;  // levels
constexpr int bold_ink = 80;

/// How far each sample is from the commonest level, in the channel in which it is furthest.
cv::Mat1b ink_of(const Sheet& sheet) {
  cv::Mat ink = cv::Mat1b::zeros(sheet.inside.size());
  for (const cv::Mat1b& channel : sheet.colours) {
    std::array<int, 256> counts{};
    for (const uchar level : std::span(channel.data, channel.total())) ++counts.at(level);
    cv::Mat difference;
    cv::absdiff(channel, static_cast<double>(std::ranges::max_element(counts) - counts.begin()), difference);
    cv::max(ink, difference, ink);
  }
  return ink & sheet.inside;
}

/// The number of samples in the parts of a mask that are no higher than this.
int in_low_marks(const cv::Mat1b& mask, int height) {
  cv::Mat1i marks;
  cv::Mat1i measures;
  cv::Mat centroids;
  const int count = cv::connectedComponentsWithStats(mask, marks, measures, centroids);
  int samples = 0;
  for (int mark = 1; mark < count; ++mark)
    samples += measures(mark, cv::CC_STAT_HEIGHT) <= height ? measures(mark, cv::CC_STAT_AREA) : 0;
  return samples;
}

}  // namespace

bool is_list(const Repetition& repetition, const Seams& seams) {
  const double across = cv::mean(seams.tensor[0])[0];
  const double down = cv::mean(seams.tensor[2])[0];
  return repetition.weakest < 0.7 * repetition.mean && 2 * std::min(across, down) < std::max(across, down);
}

bool is_text(Pyramid& pyramid, double pitch) {
  constexpr int side = 24;  // so that the gap between two lines shows
  const Steps upright(pitch, 0, 0, pitch);
  // A glance rules out most maps.
  const Sheet glance = pyramid.sheet(upright, side / 2, {-0.5, -0.5}, 4);
  if (2 * cv::countNonZero(ink_of(glance) > faint_ink) > cv::countNonZero(glance.inside)) return false;

  const cv::Mat1b ink = ink_of(pyramid.sheet(upright, side, {-0.5, -0.5}, 14));
  const cv::Mat1b marks = ink > faint_ink;
  const cv::Mat1b strokes = ink > bold_ink;
  cv::Mat1b blots;
  cv::erode(strokes, blots, cv::Mat1b::ones(side / 3, side / 3));
  const int inked = cv::countNonZero(marks);
  const int bold = cv::countNonZero(strokes);
  return 2 * bold > inked && cv::countNonZero(blots) < 0.02 * bold && in_low_marks(marks, side * 3 / 2) > 0.85 * inked;
}

}  // namespace mapsight::tiles
