#pragma once

/// Azur Lane's rules, written once for tracking, planning, simulation and any plugin that plays. There is nothing to
/// link.
///
///     Luck luck(seed);
///     State game = start_game(map, make_fleets(2, 2), luck);     // or state_of(board), for what a player knows
///     const Outcome outcome = apply_move(map, game, cell, luck);
///     if (outcome.refusal != Illegal::none) ...
///
/// state.hpp    State: everything that a move can change, and how to get one from a Board
/// spawns.hpp   where each kind of thing appears, and where it may be found
/// moves.hpp    the part of a move that is certain: whether it is legal, its way, and what arriving does
/// hostiles.hpp when a siren or an enemy moves, and where to
/// timing.hpp   how long the game takes no input after a move
/// chance.hpp   the rest: spawns, ambushes and the hostiles' turn. apply_move() is the whole

#include <mapsight/board/rules/chance.hpp>
#include <mapsight/board/rules/hostiles.hpp>
#include <mapsight/board/rules/moves.hpp>
#include <mapsight/board/rules/spawns.hpp>
#include <mapsight/board/rules/state.hpp>
#include <mapsight/board/rules/timing.hpp>
