#pragma once

#include <filesystem>
#include <mapsight/types/image.hpp>
#include <string>
#include <string_view>

/// Reading and writing pictures. The library `io` does the work, and is loaded when it is first needed.
namespace mapsight {

enum class Alpha {
  drop,  ///< the picture as a viewer shows it: in sRGB, and laid on a plain ground where it is transparent
  keep   ///< the values that the file holds, with its alpha beside them
};

/// Whether the name ends as a picture's does, in any letter case: .png, .jpg and the other formats that are read.
bool is_picture_name(const std::filesystem::path& file);

/// Gives 8-bit BGR. Throws Error naming `name` when the bytes are no picture, a damaged one, or one past the limits.
Image decode_picture(std::string_view bytes, const std::string& name, Alpha alpha = Alpha::drop);
Image read_picture(const std::filesystem::path& file, Alpha alpha = Alpha::drop);

/// The format is that of the name's extension. Throws Error when it is lossy and the image is `exact`.
/// `quality`, from 1 to 100, is for JPEG.
std::string encode_picture(const Image& image, const std::filesystem::path& name, int quality = 95);
void write_picture(const std::filesystem::path& file, const Image& image);

/// What `io` supplies. Both calls may come from many threads at once.
class PictureCodec {
 public:
  [[nodiscard]] virtual Image decode(std::string_view bytes, Alpha alpha) const = 0;
  [[nodiscard]] virtual std::string encode(const Image& image, const std::string& extension, int quality) const = 0;

 protected:
  ~PictureCodec() = default;
};

}  // namespace mapsight
