#pragma once

#include <algorithm>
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

/// Far outside any map, and small enough that no product of a few overflows.
inline double within_reason(double length) { return std::clamp(length, -1e9, 1e9); }

template <class Element>
std::optional<double> length_in(const Element& element, const char* key) {
  const std::optional<double> length = element.number(key);
  return length ? std::optional(within_reason(*length)) : std::nullopt;
}

/// Two keys that default to 0.
template <class Element>
cv::Point2d point_in(const Element& element, const char* x, const char* y) {
  return {length_in(element, x).value_or(0), length_in(element, y).value_or(0)};
}

/// The error names no file.
inline void require_tile_count(std::size_t found, std::size_t wanted) {
  if (found != wanted)
    throw Error("it has " + counted(found, "tile") + ", but its size needs " + std::to_string(wanted));
}

/// Calls `decode(cells)`, and adds the layer and the file to its errors.
template <class Decode>
Chunk decoded_chunk(cv::Rect area, const std::string& layer, const std::string& file, Decode decode) {
  Chunk chunk{area, std::vector<std::uint32_t>(area.area())};
  try {
    decode(std::span(chunk.cells));
  } catch (const Error& fault) {
    throw Error({file}, "the layer " + quote(layer) + " is damaged: " + fault.what());
  }
  return chunk;
}

}  // namespace mapsight::basefinder
