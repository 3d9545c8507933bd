#include "grid/read_link.hpp"

#include <algorithm>
#include <cmath>

namespace mapsight::fit {
namespace {

constexpr int link_reach = Rectified::pitch / 4;  // px either side of a link
constexpr int link_places = 2 * link_reach + 1;   // between the pixels across it

/// A value for each place across a link, and a spare so that loops over them vectorise.
using Places = std::array<float, link_places + 1>;

/// A link is read in four stretches, between these pixels. Its ends are left out: other lines cross there.
constexpr std::array<int, 5> stretch_bounds{1, 3, 6, 9, 11};

/// One stretch, by channel.
struct Stretch {
  std::array<Places, 3> colour;
  std::array<Places, 3> change;
};

Stretch read_stretch(const std::int32_t* start, std::ptrdiff_t across, std::ptrdiff_t along, int length) {
  // The sums of blue and red do not meet in one word.
  constexpr int blue_and_red = 0xFF00FF;
  constexpr int green = 0xFF00;
  std::array<std::array<int, link_places + 2>, 2> sums{};
  for (int y = 0; y < length; ++y) {
    for (int x = 0; x <= link_places; ++x) {
      const std::int32_t pixel = start[(x - link_reach - 1) * across + y * along];
      sums[0][x] += pixel & blue_and_red;
      sums[1][x] += pixel & green;
    }
  }
  const float scale = 1.0F / static_cast<float>(length);
  Stretch stretch;
  for (int c = 0; c < 3; ++c) {
    for (int x = 0; x <= link_places; ++x) {
      const int before = (sums[c % 2][x] >> (8 * c)) & 0xFFF;
      const int after = (sums[c % 2][x + 1] >> (8 * c)) & 0xFFF;
      stretch.colour[c][x] = static_cast<float>(after + before) * scale / 2;
      stretch.change[c][x] = static_cast<float>(after - before) * scale;
    }
  }
  return stretch;
}

/// How much both ends differ in colour from the middle, as they do where the outline of a disc touches the link.
Places bulge_of(const std::array<Stretch, 4>& stretches) {
  Places bulge{};
  for (int x = 0; x <= link_places; ++x) {
    float product = 0;
    for (int c = 0; c < 3; ++c) {
      product += (stretches[0].colour[c][x] - stretches[1].colour[c][x]) *
                 (stretches[3].colour[c][x] - stretches[2].colour[c][x]);
    }
    bulge[x] = std::sqrt((product + std::abs(product)) / 6);
  }
  return bulge;
}

/// The change of colour that goes on at both ends of a profile. It is shading or blur, and no part of a line.
float shading_of(std::span<const Stretch> stretches) {
  float square = 0;
  for (int c = 0; c < 3; ++c) {
    float first = 0;
    float last = 0;
    for (const Stretch& stretch : stretches) {
      first += stretch.change[c][0];
      last += stretch.change[c][link_places - 1];
    }
    if (first * last > 0) square += std::min(first * first, last * last);
  }
  return std::sqrt(square / 3) / static_cast<float>(stretches.size());
}

template <std::size_t count>
LineReading read_line(std::span<const Stretch, count> stretches, const Places& bulge) {
  constexpr float noise = 0.4F;  // grey levels for each pixel
  constexpr float bulge_cost = 0.3F;
  constexpr float shading_cost = 3.5F;
  const float background = noise + shading_cost * shading_of(stretches);
  Places least{};
  Places straightness{};
  for (int x = 0; x <= link_places; ++x) {
    std::array<float, 3> mean{};
    for (const Stretch& stretch : stretches) {
      for (int c = 0; c < 3; ++c) mean[c] += stretch.change[c][x] / count;
    }
    const float contrast = std::sqrt((mean[0] * mean[0] + mean[1] * mean[1] + mean[2] * mean[2]) / 3 + 1e-6F);
    float weakest = HUGE_VALF;
    for (const Stretch& stretch : stretches) {
      float share = 0;
      for (int c = 0; c < 3; ++c) share += stretch.change[c][x] * mean[c];
      weakest = share < weakest ? share : weakest;
    }
    least[x] = (weakest + std::abs(weakest)) / (6 * contrast);
    straightness[x] = least[x] / (contrast + bulge_cost * bulge[x] + background);
  }
  // A seam has two flanks and a step has one. Either way the line lies at their centroid.
  float total = 1e-9F;
  LineReading reading;
  for (int x = 0; x < link_places; ++x) {
    const float weight = least[x] * straightness[x] * straightness[x];
    total += weight;
    reading.offset += weight * static_cast<float>(x - link_reach);
    reading.spread += weight * static_cast<float>(std::abs(x - link_reach));
    reading.straightness += weight * straightness[x];
    reading.contrast = std::max(reading.contrast, least[x]);
  }
  reading.offset /= total * Rectified::pitch;
  reading.spread /= total * Rectified::pitch;
  reading.straightness /= total;
  return reading;
}

std::array<Stretch, 4> stretches_of(const Rectified& rectified, int axis, int line, int cell) {
  const auto row = static_cast<std::ptrdiff_t>(rectified.pixels.step1());
  const std::int32_t* start = &rectified.pixels(rectified.at(lines::on_line(axis, line, cell)));
  std::array<Stretch, 4> stretches;
  for (int i = 0; i < 4; ++i) {
    const int length = stretch_bounds[i + 1] - stretch_bounds[i];
    stretches[i] = axis == 0 ? read_stretch(start + stretch_bounds[i] * row, 1, row, length)
                             : read_stretch(start + stretch_bounds[i], row, 1, length);
  }
  return stretches;
}

}  // namespace

LineReading read_whole_link(const Rectified& rectified, int axis, int line, int cell) {
  const std::array<Stretch, 4> stretches = stretches_of(rectified, axis, line, cell);
  return read_line(std::span(stretches), bulge_of(stretches));
}

LinkReading read_link(const Rectified& rectified, int axis, int line, int cell) {
  const std::array<Stretch, 4> stretches = stretches_of(rectified, axis, line, cell);
  const std::span<const Stretch, 4> all(stretches);
  return {read_line(all, bulge_of(stretches)), {read_line(all.first<2>(), {}), read_line(all.last<2>(), {})}};
}

}  // namespace mapsight::fit
