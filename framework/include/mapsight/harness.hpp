#pragma once

#include <mapsight/pipeline.hpp>

namespace mapsight {

/// Runs one stage alone, loaded from its library and checked as in a pipeline, for tests:
///
///     const Result result = Harness("acme.blur").set("sigma", "3").input("image", image).run();
///     EXPECT_EQ(result.get<Image>("blurred").pixels.size(), image.pixels.size());
class Harness {
 public:
  explicit Harness(std::string stage, std::vector<std::filesystem::path> plugin_path = {});

  /// Sets a parameter to a value written in YAML.
  Harness& set(const std::string& parameter, const std::string& yaml);

  /// Feeds an input port of any kind. A gathering port takes one call for each value.
  Harness& input(const std::string& port, Value value);

  template <PortType T>
  Harness& input(const std::string& port, T value) {
    return input(port, Value::of(std::move(value)));
  }

  /// The result names its outputs by port, and its warnings include those of `prepare`.
  /// Throws PipelineError when a parameter or port is wrong.
  [[nodiscard]] Result run() const;

 private:
  std::string stage_;
  LoadOptions options_;
  Named<Value> inputs_;
};

}  // namespace mapsight
