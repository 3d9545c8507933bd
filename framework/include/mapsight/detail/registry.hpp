#pragma once

#include <mapsight/command.hpp>
#include <mapsight/stage.hpp>

/// Rises with any change to the SDK that needs plugins to be rebuilt.
#ifndef MAPSIGHT_ABI
#define MAPSIGHT_ABI 2
#endif

namespace mapsight {

class PictureCodec;

template <class Base>
struct Factory {
  About about;
  std::unique_ptr<Base> (*create)();
};

/// All that one library supplies.
struct Registry {
  std::vector<Factory<Stage>> stages;
  std::vector<Factory<Command>> commands;
  const PictureCodec* picture_codec = nullptr;  ///< asked only of the library `io`
};

}  // namespace mapsight
