#include <mapsight/pipeline.hpp>
#include <mapsight/plugin.hpp>
#include <ostream>

#include "simulation/tournament.hpp"

namespace mapsight::pathfind {

struct SimulateCommand : Command {
  static constexpr About about{"simulate",
                               "Plays whole maps with random spawns, to compare policies.\n\n"
                               "Examples:\n"
                               "  mapsight simulate azurlane/chapter-07\n"
                               "  mapsight simulate my-event.yaml --map A3 --versus policy.siren=200"};

  using Texts = std::vector<std::string>;

  Parameter<std::vector<std::filesystem::path>> pipelines{
      this, "pipelines", {.help = "Chapter files, such as azurlane/chapter-07.", .positional = true}};
  Parameter<Texts> map{this, "map", {}, {.help = "Play only this map. May be repeated.", .unit = "NAME"}};
  Parameter<Texts> set{this, "set", {}, {.help = "A setting for every column. May be repeated.", .unit = "KEY=VALUE"}};
  Parameter<Texts> versus{
      this, "versus", {}, {.help = "Add a column with this one further change. May be repeated.", .unit = "KEY=VALUE"}};
  Parameter<int> seeds{
      this, "seeds", 200, {.help = "How often to play each map.", .unit = "games", .min = 1, .max = 1e6}};
  Parameter<int> first_seed{
      this, "first_seed", 1, {.help = "Of each map's first game.", .unit = "seed", .min = 0, .max = 1e9}};
  Parameter<std::string> format{this, "format", "text", {.help = "Of the results.", .choices = {"text", "json"}}};

  [[nodiscard]] int run(const Invocation& invocation) const override {
    Comparison comparison{.seeds = {static_cast<std::uint32_t>(*first_seed), *seeds}, .players = {"nearest", "policy"}};
    comparison.players.insert(comparison.players.end(), versus->begin(), versus->end());
    comparison.players.emplace_back("foresight");

    for (const auto& [name, entrants] : load_all(invocation)) {
      const auto& [chosen, policy] = entrants.front();
      std::vector<Tally> tallies{tally_policy(chosen, {.costs = policy.costs, .weight = 0}, comparison.seeds)};
      for (const Entrant& entrant : entrants)
        tallies.push_back(tally_policy(entrant.map, entrant.policy, comparison.seeds));
      tallies.push_back(tally_foresight(chosen, comparison.seeds));
      comparison.maps.emplace_back(name, std::move(tallies));
    }
    invocation.out << (*format == "json" ? to_json_line(comparison) + '\n' : to_text(comparison));
    return 0;
  }

 private:
  struct Entrant {
    board::Map map;
    Policy policy;
  };

  /// Every map under --set, and then under each --versus, so that a fault shows before any game is played.
  [[nodiscard]] Named<std::vector<Entrant>> load_all(const Invocation& invocation) const {
    Named<std::vector<Entrant>> all;
    Texts known;
    for (const std::filesystem::path& file : *pipelines) {
      LoadOptions options{.plugin_path = invocation.plugin_path};
      const Texts names = Pipeline::load(file, options).maps();
      if (names.empty()) throw PipelineError({file.string()}, "there are no `maps` to play; give a chapter file");
      known.insert(known.end(), names.begin(), names.end());
      for (const std::string& name : names) {
        if (!map->empty() && std::ranges::find(*map, name) == map->end()) continue;
        options.map = name;
        options.settings = *set;
        std::vector<Entrant> entrants{load(file, options)};
        for (const std::string& change : *versus) {
          LoadOptions changed = options;
          changed.settings.push_back(change);
          entrants.push_back(load(file, changed));
        }
        all.emplace_back(name, std::move(entrants));
      }
    }
    for (const std::string& name : *map) {
      if (std::ranges::find(known, name) == known.end()) {
        throw PipelineError({"--map"}, "there is no map " + quote(name) + suggest(name, known));
      }
    }
    return all;
  }

  static Entrant load(const std::filesystem::path& file, const LoadOptions& options) {
    const Result result = Pipeline::load(file, options).run(Request{.outputs = {"board", "policy"}});
    return {result.get<board::Board>("board").map, result.get<Policy>("policy")};
  }
};

MAPSIGHT_COMMAND(SimulateCommand)

}  // namespace mapsight::pathfind
