#pragma once

#include <mapsight/codec.hpp>

#include "system/input.hpp"

namespace mapsight::cli {

/// The file of --values: a YAML or JSON mapping a line, for each frame in turn. It is read a line at a time, so it
/// may be a pipe that a bot writes to. A blank line, or the file's end, passes no values. A line that starts with #
/// is a comment, and belongs to no frame.
class ValueLines {
 public:
  explicit ValueLines(std::filesystem::path file);

  /// Throws PipelineError for a line that is no mapping.
  Named<Node> next();

  /// After the last frame: says so if there were fewer lines than frames, or more.
  void warn_of_a_mismatch();

 private:
  /// The next line that is no comment, with its line end; empty at the end of the file.
  [[nodiscard]] std::string read_line();

  std::filesystem::path file_;
  system::Input input_;
  int line_ = 0;
  int lines_missing_ = 0;
};

}  // namespace mapsight::cli
