#pragma once

#include <gmock/gmock.h>

#include <mapsight/pipeline.hpp>

#include "plugins/number.hpp"
#include "support/paths.hpp"

namespace mapsight::test {

using probe::Number;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

inline std::filesystem::path plugin_folder(const std::string& kind = "good") {
  return build_path("tests/framework/" + kind);
}

/// The message of the Error that `action` throws.
template <class Action>
std::string message_of(const Action& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "nothing was thrown";
}

/// Writes pipelines of the probe's stages, and loads them.
class Pipelines : public testing::Test {
 protected:
  std::filesystem::path write(const std::string& name, const std::string& yaml) {
    return scratch.write(name, "format: 1\n" + yaml);
  }

  Pipeline load(const std::string& yaml, LoadOptions options = {}) {
    options.plugin_path.push_back(plugin_folder());
    return Pipeline::load(write("main.yaml", yaml), options);
  }

  /// The output "x" of a pipeline with no input.
  double x(const std::string& yaml, const LoadOptions& options = {}) {
    return load(yaml, options).run(Request{}).get<Number>("x").value;
  }

  std::string faults(const std::string& yaml, const LoadOptions& options = {}) {
    return message_of([&] { load(yaml, options); });
  }

  Scratch scratch;
};

}  // namespace mapsight::test
