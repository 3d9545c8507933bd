#include <mapsight/lines/seams.hpp>
#include <nlohmann/json.hpp>
#include <opencv2/imgproc.hpp>

namespace mapsight::lines {

void to_json(Json& json, const Seams& seams) {
  const auto summary = [](const Strips& strips) {
    return Json{{"strips", strips.count()}, {"thickness", strips.thickness}};
  };
  json = {{"convergence", seams.convergence}, {"columns", summary(seams.columns)}, {"rows", summary(seams.rows)}};
}

/// The columns' response in green and the rows' in red, over the dimmed picture.
Image to_picture(const Seams& seams) {
  const cv::Mat dim = seams.grey.pixels / 3;
  const auto over_picture = [&](const cv::Mat& response, cv::Size block) {
    cv::Mat spread;
    cv::resize(response, spread, {}, block.width, block.height, cv::INTER_NEAREST);
    cv::copyMakeBorder(spread, spread, 0, dim.rows - spread.rows, 0, dim.cols - spread.cols, cv::BORDER_CONSTANT);
    return cv::Mat(dim + spread);
  };
  Image picture{.placement = seams.grey.placement};
  cv::merge(std::vector{dim, over_picture(seams.columns.response, {1, seams.columns.thickness}),
                        over_picture(seams.rows.response.t(), {seams.rows.thickness, 1})},
            picture.pixels);
  return picture;
}

}  // namespace mapsight::lines
