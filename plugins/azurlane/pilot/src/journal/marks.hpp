#pragma once

#include <mapsight/board/board.hpp>
#include <mapsight/types/journal.hpp>

#include "play/action.hpp"

namespace mapsight::pilot {

/// What was so before this frame, so that only what is new gets a mark.
struct Lately {
  static constexpr std::string_view type_name = "journal_memory";

  int battles = 0;
  std::vector<std::string> troubles;  ///< that the board had
  std::vector<std::string> gestures;  ///< the latest since a battle was won or a loop was marked, oldest first
};

void describe(Record<Lately>& lately);

/// The surprises, loops and failures of one frame. `action` is null where no pilot plays. Updates `lately`.
std::vector<Mark> find_marks(const board::Board& board, const Action* action, Lately& lately);

}  // namespace mapsight::pilot
