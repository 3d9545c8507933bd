#pragma once

#include "level/tile_map.hpp"

/// What designers' names and properties say about walking.
namespace mapsight::basefinder {

enum class Meaning {
  none,
  solid,         ///< "Collision", "trees_blocking", collides=true, walkable=false
  wall,          ///< "Walls", "Obstacles 2": as the name of tiles, it may be only art
  kind_of_wall,  ///< "Castle walls"
  partly,        ///< "Wall fronts", "Walls and doors", collision=2: as likely to block as not
  unclear,       ///< "Wall shadows", "Enemy collision"
  open,          ///< "No collision", collides=false
  passage,       ///< "Ladder", "Door", "Spikes"
  actor,         ///< "Player", "Coin"
  path,          ///< "Road", "Stairs"
  bridge,        ///< "Bridge", "Pier"
  floor,         ///< "Floor", "Grass": open from above, and solid from the side
  liquid,        ///< "Water", "Pit": closed from above, and open from the side
  platform,      ///< "Platforms": solid, or solid only from above
  scenery,       ///< "Trees", "Furniture": solid in many games
  outline,       ///< "Boundaries", "Hitboxes": walls, if there are many
  decoration,    ///< "Shadows", "Roof", "Above player"
};

/// Names are split into words at capitals and at whatever is no letter. Case, digits and plurals do not matter.
Meaning meaning_of(std::string_view name);

struct Judgement {
  Meaning meaning = Meaning::none;
  std::string label;  ///< what decided it, one of its labels
  bool by_property = false;

  [[nodiscard]] bool names_a_wall() const {
    return meaning == Meaning::solid || meaning == Meaning::wall || meaning == Meaning::kind_of_wall;
  }
  [[nodiscard]] bool is_passable() const {
    return meaning == Meaning::open || meaning == Meaning::passage || meaning == Meaning::actor;
  }
};

/// A property counts first, and then the class, the name and the tags.
Judgement judge(const Marks& marks);

/// The class or name that makes something a character or an item, whatever its properties. Empty if none does.
std::string actor_label(const Marks& marks);

/// The labels of something are its name, its class, its tags, its true properties, and "property=value".
std::vector<std::string> labels_of(const Marks& marks);

}  // namespace mapsight::basefinder
