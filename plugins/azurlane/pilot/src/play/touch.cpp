#include "play/touch.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

namespace mapsight::pilot {
namespace {

constexpr double edge_margin = 0.05;  // of the screen's shorter side: phones take a swipe from the edge for "back"
constexpr double hud_margin = 0.02;   // of the same
constexpr double shortening = 0.9;    // from one try to the next
constexpr int places = 4;             // tried to each side of the middle, across and down

cv::Rect2d grown(const cv::Rect2d& area, double by) {
  return {area.x - by, area.y - by, area.width + 2 * by, area.height + 2 * by};
}

}  // namespace

std::optional<Swipe> fit_swipe(cv::Point2d way, double shortest, const cv::Rect2d& screen, const Regions& hud) {
  const double unit = std::min(screen.width, screen.height);
  const cv::Rect2d inside = grown(screen, -edge_margin * unit);
  const auto is_free = [&](cv::Point2d point) {
    const auto covers = [&](const Region& part) { return grown(part.area, hud_margin * unit).contains(point); };
    return inside.contains(point) && std::ranges::none_of(hud.all, covers);
  };
  std::vector<cv::Point2d> offsets;
  for (int row = -places; row <= places; ++row) {
    for (int col = -places; col <= places; ++col) {
      offsets.emplace_back(col * inside.width / (3 * places), row * inside.height / (3 * places));
    }
  }
  std::ranges::stable_sort(offsets, {}, [](cv::Point2d offset) { return offset.dot(offset); });

  const cv::Point2d middle = (screen.tl() + screen.br()) / 2;
  for (; cv::norm(way) >= std::max(shortest, 1.0) && std::isfinite(cv::norm(way)); way *= shortening) {
    for (const cv::Point2d offset : offsets) {
      const cv::Point2d from = middle + offset - way / 2;
      if (is_free(from) && is_free(from + way)) return Swipe{from, from + way};
    }
  }
  return std::nullopt;
}

}  // namespace mapsight::pilot
