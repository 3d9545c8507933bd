#include <algorithm>
#include <mapsight/canvas.hpp>
#include <mapsight/pictures.hpp>
#include <mapsight/saving.hpp>
#include <mapsight/types/file.hpp>
#include <opencv2/imgproc.hpp>

#include "runtime/wiring.hpp"

namespace mapsight {
namespace {

enum class Form { json, text, picture };

Form form_of(const std::filesystem::path& name) {
  if (name.extension() == ".json") return Form::json;
  return name.extension() == ".txt" || name.extension() == ".yaml" ? Form::text : Form::picture;
}

}  // namespace

const Image* backdrop_of(const Named<Value>& inputs) {
  for (const auto& [name, value] : inputs) {
    if (value.is<Image>()) return &value.as<Image>();
  }
  return nullptr;
}

std::optional<Image> overlay_of(const Named<Value>& values, const Image* backdrop) {
  const auto draws = [](const auto& named) { return named.second.type().paint != nullptr; };
  if (backdrop == nullptr || std::ranges::none_of(values, draws)) return std::nullopt;
  cv::Mat pixels = backdrop->pixels.clone();
  if (pixels.channels() == 1) cv::cvtColor(pixels, pixels, cv::COLOR_GRAY2BGR);
  Canvas canvas(pixels);
  for (const auto& named : values) {
    if (draws(named)) named.second.type().paint(canvas, named.second.data());
  }
  return Image{canvas.pixels()};
}

std::optional<Image> picture_of(const Value& value, const Image* backdrop) {
  if (value.type().picture == nullptr) return overlay_of({{"", value}}, backdrop);
  Image image;
  value.type().picture(image, value.data());
  return image;
}

std::optional<std::string> fault_in_file_name(const std::string& name, const Type* type) {
  if (name.empty() || name.front() == '.' || name.find_first_of(std::string_view("/\\\0", 3)) != std::string::npos) {
    return "the file name " + quote(name) + " must be a plain name, with no folder: files are saved only in --out";
  }
  if (type == nullptr || type->name == File::type_name) return std::nullopt;
  const Form form = form_of(name);
  if (form == Form::json || (form == Form::text && type->text != nullptr)) return std::nullopt;
  if (form == Form::picture && (type->picture != nullptr || type->paint != nullptr)) {
    if (is_picture_name(name)) return std::nullopt;
    return "the file name " + quote(name) + " must end in .png, .jpg, .json or another format's extension";
  }
  return "the type " + std::string(type->name) + " has no " + (form == Form::text ? "text" : "picture") +
         " to save as " + quote(name) + "; end the name in .json";
}

std::string file_bytes(const std::filesystem::path& name, const Value& value, const Image* backdrop) {
  if (value.is<File>()) return value.as<File>().bytes;
  const Form form = form_of(name);
  if (form == Form::json) return json_text(value, 1) + '\n';
  if (form == Form::text && value.type().text != nullptr) return value.type().text(value.data());
  const std::optional<Image> picture = picture_of(value, backdrop);
  if (!picture)
    throw Error({name.string()}, "cannot be drawn, since the pipeline has no input picture to draw it over");
  return encode_picture(*picture, name);
}

}  // namespace mapsight
