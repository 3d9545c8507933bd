#include "tracking/confusion.hpp"

#include <numeric>

namespace mapsight::board {
namespace {

enum class Look : std::uint8_t { water, land, figure, object };

/// What tests/bench/fit_confusion.py counts on the labelled frames. A row is the truth, and its columns are the times
/// that it was read as water, land, `??`, itself, another figure and another object.
constexpr std::array<std::array<double, 6>, 4> counts{{
    {748, 4, 14, 0, 0, 0},  // water
    {5, 177, 13, 0, 0, 0},  // land
    {0, 0, 0, 61, 1, 0},    // figure
    {0, 0, 1, 103, 0, 0},   // object
}};

constexpr Look look_of(Thing thing) {
  if (thing == Thing::fleet || thing == Thing::siren || thing == Thing::submarine) return Look::figure;
  return thing == Thing::nothing ? Look::water : thing == Thing::land ? Look::land : Look::object;
}

double counted_share(Thing truth, Thing read) {
  const std::array<double, 6>& row = counts.at(static_cast<std::size_t>(look_of(truth)));
  const double total = std::accumulate(row.begin(), row.end(), 0.0);
  if (!is_object(read)) return row.at(read == Thing::nothing ? 0 : read == Thing::land ? 1 : 2) / total;
  if (read == truth) return row[3] / total;
  return look_of(read) == Look::figure ? row[4] / 2 / total : row[5] / 5 / total;
}

}  // namespace

PerThing confusion(Thing read, double misread) {
  // The reader was fitted to those frames too. A wrong reading elsewhere is water half the time, or else anything.
  const double wrong = read == Thing::nothing ? 0.5 : 0.5 / (thing_names.size() - 1);
  PerThing chances{};
  for (std::size_t truth = 1; truth < chances.size(); ++truth) {
    chances.at(truth) = static_cast<float>(std::lerp(counted_share(static_cast<Thing>(truth), read), wrong, misread));
  }
  return chances;
}

}  // namespace mapsight::board
