#include <mapsight/pathfind/plan.hpp>
#include <nlohmann/json.hpp>

#include "targets/policy.hpp"

namespace mapsight::pathfind {
namespace {

Json cell_names(const std::vector<CellIndex>& cells) {
  Json names = Json::array();
  for (const CellIndex cell : cells) names.push_back(cell_name(cell));
  return names;
}

template <class Enum, class Names>
Json names_of(const std::vector<Enum>& values, const Names& names) {
  Json list = Json::array();
  for (const Enum value : values) list.push_back(names.at(static_cast<std::size_t>(value)));
  return list;
}

Json point_or_null(const std::optional<cv::Point2d>& point) {
  return point ? Json{rounded(point->x, 1), rounded(point->y, 1)} : Json();
}

}  // namespace

void to_json(Json& json, const Plan& plan) {
  Json clicks = Json::array();
  for (const Click& click : plan.clicks) {
    clicks.push_back({{"cell", cell_name(click.cell)},
                      {"pixel", point_or_null(click.pixel)},
                      {"swipe", point_or_null(click.swipe)}});
  }
  json = {
      {"goal", plan.goal ? Json(cell_name(*plan.goal)) : Json()},
      {"reachable", plan.reachable},
      {"cost", plan.reachable ? Json(plan.cost) : Json()},
      {"path", cell_names(plan.path)},
      {"blockers", cell_names(plan.blockers)},
      {"clicks", std::move(clicks)},
      {"reason", plan.reason},
      {"switch_fleet", plan.switch_fleet},
      {"fleet", plan.fleet > 0 ? Json(plan.fleet) : Json()},
      {"unseen", cell_names(plan.unseen)},
      {"expected_extra_fights", plan.expected_extra_fights ? Json(rounded(*plan.expected_extra_fights, 3)) : Json()}};
}

void to_json(Json& json, const Policy& policy) {
  json = {{"step_cost", policy.costs.step},
          {"ambush_cost", policy.costs.ambush},
          {"sheltered", names_of(policy.costs.sheltered, board::ground_codes)},
          {"mystery", policy.mystery},
          {"ammo", policy.ammo},
          {"siren", policy.siren},
          {"sizes", policy.sizes},
          {"hulls", policy.hulls},
          {"look_ahead", policy.look_ahead},
          {"blocker", policy.blocker},
          {"travel", policy.travel},
          {"weight", policy.weight},
          {"before_boss", names_of(policy.before_boss, target_kind_names())},
          {"resupply", policy.resupply},
          {"order", policy.order},
          {"preserve", policy.preserve}};
}

}  // namespace mapsight::pathfind
