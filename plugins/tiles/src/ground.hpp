#pragma once

#include <mapsight/types/cells.hpp>

namespace mapsight::tiles {

/// How a tile looks: the mean colours of 4x4 parts of it. A part that is out of the picture is -1.
using Look = std::array<std::int16_t, 48>;

/// The look that most tiles of a map have, if enough have one.
struct Ground {
  static constexpr std::string_view type_name = "ground";

  std::optional<Look> look;
};

/// For each cell, in order. The cells' picture must be in the pixels of their lattice.
std::vector<Look> looks_of(const Cells& cells);

bool look_alike(const Look& a, const Look& b);

/// Of the cells round the middle, since bars and HUDs lie at the edges.
Ground commonest(const Cells& cells, std::span<const Look> all_looks);

void to_json(Json& json, const Ground& ground);

}  // namespace mapsight::tiles
