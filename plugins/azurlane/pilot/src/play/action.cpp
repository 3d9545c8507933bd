#include "play/action.hpp"

#include <mapsight/canvas.hpp>
#include <nlohmann/json.hpp>
#include <opencv2/core.hpp>

namespace mapsight::pilot {
namespace {

std::string word_for(Action::Kind kind) {
  return std::array{"tap", "swipe", "wait", "give_up"}.at(static_cast<std::size_t>(kind));
}

std::string word_for(Verdict verdict) {
  return std::array{"made", "lost", "refused", "cut_short"}.at(static_cast<std::size_t>(verdict));
}

bool touches(const Action& action) { return action.kind == Action::Kind::tap || action.kind == Action::Kind::swipe; }

}  // namespace

void to_json(Json& json, const Action& action) {
  json = {{"do", word_for(action.kind)}};
  if (touches(action)) json["at"] = {action.at.x, action.at.y};
  if (action.kind == Action::Kind::swipe) json["to"] = {action.to.x, action.to.y};
  if (action.cell) json["cell"] = cell_name(*action.cell);
  if (action.kind == Action::Kind::tap) {
    json["box"] = {action.box.x, action.box.y, action.box.width, action.box.height};
    json["target"] = action.target;
  }
  if (touches(action) && action.fleet > 0) json["fleet"] = action.fleet;
  json["why"] = action.why;
  if (action.last) json["last"] = word_for(*action.last);
}

std::string to_text(const Action& action) {
  const auto pixel = [](cv::Point point) { return cv::format("[%d, %d]", point.x, point.y); };
  std::string text = word_for(action.kind);
  if (action.cell) text += ' ' + cell_name(*action.cell);
  if (action.kind == Action::Kind::tap) text += " at " + pixel(action.at);
  if (action.kind == Action::Kind::swipe) text += " from " + pixel(action.at) + " to " + pixel(action.to);
  return text + ": " + action.why + '\n';
}

void draw(Canvas& canvas, const Action& action) {
  if (!touches(action)) return;
  constexpr Rgb finger{255, 255, 255};
  constexpr Rgb casing{20, 20, 20};
  for (const auto& [colour, width] : {std::pair(casing, 10), std::pair(finger, 6)}) {
    canvas.circle(action.at, 30, colour, width);
    if (action.kind != Action::Kind::swipe) continue;
    const cv::Point2d way = action.to - action.at;
    const cv::Point2d back = way * (-24 * canvas.scale() / std::max(1.0, cv::norm(way)));
    const cv::Point2d tip = action.to;
    canvas.line(action.at, tip, colour, width);
    for (const double side : {-0.7, 0.7})
      canvas.line(tip + back + side * cv::Point2d(-back.y, back.x), tip, colour, width);
  }
}

}  // namespace mapsight::pilot
