#include <mapsight/tiles/route.hpp>
#include <nlohmann/json.hpp>

namespace mapsight::tiles {

void to_json(Json& json, const Route& route) {
  const bool reachable = !route.cells.empty();
  json = {{"reachable", reachable},         {"cost", reachable ? Json(rounded(route.cost, 6)) : Json()},
          {"cells", Json::array()},         {"pixels", Json::array()},
          {"directions", route.directions}, {"reason", reachable ? Json() : Json(route.reason)}};
  for (const cv::Point& cell : route.cells) json["cells"].push_back({cell.x, cell.y});
  for (const cv::Point2d& pixel : route.pixels) json["pixels"].push_back({rounded(pixel.x), rounded(pixel.y)});
}

std::string to_text(const Route& route) {
  if (route.cells.empty()) return "no route: " + route.reason + '\n';
  std::string text = "directions:";
  for (const std::string& direction : route.directions) text += ' ' + direction;
  return text + "\ncost: " + Node::of_number(rounded(route.cost)).text + '\n';
}

void draw(Canvas& canvas, const Route& route) {
  if (route.pixels.empty()) return;
  constexpr Rgb colour{255, 90, 200};
  for (std::size_t i = 1; i < route.pixels.size(); ++i) canvas.line(route.pixels[i - 1], route.pixels[i], colour, 5);
  canvas.disc(route.pixels.front(), 7, colour);
  canvas.circle(route.pixels.back(), 12, colour, 4);
}

}  // namespace mapsight::tiles
