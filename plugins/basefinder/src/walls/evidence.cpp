#include "walls/evidence.hpp"

#include <algorithm>

#include "walls/words.hpp"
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

  Labels passable_shapes;
  bool has_shapes = false;

 private:
  std::map<Meaning, Labels> by_meaning_;
};

void add_labelled(std::vector<Evidence>& found, const Layer& layer, const Labels& labels, Strength strength) {
  if (!labels.empty()) found.push_back({{&layer, labels}, strength});
}

/// A layer that is called walls, without what in it says that it is none.
void add_whole_layer(std::vector<Evidence>& found, const Layer& layer, const Judgement& named,
                     const LayerLabels& labels, Strength strength) {
  Labels except = labels.meaning({Meaning::open, Meaning::actor});
  // "Obstacles" may hold all kinds of objects, if its walls are marked among them.
  if (layer.kind == Layer::Kind::objects && named.meaning != Meaning::solid && !labels.walls().empty())
    except.merge(labels.meaning({Meaning::none, Meaning::unclear, Meaning::floor, Meaning::liquid}));
  Labels undecided;
  if (layer.kind == Layer::Kind::values) {
    undecided = labels.meaning({Meaning::liquid});
    for (const std::string& label : labels.meaning({Meaning::floor, Meaning::unclear})) {
      // Grass or ground among walls is what they are made of.
      if (lower_case(label).find("floor") != std::string::npos || meaning_of(label + " wall") == Meaning::unclear)
        undecided.insert(label);
    }
  }
  add_labelled(found, layer, except, Strength::doubtful);
  add_labelled(found, layer, undecided, Strength::undecided);
  except.merge(undecided);
  found.push_back({{&layer, {}, except}, strength});
}

/// What says for itself that it is a wall, on a layer that does not.
void add_pieces(std::vector<Evidence>& found, const Layer& layer, const Judgement& named, const LayerLabels& labels) {
  const bool is_scenery = layer.parallax || named.meaning == Meaning::open;
  const auto unless_scenery = [&](Strength strength) { return is_scenery ? Strength::doubtful : strength; };
  if (layer.kind == Layer::Kind::tiles) {
    add_labelled(found, layer, labels.meaning({Meaning::solid}), unless_scenery(Strength::marked));
    add_labelled(found, layer, labels.meaning({Meaning::wall, Meaning::kind_of_wall}), unless_scenery(Strength::drawn));
  } else if (layer.kind == Layer::Kind::objects) {
    add_labelled(found, layer, labels.walls(), Strength::marked);
  } else if (!labels.walls().empty()) {
    add_labelled(found, layer, labels.walls(), unless_scenery(Strength::dedicated));
    add_labelled(found, layer, labels.meaning({Meaning::none, Meaning::liquid, Meaning::unclear}),
                 unless_scenery(Strength::undecided));
    return;
  }
  add_labelled(found, layer, labels.meaning({Meaning::unclear}), Strength::doubtful);
  if (labels.has_shapes)
    found.push_back({{&layer, {}, labels.passable_shapes, true}, unless_scenery(Strength::shaped)});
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
    if (named.meaning == Meaning::wall || named.meaning == Meaning::solid) {
      add_whole_layer(found, layer, named, labels, Strength::drawn);
    } else if (named.meaning == Meaning::kind_of_wall || named.meaning == Meaning::unclear ||
               named.meaning == Meaning::liquid) {
      found.push_back({{&layer}, Strength::doubtful});
    }
    add_pieces(found, layer, named, labels);
  }
  return found;
}

}  // namespace mapsight::basefinder
