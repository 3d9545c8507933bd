#pragma once

#include <map>
#include <mapsight/types/image.hpp>
#include <nlohmann/json.hpp>

namespace mapsight::cli {

/// The pictures of a page, each held once. One that the last page had too is not encoded again.
class Gallery {
 public:
  /// Shrinks a picture to at most `width`. Gives what the page's script knows it by: its index, and its full size.
  Json add(const Image& image, int width);

  /// The URLs, by index. They last until the next page is begun, which starts empty.
  std::vector<std::string_view> finish();

 private:
  struct Entry {
    std::string url;
    std::size_t index = 0;
  };

  std::map<std::size_t, Entry> entries_, earlier_;  ///< by a hash of the pixels and the width
};

}  // namespace mapsight::cli
