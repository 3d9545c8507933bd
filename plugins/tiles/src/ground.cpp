#include "ground.hpp"

#include <mapsight/tiles/tilings.hpp>
#include <opencv2/imgproc.hpp>

namespace mapsight::tiles {

std::vector<Look> looks_of(const Cells& cells) {
  constexpr int parts = 4;  // each way
  constexpr int taps = 3;   // in a part, each way
  constexpr double span = 0.85;
  struct Part {
    cv::Rect bounds;  ///< of its taps, from a tile's centre
    std::array<std::ptrdiff_t, std::size_t{taps} * taps> bytes{};
  };
  if (cells.image.pixels.type() != CV_8UC3) throw Error("cells must be cut from a colour picture, not a grey one");
  const cv::Mat3b picture = cells.image.pixels;
  const cv::Rect whole({}, picture.size());
  const auto bytes_to = [stride = static_cast<std::ptrdiff_t>(picture.step[0])](cv::Point pixel) {
    return pixel.y * stride + pixel.x * std::ptrdiff_t{3};
  };
  std::array<std::array<cv::Point, std::size_t{taps} * taps>, std::size_t{parts} * parts> offsets;
  for (int k = 0; k < parts * parts * taps * taps; ++k) {
    const cv::Point tap(k % (parts * taps), k / (parts * taps));
    offsets.at(tap.y / taps * parts + tap.x / taps).at(tap.y % taps * taps + tap.x % taps) =
        steps_of(cells.lattice) *
        ((cv::Point2d(tap) + cv::Point2d(0.5, 0.5)) / (parts * taps) - cv::Point2d(0.5, 0.5)) * span;
  }

  std::array<Part, offsets.size()> all_parts;
  for (std::size_t k = 0; k < offsets.size(); ++k) {
    all_parts.at(k).bounds = cv::boundingRect(offsets.at(k));
    std::ranges::transform(offsets.at(k), all_parts.at(k).bytes.begin(), bytes_to);
  }

  std::vector<Look> looks(cells.all.size());
  for (std::size_t i = 0; i < looks.size(); ++i) {
    const cv::Point centre(cvFloor(cells.all[i].centre.x + 0.75), cvFloor(cells.all[i].centre.y + 0.75));
    std::int16_t* out = looks[i].data();
    for (const auto& [bounds, bytes] : all_parts) {
      if (!whole.contains(centre + bounds.tl()) || !whole.contains(centre + bounds.br() - cv::Point(1, 1))) {
        out = std::fill_n(out, 3, -1);
        continue;
      }
      cv::Vec3i sums;
      for (const std::ptrdiff_t offset : bytes) {
        const uchar* colour = picture.data + (bytes_to(centre) + offset);
        sums += cv::Vec3i(colour[0], colour[1], colour[2]);
      }
      for (const int sum : sums.val) *out++ = static_cast<std::int16_t>(sum / (taps * taps));
    }
  }
  return looks;
}

bool look_alike(const Look& a, const Look& b) {
  constexpr int most_difference = 20;  // levels
  int worst = 0;
  for (std::size_t i = 0; i < a.size(); ++i)
    worst = std::max(worst, std::min(a[i], b[i]) < 0 ? 0 : std::abs(a[i] - b[i]));
  return worst <= most_difference;
}

Ground commonest(const Cells& cells, std::span<const Look> all_looks) {
  std::vector<Look> looks;
  const cv::Rect middle(cells.columns / 5, cells.rows / 5, cells.columns - cells.columns / 5 * 2,
                        cells.rows - cells.rows / 5 * 2);
  for (std::size_t i = 0; i < all_looks.size(); ++i) {
    if (middle.contains(cv::Point(cells.all[i].col, cells.all[i].row))) looks.push_back(all_looks[i]);
  }
  constexpr std::size_t tries = 37;
  Ground ground;
  auto most = std::ssize(looks) / 8;
  for (std::size_t k = 0; k < std::min(tries, looks.size()); ++k) {
    const Look& look = looks[k * looks.size() / std::min(tries, looks.size())];
    if (std::ranges::min(look) < 0) continue;
    const auto count = std::ranges::count_if(looks, [&](const Look& other) { return look_alike(look, other); });
    if (count > most) std::tie(most, ground.look) = std::pair(count, look);
  }
  return ground;
}

void to_json(Json& json, const Ground& ground) { json = {{"found", ground.look.has_value()}}; }

}  // namespace mapsight::tiles
