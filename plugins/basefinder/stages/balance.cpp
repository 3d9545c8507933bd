#include "analysis.hpp"
#include "design/assess.hpp"

namespace mapsight::basefinder {

struct BalanceStage : AnalysisStage {
  static constexpr About about{"balance", "Measures how fair a map is: territory, races, choke points and lanes."};

  OptionalInput<Bases> placed{this, "placed", "Bases from another stage, for when the parameter names none."};
  OptionalInput<File> art{this, "art", art_help};
  Output<Balance> balance{this, "balance", "The measurements."};
  Output<Image> chart{this, "chart", "The same as a picture with a legend."};
  FrameParameter<Node> bases{
      this, "bases", Node::of_list({}), {.help = "Up to 16 bases, each [x, y] or a name of the map's objects."}};
  FrameParameter<Node> objectives{this, "objectives", Node::of_list({}), {.help = objectives_help}};
  Parameter<double> narrowing{this,
                              "narrowing",
                              ChokeOptions{}.narrowing,
                              {.help = "A choke point is at most this share as wide as the rooms on both sides.",
                               .unit = "share",
                               .min = 0,
                               .max = 1}};
  Parameter<int> min_obstacle{
      this,
      "min_obstacle",
      ChokeOptions{}.min_obstacle,
      {.help = "A free-standing wall of less area neither makes a choke point nor splits a route.",
       .unit = "px",
       .min = 0,
       .max = max_analysed_pixels}};

  void prepare(Setup& setup) override {
    check_positions(setup, bases);
    check_positions(setup, objectives);
  }

  void run(Frame& frame) const override {
    const ChartMap map = with_art(map_in(frame), frame, frame[art]);
    const std::vector<NamedPosition> homes = homes_in(frame);
    const std::vector<NamedPosition> goals = positions_in(frame[objectives], "objectives", level_in(frame));
    const std::vector<cv::Point> cells =
        open_cells(map, homes, [](std::size_t base) { return "base " + base_letter(base); });

    Balance found = assess_balance(map.open, cells, open_cells(map, goals, objective_label),
                                   {*narrowing, *min_obstacle}, map.metric);
    warn_if_cut_off(frame, map, found);
    move_origin(found, map.origin);
    found.units = units_in(frame);
    for (std::size_t i = 0; i < homes.size(); ++i) found.territories[i].name = homes[i].name;
    for (std::size_t i = 0; i < goals.size(); ++i) found.objectives[i].name = goals[i].name;
    found.chart = {chart_balance(map, found)};
    frame.set(chart, found.chart);
    frame.set(balance, std::move(found));
  }

 private:
  [[nodiscard]] std::vector<NamedPosition> homes_in(const Frame& frame) const {
    std::vector<NamedPosition> homes = positions_in(frame[bases], "bases", level_in(frame));
    if (homes.empty() && frame[placed] != nullptr) {
      for (const cv::Point position : frame[placed]->positions) homes.push_back({position});
    }
    if (homes.empty()) {
      const std::vector<std::string> names = object_names(level_in(frame));
      throw Error("no bases are given; name them with --set bases=[[x,y],[x,y]]" +
                  (names.empty() ? "" : " or as the map's objects, with --set bases=[NAME,NAME]" + choices(names)));
    }
    if (std::ssize(homes) > max_bases) {
      throw Error(counted(homes.size(), "base") + " are given, but the limit is " + std::to_string(max_bases));
    }
    return homes;
  }

  /// "No route" may only mean that a road or a bridge was taken for wall.
  void warn_if_cut_off(Frame& frame, const ChartMap& map, const Balance& found) const {
    const auto warn = [&](const std::string& what, cv::Point one, cv::Point other) {
      const std::string cause = describe_bordering_walls(level_in(frame), map.open, std::array{one, other});
      if (!cause.empty()) frame.warn(what + ". " + cause);
    };
    for (const Link& link : found.links) {
      if (link.distance) continue;
      const auto [a, b] = link.bases;
      return warn("bases " + base_letter(a) + " and " + base_letter(b) + " are cut off from each other",
                  found.territories[a].base, found.territories[b].base);
    }
    for (std::size_t i = 0; i < found.objectives.size(); ++i) {
      if (found.objectives[i].arrival.front()) continue;
      return warn(objective_label(i) + " is cut off from the bases", found.territories.front().base,
                  found.objectives[i].position);
    }
  }
};

MAPSIGHT_STAGE(BalanceStage)

}  // namespace mapsight::basefinder
