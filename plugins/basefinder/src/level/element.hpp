#pragma once

#include <cmath>
#include <mapsight/node.hpp>

#include "level/tile_map.hpp"

/// An element is a view of an XML element or a JSON object. It has these members, whose errors say where it is:
///
///     std::string text(const char* key) const;               // empty if the key is missing
///     std::optional<double> number(const char* key) const;   // finite
///     [[noreturn]] void refuse(const std::string& fault) const;
namespace mapsight::basefinder {

/// A key that must hold a whole number from `least` up to `max_coordinate`.
template <class Element>
int whole_number(const Element& element, const char* key, int least) {
  const std::optional<double> number = element.number(key);
  if (!number) element.refuse(quote(key) + " is missing");
  if (*number < least || *number > max_coordinate || *number != std::floor(*number)) {
    element.refuse(quote(key) + " is " + Node::of_number(*number).text + "; it must be a whole number from " +
                   std::to_string(least) + " to " + std::to_string(max_coordinate));
  }
  return static_cast<int>(*number);
}

template <class Element>
cv::Size size_in(const Element& element, const char* width, const char* height) {
  return {whole_number(element, width, 1), whole_number(element, height, 1)};
}

/// Two keys that default to 0.
template <class Element>
cv::Point2d point_in(const Element& element, const char* x, const char* y) {
  return {element.number(x).value_or(0), element.number(y).value_or(0)};
}

}  // namespace mapsight::basefinder
