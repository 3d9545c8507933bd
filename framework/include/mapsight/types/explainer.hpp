#pragma once

#include <functional>
#include <mapsight/grid_text.hpp>
#include <mapsight/value.hpp>

namespace mapsight {

/// One line of an explanation.
struct Remark {
  std::string text;
  Location where{};  ///< of the setting that it speaks of, if any
  Node change{};     ///< parameters of the stage that explains, to try over the present ones
};

/// What a stage that gives a view may give beside it, for `mapsight why` and the report. The stage's bare name, as a
/// source, never means this output.
struct Explainer {
  static constexpr std::string_view type_name = "explainer";

  /// Why a cell of the view got its code or, if `code` is not empty, why it did not get that one. It holds all that it
  /// needs, and any number of threads may call it.
  std::function<std::vector<Remark>(CellIndex cell, const std::string& code)> explain;
};

/// Null: it holds no answer until it is asked.
void to_json(Json& json, const Explainer& explainer);

}  // namespace mapsight
