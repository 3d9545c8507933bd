#pragma once

#include <mapsight/pipeline.hpp>

namespace mapsight::test {

/// A pipeline of pipelines/basefinder, with settings as for --set.
inline Pipeline basefinder_pipeline(const std::string& name, std::vector<std::string> settings = {}) {
  return Pipeline::load("basefinder/" + name, {.settings = std::move(settings)});
}

/// A request for all outputs and files, with a file for each of the pipeline's inputs in order.
inline Request request_on(const Pipeline& pipeline, const std::vector<std::filesystem::path>& files) {
  Request request{.files = true};
  for (std::size_t i = 0; i < files.size(); ++i) {
    request.inputs.emplace_back(pipeline.inputs()[i].name, read_input(pipeline.inputs()[i], files[i]));
  }
  return request;
}

inline Result run_basefinder(const std::string& name, const std::vector<std::filesystem::path>& files,
                             std::vector<std::string> settings = {}) {
  const Pipeline pipeline = basefinder_pipeline(name, std::move(settings));
  return pipeline.run(request_on(pipeline, files));
}

inline const Image& saved_picture(const Result& result, std::string_view name) {
  for (const auto& [file, value] : result.files) {
    if (file == name) return value.as<Image>();
  }
  throw Error("there is no file " + quote(name) + ": " + result.reason);
}

}  // namespace mapsight::test
