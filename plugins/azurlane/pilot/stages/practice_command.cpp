#include <mapsight/pipeline.hpp>
#include <mapsight/plugin.hpp>
#include <mapsight/progress.hpp>
#include <mapsight/types/file.hpp>
#include <nlohmann/json.hpp>
#include <ostream>

#include "play/action.hpp"
#include "practice/forms.hpp"
#include "practice/game_folder.hpp"

namespace mapsight::pilot {

struct PracticeCommand : Command {
  static constexpr About about{"practice",
                               "Has the pilot play one map of a practice game, with no device.\n\n"
                               "Examples:\n"
                               "  mapsight practice azurlane/chapter-07 --map 7-2 --out game\n"
                               "  mapsight practice my-event.yaml --map A3 --seed 5 --set boss_fleet=1\n"
                               "  mapsight practice azurlane/chapter-03 --map 3-4 --player azurlane/explore"};

  using Path = std::filesystem::path;

  Parameter<Path> chapter{
      this, "pipeline", {.help = "A chapter file, such as azurlane/chapter-07.", .positional = true}};
  Parameter<std::string> map{this, "map", {.help = "The map to play.", .unit = "NAME"}};
  Parameter<int> seed{this, "seed", 1, {.help = "Picks the game.", .unit = "seed", .min = 0, .max = 1e9}};
  Parameter<int> fleets{this, "fleets", 2, {.help = "How many set out.", .unit = "fleets", .min = 1, .max = 2}};
  Parameter<std::vector<std::string>> set{
      this, "set", {}, {.help = "A setting of the pipeline. May be repeated.", .unit = "KEY=VALUE"}};
  Parameter<std::optional<Path>> player{
      this, "player", {}, {.help = "Another pipeline plays, which is not told the map.", .unit = "PIPELINE"}};
  Parameter<std::optional<Path>> out{
      this, "out", {}, {.help = "Save an animation and a page of the steps here.", .unit = "DIR"}};
  Parameter<std::optional<Path>> recording{
      this, "recording", {}, {.help = "Write the game to this file, for `mapsight replay`.", .unit = "FILE"}};

  [[nodiscard]] int run(const Invocation& invocation) const override {
    const auto load = [&](const Path& file, std::optional<std::string> name, std::vector<std::string> settings) {
      return Pipeline::load(file, {std::move(name), std::move(settings), invocation.plugin_path});
    };
    const std::string fleet_count = "fleets=" + std::to_string(*fleets);
    std::vector<std::string> settings{"play=true", fleet_count};
    settings.insert(settings.end(), set->begin(), set->end());
    const Pipeline known = load(*chapter, *map, *player ? std::vector<std::string>() : settings);
    const Pipeline playing = *player ? load(**player, std::nullopt, settings) : known;
    const Pipeline practice = load("azurlane/practice", std::nullopt, {"seed=" + std::to_string(*seed), fleet_count});

    std::optional<GameFolder> folder;
    Sequence pilot(playing);
    if (*out) {
      folder.emplace(**out);
      pilot.keep_journal();
    }
    if (*recording) pilot.record(**recording);
    const PracticeGame game =
        play(practice, starting_board_of(known), playing.inputs().front().name, pilot, folder, invocation.out);
    invocation.out << to_text(game);
    if (folder) folder->finish("Map " + *map + ", seed " + std::to_string(*seed), to_text(game));
    return game.cleared() ? 0 : 1;
  }

 private:
  static Value starting_board_of(const Pipeline& known) {
    Json json;
    to_json(json, known.run(Request{.outputs = {"board"}}).output("board"));
    return Value::of(File{"the map", json.dump()});
  }

  static Node gestures_for(const Action& action) {
    std::vector<Node> numbers{Node::of_number(action.at.x), Node::of_number(action.at.y)};
    if (action.kind == Action::Kind::swipe) {
      numbers.insert(numbers.end(), {Node::of_number(action.to.x), Node::of_number(action.to.y)});
    }
    return Node::of_list(action.kind == Action::Kind::wait ? std::vector<Node>() : std::vector{Node::of_list(numbers)});
  }

  /// Prints each action but the waits.
  static PracticeGame play(const Pipeline& practice, const Value& board, const std::string& input, Sequence& pilot,
                           std::optional<GameFolder>& folder, std::ostream& log) {
    constexpr int most_frames = 2000;  // the pilot gives up long before
    Sequence device(practice);
    Progress progress("playing", most_frames);
    for (Action action;; progress.advance(0)) {
      const Result shown = device.run({.inputs = {{"board", board}},
                                       .values = {{"gestures", gestures_for(action)}},
                                       .outputs = {"game", "draw.picture"}});
      const auto& game = shown.get<PracticeGame>("game");
      const Result result = pilot.run({.inputs = {{input, shown.output("draw.picture")}},
                                       .values = {{"board.time", Node::of_number(game.time())}}});
      if (result.status == Status::error) throw Error(result.reason);
      action = result.get<Action>("action");
      if (folder) folder->add(shown.get<Image>("draw.picture"), result, *pilot.moment());
      if (action.kind != Action::Kind::wait)
        log << "frame " << game.tally().frames << ": " << to_text(action) << std::flush;
      if (game.cleared() || action.kind == Action::Kind::give_up || game.tally().frames >= most_frames) return game;
    }
  }
};

MAPSIGHT_COMMAND(PracticeCommand)

}  // namespace mapsight::pilot
