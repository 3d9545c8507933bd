#include "read_board.hpp"

#include <mapsight/grid_text.hpp>
#include <mapsight/refusal.hpp>
#include <nlohmann/json.hpp>

namespace mapsight::trained {
namespace {

constexpr std::size_t few_things = 3;

struct Piece {
  std::size_t cell = 0;
  float distance = 0;  ///< relative
};

/// The farthest that a piece may be and keep its name, in the company that it has.
double farthest_named(std::span<const Piece> pieces, std::size_t unknown, const Calibration& calibration) {
  if (pieces.empty()) return 0;
  std::vector<float> distances(pieces.size());
  std::ranges::transform(pieces, distances.begin(), &Piece::distance);
  // A few pieces say little as a whole. A lone one may be as far as any cell.
  const double allowance = std::max(0.0, calibration.radius - calibration.picture_radius) / std::sqrt(pieces.size());
  if (piece_distance(distances) > calibration.picture_radius + allowance) return -1;
  // In a new style some pieces are strange, and others come near to the wrong label.
  const std::size_t doubtful =
      unknown + std::ranges::count_if(distances, [&](float one) { return one > calibration.picture_radius; });
  const bool among_strangers = unknown > 1 && doubtful > std::max(few_things, (pieces.size() + unknown) / 3);
  return among_strangers ? 0.8 * calibration.picture_radius : HUGE_VAL;
}

bool is_mostly_unknown(std::size_t unknown, std::size_t pieces, std::size_t cells) {
  return 2 * unknown > cells || (unknown > std::max({few_things, 3 * pieces, cells / 8}));
}

/// Round all of a model's windows.
Box box_of(const Model& model) {
  Box all = model.whole.window.box;
  for (const Mark& mark : model.marks) {
    const auto& [x, y] = mark.classifier.window.box;
    all = {{std::min(all.x[0], x[0]), std::max(all.x[1], x[1])}, {std::min(all.y[0], y[0]), std::max(all.y[1], y[1])}};
  }
  return all;
}

}  // namespace

float piece_distance(std::vector<float> distances) {
  const auto third = distances.begin() + (std::ssize(distances) - 1) / 3;
  std::ranges::nth_element(distances, third);
  return *third;
}

void to_json(Json& json, const ReadingMemory& memory) { json = {{"cells", memory.size()}}; }

std::vector<Guesses> read_board(const Model& model, std::span<const Spot> spots, std::size_t board_cells,
                                ReadingMemory* memory, const ReadingMemory* last) {
  const Calibration& calibration = model.whole.calibration;
  const double near_enough = std::min(calibration.picture_radius, calibration.surely_familiar());
  const Box box = box_of(model);
  std::vector<Guesses> readings;
  std::vector<Piece> pieces;
  std::size_t unknown = 0;
  for (const Spot& spot : spots) {
    const auto read = [&] {
      const Response response = model.whole.respond(spot, near_enough);
      return CellReading{read_cell(model, spot, response), response.relative_distance()};
    };
    const cv::Rect2d area = Cell{.centre = spot.centre, .half_width = spot.half_width}.locate(box);
    const double margin = second_look / 2 * std::max(area.width, area.height);
    auto [guesses, distance] = memory != nullptr ? memory->recall(last, spot.picture, area, margin, read) : read();
    const double best = guesses.empty() ? 0 : guesses.front().probability;
    if (best < model.least_probability) {
      guesses = {{std::string(unknown_code), 1 - best}};
      ++unknown;
    } else if (guesses.front().code != empty_label) {
      pieces.push_back({readings.size(), distance});
    }
    readings.push_back(std::move(guesses));
  }
  const double farthest = farthest_named(pieces, unknown, calibration);
  std::size_t named = pieces.size();
  for (const auto& [cell, distance] : pieces) {
    if (distance <= farthest) continue;
    readings[cell] = {{std::string(unknown_code), 1}};
    --named;
    ++unknown;
  }
  if (is_mostly_unknown(unknown, named, board_cells)) {
    throw Refusal(unfamiliar_cause, "the picture is unlike those that the model was trained on: it cannot name " +
                                        std::to_string(unknown) + " of " + counted(board_cells, "cell") +
                                        "; if it shows the same game, label it and train again");
  }
  return readings;
}

}  // namespace mapsight::trained
