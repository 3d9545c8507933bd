#pragma once

#include <mapsight/types/image.hpp>
#include <mapsight/types/view.hpp>
#include <nlohmann/json.hpp>

/// Between the values on a stage's ports and those that a Python function sees. The function works in the pixels of the
/// picture that it takes, which may be a scaled or cropped copy of the pipeline's input.
namespace mapsight::python {

/// What a function gives as a dictionary.
struct Data {
  static constexpr std::string_view type_name = "data";
  Json json;
};

void to_json(Json& json, const Data& data);
std::string to_text(const Data& data);

/// The first of each kind among a function's inputs on one frame. Any may be null.
struct Taken {
  const Image* picture = nullptr;
  const Lattice* lattice = nullptr;  ///< perhaps that of `view`
  const View* view = nullptr;

  [[nodiscard]] Json for_function(const Lattice& input) const;
  [[nodiscard]] Json for_function(const View& input) const;

  /// What the function's own form has no room for is carried over from its inputs. These throw PipelineError.
  [[nodiscard]] Lattice lattice_from(Json given) const;
  [[nodiscard]] View view_from(Json given) const;
  /// `area` is the part of `picture` that the pixels show: x, y, width and height.
  [[nodiscard]] Image image_from(cv::Mat pixels, const std::array<double, 4>& area) const;
};

}  // namespace mapsight::python
