#include "level/objects.hpp"

#include <set>

#include "wording.hpp"

namespace mapsight::basefinder {
namespace {

std::span<const Node> items_of(const Node& list) {
  return list.kind == Node::Kind::scalar ? std::span(&list, 1) : std::span(list.items);
}

bool is_coordinate(const Node& node) {
  const std::optional<double> number = node.number();
  return number && *number == std::floor(*number) && std::abs(*number) <= limits::picture_pixels;
}

bool is_position_or_name(const Node& item) {
  if (item.kind == Node::Kind::scalar) return !item.number();
  return item.items.size() == 2 && std::ranges::all_of(item.items, is_coordinate);
}

std::vector<NamedPosition> objects_called(const std::string& name, const Level& level) {
  const auto cell_of = [](double place) {  // damaged numbers end up outside the map
    constexpr double rounding = 1e-9;
    return std::abs(place) < 2.0 * max_coordinate ? cvFloor(place + rounding) : 2 * max_coordinate;
  };
  const auto is_it = [wanted = lower_case(name)](const std::string& label) {
    return !label.empty() && lower_case(label) == wanted;
  };
  std::array<std::vector<NamedPosition>, 2> found;  // by their own labels, and by layer
  for (const ObjectLayer& layer : level.object_layers) {
    for (const MapObject& object : layer.objects) {
      const bool own = is_it(object.name) || is_it(object.type) || std::ranges::any_of(object.tags, is_it);
      if (!own && !is_it(layer.name)) continue;
      found[own ? 0 : 1].push_back({{cell_of(object.centre.x), cell_of(object.centre.y)},
                                    object.name.empty() ? object.type : object.name,
                                    &object});
    }
  }
  for (std::vector<NamedPosition>& objects : found) {
    if (!objects.empty()) return std::move(objects);
  }
  if (!level.format)
    throw Error(quote(name) + " is no position; only a Tiled map or an LDtk project has named objects");
  return {};
}

cv::Point2d centre_in_pixels(cv::Point cell, cv::Size tile_size) {
  return {(cell.x + 0.5) * tile_size.width, (cell.y + 0.5) * tile_size.height};
}

}  // namespace

std::string fault_in_positions(const Node& list, const std::string& parameter) {
  if (list.kind != Node::Kind::mapping && std::ranges::all_of(items_of(list), is_position_or_name)) return "";
  return quote(parameter) + " must list positions and names of objects, as in [[12, 30], north_spawn]";
}

std::vector<NamedPosition> positions_in(const Node& list, const std::string& parameter, const Level& level) {
  std::vector<std::string> missing;
  std::vector<NamedPosition> positions = positions_in(list, parameter, level, missing);
  if (!missing.empty()) throw Error(missing.front());
  return positions;
}

std::vector<NamedPosition> positions_in(const Node& list, const std::string& parameter, const Level& level,
                                        std::vector<std::string>& missing) {
  if (const std::string fault = fault_in_positions(list, parameter); !fault.empty()) throw Error(fault);
  std::vector<NamedPosition> positions;
  for (const Node& item : items_of(list)) {
    if (item.kind == Node::Kind::scalar) {
      std::vector<NamedPosition> objects = objects_called(item.text, level);
      if (objects.empty())
        missing.push_back("the map has no object " + quote(item.text) + suggest(item.text, object_names(level)));
      std::ranges::move(objects, std::back_inserter(positions));
    } else {
      positions.push_back({cv::Point2d(item.items[0].number().value_or(0), item.items[1].number().value_or(0))});
    }
  }
  return positions;
}

std::vector<std::string> object_names(const Level& level) {
  std::vector<std::string> names;
  std::set<std::string_view> seen{""};
  const auto add = [&](const std::string& name) {
    if (seen.insert(name).second) names.push_back(name);
  };
  for (const ObjectLayer& layer : level.object_layers) {
    if (!layer.objects.empty()) add(layer.name);
    for (const MapObject& object : layer.objects) add(object.type);
    for (const MapObject& object : layer.objects) add(object.name);
  }
  return names;
}

std::vector<Annotation> annotations_of(const Bases& bases, cv::Size tile_size) {
  std::vector<Annotation> objects;
  objects.reserve(bases.positions.size());
  for (const cv::Point base : bases.positions) {
    objects.push_back({base_letter(objects.size()), "base", centre_in_pixels(base, tile_size)});
  }
  return objects;
}

std::vector<Annotation> annotations_of(const Balance& balance, cv::Size tile_size) {
  std::vector<Annotation> objects;
  const auto add = [&](const std::string& name, const char* type, cv::Point cell, Named<double> properties) {
    objects.push_back({name, type, centre_in_pixels(cell, tile_size), std::nullopt, std::move(properties)});
  };
  const auto add_gaps = [&](const std::string& name, const char* type, const std::vector<Choke>& gaps) {
    for (const Choke& gap : gaps) {
      add(name, type, gap.ends[0], {{"width", rounded(gap.width)}});
      objects.back().line_end = centre_in_pixels(gap.ends[1], tile_size);
    }
  };
  for (std::size_t base = 0; base < balance.territories.size(); ++base) {
    const Territory& territory = balance.territories[base];
    add(base_letter(base), "base", territory.base, {{"share", rounded(territory.share, 4)}});
  }
  for (std::size_t i = 0; i < balance.objectives.size(); ++i) {
    Named<double> arrivals;
    for (std::size_t base = 0; base < balance.territories.size(); ++base) {
      const std::optional<double> distance = balance.objectives[i].arrival[base];
      if (distance) arrivals.emplace_back("from " + base_letter(base), rounded(*distance));
    }
    add(std::to_string(i + 1), "objective", balance.objectives[i].position, std::move(arrivals));
  }
  add_gaps("", "choke", balance.chokes);
  for (const Link& link : balance.links) {
    add_gaps(pair_name(link), "bottleneck", link.passages);
    if (link.lanes > link.routes) add_gaps(pair_name(link), "lane", link.crossings);
  }
  for (const Pocket& pocket : balance.unreachable) add("", "unreachable", pocket.position, {{"area", pocket.area}});
  return objects;
}

}  // namespace mapsight::basefinder
