#pragma once

#include <mapsight/record.hpp>
#include <opencv2/core/types.hpp>

namespace mapsight::render {

using Colour = std::array<int, 3>;  ///< red, green, blue

inline cv::Vec3f bgr(const Colour& colour) { return cv::Vec3f(colour[2], colour[1], colour[0]); }

/// One shape of a sprite, as the art states it. It has exactly one of `box`, `ellipse`, `polygon` and `line`.
struct Figure {
  std::optional<std::array<double, 4>> box;
  std::optional<std::array<double, 4>> ellipse;
  std::vector<double> polygon;
  std::vector<double> line;
  std::string text;
  double round = 0;
  bool smooth = false;
  bool mirror = false;
  std::vector<std::array<double, 2>> copies;
  std::optional<std::array<double, 2>> raise;
  double taper = 1;
  std::optional<Colour> fill;
  std::optional<Colour> fade;
  std::optional<Colour> stroke;
  double width = 0.02;
  double opacity = 1;
  double blur = 0;
};

void describe(Record<Figure>& figure);

/// What is wrong with a figure beyond its ranges; empty if nothing is.
std::string fault_of(const Figure& figure);

/// A flat outline and the figure whose paint it takes.
struct Facet {
  std::vector<cv::Point2d> points;
  const Figure* figure = nullptr;
  double light = 1;  ///< scales the fill
};

/// A figure's outlines from back to front: its copies, their mirror images, and the walls of a raised one.
/// `plan` takes a raised figure from the ground to the picture.
std::vector<Facet> facets_of(const Figure& figure, const cv::Matx22d& plan);

}  // namespace mapsight::render
