#pragma once

#include <mapsight/codec.hpp>
#include <mapsight/value.hpp>
#include <nlohmann/json.hpp>

namespace probe {

/// The simplest port type.
struct Number {
  static constexpr std::string_view type_name = "number";

  double value = 0;
  std::shared_ptr<int> token;  ///< lets a test see when the value is freed
};

inline void to_json(mapsight::Json& json, const Number& number) { json = number.value; }
inline std::string to_text(const Number& number) { return mapsight::Node::of_number(number.value).text + '\n'; }
inline void from_node(const mapsight::Node& node, Number& number) {
  number.value = mapsight::read_node<double>(node, "the number");
}

}  // namespace probe
