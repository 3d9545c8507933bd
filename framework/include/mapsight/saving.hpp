#pragma once

#include <mapsight/result.hpp>
#include <mapsight/types/image.hpp>

/// From values to pictures, text and the bytes of files, through the forms of their types.
namespace mapsight {

/// Invalid UTF-8, as in a file name from another system, becomes U+FFFD. An indent of -1 gives one line.
std::string json_text(const Json& json, int indent = -1);
std::string json_text(const Value& value, int indent = -1);

/// The first of the inputs that is an image: what values are drawn over. Null if there is none.
const Image* backdrop_of(const Named<Value>& inputs);

/// The values drawn over a copy of the backdrop, in order. Empty when none can draw itself.
std::optional<Image> overlay_of(const Named<Value>& values, const Image* backdrop);

/// The value's own picture, or else its overlay.
std::optional<Image> picture_of(const Value& value, const Image* backdrop);

/// What `--out` would save under this name. Throws Error.
std::string file_bytes(const std::filesystem::path& name, const Value& value, const Image* backdrop);

}  // namespace mapsight
