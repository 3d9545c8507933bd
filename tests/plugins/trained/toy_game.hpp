#pragma once

#include <opencv2/imgproc.hpp>

#include "examples.hpp"

namespace mapsight::trained {

/// A cell of 40 pixels with some board round it. The first character of its code is the number of dots on a badge in
/// one corner, and the second is a shape: a Ring, a Bar or a Cross. Each picture has a board of its own colour.
inline Spot toy_cell(const std::string& code, int picture, cv::RNG& random) {
  cv::RNG style(picture + 1);
  cv::Mat3b pixels(64, 64);
  const cv::Scalar board{style.uniform(90.0, 200.0), style.uniform(90.0, 200.0), style.uniform(90.0, 200.0)};
  random.fill(pixels, cv::RNG::NORMAL, board, cv::Scalar::all(4));
  cv::rectangle(pixels, {12, 12, 40, 40}, board * 0.7);
  const cv::Scalar ink = cv::Scalar::all(25);
  if (code[1] == 'R') cv::circle(pixels, {35, 35}, 10, ink, 3, cv::LINE_AA);
  if (code[1] == 'B' || code[1] == 'C') cv::line(pixels, {25, 35}, {45, 35}, ink, 4);
  if (code[1] == 'C') cv::line(pixels, {35, 25}, {35, 45}, ink, 4);
  if (code[0] == '1' || code[0] == '2') cv::rectangle(pixels, {14, 14, 9, 9}, ink, cv::FILLED);
  if (code[0] == '1') cv::rectangle(pixels, {17, 17, 3, 3}, cv::Scalar::all(250), cv::FILLED);
  for (int dot = 0; dot < 2 && code[0] == '2'; ++dot)
    cv::rectangle(pixels, {15 + 5 * dot, 17, 2, 3}, cv::Scalar::all(250), cv::FILLED);
  return {pixels, {31.5 + random.uniform(-0.5, 0.5), 31.5 + random.uniform(-0.5, 0.5)}, 20};
}

/// Each picture has its own codes, and six empty cells.
inline Dataset toy_dataset(std::vector<std::vector<std::string>> pictures) {
  Dataset dataset;
  cv::RNG random(7);
  for (int picture = 0; picture < std::ssize(pictures); ++picture) {
    std::vector<std::string>& codes = pictures[picture];
    codes.resize(codes.size() + 6, "--");
    for (int col = 0; col < std::ssize(codes); ++col)
      dataset.examples.push_back({toy_cell(codes[col], picture, random), codes[col], picture, {col, 0}});
    dataset.pictures.emplace_back(std::to_string(picture) + ".png");
  }
  return dataset;
}

}  // namespace mapsight::trained
