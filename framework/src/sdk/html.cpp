#include <boost/algorithm/string/replace.hpp>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <mapsight/html.hpp>
#include <mapsight/pictures.hpp>
#include <mapsight/saving.hpp>
#include <nlohmann/json.hpp>

namespace mapsight {

std::string base64(const std::string& bytes) {
  namespace iterators = boost::archive::iterators;
  using Encoder = iterators::base64_from_binary<iterators::transform_width<std::string::const_iterator, 6, 8>>;
  return std::string(Encoder(bytes.begin()), Encoder(bytes.end())).append((3 - bytes.size() % 3) % 3, '=');
}

Html::Html(std::string_view text) {
  // JSON's writer makes U+FFFD of what is not UTF-8, such as a file name from another system.
  for (const char letter : Json::parse(json_text(text)).get<std::string>()) {
    const bool special = std::string_view("&<>\"'").find(letter) != std::string_view::npos;
    source_ += special ? "&#" + std::to_string(letter) + ';' : std::string(1, letter);
  }
}

Html Html::markup(std::string trusted) {
  Html html;
  html.source_ = std::move(trusted);
  return html;
}

Html& Html::operator+=(const Html& more) {
  source_ += more.source_;
  return *this;
}

Html element(std::string_view tag, const Attributes& attributes, const std::vector<Html>& children) {
  std::string source = '<' + std::string(tag);
  for (const auto& [name, value] : attributes)
    source.append(" ").append(name).append("=\"").append(Html(value).source()).append("\"");
  source += '>';
  for (const Html& child : children) source += child.source();
  source.append("</").append(tag).append(">");
  return Html::markup(std::move(source));
}

Html data_element(const std::string& id, const Json& data) {
  // With no "<" in it, no text can end the element.
  return element("script", {{"id", id}, {"type", "application/json"}},
                 {Html::markup(boost::replace_all_copy(json_text(data), "<", "\\u003c"))});
}

std::string data_url(const Image& image, int quality) {
  return "data:image/jpeg;base64," + base64(encode_picture(image, "figure.jpg", quality));
}

}  // namespace mapsight
