#pragma once

#include <mapsight/codec.hpp>

namespace mapsight::cli {

/// The file of --values: a YAML or JSON mapping a line, for each frame in turn. It is read a line at a time, so it
/// may be a pipe that a bot writes to. A blank line, or the file's end, passes no values.
class ValueLines {
 public:
  explicit ValueLines(std::filesystem::path file);
  ValueLines(const ValueLines&) = delete;
  ValueLines& operator=(const ValueLines&) = delete;
  ~ValueLines();

  /// Throws PipelineError for a line that is no mapping.
  Named<Node> next();

 private:
  std::filesystem::path file_;
  int descriptor_;
  int line_ = 0;
};

}  // namespace mapsight::cli
