// Reads the JSON forms of views and evidence back, so that either can be a pipeline's input.

#include <mapsight/limits.hpp>
#include <mapsight/record.hpp>
#include <mapsight/types/view.hpp>

namespace mapsight {
namespace {

using Four = std::array<double, 4>;
using Word = std::optional<std::string>;

const Spec cell_place{.min = 0, .max = limits::board_side - 1};
const Spec probability{.min = 0, .max = 1};

/// A JSON object. Keys that are not asked for are passed over, since a later release may print more.
class Fields {
 public:
  Fields(const Node& node, std::string subject) : node_(node), subject_(std::move(subject)) {
    if (node.kind != Node::Kind::mapping) throw PipelineError(node.where, subject_ + " must be a mapping");
  }

  [[nodiscard]] const Node& at(const std::string& key) const {
    if (const Node* found = node_.find(key)) return *found;
    throw PipelineError(node_.where, subject_ + " needs " + quote(key));
  }

  template <class T>
  [[nodiscard]] T required(const std::string& key, const Spec& spec = {}) const {
    return read_node<T>(at(key), quote(key) + " of " + subject_, spec);
  }

  template <class T>
  [[nodiscard]] T optional(const std::string& key, T fallback = {}, const Spec& spec = {}) const {
    return node_.find(key) != nullptr ? required<T>(key, spec) : fallback;
  }

 private:
  const Node& node_;
  std::string subject_;
};

cv::Rect2d rectangle_of(const Four& values) { return {values[0], values[1], values[2], values[3]}; }

Lattice read_lattice(const Fields& view) {
  Lattice lattice{.confidence = view.optional("confidence", 1.0, probability),
                  .tracked = view.optional<bool>("tracked")};
  const auto rows = view.required<std::array<std::array<double, 3>, 3>>("homography");
  for (int i = 0; i < 9; ++i) lattice.homography.val[i] = rows[i / 3][i % 3];
  if (cv::determinant(lattice.homography) == 0)
    throw PipelineError(view.at("homography").where, "the homography of a view must be invertible");

  const Fields lines(view.at("edge_lines"), quote("edge_lines"));
  const Fields confidences(view.at("edge_confidence"), quote("edge_confidence"));
  const auto border = [&](const std::string& side) {
    return Border{lines.required<std::optional<int>>(side, {.min = -limits::board_side, .max = 2 * limits::board_side}),
                  confidences.required<double>(side, probability)};
  };
  lattice.borders = {border("left"), border("right"), border("top"), border("bottom")};
  return lattice;
}

/// Every other field with a plain value.
Readings readings_in(const Node& mapping, bool captioned) {
  Readings readings;
  for (const auto& [name, value, where] : mapping.entries) {
    const bool wanted = value.kind == Node::Kind::scalar || (value.is_null() && !captioned);
    if (wanted && !is_view_field(name)) readings.set({name, value.is_null() ? "" : value.text, captioned ? name : ""});
  }
  return readings;
}

ViewCell read_cell(const Node& node, const View& view) {
  const Fields fields(node, "a cell");
  ViewCell cell{.col = fields.required<int>("col", {.min = 0, .max = view.columns - 1}),
                .row = fields.required<int>("row", {.min = 0, .max = view.rows - 1}),
                .code = fields.required<std::string>("code"),
                .confidence = fields.optional("confidence", 1.0, probability),
                .hidden = fields.optional<bool>("hidden"),
                .rule = fields.optional<Word>("rule").value_or(""),
                .runner_up = fields.optional<Word>("runner_up").value_or(""),
                .ground = fields.optional<Word>("ground").value_or(""),
                .readings = readings_in(node, true)};
  if (cell.code.size() != 2)
    throw PipelineError(node.where, quote(cell.code) + " is not a code; each has two characters");
  cell.corners = tile_corners(view.lattice.homography, cell.col, cell.row);
  for (const auto& [cue, score] : fields.optional<Named<double>>("evidence", {}, probability))
    cell.evidence.push_back({cell.col, cell.row, cue, score});
  return cell;
}

}  // namespace

void from_node(const Node& node, View& view) {
  const Fields fields(node, "a view");
  const Spec side{.min = 1, .max = limits::board_side};
  view = {.lattice = read_lattice(fields),
          .columns = fields.required<int>("columns", side),
          .rows = fields.required<int>("rows", side),
          .busy = fields.optional<Word>("busy").value_or(""),
          .readings = readings_in(node, false),
          .screen = rectangle_of(fields.required<Four>("screen", {.min = -1, .max = 1 << 16}))};
  view.lattice.picture = {cvRound(view.screen.br().x + 0.5), cvRound(view.screen.br().y + 0.5)};

  for (const Node& cell : fields.required<std::vector<Node>>("cells")) view.cells.push_back(read_cell(cell, view));
  const auto place = [](const ViewCell& cell) { return std::pair(cell.row, cell.col); };
  std::ranges::sort(view.cells, {}, place);
  if (std::ranges::adjacent_find(view.cells, {}, place) != view.cells.end())
    throw PipelineError(fields.at("cells").where, "a view cannot have the same cell twice");
}

void from_node(const Node& node, Evidence& evidence) {
  for (const Node& item : read_node<std::vector<Node>>(node, "evidence")) {
    const Fields fields(item, "an item of evidence");
    evidence.sightings.push_back({fields.required<int>("col", cell_place), fields.required<int>("row", cell_place),
                                  fields.optional<std::string>("cue"), fields.required<double>("score", probability),
                                  fields.optional<std::string>("code"), rectangle_of(fields.optional<Four>("area"))});
  }
}

}  // namespace mapsight
