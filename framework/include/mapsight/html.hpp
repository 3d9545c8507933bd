#pragma once

#include <mapsight/types/image.hpp>

namespace mapsight {

/// A piece of a page. Plain strings convert by being escaped, so text can become markup only by saying so.
class Html {
 public:
  Html() = default;
  Html(std::string_view text);
  Html(const std::string& text) : Html(std::string_view(text)) {}
  Html(const char* text) : Html(std::string_view(text)) {}

  static Html markup(std::string trusted);

  Html& operator+=(const Html& more);
  [[nodiscard]] const std::string& source() const { return source_; }

 private:
  std::string source_;
};

using Attributes = std::vector<std::pair<std::string_view, std::string>>;
Html element(std::string_view tag, const Attributes& attributes, const std::vector<Html>& children);

/// JSON for the page's script, on one line.
Html data_element(const std::string& id, const Json& data);

std::string base64(const std::string& bytes);

/// The picture as the URL of a JPEG.
std::string data_url(const Image& image, int quality = 95);

}  // namespace mapsight
