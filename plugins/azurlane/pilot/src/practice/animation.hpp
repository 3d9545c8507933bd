#pragma once

#include <chrono>
#include <opencv2/core/mat.hpp>
#include <string>
#include <vector>

namespace mapsight::pilot {

/// An animated PNG that repeats for ever (PNG, third edition, section 4.9).
class Animation {
 public:
  /// All frames have one size.
  void add(const cv::Mat3b& picture, std::chrono::milliseconds shown);
  [[nodiscard]] std::size_t size() const { return frames_.size(); }

  /// The file. There must be at least one frame.
  [[nodiscard]] std::string png() const;

 private:
  struct Frame {
    std::string pixels;  ///< filtered and compressed
    std::chrono::milliseconds shown;
  };

  std::vector<Frame> frames_;
  cv::Size size_;
};

}  // namespace mapsight::pilot
