#pragma once

#include <algorithm>
#include <memory>
#include <opencv2/core/mat.hpp>
#include <string_view>
#include <unordered_map>

namespace mapsight {

/// What a detector made of each cell of a frame, kept by the cell's pixels. In the next frame it need read only the
/// cells that look different, wherever they have moved to, and its results are those that reading all would give.
template <class Reading>
class CellMemory {
 public:
  /// The reading of the cell that fills `area` of a picture. `read()` makes it, unless this memory or `last` has one of
  /// the same pixels. It may look `margin` pixels beyond the area, and at nothing else that differs between cells.
  Reading recall(const CellMemory* last, const cv::Mat& picture, const cv::Rect2d& area, double margin,
                 const auto& read) {
    const cv::Point2d reach(margin + 2, margin + 2);  // and what interpolation touches
    const cv::Rect seen = cv::Rect(area.tl() - reach, area.br() + reach) & cv::Rect({}, picture.size());
    if (seen.empty()) return read();
    const cv::Mat pixels = picture(seen);
    const cv::Rect2d place = area - cv::Point2d(seen.tl());
    std::size_t key = std::hash<int>{}(cvRound(64 * place.x) * 4096 + cvRound(64 * place.y));
    for (int y = 0; y < pixels.rows; y += 1 + pixels.rows / 8)
      key = 31 * key + std::hash<std::string_view>{}(row_of(pixels, y));

    for (const CellMemory* memory : {last, static_cast<const CellMemory*>(this)}) {
      if (memory == nullptr) continue;
      for (auto [one, end] = memory->entries_.equal_range(key); one != end; ++one) {
        if (!one->second->is_of(pixels, place)) continue;
        const std::shared_ptr<const Entry> found = one->second;
        if (memory == last) keep(key, found);
        return found->reading;
      }
    }
    const auto entry = std::make_shared<const Entry>(Entry{pixels.clone(), place, read()});
    keep(key, entry);
    return entry->reading;
  }

  /// The number of different cells.
  [[nodiscard]] std::size_t size() const { return entries_.size(); }

 private:
  static std::string_view row_of(const cv::Mat& pixels, int y) {
    return {pixels.ptr<char>(y), pixels.cols * pixels.elemSize()};
  }

  struct Entry {
    cv::Mat pixels;
    cv::Rect2d place;  ///< of the cell in them
    Reading reading;

    [[nodiscard]] bool is_of(const cv::Mat& other, const cv::Rect2d& there) const {
      constexpr double rounding = 1e-6;  // px
      if (other.size() != pixels.size() ||
          cv::norm(there.tl() - place.tl()) + cv::norm(there.br() - place.br()) > rounding)
        return false;
      for (int y = 0; y < pixels.rows; ++y) {
        if (row_of(pixels, y) != row_of(other, y)) return false;
      }
      return true;
    }
  };

  void keep(std::size_t key, const std::shared_ptr<const Entry>& entry) {
    constexpr int most_of_a_key = 16;  // which bounds the search
    const auto [first, end] = entries_.equal_range(key);
    if (std::distance(first, end) < most_of_a_key &&
        std::none_of(first, end, [&](const auto& one) { return one.second == entry; }))
      entries_.emplace(key, entry);
  }

  std::unordered_multimap<std::size_t, std::shared_ptr<const Entry>> entries_;
};

}  // namespace mapsight
