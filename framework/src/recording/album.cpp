#include "recording/album.hpp"

#include <mapsight/pictures.hpp>
#include <opencv2/imgproc.hpp>

namespace mapsight {
namespace {

/// Picking pixels is coarse, but takes a fraction of the time of averaging them.
cv::Mat shrunk(const cv::Mat& picture, int side, int method = cv::INTER_NEAREST) {
  const double scale = std::min(1.0, 1.0 * side / std::max(picture.cols, picture.rows));
  cv::Mat small;
  cv::resize(picture, small, {std::max(1, cvRound(picture.cols * scale)), std::max(1, cvRound(picture.rows * scale))},
             0, 0, method);
  return small;
}

cv::Mat public_pixels(const cv::Mat& screenshot, const JournalEntry& entry, int side) {
  constexpr int blur_side = 32;  // a pixel of it is larger than any letter
  cv::Mat small =
      entry.shown ? shrunk(screenshot, side) : shrunk(shrunk(screenshot, 4 * blur_side), blur_side, cv::INTER_AREA);
  const cv::Point2d scale(1.0 * small.cols / screenshot.cols, 1.0 * small.rows / screenshot.rows);
  const auto scaled = [&](const cv::Rect2d& area, int margin) {
    const auto at = [&](cv::Point2d p, int by) {
      return cv::Point(cvRound(p.x * scale.x) + by, cvRound(p.y * scale.y) + by);
    };
    return cv::Rect(at(area.tl(), -margin), at(area.br(), margin)) & cv::Rect({}, small.size());
  };
  const cv::Rect shown = entry.shown ? scaled(*entry.shown, 0) : cv::Rect({}, small.size());
  std::vector<cv::Rect> black{{0, 0, small.cols, shown.y},
                              {0, 0, shown.x, small.rows},
                              {0, shown.br().y, small.cols, small.rows - shown.br().y},
                              {shown.br().x, 0, small.cols - shown.br().x, small.rows}};
  for (const cv::Rect2d& area : entry.secret) black.push_back(scaled(area, 1));
  for (const cv::Rect& area : black) {
    if (!area.empty()) small(area).setTo(0);
  }
  return small;
}

std::string as_jpeg(const cv::Mat& pixels) { return encode_picture({pixels}, "picture.jpg", 70); }

}  // namespace

std::string public_picture(const Image& screenshot, const JournalEntry& entry, int side) {
  return as_jpeg(public_pixels(screenshot.pixels, entry, side));
}

void recording::Album::count_frame() {
  constexpr double earned = 1.0 / 60;
  allowance_ = std::min(most_saved, allowance_ + earned);
}

void recording::Album::count_picture() {
  --allowance_;
  wants_next_ = false;
}

std::vector<std::pair<int, std::string>> recording::Album::choose(const Moment& moment, const Image& screenshot) {
  constexpr int side = 320;  // most of what a recording adds to a frame is its pictures
  const JournalEntry& entry = moment.entry;
  const auto has = [&](Mark::Kind kind) { return std::ranges::count(entry.marks, kind, &Mark::kind) > 0; };
  const bool surprising = has(Mark::Kind::surprise) || has(Mark::Kind::loop) || has(Mark::Kind::failure);
  const bool gesture = !entry.idle;
  count_frame();
  // A failure may borrow, since it is what the recording is for.
  const double floor = has(Mark::Kind::failure) ? -2 : 0;
  const auto afford = [&](double reserve) {
    if (allowance_ - 1 < floor + reserve) return false;
    --allowance_;
    return true;
  };
  // Every battle is a refusal, so those get only what the surprises can spare.
  const double reserve = surprising || gesture ? 0 : most_saved - 2;

  std::vector<std::pair<int, std::string>> chosen;
  const bool kept = (!entry.marks.empty() || (gesture && wants_next_)) && afford(reserve);
  if (kept) chosen.emplace_back(moment.frame, public_picture(screenshot, entry, side));
  if (surprising && last_gesture_ && afford(0))
    chosen.emplace_back(last_gesture_->first, as_jpeg(last_gesture_->second));
  if (surprising || gesture) {
    wants_next_ = surprising;
    last_gesture_.reset();
  }
  if (gesture && !kept && allowance_ >= 1)
    last_gesture_.emplace(moment.frame, public_pixels(screenshot.pixels, entry, side));
  return chosen;
}

}  // namespace mapsight
