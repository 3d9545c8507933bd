#pragma once

#include <mapsight/types/image.hpp>
#include <string>
#include <string_view>

/// Picture files, by GraphicsMagick. It tells a picture's size before it decodes it, and reports damage in every
/// format.
namespace mapsight::io {

struct Decoded {
  Image image;          ///< upright, with the file's own colours, and its alpha if it has any
  std::string profile;  ///< the ICC profile that says what those colours mean; empty if there is none
};

/// The first picture of a file. Throws Error if the bytes are no picture, a damaged one, or one past the limit.
Decoded decode(std::string_view bytes);

/// `extension` is in lower case, with its dot. Only JPEG loses anything, and has a `quality`. Throws Error.
std::string encode(const Image& image, std::string_view extension, int quality = 95);

}  // namespace mapsight::io
