#pragma once

#include <mapsight/pipeline.hpp>
#include <variant>

#include "arrays.hpp"

namespace mapsight::python {

/// What Python feeds an input with: a file's path, its bytes, or pixels.
using Source = std::variant<std::filesystem::path, std::string, Array>;

/// One call from Python, in a form that needs no GIL.
struct Call {
  Named<Source> inputs;
  Order order = Order::bgr;
  std::string values;  ///< a YAML mapping, or nothing
  std::vector<std::string> outputs;
  bool files = false;
};

/// What a call gave. It holds no input, so that a list of results does not keep every frame in memory.
struct Run {
  Result result;
  double read_milliseconds = 0;
  Named<std::string> files;  ///< the bytes that --out would save, by file name
};

/// Reads the inputs, and runs the sequence, or the pipeline where that is null. Throws Error.
Run run(const Pipeline& pipeline, Sequence* sequence, const Call& call);

}  // namespace mapsight::python
