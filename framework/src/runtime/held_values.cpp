#include "runtime/held_values.hpp"

#include <iterator>
#include <nlohmann/json.hpp>

#include "config/read_json.hpp"

namespace mapsight {
namespace {

using Report = HeldValues::Report;

/// The values that are reports, each with its stage. Throws PipelineError if one does not fit.
std::vector<Report> reports_in(const Graph& graph, const Named<Node>& values) {
  std::vector<Report> reports;
  for (const auto& [parameter, value] : check_frame_values(graph, values)) {
    if (value.is_null() || !parameter->is_report()) continue;
    for (const Step& step : graph.steps) {
      if (std::ranges::count(step.stage->parameters(), parameter) > 0) reports.push_back({&step, parameter, value});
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

}  // namespace

void HeldValues::add(const Graph& graph, const Named<Node>& values) {
  std::vector<Report> passed = sound_reports_in(graph, values);
  const FrameValues before = totals();
  const auto repeats = [&](const Report& report) {
    const auto total = std::ranges::find(before, report.parameter, &FrameValues::value_type::first);
    if (total == before.end() || report.parameter->outdated_by(*report.parameter)) return false;
    const auto last = std::ranges::find(reports.rbegin(), reports.rend(), report.parameter, &Report::parameter);
    const Json value = to_json_value(report.value);
    return value == to_json_value(total->second) || value == to_json_value(last->value);
  };
  std::erase_if(passed, repeats);
  for (const Report& report : passed) {
    std::erase_if(reports, [&](const Report& held) {
      return held.step == report.step && held.parameter->outdated_by(*report.parameter);
    });
  }
  std::ranges::move(passed, std::back_inserter(reports));
}

FrameValues HeldValues::totals() const {
  FrameValues totals;
  for (const Report& report : reports) {
    const auto total = std::ranges::find(totals, report.parameter, &FrameValues::value_type::first);
    if (total == totals.end()) {
      totals.emplace_back(report.parameter, report.value);
    } else {
      total->second = report.parameter->combine_nodes(total->second, report.value);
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
    json.emplace_back()[report.step->name + '.' + report.parameter->field().name] = to_json_value(report.value);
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
