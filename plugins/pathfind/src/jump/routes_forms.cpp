#include <mapsight/pathfind/routes.hpp>
#include <nlohmann/json.hpp>
#include <opencv2/core/utility.hpp>

namespace mapsight::pathfind {

void to_json(Json& json, const ScenarioRoutes& routes) {
  constexpr int decimals = 6;
  const auto length_of = [](std::optional<double> length) {
    return length ? Json(rounded(*length, decimals)) : Json();
  };
  json = {{"lengths", Json::array()}, {"mismatches", Json::array()}};
  for (const std::optional<double> length : routes.lengths) json["lengths"].push_back(length_of(length));
  for (const auto& [row, line, stated, reason] : routes.mismatches) {
    json["mismatches"].push_back({{"row", row}, {"line", line}, {"stated", length_of(stated)}, {"reason", reason}});
  }
  for (const std::vector<cv::Point>& turns : routes.waypoints) {
    Json& list = json["waypoints"].emplace_back(Json::array());
    for (const cv::Point turn : turns) list.push_back({turn.x, turn.y});
  }
}

std::string to_text(const ScenarioRoutes& routes) {
  std::string text;
  auto mismatch = routes.mismatches.begin();
  for (std::size_t row = 0; row < routes.lengths.size(); ++row) {
    const std::optional<double> length = routes.lengths[row];
    text += length ? cv::format("%.2f", *length) : "no route";
    if (!routes.waypoints.empty()) {
      for (const cv::Point turn : routes.waypoints[row]) text += cv::format(" [%d, %d]", turn.x, turn.y);
    }
    if (mismatch != routes.mismatches.end() && mismatch->row == row) {
      text += "  (line " + std::to_string(mismatch->line) + ": " + mismatch->reason + ')';
      ++mismatch;
    }
    text += '\n';
  }
  const std::size_t rows = routes.lengths.size();
  return text + cv::format("%zu of %zu rows match their stated length\n", rows - routes.mismatches.size(), rows);
}

}  // namespace mapsight::pathfind
