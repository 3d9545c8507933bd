// A view's JSON. Unknown keys are passed over when it is read, since a later release may print more.

#include <mapsight/limits.hpp>
#include <mapsight/types/view.hpp>

#include "types/forms.hpp"

namespace mapsight {
namespace {

/// A text that is written as null when it is empty.
template <class T>
void word_key(Record<T>& record, const char* name, std::string T::*member, Presence presence = Presence::usual) {
  using Word = std::optional<std::string>;
  record.derived(
      name, [member](const T& value) { return (value.*member).empty() ? Word() : value.*member; },
      [member](T& value, const Word& word, const Node&) { value.*member = word.value_or(""); }, {}, presence);
}

template <class T>
void write_readings(Json& mapping, const T& owner) {
  for (const Reading& reading : owner.readings.all) {
    Json& value = mapping[reading.name];
    if (const std::optional<int> number = reading.number()) {
      value = *number;
    } else if (!reading.value.empty()) {
      value = reading.value;
    }
  }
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

Named<double> scores_of(const ViewCell& cell) {
  Named<double> scores;
  scores.reserve(cell.evidence.size());
  for (const Sighting& sighting : cell.evidence) scores.emplace_back(sighting.cue, rounded(sighting.score));
  return scores;
}

void read_scores(ViewCell& cell, const Named<double>& scores, const Node& /*node*/) {
  for (const auto& [cue, score] : scores) cell.evidence.push_back({cell.col, cell.row, cue, score});
}

void read_screen(View& view, const Area& area, const Node& /*node*/) {
  view.screen = rectangle_of(area);
  view.lattice.picture = {cvRound(view.screen.br().x + 0.5), cvRound(view.screen.br().y + 0.5)};
}

/// Checks that each cell is in the view, once, and puts them in order.
void place_cells(View& view, const Node& node) {
  const Node& written = *node.find("cells");
  for (std::size_t i = 0; i < view.cells.size(); ++i) {
    for (const auto& [key, count] : {std::pair("col", view.columns), std::pair("row", view.rows)})
      read_node<int>(*written.items[i].find(key), quote(key) + " of a cell", {.min = 0, .max = count - 1});
    view.cells[i].corners = tile_corners(view.lattice.homography, view.cells[i].col, view.cells[i].row);
  }
  const auto place = [](const ViewCell& cell) { return std::pair(cell.row, cell.col); };
  std::ranges::sort(view.cells, {}, place);
  if (std::ranges::adjacent_find(view.cells, {}, place) != view.cells.end())
    throw PipelineError(written.where, "a view cannot have the same cell twice");
}

}  // namespace

void describe(Record<ViewCell>& cell) {
  cell.required("col", &ViewCell::col, cell_place());
  cell.required("row", &ViewCell::row, cell_place());
  cell.required("code", &ViewCell::code);
  cell.open(write_readings);
  word_key(cell, "rule", &ViewCell::rule);
  word_key(cell, "runner_up", &ViewCell::runner_up, Presence::rare);
  word_key(cell, "ground", &ViewCell::ground, Presence::rare);
  confidence_key(cell);
  cell.field("hidden", &ViewCell::hidden);
  cell.printed("corners", [](const ViewCell& c) { return json_of(c.corners); });
  cell.derived("evidence", scores_of, read_scores, {.min = 0, .max = 1});
  cell.then([](ViewCell& c, const Node& node) {
    if (c.code.size() != 2) throw PipelineError(node.where, quote(c.code) + " is not a code; each has two characters");
    c.readings = readings_in(node, true);
  });
}

void describe(Record<View>& view) {
  const Spec side{.min = 1, .max = limits::board_side};
  view.required("columns", &View::columns, side);
  view.required("rows", &View::rows, side);
  view.include(&View::lattice, describe);
  view.derived(
      "screen", [](const View& v) { return area_of(screen_of(v)); }, read_screen, {.min = -1, .max = 1 << 16},
      Presence::required);
  word_key(view, "busy", &View::busy);
  view.open(write_readings);
  view.then([](View& v, const Node& node) { v.readings = readings_in(node, false); });
  view.required("cells", &View::cells);
  view.then(place_cells);
}

bool is_view_field(std::string_view name) {
  const auto among = [&](const Shape& shape) { return std::ranges::count(shape.fields, name, &Field::name) > 0; };
  return name == "readings" || among(Codec<View>::keys().shape()) || among(Codec<ViewCell>::keys().shape());
}

void to_json(Json& json, const View& view) { write_json(json, view); }
void from_node(const Node& node, View& view) { view = read_node<View>(node, "a view"); }

}  // namespace mapsight
