#include "find/seams.hpp"

#include <opencv2/imgproc.hpp>

#include "find/twins.hpp"

namespace mapsight::tiles {
namespace {

int wrapped(int place, int side) { return (place % side + side) % side; }

/// For each shift, the sum of the products of a kernel with the map under it. Both repeat.
cv::Mat1f circular_correlation(const cv::Mat1f& map, const cv::Mat1f& kernel) {
  cv::Mat1f first;
  cv::Mat1f second;
  cv::dft(map, first);
  cv::dft(kernel, second);
  cv::mulSpectrums(first, second, first, 0, true);
  cv::idft(first, first, cv::DFT_SCALE | cv::DFT_REAL_OUTPUT);
  return first;
}

/// The parts of a tensor over one row of tiles, onto which all rows are added.
using Strips = std::array<cv::Mat1f, 3>;

/// `difference` starts at the sheet's first sample.
void add_gradients(const cv::Mat1b& difference, const cv::Mat1b& valid, Strips& strips) {
  cv::Mat1f last(3, difference.cols);  // rows of mismatches
  for (int y = 0; y < difference.rows; ++y) {
    mismatch_row(difference[y], difference.cols, last[y % 3]);
    if (y < 2) continue;
    const int line = (y - 1) % strips[0].rows;
    add_gradient_row({last[(y - 2) % 3], last[(y - 1) % 3], last[y % 3]}, valid[y - 1], difference.cols,
                     {strips[0][line], strips[1][line], strips[2][line]});
  }
}

Strips empty_strips(const Sheet& sheet) {
  Strips strips;
  for (cv::Mat1f& strip : strips) strip = cv::Mat1f::zeros(sheet.side, sheet.inside.cols);
  return strips;
}

Seams folded(const Sheet& sheet, const Strips& strips) {
  Seams seams;
  const cv::Mat1b all(strips[0].size(), 1);
  for (std::size_t part = 0; part < strips.size(); ++part) seams.tensor.at(part) = sheet.fold(strips.at(part), all);
  const double mean = cv::mean(seams.energy())[0] + 1e-4;
  for (cv::Mat1f& part : seams.tensor) part /= mean;
  return seams;
}

cv::Mat1b well_inside(const Sheet& sheet) {
  cv::Mat1b inside;
  cv::erode(sheet.inside, inside, cv::Mat());
  return inside;
}

}  // namespace

Seams find_seams(const Sheet& sheet) {
  const cv::Mat1b inside = well_inside(sheet);
  Strips strips = empty_strips(sheet);
  for (const cv::Point& shift : {cv::Point(sheet.side, 0), cv::Point(0, sheet.side)}) {
    if (const cv::Rect here = staying(sheet, shift); !here.empty())
      add_gradients(colour_difference(sheet, here, here + shift), inside(here) & inside(here + shift), strips);
  }
  return folded(sheet, strips);
}

Seams find_rare_edges(const Sheet& sheet) {
  constexpr int unlike = 60;  // levels
  cv::Mat least(sheet.inside.size(), CV_8U, unlike);
  for (const cv::Point& tiles : {cv::Point(1, 0), {0, 1}, {1, 1}, {1, -1}, {2, 0}, {0, 2}}) {
    const cv::Rect here = staying(sheet, tiles * sheet.side);
    if (here.empty()) continue;
    cv::Mat difference;
    cv::blur(colour_difference(sheet, here, here + tiles * sheet.side), difference, {3, 3});
    for (cv::Mat end : {least(here), least(here + tiles * sheet.side)}) cv::min(end, difference, end);
  }
  Strips strips = empty_strips(sheet);
  add_gradients(least, well_inside(sheet), strips);
  return folded(sheet, strips);
}

Seams find_edges(const Sheet& sheet) {
  constexpr float contrast = 5;  // levels; lines are often faint
  const cv::Mat1b inside = well_inside(sheet);
  const int count = inside.cols - 2;
  const auto& [blue, green, red] = sheet.colours;
  Strips strips = empty_strips(sheet);
  cv::Mat1f row(3, count);
  for (int y = 1; y + 1 < inside.rows; ++y) {
    structure_row({blue[y] + 1, green[y] + 1, red[y] + 1}, inside.cols, count, {row[0], row[1], row[2]});
    const int line = y % sheet.side;
    add_structure_row({row[0], row[1], row[2]}, 3 * contrast * contrast, inside[y] + 1, count,
                      {strips[0][line] + 1, strips[1][line] + 1, strips[2][line] + 1});
  }
  return folded(sheet, strips);
}

cv::Mat1f along_outline(const Seams& seams, std::span<const cv::Point2d> outline) {
  const int side = seams.tensor[0].rows;
  cv::Mat3f kernel = cv::Mat3f::zeros(side, side);
  for (std::size_t k = 0; k < outline.size(); ++k) {
    const cv::Point2d way = outline[(k + 1) % outline.size()] - outline[k];
    const cv::Vec3d normal = cv::Vec3d(way.y * way.y, -2 * way.x * way.y, way.x * way.x) / way.dot(way);
    for (int step = 0; step < side; ++step) {
      const cv::Point2d place = outline[k] * side + way * (step + 0.5);
      for (const cv::Point& corner : {cv::Point(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
        const cv::Point sample = cv::Point(cvFloor(place.x), cvFloor(place.y)) + corner;
        const double share = (1 - std::abs(place.x - sample.x)) * (1 - std::abs(place.y - sample.y));
        kernel(wrapped(sample.y, side), wrapped(sample.x, side)) += normal * (share / side / std::ssize(outline));
      }
    }
  }
  std::array<cv::Mat1f, 3> kernels;
  cv::split(kernel, kernels.data());
  cv::Mat1f total = cv::Mat1f::zeros(side, side);
  for (std::size_t part = 0; part < kernels.size(); ++part)
    total += circular_correlation(seams.tensor.at(part), kernels.at(part));
  return total - cv::mean(total);
}

cv::Mat1f in_middle(const Seams& seams, TileShape shape) {
  constexpr double spread = 0.22;  // tiles
  const int side = seams.tensor[0].rows;
  cv::Mat1f bump = cv::Mat1f::zeros(side, side);
  for (int y = -side; y < side; ++y) {
    for (int x = -side; x < side; ++x) {
      const double squared = x * x + y * y + (shape == TileShape::hex ? x * y : 0);
      bump(wrapped(y, side), wrapped(x, side)) +=
          static_cast<float>(std::exp(-squared / (2 * spread * spread * side * side)));
    }
  }
  return circular_correlation(seams.energy(), bump / cv::sum(bump)[0]) - 1;
}

cv::Mat1f mirror_symmetry(const Seams& seams, const Steps& steps, const cv::Matx22d& reflection) {
  const cv::Mat1f energy = seams.energy() - cv::mean(seams.energy());
  const int side = energy.rows;
  cv::Mat1f symmetry = cv::Mat1f::zeros(side, side);
  const Steps exact = steps.inv() * reflection * steps;
  const cv::Matx<int, 2, 2> mirror = exact;
  if (cv::norm(exact - Steps(mirror), cv::NORM_INF) > 0.25) return symmetry;  // the lattice itself has no such mirror

  const auto at = [&](const cv::Mat1f& map, cv::Point p) { return map(wrapped(p.y, side), wrapped(p.x, side)); };
  cv::Mat1f mirrored(side, side);
  for (int k = 0; k < side * side; ++k) mirrored(k) = at(energy, mirror * cv::Point(k % side, k / side));
  const cv::Mat1f by_shift = circular_correlation(energy, mirrored) / (energy.dot(energy) + 1e-9);
  for (int k = 0; k < side * side; ++k) {
    const cv::Point centre(k % side, k / side);
    symmetry(k) = at(by_shift, centre - mirror * centre);
  }
  return symmetry - cv::mean(symmetry);
}

}  // namespace mapsight::tiles
