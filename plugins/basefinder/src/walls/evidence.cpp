#include "walls/evidence.hpp"

#include <algorithm>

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
        solid_actors.insert(std::move(actor));
      if (!piece.hitboxes.empty() && found.is_passable()) passable_shapes.insert(found.label);
      has_shapes = has_shapes || (!piece.hitboxes.empty() && !found.is_passable() && found.meaning != Meaning::solid);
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

  Labels solid_actors;  ///< characters and items collide, but are no walls
  Labels passable_shapes;
  bool has_shapes = false;

 private:
  std::map<Meaning, Labels> by_meaning_;
};

/// What blocks the way in some games, and not in others.
constexpr std::array hints{Meaning::floor, Meaning::liquid, Meaning::platform, Meaning::scenery};

void add_labelled(std::vector<Evidence>& found, const Layer& layer, const Labels& labels, Strength strength,
                  Meaning meaning = Meaning::unclear) {
  if (!labels.empty()) found.push_back({{&layer, labels}, strength, meaning});
}

/// The values of an IntGrid of walls that could as well be open.
Labels undecided_values(const Layer& layer, const LayerLabels& labels) {
  Labels undecided = labels.meaning({Meaning::liquid, Meaning::unclear});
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

/// A layer that is called walls, without what in it says that it is none.
void add_whole_layer(std::vector<Evidence>& found, const Layer& layer, const Judgement& named,
                     const LayerLabels& labels, Strength strength) {
  Labels except = labels.meaning({Meaning::open, Meaning::passage, Meaning::actor});
  except.insert(labels.solid_actors.begin(), labels.solid_actors.end());
  if (layer.kind != Layer::Kind::objects) {
    except.merge(labels.meaning({Meaning::path}));
  } else if (named.meaning != Meaning::solid && !labels.walls().empty() && !labels.meaning({Meaning::actor}).empty()) {
    // "Obstacles" holds all kinds of objects, and its walls are marked among them.
    except.merge(labels.meaning({Meaning::none, Meaning::unclear, Meaning::path}));
  }
  Labels undecided = layer.kind == Layer::Kind::values ? undecided_values(layer, labels) : Labels();
  add_labelled(found, layer, except, Strength::doubtful);
  add_labelled(found, layer, undecided, Strength::undecided);
  except.merge(undecided);
  found.push_back({{&layer, {}, except}, strength, named.meaning});
}

/// The values of an IntGrid that is not called walls.
void add_values(std::vector<Evidence>& found, const Layer& layer, const Judgement& named, const LayerLabels& labels) {
  const bool is_open = named.meaning == Meaning::open;
  const Labels unknown =
      labels.meaning({Meaning::none, Meaning::unclear, Meaning::liquid, Meaning::platform, Meaning::scenery});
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
    found.push_back({{&layer, some, labels.solid_actors}, strength, meaning});
  };
  if (layer.kind == Layer::Kind::objects) {
    add_marked(labels.walls(), named.meaning == Meaning::actor ? Strength::doubtful : Strength::marked, Meaning::wall);
  } else {
    add_marked(labels.meaning({Meaning::solid}), is_backdrop ? Strength::doubtful : Strength::marked, Meaning::solid);
    add_marked(labels.meaning({Meaning::wall, Meaning::kind_of_wall}),
               is_backdrop ? Strength::doubtful : Strength::drawn, Meaning::wall);
  }
  add_labelled(found, layer, labels.meaning({Meaning::unclear}), Strength::doubtful);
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

}  // namespace

std::vector<Evidence> evidence_in(const TileMap& map) {
  std::vector<Evidence> found;
  for (const Layer& layer : map.layers) {
    const Judgement named = judge(layer.marks);
    const LayerLabels labels(layer);
    // Objects and values are not seen in the game, so they are never art. In LDtk, tiles always are.
    const bool may_be_art =
        layer.kind == Layer::Kind::tiles && (named.meaning != Meaning::solid || map.format == LevelFormat::ldtk);
    if (named.names_a_wall() && !may_be_art) {
      add_whole_layer(found, layer, named, labels, named.by_property ? Strength::marked : Strength::dedicated);
      continue;
    }
    if (!layer.parallax && (named.meaning == Meaning::wall || named.meaning == Meaning::solid)) {
      add_whole_layer(found, layer, named, labels, Strength::drawn);
    } else if (named.names_a_wall() || named.meaning == Meaning::unclear ||
               std::ranges::count(hints, named.meaning) > 0) {
      found.push_back({{&layer}, Strength::doubtful, layer.parallax ? Meaning::unclear : named.meaning});
    }
    (layer.kind == Layer::Kind::values ? add_values : add_pieces)(found, layer, named, labels);
  }
  return found;
}

}  // namespace mapsight::basefinder
