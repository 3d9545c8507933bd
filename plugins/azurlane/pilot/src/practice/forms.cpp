#include "practice/forms.hpp"

#include <nlohmann/json.hpp>

namespace mapsight::pilot {
namespace {

template <class Code>
Json rows_of(int columns, int rows, Code code_at) {
  Json all = Json::array();
  for (int row = 0; row < rows; ++row) {
    std::string text;
    for (int col = 0; col < columns; ++col) text.append(col > 0 ? " " : "").append(code_at(CellIndex{col, row}));
    all.push_back(text);
  }
  return all;
}

}  // namespace

std::string scene_file(const Screen& screen, std::uint32_t seed) {
  const board::Grid<std::string>& codes = screen.codes;
  const auto ground = [&](CellIndex cell) {
    return codes[cell] == board::codes::land ? board::codes::land : board::codes::empty;
  };
  Json scene{{"format", 1},
             {"layout", rows_of(codes.columns(), codes.rows(), ground)},
             {"state", rows_of(codes.columns(), codes.rows(), [&](CellIndex cell) { return codes[cell]; })},
             {"camera", {{"centre", {rounded(screen.centre.x, 3), rounded(screen.centre.y, 3)}}}},
             {"seed", seed},
             {"fleet_number", screen.fleet_number},
             {"ammo", screen.ammo},
             {"banner", screen.banner},
             {"brightness", screen.brightness}};
  if (screen.destination) scene["marks"]["destination"] = {cell_name(*screen.destination)};
  if (screen.fight) scene["sharing"][cell_name(*screen.fight)] = board::codes::selected_fleet;
  return scene.dump();
}

void to_json(Json& json, const PracticeGame& game) {
  const board::Grid<board::CellState> truth = board_of(game.map(), game.state()).state;
  const Tally& tally = game.tally();
  json = {{"cleared", game.cleared()},
          {"won_by", game.cleared() ? Json(game.state().fleet().number) : Json()},
          {"battles", game.state().battles},
          {"state", rows_of(truth.columns(), truth.rows(), [&](CellIndex cell) { return truth[cell].code; })},
          {"time", game.time()},
          {"frames", tally.frames},
          {"taps", tally.taps},
          {"swipes", tally.swipes},
          {"while_busy", tally.while_busy},
          {"on_hud", tally.on_hud},
          {"off_screen", tally.off_screen},
          {"refused", tally.refused}};
}

std::string to_text(const PracticeGame& game) {
  const Tally& tally = game.tally();
  const int wasted = tally.while_busy + tally.on_hud + tally.off_screen + tally.refused;
  return (game.cleared() ? "cleared by fleet " + std::to_string(game.state().fleet().number) : "not cleared") + ": " +
         counted(game.state().battles, "battle") + ", " + counted(std::lround(game.time()), "second") + ", " +
         counted(tally.frames, "frame") + ", " + counted(tally.taps, "tap") + ", " + counted(tally.swipes, "swipe") +
         ", " + counted(wasted, "wrong gesture") + '\n';
}

}  // namespace mapsight::pilot
