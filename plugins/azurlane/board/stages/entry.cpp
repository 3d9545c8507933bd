#include <mapsight/plugin.hpp>
#include <mapsight/types/file.hpp>

#include "files/map_entry.hpp"

namespace mapsight::board {

struct EntryStage : Stage {
  static constexpr About about{"entry", "Writes a board's map as a pipeline file with one entry under `maps`."};

  Input<Board> board{this, "board", "An explored board."};
  Output<File> file{this, "file", "The YAML, ready to edit and to run."};
  Parameter<std::string> name{this, "name", "new-map", {.help = "The map's name."}};
  Parameter<std::string> base{this, "extends", {.help = "The pipeline that the file is to extend."}};

  void run(Frame& frame) const override { frame.set(file, {*name, map_entry(frame[board], *name, *base)}); }
};

MAPSIGHT_STAGE(EntryStage)

}  // namespace mapsight::board
