#include "runtime/held_values.hpp"

#include <iterator>
#include <nlohmann/json.hpp>
#include <opencv2/core/types.hpp>
#include <sstream>

#include "sdk/words.hpp"

namespace mapsight {
namespace {

using Report = HeldValues::Report;

/// The values that are reports, each with its stage. Throws PipelineError if one does not fit.
std::vector<Report> reports_in(const Graph& graph, const Named<Node>& values) {
  std::vector<Report> reports;
  for (const auto& [parameter, value] : check_frame_values(graph, values)) {
    const std::string& name = parameter->field().name;
    if (value.is_null() || (name != "swipe" && name != "moved" && name != "battles")) continue;
    for (const Step& step : graph.steps) {
      if (step.kind.name.starts_with("board.") && std::ranges::count(step.stage->parameters(), parameter) > 0)
        reports.push_back({&step, parameter, value});
    }
  }
  return reports;
}

/// The same, without those that do not fit. Running the frame tells the caller of them.
std::vector<Report> sound_reports_in(const Graph& graph, const Named<Node>& values) {
  std::vector<Report> reports;
  for (const auto& named : values) {
    try {
      std::ranges::move(reports_in(graph, {named}), std::back_inserter(reports));
    } catch (const PipelineError&) {
      continue;
    }
  }
  return reports;
}

bool is_battle_count(const Report& report) { return report.parameter->field().name == "battles"; }

std::vector<std::string> cells_of_move(const Node& moved) {
  std::istringstream names(moved.text);
  return {std::istream_iterator<std::string>(names), {}};
}

cv::Point2d way_of_swipe(const Node& swipe) {
  return {swipe.items[0].number().value_or(0), swipe.items[1].number().value_or(0)};
}

Node combine_reports(const Node& total, const Report& next) {
  const Field& field = next.parameter->field();
  if (field.name == "moved") return Node::of_text(total.text + ' ' + next.value.text);
  if (field.name != "swipe") return next.value;
  const cv::Point2d way = way_of_swipe(total) + way_of_swipe(next.value);
  return Node::of_list({Node::of_number(way.x), Node::of_number(way.y)});
}

/// What a swipe or a move adds to the total and the last of those held for its parameter, if anything.
std::optional<Node> new_part(const Report& report, const Node& total, const Node& last) {
  if (report.parameter->field().name == "swipe") {
    const cv::Point2d way = way_of_swipe(report.value);
    return way == way_of_swipe(last) || way == way_of_swipe(total) ? std::nullopt : std::optional(report.value);
  }
  const std::vector<std::string> held = cells_of_move(total);
  std::vector<std::string> cells = cells_of_move(report.value);
  auto repeated = std::min(std::ssize(held), std::ssize(cells));
  while (!std::equal(held.end() - repeated, held.end(), cells.begin())) --repeated;
  cells.erase(cells.begin(), cells.begin() + repeated);
  return cells.empty() ? std::nullopt : std::optional(Node::of_text(join(cells, " ")));
}

Json json_of_report(const Node& value) {
  if (value.kind == Node::Kind::list) return {way_of_swipe(value).x, way_of_swipe(value).y};
  return value.number() ? Json(*value.number()) : Json(value.text);
}

}  // namespace

void HeldValues::add(const Graph& graph, const Named<Node>& values) {
  const FrameValues before = totals();
  std::vector<Report> passed = sound_reports_in(graph, values);
  std::stable_partition(passed.begin(), passed.end(), std::not_fn(is_battle_count));
  for (Report& report : passed) {
    const auto total = std::ranges::find(before, report.parameter, &FrameValues::value_type::first);
    if (total != before.end() && !is_battle_count(report)) {
      const auto last = std::ranges::find(reports.rbegin(), reports.rend(), report.parameter, &Report::parameter);
      const std::optional<Node> news = new_part(report, total->second, last->value);
      if (!news) continue;
      report.value = *news;
    }
    // A count is out of date after another, and after a move, which may have been a fight.
    if (report.parameter->field().name != "swipe")
      std::erase_if(reports, [&](const Report& held) { return held.step == report.step && is_battle_count(held); });
    reports.push_back(std::move(report));
  }
}

FrameValues HeldValues::totals() const {
  FrameValues totals;
  for (const Report& report : reports) {
    const auto total = std::ranges::find(totals, report.parameter, &FrameValues::value_type::first);
    if (total == totals.end()) {
      totals.emplace_back(report.parameter, report.value);
    } else {
      total->second = combine_reports(total->second, report);
    }
  }
  return totals;
}

void HeldValues::drop_refused(const std::function<bool(const FrameValues&)>& accepts) {
  const auto accepts_only = [&](const HeldValues& some) {
    FrameValues values = some.totals();
    for (const Report& report : reports) values.emplace_back(report.parameter, Node{});  // hides the frame's own
    return accepts(values);
  };
  HeldValues sound;
  if (!accepts_only(sound)) return;  // the fault lies elsewhere
  for (const Report& report : reports) {
    sound.reports.push_back(report);
    if (!accepts_only(sound)) sound.reports.pop_back();
  }
  *this = std::move(sound);
}

void to_json(Json& json, const HeldValues& held) {
  json = Json::array();
  for (const Report& report : held.reports)
    json.emplace_back()[report.step->name + '.' + report.parameter->field().name] = json_of_report(report.value);
}

HeldValues read_held_values(const Graph& graph, const Node& list) {
  HeldValues held;
  for (const Node& item : list.items) {
    for (const Node::Entry& entry : item.entries)
      std::ranges::move(reports_in(graph, {{entry.key, entry.value}}), std::back_inserter(held.reports));
  }
  return held;
}

}  // namespace mapsight
