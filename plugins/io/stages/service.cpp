// This library has no stages. It supplies the service behind <mapsight/pictures.hpp>.

#include <algorithm>
#include <array>
#include <mapsight/pictures.hpp>
#include <mapsight/plugin.hpp>

#include "appearance.hpp"

namespace mapsight::io {
namespace {

struct MagickCodec final : PictureCodec {
  [[nodiscard]] Image decode(std::string_view bytes, Alpha alpha) const override {
    return alpha == Alpha::keep ? io::decode(bytes).image : Image{appearance(io::decode(bytes))};
  }

  [[nodiscard]] std::string encode(const Image& image, const std::string& extension, int quality) const override {
    // WebP is written without loss too, but drops the colour of transparent pixels.
    constexpr std::array<std::string_view, 5> lossless{".png", ".bmp", ".tif", ".tiff", ".ppm"};
    std::string bytes = io::encode(image, extension, quality);
    if (image.exact && std::ranges::count(lossless, extension) == 0)
      throw Error("carries data in its low bits, which the lossy format " + extension + " would destroy; use .png");
    return bytes;
  }
};

const MagickCodec codec;
[[maybe_unused]] const bool supplied = (detail::registry().picture_codec = &codec) != nullptr;

}  // namespace
}  // namespace mapsight::io
