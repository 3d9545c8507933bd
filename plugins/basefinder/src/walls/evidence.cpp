#include "walls/evidence.hpp"

#include <algorithm>

#include "walls/characters.hpp"
#include "wording.hpp"

namespace mapsight::basefinder {
namespace {

using Strength = Evidence::Strength;
using Labels = std::set<std::string>;

/// The labels of a layer's tiles or objects, by what they mean. Those that mean nothing go by name, class or number.
class LayerLabels {
 public:
  explicit LayerLabels(const Layer& layer) {
    for_each_piece(layer, [&](const Piece& piece, std::uint32_t number) {
      if (piece.outline.kind == Shape2d::Kind::point) return;
      Judgement found = judge(piece.marks);
      if (found.label.empty()) found.label = piece.marks.type.empty() ? piece.marks.name : piece.marks.type;
      if (found.label.empty() && layer.kind == Layer::Kind::values) found.label = std::to_string(number);
      if (!found.label.empty()) by_meaning_[found.meaning].insert(found.label);
      if (std::string actor = actor_label(piece.marks); found.by_property && found.names_a_wall() && !actor.empty())
        overruled.insert(std::move(actor));
      if (found.by_property && found.meaning == Meaning::partly) kinds_of_collision.insert(found.label);
      if (!piece.hitboxes.empty() && found.is_passable()) passable_shapes.insert(found.label);
      has_shapes = has_shapes || (!piece.hitboxes.empty() && !found.is_passable() && found.meaning != Meaning::solid);
    });
    const Labels of_walls = walls();
    if (of_walls.empty()) return;
    for_each_piece(layer, [&](const Piece& piece, std::uint32_t /*number*/) {
      const Judgement found = judge(piece.marks);
      const auto is_of_wall = [&](const std::string& label) { return of_walls.contains(label); };
      if (found.is_passable() && std::ranges::any_of(labels_of(piece.marks), is_of_wall)) overruled.insert(found.label);
    });
  }

  [[nodiscard]] Labels meaning(std::initializer_list<Meaning> meanings) const {
    Labels labels;
    for (const auto& [meant, some] : by_meaning_) {
      if (std::ranges::count(meanings, meant) > 0) labels.insert(some.begin(), some.end());
    }
    return labels;
  }
  [[nodiscard]] Labels walls() const { return meaning({Meaning::solid, Meaning::wall, Meaning::kind_of_wall}); }

  Labels overruled;           ///< of what has the label of a wall and is none: a player, a sensor
  Labels kinds_of_collision;  ///< collision=2
  Labels passable_shapes;
  bool has_shapes = false;

 private:
  std::map<Meaning, Labels> by_meaning_;
};

/// What blocks the way in some games, and not in others.
constexpr std::array hints{Meaning::floor, Meaning::liquid, Meaning::platform, Meaning::scenery, Meaning::outline};

void add_labelled(std::vector<Evidence>& found, const Layer& layer, const Labels& labels, Strength strength,
                  Meaning meaning = Meaning::unclear) {
  if (!labels.empty()) found.push_back({{&layer, labels}, strength, meaning});
}

/// The values of an IntGrid of walls that could as well be open.
Labels undecided_values(const Layer& layer, const LayerLabels& labels) {
  Labels undecided =
      labels.meaning({Meaning::liquid, Meaning::partly, Meaning::unclear, Meaning::bridge, Meaning::decoration});
  // Grass or ground is what the walls are made of, unless another value is called a wall.
  for (const std::string& label : labels.meaning({Meaning::floor})) {
    if (!labels.walls().empty() || lower_case(label).find("floor") != std::string::npos) undecided.insert(label);
  }
  // The value 1 is the one that a new layer has.
  for (const auto& [number, tile] : layer.palette) {
    if (layer.palette.size() > 1 && number != 1 && tile->marks.name.empty() && !judge(tile->marks).names_a_wall())
      undecided.insert(std::to_string(number));
  }
  return undecided;
}

/// The tiles of a layer of collisions that could as well mark something else.
Labels undecided_tiles(const Layer& layer, const Judgement& named, const LayerLabels& labels,
                       std::span<const cv::Point2d> characters) {
  const std::optional<std::uint32_t> stood_on = tile_stood_on(layer, characters);
  const bool others_are_marked = !named.by_property && !labels.meaning({Meaning::solid}).empty();
  Labels undecided;
  for (const auto& [number, tile] : layer.palette) {
    const Judgement own = judge(tile->marks);
    if (own.names_a_wall() || own.is_passable()) continue;
    if (number == stood_on || (others_are_marked && own.meaning == Meaning::none && tile->hitboxes.empty()))
      undecided.insert(std::to_string(number));
  }
  return undecided;
}

/// Where some shapes are classed as walls, those of a class such as "stairs" may have another use.
Labels undecided_objects(const Layer& layer, const LayerLabels& labels) {
  if (labels.walls().empty()) return {};
  Labels undecided = labels.meaning({Meaning::path, Meaning::bridge, Meaning::decoration});
  Labels classes;
  for (const Piece& object : layer.objects) classes.insert(object.marks.type);
  std::erase_if(undecided, [&](const std::string& label) { return !classes.contains(label); });
  return undecided;
}

/// A layer that is called walls, without what in it says that it is none.
void add_whole_layer(std::vector<Evidence>& found, const Layer& layer, const Judgement& named,
                     const LayerLabels& labels, Strength strength, std::span<const cv::Point2d> characters) {
  Labels except = labels.meaning({Meaning::open, Meaning::passage, Meaning::actor});
  except.insert(labels.overruled.begin(), labels.overruled.end());
  if (layer.kind != Layer::Kind::objects) {
    except.merge(labels.meaning({Meaning::path}));
    if (layer.kind == Layer::Kind::tiles) except.merge(labels.meaning({Meaning::bridge}));
  } else if (named.meaning != Meaning::solid && !labels.walls().empty() && !labels.meaning({Meaning::actor}).empty()) {
    // "Obstacles" holds all kinds of objects, and its walls are marked among them.
    except.merge(labels.meaning(
        {Meaning::none, Meaning::partly, Meaning::unclear, Meaning::path, Meaning::bridge, Meaning::decoration}));
  }
  const bool of_collision_tiles = layer.kind == Layer::Kind::tiles && strength != Strength::drawn;
  Labels undecided;
  if (layer.kind == Layer::Kind::values) undecided = undecided_values(layer, labels);
  if (layer.kind == Layer::Kind::objects) undecided = undecided_objects(layer, labels);
  if (of_collision_tiles) undecided = undecided_tiles(layer, named, labels, characters);
  std::erase_if(undecided, [&](const std::string& label) { return except.contains(label); });
  add_labelled(found, layer, except, Strength::doubtful);
  add_labelled(found, layer, undecided, Strength::undecided);
  except.merge(undecided);
  const auto has_hitboxes = [](const PaletteEntry& entry) { return !entry.tile->hitboxes.empty(); };
  const bool by_shapes =
      of_collision_tiles && !layer.palette.empty() && std::ranges::all_of(layer.palette, has_hitboxes);
  found.push_back({{&layer, {}, except, by_shapes}, strength, named.meaning});
}

/// The values of an IntGrid that is not called walls.
void add_values(std::vector<Evidence>& found, const Layer& layer, const Judgement& named, const LayerLabels& labels) {
  const bool is_open = named.meaning == Meaning::open;
  const Labels unknown = labels.meaning({Meaning::none, Meaning::partly, Meaning::unclear, Meaning::liquid,
                                         Meaning::platform, Meaning::scenery, Meaning::outline});
  add_labelled(found, layer, labels.walls(), is_open ? Strength::doubtful : Strength::dedicated);
  if (!is_open && !labels.walls().empty()) {
    add_labelled(found, layer, unknown, Strength::undecided);
  } else if (named.meaning == Meaning::none) {
    add_labelled(found, layer, unknown, Strength::doubtful, Meaning::none);
  }
  add_labelled(found, layer, labels.meaning({Meaning::floor}), Strength::doubtful, Meaning::floor);
}

/// What says for itself that it is a wall, on a layer of tiles or objects that does not.
void add_pieces(std::vector<Evidence>& found, const Layer& layer, const Judgement& named, const LayerLabels& labels) {
  const bool is_backdrop = layer.parallax || named.meaning == Meaning::open;
  const auto add_marked = [&](const Labels& some, Strength strength, Meaning meaning) {
    if (some.empty()) return;
    found.push_back({{&layer, some, labels.overruled}, strength, meaning});
  };
  if (layer.kind == Layer::Kind::objects) {
    add_marked(labels.walls(), named.meaning == Meaning::actor ? Strength::doubtful : Strength::marked, Meaning::wall);
  } else {
    add_marked(labels.meaning({Meaning::solid}), is_backdrop ? Strength::doubtful : Strength::marked, Meaning::solid);
    add_marked(labels.meaning({Meaning::wall, Meaning::kind_of_wall}),
               is_backdrop ? Strength::doubtful : Strength::drawn, Meaning::wall);
  }
  add_labelled(found, layer, labels.meaning({Meaning::partly, Meaning::unclear}), Strength::doubtful);
  if (!is_backdrop && !labels.meaning({Meaning::solid}).empty())
    add_labelled(found, layer, labels.kinds_of_collision, Strength::undecided);
  // Away from walls, an object called "house" is as likely to be the way into one.
  if (!is_backdrop && (layer.kind == Layer::Kind::tiles || !labels.walls().empty())) {
    for (const Meaning hint : hints) add_labelled(found, layer, labels.meaning({hint}), Strength::doubtful, hint);
  }
  // Coins and ladders have shapes so that touching them is noticed.
  if (labels.has_shapes) {
    found.push_back({{&layer, {}, labels.passable_shapes, true},
                     is_backdrop || named.is_passable() ? Strength::doubtful : Strength::shaped});
  }
}

/// The boundaries of a camera are few, or cover most of the map.
bool traces_walls(const Layer& layer) {
  constexpr std::size_t many = 4;
  double area = 0;
  for (const Piece& object : layer.objects) area += bounds_of(object.outline.points).area();
  return layer.objects.size() >= many && 2 * area < 1.0 * layer.bounds.area() * layer.cell.width * layer.cell.height;
}

/// What a layer says of itself, in the light of what it holds.
Judgement judge_layer(const Layer& layer) {
  Judgement named = judge(layer.marks);
  if (named.meaning == Meaning::outline && !traces_walls(layer)) named.meaning = Meaning::scenery;
  // Coins collide so that touching them is noticed.
  if (named.by_property && named.names_a_wall() && !actor_label(layer.marks).empty()) named.meaning = Meaning::unclear;
  return named;
}

}  // namespace

std::vector<Evidence> evidence_in(const TileMap& map, std::span<const cv::Point2d> characters) {
  std::vector<Evidence> found;
  for (const Layer& layer : map.layers) {
    const Judgement named = judge_layer(layer);
    const LayerLabels labels(layer);
    // Objects and values are not seen in the game, so they are never art. In LDtk, tiles always are.
    const bool may_be_art =
        layer.kind == Layer::Kind::tiles && (named.meaning != Meaning::solid || map.format == LevelFormat::ldtk);
    if (named.names_a_wall() && !may_be_art) {
      add_whole_layer(found, layer, named, labels, named.by_property ? Strength::marked : Strength::dedicated,
                      characters);
      continue;
    }
    if (!layer.parallax &&
        (named.meaning == Meaning::wall || named.meaning == Meaning::solid || named.meaning == Meaning::outline)) {
      add_whole_layer(found, layer, named, labels, Strength::drawn, characters);
    } else if (named.names_a_wall() || named.meaning == Meaning::partly || named.meaning == Meaning::unclear ||
               std::ranges::count(hints, named.meaning) > 0) {
      found.push_back({{&layer}, Strength::doubtful, layer.parallax ? Meaning::unclear : named.meaning});
    }
    (layer.kind == Layer::Kind::values ? add_values : add_pieces)(found, layer, named, labels);
  }
  return found;
}

}  // namespace mapsight::basefinder
