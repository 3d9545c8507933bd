#pragma once

#include "tracking/hypothesis.hpp"

/// What the game does by itself after a move. No hypothesis branches on it: it only moves the cells' chances.
namespace mapsight::board {

/// Puts on the cells' squares the things that are likelier than `least`, for the rules to work on.
void suppose_pieces(Hypothesis& one, double least);
/// A piece that acts as a thing does.
Piece piece_of(Thing thing);

/// Adds the spawns of the latest battle, and to no hypothesis's probability.
void spawn(const Map& map, Hypothesis& one);

/// How many sirens may move now, after the latest move and what it spawns.
double sirens_to_move(const Map& map, const Hypothesis& one, const Outcome& outcome);

/// Adds all that follows a move with this outcome: spawns, and the hostiles' turn.
void predict_aftermath(const Map& map, Hypothesis& one, const Outcome& outcome);

/// The ways in which one more battle may have been won with nobody watching.
Hypotheses unwitnessed_battle(const Map& map, const Hypothesis& one, double chance);

}  // namespace mapsight::board
