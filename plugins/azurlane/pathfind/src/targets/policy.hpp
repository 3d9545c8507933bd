#pragma once

#include <map>

#include "routing/sea.hpp"

namespace mapsight::pathfind {

/// The kinds of target beside the boss.
enum class TargetKind { enemy, siren, mystery, ammo };

/// An author's costs and priorities. Priorities are points, and the target with the most is chosen.
/// As constructed, it attacks the nearest enemy.
struct Policy {
  static constexpr std::string_view type_name = "policy";

  Costs costs;

  double mystery = 0;  ///< this and `ammo` are fetched only while above 0
  double ammo = 0;
  double siren = 0;                     ///< and of a fortress
  std::map<std::string, double> sizes;  ///< by an enemy code's first character
  std::map<std::string, double> hulls;  ///< by its second

  double look_ahead = 0;  ///< lost for each fight expected between the boss's appearance and its own
  double blocker = 1000;  ///< lost for each fight on the way
  double travel = 0;      ///< lost for each unit of the route's cost; the cheaper route wins a tie anyway
  double weight = 1;      ///< lost for each unit of the cell's weight

  std::vector<TargetKind> before_boss;  ///< what is still cleared once the boss is there

  double resupply = 0;             ///< the priority of ammo for a fleet that would run out, while above 0
  std::vector<std::string> order;  ///< enemy codes, the first to be fought first
  int preserve = 0;                ///< so many of the first enemies in that order are saved for when ammo is out
};

void to_json(Json& json, const Policy& policy);

/// The names of TargetKind's values, in order.
inline std::vector<std::string> target_kind_names() { return {"enemy", "siren", "mystery", "ammo"}; }

}  // namespace mapsight::pathfind
