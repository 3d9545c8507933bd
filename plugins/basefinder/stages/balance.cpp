#include "analysis.hpp"

namespace mapsight::basefinder {

struct BalanceStage : GivenBasesStage {
  static constexpr About about{"balance", "Measures how fair a map is: territory, races, choke points and lanes."};

  OptionalInput<Bases> placed{this, "placed", "Bases from another stage, for when the parameter names none."};
  Output<Balance> balance{this, "balance", "The measurements."};
  Output<Image> chart{this, "chart", "The same as a picture with a legend."};

  void run(Frame& frame) const override {
    const Level& read = level_in(frame);
    const ChartMap map = with_art(map_in(frame), frame, frame[art]);
    const std::vector<Stand> homes = open_stands(homes_in(frame), Role::base, map, read);
    const std::vector<Stand> goals =
        open_stands(positions_in(frame[objectives], "objectives", read), Role::objective, map, read);
    Balance found = assess(map, homes, goals);
    warn_if_cut_off(frame, map, found, homes, goals);
    frame.set(chart, found.chart);
    frame.set(balance, std::move(found));
  }

 private:
  [[nodiscard]] std::vector<NamedPosition> homes_in(const Frame& frame) const {
    std::vector<NamedPosition> homes = positions_in(frame[bases], "bases", level_in(frame));
    if (homes.empty() && frame[placed] != nullptr) {
      for (const cv::Point position : frame[placed]->positions) homes.push_back({position});
    }
    require_base_count(homes.size(), level_in(frame));
    return homes;
  }

  /// "No route" may only mean that a road or a bridge was taken for wall.
  void warn_if_cut_off(Frame& frame, const ChartMap& map, const Balance& found, std::span<const Stand> homes,
                       std::span<const Stand> goals) const {
    const auto warn = [&](const std::string& what, const Stand& one, const Stand& other) {
      const std::string cause =
          describe_bordering_walls(level_in(frame), map.open, std::array{one.cells.front(), other.cells.front()});
      if (!cause.empty()) frame.warn(what + ". " + cause);
    };
    for (const Link& link : found.links) {
      if (link.distance) continue;
      const auto [a, b] = link.bases;
      return warn("bases " + base_letter(a) + " and " + base_letter(b) + " are cut off from each other", homes[a],
                  homes[b]);
    }
    for (std::size_t i = 0; i < found.objectives.size(); ++i) {
      if (found.objectives[i].arrival.front()) continue;
      return warn("objective " + std::to_string(i + 1) + " is cut off from the bases", homes.front(), goals[i]);
    }
  }
};

MAPSIGHT_STAGE(BalanceStage)

}  // namespace mapsight::basefinder
