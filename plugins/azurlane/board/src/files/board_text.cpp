#include <span>

#include "cell_math.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {
namespace {

std::string figures(cv::Point2d point, int decimals) {
  const auto figure = [&](double value) { return Node::of_number(rounded(value, decimals) + 0.0).text; };
  return '[' + figure(point.x) + ", " + figure(point.y) + ']';
}

/// A heading and its items as one line; nothing if there are none.
template <class Items, class Form>
std::string listing(const std::string& heading, const Items& items, Form form) {
  std::string line;
  for (const auto& item : items) line += (line.empty() ? heading + ": " : ", ") + form(item);
  return line.empty() ? line : line + '\n';
}

std::string stop_text(const Stop& stop) { return cell_name(stop.cell) + " (swipe " + figures(stop.swipe, 0) + ')'; }

std::string camera_text(const Board& board) {
  const Camera& camera = board.camera;
  if (!camera.doubt.empty()) return (board.waiting ? "waiting: " : "ambiguous: ") + camera.doubt + '\n';
  std::string text;
  if (camera.shift) {
    text += "camera moved " + figures(*camera.shift, 1) + " tiles" +
            (camera.swipe_ignored ? ": the swipe was ignored\n" : "\n");
  }
  if (camera.centre) text += "to centre " + stop_text(*camera.centre) + '\n';
  return text + listing("look next at", camera.stops, stop_text);
}

std::string fleets_text(const Board& board) {
  std::vector<Fleet> fleets = fleets_of(board);
  std::erase_if(fleets, [](const Fleet& fleet) { return !fleet.cell; });
  std::string text = listing("fleets", fleets, [&](const Fleet& fleet) {
    const std::string& under = board.state[*fleet.cell].under;
    return std::to_string(fleet.number) + " on " + cell_name(*fleet.cell) + (under.empty() ? "" : " with " + under) +
           (fleet.role == Role::boss ? " (boss fleet; ammo " : " (mob fleet; ammo ") + std::to_string(fleet.ammo) + ')';
  });
  if (const std::optional<IgnoredMove>& move = board.move_ignored) {
    text += "the move from " + cell_name(move->from) + " to " + cell_name(move->to) +
            (move->stopped_at ? " was cut short on " + cell_name(*move->stopped_at) : " was not made") + '\n';
  }
  return text;
}

std::string open_sides(const Board& board) {
  if (!board.survey) return {};
  constexpr Sides<const char*> names{"left", "right", "top", "bottom"};
  std::vector<std::string> open;
  for (const Side& side : sides) {
    if (side.of(board.survey->borders) <= 0) open.emplace_back(side.of(names));
  }
  return listing("borders not yet seen", open, std::identity{});
}

}  // namespace

std::string to_text(const Board& board) {
  constexpr std::size_t most_suspects = 6;  // the JSON has them all
  std::string text =
      lettered_grid(board.state.columns(), board.state.rows(), [&](CellIndex cell) { return board.state[cell].code; });
  if (!board.map.name.empty()) text += "map " + board.map.name + ", ";
  text += "battles won: " + std::string(board.counted || board.battles == 0 ? "" : "at least ") +
          std::to_string(board.battles) + '\n';
  text += fleets_text(board);
  for (const Conflict& conflict : board.conflicts) {
    text += "conflict: " + conflict.code + " at " + cell_name(conflict.cell) + ": " + conflict.reason + '\n';
  }
  text += listing(board.map.enemy_moves.every.empty() ? "sirens moved" : "hostiles moved", board.followed,
                  [](const Link& move) { return cell_name(move.from) + " to " + cell_name(move.to); });
  text += listing("not found, likeliest first",
                  std::span(board.suspects).first(std::min(most_suspects, board.suspects.size())),
                  [](const Suspect& suspect) {
                    return name_of(suspect.thing) + " at " + cell_name(suspect.cell) + ' ' +
                           std::to_string(std::lround(100 * suspect.chance)) + '%';
                  });
  return text + open_sides(board) + camera_text(board);
}

}  // namespace mapsight::board
