#pragma once

#include <mapsight/types/cells.hpp>
#include <span>

namespace mapsight::classify {

/// Template files have this many pixels to half a tile's width, which is about how a 720p screenshot shows a sprite.
constexpr double template_resolution = 60;

/// One picture of something, at one size, ready to match.
struct Template {
  std::string name;
  cv::Mat pixels;
};

/// How closely templates and cells are compared.
struct Detail {
  double resolution = 24;  ///< pixels to half a tile's width; at 24 faces still differ, and an idle sway does not
  bool grey = false;       ///< by lightness alone, (max + min) / 2
};

struct TemplateMatch {
  std::string name;
  double score = 0;  ///< the correlation coefficient, or 0 if that is negative
  cv::Rect2d area;   ///< in input pixels
};

/// Whether a picture is too even to be told from anything else, as open water is.
bool is_featureless(const cv::Mat& picture);

/// The part of a cell to save as a template file.
cv::Mat cut_template(const Cells& cells, const Cell& cell, const Box& box);

/// A template file's pixels as they are matched: reduced, and `scale` times their size.
cv::Mat reduce_template(const cv::Mat& picture, double scale, const Detail& detail = {});

/// The size at which a search box is matched. No reduced template may be larger.
cv::Size window_size(const Box& search, const Detail& detail = {});

/// The template that correlates best anywhere within `search`. A featureless window is dismissed unmatched.
TemplateMatch match_templates(const Cells& cells, const Cell& cell, const Box& search,
                              std::span<const Template> templates, const Detail& detail = {});

}  // namespace mapsight::classify
