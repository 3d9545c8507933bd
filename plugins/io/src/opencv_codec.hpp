#pragma once

#include <mapsight/pictures.hpp>

namespace mapsight::io {

/// Pictures by OpenCV's imgcodecs, which is slow to load and so is linked into this library alone.
class OpenCvCodec final : public PictureCodec {
 public:
  [[nodiscard]] Image decode(std::string_view bytes, Alpha alpha) const override;
  [[nodiscard]] std::string encode(const Image& image, const std::string& extension) const override;
};

}  // namespace mapsight::io
