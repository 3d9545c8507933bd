#pragma once

#include <span>

#include "vocabulary.hpp"

/// A multiple-hypothesis tracker (Reid, 1979). docs/reference/board.md describes the model.
namespace mapsight::board {

/// A number for each Thing. As a cell's chances they add up to 1, and `land` stands for what no fleet can enter.
struct PerThing : std::array<float, thing_names.size()> {
  float& operator[](Thing thing) { return data()[static_cast<std::size_t>(thing)]; }
  float operator[](Thing thing) const { return data()[static_cast<std::size_t>(thing)]; }

  static PerThing only(Thing thing);
  [[nodiscard]] Thing likeliest() const;
  [[nodiscard]] float hostile() const { return (*this)[Thing::enemy] + (*this)[Thing::siren] + (*this)[Thing::boss]; }

  /// Bayes' rule. Returns the probability of the evidence.
  double weigh(const PerThing& likelihood);
  /// Gives a thing some of the chance of nothing, or gives that back if `chance` is negative.
  void add(Thing thing, double chance);
};

/// Multiplies the odds of one thing on a cell. Returns the probability of evidence that does so.
double scale_odds(PerThing& cell, Thing thing, double factor);

/// What a cell may hold, fleets aside.
inline constexpr std::array standing_things{Thing::land,      Thing::enemy,   Thing::siren, Thing::boss,
                                            Thing::submarine, Thing::mystery, Thing::ammo,  Thing::other};

/// The chances that a fleet's step limit is 1 to 5, or, last, that it is what the map's data says beyond that.
using LimitChances = std::array<float, 6>;

/// One story of the game. What the rules count is definite in it. What stands on each cell is a probability, and the
/// cells depend on each other only through the numbers in `standing` (counts.hpp).
struct Hypothesis {
  double weight = 1;  ///< its probability, but for the evidence of those numbers
  State game;         ///< its pieces hold only what a prediction has supposed
  Grid<PerThing> cells;
  Spawn standing;  ///< how many of each kind are on the map, by its spawn table or, with none, at least
  std::vector<LimitChances> limits;    ///< by fleet
  std::optional<IgnoredMove> ignored;  ///< what became of the latest reported move, unless it was made
  bool gaps = false;                   ///< it has battles that nobody witnessed

  /// The same story, with something of this probability added to it.
  [[nodiscard]] Hypothesis branch(double chance) const {
    Hypothesis copy = *this;
    copy.weight *= chance;
    return copy;
  }
};

using Hypotheses = std::vector<Hypothesis>;

/// The sum of their probabilities.
double probability(const Map& map, std::span<const Hypothesis> stories);

/// Merges those that differ only in their chances, keeps about the `most` likeliest, and sorts them. The first is the
/// likeliest with the likeliest count of battles. Their probabilities then add up to 1.
void prune(const Map& map, Hypotheses& all, std::size_t most);

/// Rounds the chances to what a board file holds, so that a game goes on in the same way from its file.
void round_chances(Hypothesis& one);

}  // namespace mapsight::board
