#include "hints.hpp"

namespace mapsight::tiles {
namespace {

constexpr double least_step = 4;  // px
constexpr double longest_step = 10'000;

cv::Point2d step_along(const Steps& steps, int axis) { return {steps(0, axis), steps(1, axis)}; }

}  // namespace

Steps read_steps(const Node& node) {
  if (node.kind == Node::Kind::scalar) {
    const auto side = read_node<double>(node, "\"steps\"", {.min = least_step, .max = longest_step});
    return {side, 0, 0, side};
  }
  if (node.items.size() != 2 || node.items.front().kind != Node::Kind::list)
    throw PipelineError(
        node.where, "\"steps\" is one number, or [[x, y], [x, y]]: the step to the next column, and to the next row");
  const auto [column, row] =
      read_node<std::array<std::array<double, 2>, 2>>(node, "\"steps\"", {.min = -longest_step, .max = longest_step});
  const Steps steps(column[0], row[0], column[1], row[1]);
  const double longer = std::max(cv::norm(step_along(steps, 0)), cv::norm(step_along(steps, 1)));
  if (!(std::abs(cv::determinant(steps)) / longer >= std::max(least_step, longer / 8)))
    throw PipelineError(node.where,
                        "these \"steps\" make tiles under 4 pixels across, or over 8 times as long as wide");
  return steps;
}

std::string steps_text(const Steps& steps) {
  const auto number = [&](int row, int col) { return Node::of_number(rounded(steps(row, col))).text; };
  if (steps(0, 1) == 0 && steps(1, 0) == 0 && number(0, 0) == number(1, 1)) return number(0, 0);
  return "[[" + number(0, 0) + ',' + number(1, 0) + "],[" + number(0, 1) + ',' + number(1, 1) + "]]";
}

bool are_axial(const Steps& steps) { return step_along(steps, 0).dot(step_along(steps, 1)) > 0; }

TileShape shape_of(const Steps& steps) {
  const double slack = 0.1 * pitch_of(steps);
  const auto is_upright = [&](cv::Point2d step) { return std::min(std::abs(step.x), std::abs(step.y)) < slack; };
  const cv::Point2d column = step_along(steps, 0);
  const cv::Point2d row = step_along(steps, 1);
  if (is_upright(column) && is_upright(row)) return TileShape::square;
  if (!is_upright(column) && !is_upright(row)) return TileShape::isometric;
  const cv::Point2d upright = is_upright(column) ? column : row;
  return std::abs(std::abs(column.dot(row)) / upright.dot(upright) - 0.5) < 0.15 ? TileShape::hex : TileShape::square;
}

void to_json(Json& json, const Hints& hints) {
  json = {{"area", {hints.area.x, hints.area.y, hints.area.width, hints.area.height}},
          {"followed", hints.followed.has_value()}};
}

void draw(Canvas& canvas, const Hints& hints) {
  const cv::Rect2d area = hints.searched;
  canvas.outline(Corners{area.tl(), {area.br().x, area.y}, area.br(), {area.x, area.br().y}}, {255, 190, 40}, 3);
  if (hints.origin) canvas.disc(*hints.origin, 4, {255, 190, 40});
}

}  // namespace mapsight::tiles
