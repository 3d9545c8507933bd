#include "label/page.hpp"

#include <boost/crc.hpp>
#include <chrono>
#include <mapsight/files.hpp>
#include <mapsight/grid_text.hpp>
#include <mapsight/html.hpp>
#include <mapsight/saving.hpp>
#include <nlohmann/json.hpp>
#include <opencv2/imgproc.hpp>

namespace mapsight::cli {
namespace {

constexpr std::string_view label_style =
#include "label.css.inc"
    ;
constexpr std::string_view label_body =
#include "label.html.inc"
    ;
constexpr std::string_view label_script =
#include "label.js.inc"
    ;

constexpr int thumbnail_side = 48;          // px, as in script/state.js
constexpr double thumbnail_margin = 0.125;  // of a tile, on each side
constexpr double longest_shown = 1400;      // px

/// From tile coordinates to pixels, for a cell's thumbnail. A board is seen from straight above. Sprites stand upright
/// on isometric tiles and hexagons, so those are not turned.
cv::Matx33d thumbnail_view(const Lattice& lattice, const ViewCell& cell) {
  if (lattice.shape == TileShape::square) return lattice.homography;
  const std::vector<cv::Point2d> outline = tile_outline(lattice, cell.col, cell.row);
  const auto [left, right] = std::ranges::minmax(outline, {}, &cv::Point2d::x);
  const double width = right.x - left.x;
  const cv::Point2d middle(cell.col + 0.5, cell.row + 0.5);
  const cv::Point2d shift = project(lattice.homography, middle) - width * middle;
  return {width, 0, shift.x, 0, width, shift.y, 0, 0, 1};
}

/// Every cell, in the board's own rows and columns.
Image thumbnails(const Image& picture, const View& view) {
  constexpr int fine = 2 * thumbnail_side;  // sampled finely and then averaged, so that thin strokes stay
  constexpr double step = (1 + 2 * thumbnail_margin) / fine;
  Image sheet{cv::Mat::zeros(view.rows * thumbnail_side, view.columns * thumbnail_side, picture.pixels.type())};
  for (const ViewCell& cell : view.cells) {
    const cv::Matx33d to_tiles(step, 0, cell.col - thumbnail_margin + step / 2,  //
                               0, step, cell.row - thumbnail_margin + step / 2, 0, 0, 1);
    cv::Mat sampled;
    cv::warpPerspective(picture.pixels, sampled, thumbnail_view(view.lattice, cell) * to_tiles, {fine, fine},
                        cv::INTER_LINEAR | cv::WARP_INVERSE_MAP);
    const cv::Rect place(cell.col * thumbnail_side, cell.row * thumbnail_side, thumbnail_side, thumbnail_side);
    cv::resize(sampled, sheet.pixels(place), place.size(), 0, 0, cv::INTER_AREA);
  }
  return sheet;
}

/// By this the page knows the picture in a folder that it is given.
std::uint32_t checksum_of(const std::filesystem::path& file) {
  const std::string bytes = read_file(file);
  boost::crc_32_type crc;
  crc.process_bytes(bytes.data(), bytes.size());
  return crc.checksum();
}

/// As numbers, since a comment may be in any encoding.
Json bytes_of(const std::filesystem::path& file) {
  const std::string bytes = read_file(file, limits::yaml_bytes);
  return std::vector<std::uint8_t>(bytes.begin(), bytes.end());
}

}  // namespace

Json picture_for_page(const std::filesystem::path& file, const Image& picture, const View& view,
                      const std::optional<GridText>& labels) {
  const double scale = std::min(1.0, longest_shown / std::max(picture.pixels.cols, picture.pixels.rows));
  Image shown;
  cv::resize(picture.pixels, shown.pixels, {}, scale, scale, cv::INTER_AREA);

  Json cells = Json::array();
  for (const ViewCell& cell : view.cells) {
    Json corners = Json::array();
    for (const cv::Point2d& corner : tile_outline(view.lattice, cell.col, cell.row))
      corners.push_back(Json::array({rounded(corner.x), rounded(corner.y)}));
    const std::string_view saved = labels && !labels->rows.empty() ? labels->rows[cell.row][cell.col] : any_code;
    cells.push_back({{"col", cell.col},
                     {"row", cell.row},
                     {"name", cell_name({cell.col, cell.row})},
                     {"corners", corners},
                     {"read", cell.code},
                     {"confidence", rounded(cell.confidence)},
                     {"saved", saved != any_code && saved != unknown_code ? Json(saved) : Json()}});
  }
  const std::filesystem::path text_file = std::filesystem::path(file).replace_extension(".txt");
  return {{"name", file.filename().string()},
          {"textFile", text_file.filename().string()},
          {"textBytes", labels ? bytes_of(text_file) : Json::array()},
          {"checksum", checksum_of(file)},
          {"width", picture.pixels.cols},
          {"height", picture.pixels.rows},
          {"columns", view.columns},
          {"rows", view.rows},
          {"cells", cells},
          {"url", data_url(shown)},
          {"thumbnailsUrl", data_url(thumbnails(picture, view))}};
}

std::string label_page(const std::filesystem::path& folder, Json pictures, const std::vector<std::string>& left_out) {
  const auto made = std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
  const Json data{{"folder", weakly_canonical(absolute(folder)).string()},
                  {"made", made},
                  {"mostCodes", limits::labelled_codes},
                  {"pictures", std::move(pictures)},
                  {"leftOut", left_out}};
  return "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">"
         "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; "
         "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">" +
         element("title", {}, {"Label " + folder.string()}).source() + "<style>" + std::string(label_style) +
         "</style></head>\n<body>" + std::string(label_body) + data_element("data", data).source() +
         "\n<script type=\"module\">" + std::string(label_script) + "</script></body></html>\n";
}

}  // namespace mapsight::cli
