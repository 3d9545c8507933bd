#include <mapsight/plugin.hpp>
#include <mapsight/types/file.hpp>

#include "files/board_file.hpp"

namespace mapsight::board {

struct LoadStage : Stage {
  static constexpr About about{"load", "Reads a board file."};

  Input<File> file{this, "file", "A board as JSON or YAML; `layout`, `state` and `ambush` are enough."};
  Output<Board> board{this, "board", "The board that it holds."};

  void run(Frame& frame) const override {
    std::vector<Diagnostic> warnings;
    frame.set(board, read_board(parse_yaml(frame[file].bytes, frame[file].name), warnings));
    for (const Diagnostic& warning : warnings) frame.warn(to_string(warning));
  }
};

MAPSIGHT_STAGE(LoadStage)

}  // namespace mapsight::board
