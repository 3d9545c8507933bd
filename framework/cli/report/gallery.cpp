#include "report/gallery.hpp"

#include <boost/container_hash/hash.hpp>
#include <mapsight/html.hpp>
#include <opencv2/imgproc.hpp>

namespace mapsight::cli {
namespace {

std::size_t hash_of(const cv::Mat& pixels, int width) {
  std::size_t hash = boost::hash_value(std::pair(width, pixels.type()));
  for (int y = 0; y < pixels.rows; ++y)
    boost::hash_combine(hash, std::hash<std::string_view>{}({pixels.ptr<char>(y), pixels.cols * pixels.elemSize()}));
  return hash;
}

std::string shrunk_url(const cv::Mat& pixels, int width) {
  constexpr int quality = 80;
  const double scale = std::min({1.0, 1.0 * width / pixels.cols, 2.0 * width / pixels.rows});
  Image shown;
  cv::resize(pixels, shown.pixels, {cvCeil(pixels.cols * scale), cvCeil(pixels.rows * scale)}, 0, 0, cv::INTER_AREA);
  return data_url(shown, quality);
}

}  // namespace

Json Gallery::add(const Image& image, int width) {
  if (image.pixels.empty()) return nullptr;
  const std::size_t hash = hash_of(image.pixels, width);
  if (!entries_.contains(hash)) {
    const auto known = earlier_.find(hash);
    Entry entry{known != earlier_.end() ? std::move(known->second.url) : shrunk_url(image.pixels, width),
                entries_.size()};
    if (known != earlier_.end()) earlier_.erase(known);
    entries_.emplace(hash, std::move(entry));
  }
  return {{"index", entries_.at(hash).index}, {"width", image.pixels.cols}, {"height", image.pixels.rows}};
}

std::vector<std::string_view> Gallery::finish() {
  earlier_ = std::exchange(entries_, {});
  std::vector<std::string_view> urls(earlier_.size());
  for (const auto& [hash, entry] : earlier_) urls[entry.index] = entry.url;
  return urls;
}

}  // namespace mapsight::cli
