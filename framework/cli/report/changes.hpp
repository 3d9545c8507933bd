#pragma once

#include <mapsight/typed_grid.hpp>
#include <mapsight/types/view.hpp>

/// How a picture's reading stands against its labels, and against the reading in the report before.
namespace mapsight::cli {

using CodeRows = std::vector<std::vector<std::string>>;

/// With null, no rows.
CodeRows rows_of(const View* view);

struct CellChange {
  enum class Kind : std::uint8_t {
    fixed,
    broken,
    changed,  ///< with no label to say whether for the better, or from one wrong code to another
    wrong     ///< as it was before
  };

  Kind kind;
  std::string cell;  ///< empty when the grid itself has come, gone or changed its size
  std::string before, now, label;
};

std::string to_string(CellChange::Kind kind);

/// The counts of changes in words. Where no label judges any, it does not claim that none is broken.
std::string summary_of(std::size_t fixed, std::size_t broken, std::size_t changed);

/// `before` is null if the picture is new to the report, and `labels` if it has none.
std::vector<CellChange> changes_between(const CodeRows* before, const CodeRows& now, const GridText* labels);

}  // namespace mapsight::cli
