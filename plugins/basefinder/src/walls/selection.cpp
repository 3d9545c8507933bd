#include "walls/selection.hpp"

#include <algorithm>

#include "walls/words.hpp"
#include "wording.hpp"

namespace mapsight::basefinder {
namespace {

std::set<std::string> in_lower_case(const std::set<std::string>& labels) {
  std::set<std::string> lowered;
  for (const std::string& label : labels) lowered.insert(lower_case(label));
  return lowered;
}

/// `wanted` are in lower case.
bool has_any_label(const Marks& marks, std::uint32_t number, const std::set<std::string>& wanted) {
  if (wanted.empty()) return false;
  const auto is_wanted = [&](const std::string& label) { return wanted.contains(lower_case(label)); };
  return (number != 0 && is_wanted(std::to_string(number))) || std::ranges::any_of(labels_of(marks), is_wanted);
}

template <class Test>
std::vector<const Layer*> layers_where(const TileMap& map, Test test) {
  std::vector<const Layer*> found;
  for (const Layer& layer : map.layers) {
    if (test(layer)) found.push_back(&layer);
  }
  return found;
}

std::vector<const Layer*> find_layers(const TileMap& map, const std::string& name) {
  std::vector<const Layer*> found = layers_where(map, [&](const Layer& layer) { return layer.path == name; });
  if (found.empty()) found = layers_where(map, [&](const Layer& layer) { return layer.marks.name == name; });
  if (!found.empty()) return found;
  return layers_where(
      map, [&](const Layer& layer) { return ('/' + layer.path).find('/' + name + '/') != std::string::npos; });
}

std::vector<std::string> paths_of(const TileMap& map) {
  std::vector<std::string> paths(map.layers.size());
  std::ranges::transform(map.layers, paths.begin(), &Layer::path);
  return paths;
}

bool selects_any(const Selection& selection) { return std::ranges::count(selected_pieces(selection), true) > 0; }

/// The layers, tiles and objects that have a label.
std::vector<Selection> all_labelled(const TileMap& map, const std::string& label) {
  std::vector<Selection> found;
  for (const Layer& layer : map.layers) {
    if (has_any_label(layer.marks, 0, {lower_case(label)})) {
      found.push_back({&layer});
    } else if (const Selection some{&layer, {label}}; selects_any(some)) {
      found.push_back(some);
    }
  }
  return found;
}

bool is_value(const TileMap& map, const std::string& label) {
  return std::ranges::count(map.values, lower_case(label), lower_case) > 0;
}

std::vector<std::string> labels_in(const TileMap& map) {
  std::set<std::string> labels(map.values.begin(), map.values.end());
  for (const Layer& layer : map.layers) labels.merge(labels_on(layer));
  return {labels.begin(), labels.end()};
}

}  // namespace

std::vector<bool> selected_pieces(const Selection& selection) {
  const std::set<std::string> only = in_lower_case(selection.only);
  const std::set<std::string> except = in_lower_case(selection.except);
  std::vector<bool> selected;
  for_each_piece(*selection.layer, [&](const Piece& piece, std::uint32_t number) {
    selected.push_back(piece.outline.kind != Shape2d::Kind::point && (!selection.shapes || !piece.hitboxes.empty()) &&
                       (only.empty() || has_any_label(piece.marks, number, only)) &&
                       !has_any_label(piece.marks, number, except));
  });
  return selected;
}

std::string describe_selection(const Selection& selection) {
  const auto quoted = [](const std::set<std::string>& labels) {
    return quoted_list(std::vector(labels.begin(), labels.end()));
  };
  const std::string pieces =
      std::array{"tiles", "values", "objects"}.at(static_cast<std::size_t>(selection.layer->kind));
  return std::string(selection.opens ? "but not under " : "") + (selection.shapes ? "the collision shapes of " : "") +
         (selection.only.empty() ? "" : "the " + pieces + ' ' + quoted(selection.only) + " of ") + "the layer " +
         quote(selection.layer->path) + (selection.except.empty() ? "" : " without " + quoted(selection.except));
}

std::string walls_setting(std::span<const Selection> selections) {
  const auto list_of = [](const std::set<std::string>& labels) {
    Node list = Node::of_list({});
    for (const std::string& label : labels) list.items.push_back(Node::of_text(label));
    return list;
  };
  Node list = Node::of_list({});
  for (const auto& [layer, only, except, shapes, opens] : selections) {
    Node item = Node::of_mapping({{"layer", Node::of_text(layer->path)}});
    if (!only.empty()) item.entries.push_back({"only", list_of(only)});
    if (!except.empty()) item.entries.push_back({"except", list_of(except)});
    if (shapes) item.entries.push_back({"shapes", Node::of_boolean(true)});
    if (opens) item.entries.push_back({"open", Node::of_boolean(true)});
    list.items.push_back(item.entries.size() == 1 ? item.entries.front().value : item);
  }
  return "walls=" + to_yaml(list);
}

void describe(Record<WallItem>& item) {
  item.field("layer", &WallItem::layer, {.help = "A layer or a group. By default, all."});
  item.field("only", &WallItem::only, {.help = "The names, classes, properties or numbers of what is wall."});
  item.field("except", &WallItem::except, {.help = "The same, of what is not."});
  item.field("shapes", &WallItem::shapes, {.help = "Takes only the tiles' collision shapes."});
  item.field("open", &WallItem::open, {.help = "Opens what the items before it close, as a bridge does."});
}

std::vector<WallItem> wall_items_in(const Node& walls) {
  std::vector<WallItem> items;
  for (const Node& item : walls.kind == Node::Kind::list ? std::span(walls.items) : std::span(&walls, 1)) {
    items.push_back(item.kind == Node::Kind::scalar ? WallItem{item.text}
                                                    : read_node<WallItem>(item, "an item of \"walls\""));
  }
  return items;
}

std::vector<const Layer*> layers_named(const TileMap& map, const std::string& name, const Location& where) {
  std::vector<const Layer*> found = find_layers(map, name);
  if (found.empty()) throw Error(where, "has no layer " + quote(name) + suggest(name, paths_of(map)));
  return found;
}

std::vector<Selection> selections_of(const WallItem& item, const TileMap& map, const Location& where) {
  if (item.name && find_layers(map, *item.name).empty()) {
    if (std::vector<Selection> found = all_labelled(map, *item.name); !found.empty()) return found;
    if (is_value(map, *item.name)) return {};
    std::vector<std::string> known = paths_of(map);
    std::ranges::move(labels_in(map), std::back_inserter(known));
    throw Error(where, "has no layer, class, property or value " + quote(*item.name) + suggest(*item.name, known));
  }
  const std::optional<std::string>& name = item.name ? item.name : item.layer;
  std::vector<Selection> found;
  for (const Layer* layer :
       name ? layers_named(map, *name, where) : layers_where(map, [](const Layer&) { return true; })) {
    Selection some{
        layer, {item.only.begin(), item.only.end()}, {item.except.begin(), item.except.end()}, item.shapes, item.open};
    if (name || selects_any(some)) found.push_back(std::move(some));
  }
  return found;
}

std::vector<std::string> unknown_labels(const WallItem& item, const TileMap& map) {
  std::vector<std::string> warnings;
  for (const std::vector<std::string>* labels : {&item.only, &item.except}) {
    for (const std::string& label : *labels) {
      const auto has_it = [&](const Layer& layer) { return selects_any({&layer, {label}}); };
      if (is_value(map, label) || std::ranges::any_of(map.layers, has_it)) continue;
      warnings.push_back("no tile, object or value has the label " + quote(label) + suggest(label, labels_in(map)));
    }
  }
  return warnings;
}

std::set<std::string> labels_on(const Layer& layer) {
  constexpr std::size_t few_tiles = 4;
  std::set<std::string> labels;
  for_each_piece(layer, [&](const Piece& piece, std::uint32_t number) {
    if (piece.outline.kind == Shape2d::Kind::point) return;
    const bool is_legend = layer.palette.size() > 1 && layer.palette.size() <= few_tiles;
    if ((layer.kind == Layer::Kind::values || is_legend) && piece.marks.name.empty())
      labels.insert(std::to_string(number));
    for (std::string& label : labels_of(piece.marks)) {
      if (!label.ends_with("=true") && !label.ends_with("=false")) labels.insert(std::move(label));
    }
  });
  return labels;
}

}  // namespace mapsight::basefinder
