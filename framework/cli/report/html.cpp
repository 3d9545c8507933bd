#include "report/html.hpp"

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <mapsight/pictures.hpp>
#include <mapsight/saving.hpp>
#include <nlohmann/json.hpp>
#include <opencv2/imgproc.hpp>

namespace mapsight::cli {
namespace {

constexpr std::string_view style = R"css(
:root { color-scheme: dark; --line: #2b3344; --dim: #9aa6bb; }
body { margin: 0 auto; padding: 1rem 1.5rem 4rem; max-width: 1280px; background: #11151d; color: #e6ebf4;
  font: 15px/1.45 system-ui, sans-serif; }
h1 { font-size: 1.3rem; } h2 { font-size: 1.1rem; margin-top: 2.5rem; } h3 { font-size: 1rem; margin: 0; }
h1, h2, td, p { overflow-wrap: anywhere; } a { color: #7cc4ff; } small { color: var(--dim); font-weight: normal; }
pre, code { font: 13px/1.4 ui-monospace, monospace; } pre { overflow: auto; max-height: 40rem; }
table { border-collapse: collapse; width: 100%; }
td, th { padding: .2rem .6rem .2rem 0; border-top: 1px solid var(--line); text-align: left; vertical-align: top; }
th { white-space: nowrap; font-weight: 500; } summary { cursor: pointer; color: var(--dim); }
.ok { color: #6fdc8c; } .no_result, .warning { color: #ffc857; } .error { color: #ff7b7b; }
.stages { display: grid; grid-template-columns: repeat(auto-fill, minmax(380px, 1fr)); gap: 1rem; align-items: start; }
.stage { padding: .8rem; border: 1px solid var(--line); border-radius: 8px; background: #171c27; min-width: 0; }
.stage.stopped { border-color: #ff7b7b; } .stage h3 small:last-child { float: right; } .stage p { margin: .3rem 0; }
.stage table { font-size: 13px; table-layout: fixed; } .stage th { white-space: normal; width: 28%; }
meter { width: 100%; height: .6rem; }
figure { position: relative; margin: .5rem 0; width: fit-content; max-width: 100%; }
img { display: block; max-width: 100%; border-radius: 4px; }
.spot { position: absolute; inset: 0; } .spot:hover, .spot:focus { background: #ffffff40; }
.tip { display: none; position: absolute; z-index: 1; transform: translateX(-50%); margin: 0; padding: .4rem .6rem;
  border: 1px solid var(--dim); border-radius: 6px; background: #000e; pointer-events: none; }
.spot:hover + .tip, .spot:focus + .tip { display: block; }
)css";

std::string base64(const std::string& bytes) {
  namespace iterators = boost::archive::iterators;
  using Encoder = iterators::base64_from_binary<iterators::transform_width<std::string::const_iterator, 6, 8>>;
  return std::string(Encoder(bytes.begin()), Encoder(bytes.end())).append((3 - bytes.size() % 3) % 3, '=');
}

/// A pane cut to the hotspot's outline, and the text that shows under it.
Html hover_pane(const Hotspot& spot, cv::Size picture) {
  const auto percent = [](double place, int size) {
    return Node::of_number(rounded(100 * (place + 0.5) / size)).text + '%';
  };
  std::string outline;
  cv::Point2d foot;
  for (const cv::Point2d& point : spot.polygon) {
    outline += (outline.empty() ? "" : ",") + percent(point.x, picture.width) + ' ' + percent(point.y, picture.height);
    foot = {foot.x + point.x / static_cast<double>(spot.polygon.size()), std::max(foot.y, point.y)};
  }
  foot = {std::clamp(foot.x, picture.width * 0.1, picture.width * 0.9), std::min<double>(foot.y, picture.height)};
  Html pane =
      element("div", {{"class", "spot"}, {"tabindex", "0"}, {"style", "clip-path:polygon(" + outline + ')'}}, {});
  const std::string place = "left:" + percent(foot.x, picture.width) + ";top:" + percent(foot.y, picture.height);
  return pane += element("pre", {{"class", "tip"}, {"style", place}}, {spot.text});
}

}  // namespace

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
  if (tag != "img") source.append("</").append(tag).append(">");
  return Html::markup(std::move(source));
}

std::string data_url(const Image& image) {
  return "data:image/jpeg;base64," + base64(encode_picture(image, "figure.jpg"));
}

Html picture_element(const Image& image, int width, const std::string& description, std::span<const Hotspot> spots) {
  if (image.pixels.empty()) return {};
  const cv::Size size = image.pixels.size();
  const double scale = std::min({1.0, 1.0 * width / size.width, 2.0 * width / size.height});
  Image shown;
  cv::resize(image.pixels, shown.pixels, {cvCeil(size.width * scale), cvCeil(size.height * scale)}, 0, 0,
             cv::INTER_AREA);
  std::vector<Html> parts{element("img", {{"alt", description}, {"src", data_url(shown)}}, {})};
  for (const Hotspot& spot : spots) parts.push_back(hover_pane(spot, size));
  return element("figure", {}, parts);
}

std::string page(const std::string& title, const Html& body) {
  return "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">"
         "<meta name=\"viewport\" content=\"width=device-width\">"
         "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; style-src "
         "'unsafe-inline'\">" +
         element("title", {}, {title}).source() + "<style>" + std::string(style) + "</style></head>\n<body>" +
         body.source() + "</body></html>\n";
}

}  // namespace mapsight::cli
