#include "analysis.hpp"
#include "design/breaches.hpp"

namespace mapsight::basefinder {

struct CheckStage : GivenBasesStage {
  static constexpr About about{"check",
                               "Checks that bases connect, that objectives can be reached, and that a map is fair."};

  Output<Verdict> check{this, "check", "Each breach, in every level that was read."};
  Output<Image> chart{this, "chart", "The chart of the first level with a breach, or else of the first."};
  Parameter<std::optional<double>> territory{
      this,
      "territory",
      {},
      {.help = "The most by which two bases' shares of the ground may differ.", .unit = "share", .min = 0, .max = 1}};
  Parameter<std::optional<double>> race{
      this,
      "race",
      {},
      {.help = "The most by which two bases' distances to their objectives may differ.",
       .unit = "steps",
       .min = 0,
       .max = 1e9}};

  void run(Frame& frame) const override {
    const Level& first = level_in(frame);
    if (frame[bases].kind == Node::Kind::list && frame[bases].items.empty()) require_base_count(0, first);
    if (*race && frame[objectives].kind == Node::Kind::list && frame[objectives].items.empty())
      frame.warn("a limit on races has no effect without objectives");
    Verdict verdict{.subject = first.file};
    if (!first.others.empty()) verdict.assumptions.push_back(counted(first.others.size() + 1, "level"));
    Inspection shown = inspect(frame, first, frame[mask].pixels, verdict);
    for (const Level& other : first.others) {
      const bool passed_so_far = verdict.passed();
      Inspection next = inspect(frame, other, other.open, verdict);
      if (passed_so_far && !verdict.passed()) shown = std::move(next);
    }
    if (frame.wanted(chart)) {
      const ChartMap map = with_art(shown.map, frame, frame[art]);
      frame.set(chart, shown.homes.empty() ? to_picture(Mask{map.open}) : assess(map, shown.homes, shown.goals).chart);
    }
    frame.set(check, std::move(verdict));
  }

 private:
  struct Inspection {
    ChartMap map;
    std::vector<Stand> homes;  ///< empty unless all are on open ground
    std::vector<Stand> goals;
  };

  /// A base or an objective that is missing or walled over is a breach, as a commit can cause either.
  static std::vector<Stand> stands_or_breaches(const Node& list, Role role, const ChartMap& map, const Level& read,
                                               std::vector<Breach>& breaches) {
    const std::string rule = role == Role::base ? "connected" : "reachable";
    std::vector<std::string> missing;
    const std::vector<NamedPosition> positions =
        positions_in(list, role == Role::base ? "bases" : "objectives", read, missing);
    for (const std::string& message : missing) breaches.push_back({rule, message});
    if (role == Role::base && !positions.empty()) require_base_count(positions.size(), read);
    std::vector<Stand> stands = stands_of(positions, role, map.open, map.origin);
    for (const auto& [message, place] : faults_of(stands, role, map.open, read))
      breaches.push_back({rule, message, std::nullopt, std::array{place.x, place.y}});
    return stands;
  }

  static void note_assumptions(const ChartMap& map, Verdict& verdict) {
    const auto note = [&](const std::string& text) {
      if (std::ranges::count(verdict.assumptions, text) == 0) verdict.assumptions.push_back(text);
    };
    note("movement: " + movement(map.units));
    for (const std::string& taken : map.walls.taken) note("walls: " + taken);
    for (const PassedOver& doubt : map.walls.passed_over) note("passed over: " + doubt.what);
    for (const LeftOutColour& colour : map.walls.left_out) note("left out: " + bracketed_rgb(colour.bgr));
  }

  Inspection inspect(Frame& frame, const Level& read, const cv::Mat1b& open, Verdict& verdict) const {
    Inspection found{map_of(read, open)};
    const ChartMap& map = found.map;
    note_assumptions(map, verdict);
    std::vector<Breach> breaches;
    found.homes = stands_or_breaches(frame[bases], Role::base, map, read, breaches);
    if (!breaches.empty()) found.homes.clear();
    found.goals = stands_or_breaches(frame[objectives], Role::objective, map, read, breaches);
    if (found.homes.size() == 1 && (*territory || *race))
      frame.warn((read.name.empty() ? "" : read.name + ": ") + "there is only one base, so fairness is not checked");
    if (!found.homes.empty()) {
      Balance balance = measure_races(open, sites_of(found.homes), sites_of(found.goals), map.metric);
      name_places(balance, found.homes, found.goals, map.origin);
      balance.units = map.units;
      const std::vector<Breach> walled_over = breaches;
      for (Breach& breach : breaches_in(balance, {*territory, walled_over.empty() ? *race : std::nullopt})) {
        const auto is_same = [&](const Breach& old) {
          return old.rule == breach.rule && old.position == breach.position;
        };
        if (std::ranges::none_of(walled_over, is_same)) breaches.push_back(std::move(breach));
      }
    }
    for (Breach& breach : breaches) {
      if (!read.name.empty()) breach.part = read.name;
      verdict.breaches.push_back(std::move(breach));
    }
    return found;
  }
};

MAPSIGHT_STAGE(CheckStage)

}  // namespace mapsight::basefinder
