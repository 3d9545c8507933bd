#include <nlohmann/json.hpp>

#include "simulation/tournament.hpp"
#include "wording.hpp"

namespace mapsight::pathfind {
namespace {

using TableRow = std::vector<std::string>;

/// The first column keeps to the left, and the rest to the right.
std::string aligned_table(const std::vector<TableRow>& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const TableRow& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text;
  for (const TableRow& row : rows) {
    text += row[0] + std::string(widths[0] - row[0].size(), ' ');
    for (std::size_t i = 1; i < row.size(); ++i) text += std::string(2 + widths[i] - row[i].size(), ' ') + row[i];
    text += '\n';
  }
  return text;
}

std::string quotient(std::int64_t part, std::int64_t whole, int places) {
  return whole == 0 ? "-" : decimals(static_cast<double>(part) / static_cast<double>(whole), places);
}

Json tallies_json(const std::vector<Tally>& tallies) {
  Json all = Json::array();
  for (const Tally& tally : tallies) {
    all.push_back({{"won", tally.won},
                   {"unfinished", tally.unfinished},
                   {"extra_fights", tally.extra_fights},
                   {"cost", tally.cost > 0 ? Json(tally.cost) : Json()}});
  }
  return all;
}

}  // namespace

std::string to_text(const Comparison& comparison) {
  std::vector<TableRow> rows{{"map"}};
  rows[0].insert(rows[0].end(), comparison.players.begin(), comparison.players.end());
  const auto add = [&](const std::string& title, const std::vector<Tally>& tallies, const auto& entry) {
    std::ranges::transform(tallies, std::back_inserter(rows.emplace_back(TableRow{title})), entry);
  };
  const auto extra_fights = [](const Tally& tally) { return std::to_string(tally.extra_fights); };
  for (const auto& [map, tallies] : comparison.maps) add(map, tallies, extra_fights);

  const std::vector<Tally> totals = comparison.totals();
  const Tally& baseline = totals.front();
  add("total", totals, extra_fights);
  add("a game", totals, [](const Tally& tally) { return quotient(tally.extra_fights, tally.won, 3); });
  add("share of " + comparison.players.front(), totals,
      [&](const Tally& tally) { return quotient(tally.extra_fights, baseline.extra_fights, 3); });
  add("route cost a game", totals,
      [](const Tally& tally) { return tally.cost > 0 ? quotient(tally.cost, tally.won, 1) : "-"; });
  if (std::ranges::any_of(totals, [](const Tally& tally) { return tally.unfinished > 0; })) {
    add("unfinished games", totals, [](const Tally& tally) { return std::to_string(tally.unfinished); });
  }
  return "Extra fights in " + counted(comparison.seeds.count, "game") + " of each map, from seed " +
         std::to_string(comparison.seeds.first) + "\n\n" + aligned_table(rows);
}

std::string to_json_line(const Comparison& comparison) {
  Json maps = Json::array();
  for (const auto& [map, tallies] : comparison.maps) maps.push_back({{"map", map}, {"tallies", tallies_json(tallies)}});
  const Json json{{"format", 1},
                  {"first_seed", comparison.seeds.first},
                  {"seeds", comparison.seeds.count},
                  {"players", comparison.players},
                  {"maps", std::move(maps)},
                  {"totals", tallies_json(comparison.totals())}};
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace mapsight::pathfind
