#include <mapsight/types/journal.hpp>

#include "types/forms.hpp"

namespace mapsight {

std::string to_string(Mark::Kind kind) {
  return std::array{"refusal", "surprise", "loop", "failure", "difference"}.at(static_cast<std::size_t>(kind));
}

void to_json(Json& json, const JournalEntry& entry) {
  json = {{"action", entry.action}, {"reason", entry.reason}, {"idle", entry.idle}};
  Json& touch = json["touch"] = Json::array();
  for (const cv::Point2d& point : entry.touch) touch.push_back(json_of(point));
  Json& marks = json["marks"] = Json::array();
  for (const Mark& mark : entry.marks) marks.push_back({{"kind", to_string(mark.kind)}, {"text", mark.text}});
}

}  // namespace mapsight
