#include "function_values.hpp"

#include <mapsight/saving.hpp>
#include <mapsight/settings.hpp>
#include <mapsight/types/capture.hpp>

namespace mapsight::python {
namespace {

cv::Matx33d to_input_of(const Image* picture) {
  const auto [scale, offset] = picture != nullptr ? picture->placement : Placement{};
  return {scale.x, 0, offset.x, 0, scale.y, offset.y, 0, 0, 1};
}

cv::Size input_size(const Taken& taken) {
  if (taken.lattice != nullptr) return taken.lattice->picture;
  const cv::Size size = taken.picture->pixels.size();
  const cv::Point2d corner = taken.picture->placement.to_input({size.width - 0.5, size.height - 0.5});
  return {cvRound(corner.x + 0.5), cvRound(corner.y + 0.5)};
}

View moved(View view, const cv::Matx33d& transform, cv::Size picture) {
  view.lattice = project(transform, view.lattice, picture);
  if (!view.screen.empty()) view.screen = project(transform, view.screen);
  for (ViewCell& cell : view.cells) cell.corners = tile_corners(view.lattice.homography, cell.col, cell.row);
  return view;
}

/// A reading that was there keeps its caption, and a new one is called by its name.
void restore_captions(Readings& readings, const Readings& before) {
  const auto earlier = [&](const Reading& one) { return std::ranges::find(before.all, one.name, &Reading::name); };
  std::erase_if(readings.all,
                [&](const Reading& one) { return one.value.empty() && earlier(one) == before.all.end(); });
  for (Reading& one : readings.all) one.caption = earlier(one) != before.all.end() ? earlier(one)->caption : one.name;
}

}  // namespace

void to_json(Json& json, const Data& data) { json = data.json; }
std::string to_text(const Data& data) { return json_text(data.json) + '\n'; }

Json Taken::for_function(const Lattice& input) const {
  return project(to_input_of(picture).inv(), input, picture != nullptr ? picture->pixels.size() : input.picture);
}

Json Taken::for_function(const View& input) const {
  return moved(input, to_input_of(picture).inv(), picture != nullptr ? picture->pixels.size() : input.lattice.picture);
}

Lattice Taken::lattice_from(Json given) const {
  given.update({{"columns", 1}, {"rows", 1}, {"cells", Json::array()}, {"screen", nullptr}});
  Lattice result = view_from(given).lattice;
  if (lattice == nullptr) return result;
  if (!given.contains("shape")) result.shape = lattice->shape;
  if (cv::norm(result.homography - lattice->homography) < 1e-6) {  // so its lines have the same numbers
    for (const auto side : {&Sides<Border>::left, &Sides<Border>::right, &Sides<Border>::top, &Sides<Border>::bottom})
      (result.borders.*side).cut_off = (lattice->borders.*side).cut_off;
  }
  return result;
}

View Taken::view_from(Json given) const {
  const bool whole_screen = given["screen"].is_null();
  if (whole_screen) given["screen"] = {0, 0, 1, 1};
  View result;
  from_node(parse_argument(json_text(given), "what it returned"), result);
  if (whole_screen) result.screen = {};
  restore_captions(result.readings, view != nullptr ? view->readings : Readings{});
  for (ViewCell& cell : result.cells) {
    const ViewCell* before = view != nullptr ? view->find(cell.col, cell.row) : nullptr;
    restore_captions(cell.readings, before != nullptr ? before->readings : Readings{});
  }
  return moved(std::move(result), to_input_of(picture), input_size(*this));
}

Image Taken::image_from(cv::Mat pixels, const std::array<double, 4>& area) const {
  const Placement outer = picture != nullptr ? picture->placement : Placement{};
  const cv::Point2d scale(area[2] / pixels.cols, area[3] / pixels.rows);
  const cv::Point2d first(area[0] - 0.5 + scale.x / 2, area[1] - 0.5 + scale.y / 2);
  return {std::move(pixels), {{scale.x * outer.scale.x, scale.y * outer.scale.y}, outer.to_input(first)}};
}

}  // namespace mapsight::python
